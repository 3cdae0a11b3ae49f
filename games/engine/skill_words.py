"""Finds the words that practice a skill. Here a skill may also be a pattern or a word family."""

import re
from functools import lru_cache

from words.features import marks_of
from words.lists import words_for
from words.skills import SKILL_OF_PATTERN, SKILLS

_FAMILY = re.compile(r"-?([aeiou][a-z]{1,4})")
_CONSONANTS = "(?:[b-df-hj-np-tv-z]{1,3}|s?qu)"
_SPECIAL_REGEXES = {
    "-s/-es": "s$",
    "-er/-est": "(er|est)$",
    "soft-c": "c[eiy]",
    "soft-g": "g[eiy]",
    "doubling": "(?P<twice>.)(?P=twice)(ed|er|est|ing)$",
    "e-drop": "[aeiou].ing$",
    "y-to-i": "i(ed|es|er|est)$",
}
_DESCRIBED = re.compile(r"\w-\w")  # a pattern such as weak-vowel, whose name is not its letters


def patterns_of(skill: str) -> tuple[str, ...]:
    """Return a skill's spelling patterns. A bare "st" is the one that starts a word."""
    if skill in SKILLS:
        return SKILLS[skill].patterns
    forms = (skill, f"{skill}-", f"-{skill}")
    if skill == "un":  # the family of sun; the prefix is un-
        return ()
    return tuple(form for form in forms if form in SKILL_OF_PATTERN)[:1]


@lru_cache(maxsize=50_000)
def places_of(skill: str, word: str) -> frozenset[int]:
    """Return the indexes of the letters that show the skill, if the word has it."""
    family = _FAMILY.fullmatch(skill)
    if family and re.fullmatch(_CONSONANTS + family[1], word):
        return frozenset(range(len(word) - len(family[1]), len(word)))
    patterns = patterns_of(skill)
    marks = marks_of(word) if patterns else ()
    return frozenset(place for mark in marks if mark.pattern in patterns for place in mark.places)


@lru_cache(maxsize=256)
def likely_words(skill: str, familiar: frozenset[str]) -> frozenset[str]:
    """Return the words whose letters suggest the skill: a quick filter before `places_of`."""
    shapes = [_regex_for(pattern) for pattern in patterns_of(skill)]
    if family := _FAMILY.fullmatch(skill):
        shapes.append(f"^{_CONSONANTS}{family[1]}$")
    found = frozenset(filter(re.compile("|".join(shapes)).search, familiar if shapes else ()))
    # Where letters cannot suggest a pattern, its skill's dictation list does.
    described = filter(_DESCRIBED.search, set(patterns_of(skill)) - _SPECIAL_REGEXES.keys())
    listed = {each.word for name in described for each in words_for(SKILL_OF_PATTERN[name])}
    return found | (listed & familiar)


def has_words(skill: str, familiar: frozenset[str]) -> bool:
    """Return whether any familiar word practices the skill."""
    return any(places_of(skill, word) for word in likely_words(skill, familiar))


def _regex_for(pattern: str) -> str:
    letters = pattern.strip("-").replace("_", ".")
    if pattern in _SPECIAL_REGEXES:
        return _SPECIAL_REGEXES[pattern]
    if pattern.startswith("-"):
        return f"{letters}.?(s|ed|ing)?$"
    return f"^{letters}" if pattern.endswith("-") and letters not in "aeiou" else letters
