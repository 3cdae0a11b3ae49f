"""Rough keys, under which a word and a sounded-out spelling of it look alike."""

import re

_RESPELLINGS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"wh", "w"),
        (r"ph", "f"),
        (r"(?<=[aeiou])gh", ""),
        (r"t?ch|sh|[tsc]i(?=[oa])|d?g(?=e$)|j", "C"),
        (r"th", "f"),
        (r"c(?=[eiy])|z", "s"),
        (r"qu?", "kw"),
        (r"x", "ks"),
        (r"c", "k"),
        (r"v", "f"),
        (r"(?<=[^aeiou])le$", "al"),
        (r"(?<=..)e$", ""),
        (r"(?:[aeiou]|(?<=.)y)[aeiouy]*(?:w(?![aeiou]))?", "a"),
        (r"(.)\1+", r"\1"),
    )
]


def sound_key(spelling: str) -> str:
    """Return the consonant sounds that a spelling suggests, with `a` for each vowel."""
    for pattern, sound in _RESPELLINGS:
        spelling = pattern.sub(sound, spelling)
    return spelling


def skeleton(key: str) -> str:
    """Return a sound key's consonants, which is all that many beginners write."""
    return key[:1] + key[1:].replace("a", "")
