"""The vowel patterns of a base word."""

import re
from collections.abc import Iterator, Mapping, Sequence

from words.features.graphemes import Grapheme
from words.features.targets import Target
from words.skills import SKILL_OF_PATTERN, SKILLS, Feature
from words.sounds import Stress

SHORT_SOUNDS = {"AE", "EH", "IH", "AA", "AO", "AH"}
# The letters before, then the vowel with its sound, then the letters after.
_FAMILIES = (
    (re.compile(r".*<o OW>(l[dlt].*|st)"), Feature.LONG_VOWEL, "o-as-in-old"),
    (re.compile(r".*<i AY>[ln]d"), Feature.LONG_VOWEL, "i-as-in-kind"),
    (re.compile(r".*<a A[AO]>l.*"), Feature.OTHER_VOWEL, "a-as-in-all"),
    (re.compile(r".*<ea EH>(?!r).*"), Feature.OTHER_VOWEL, "ea-as-in-head"),
    (re.compile(r".*(wh?|qu)<a A[AO]>.*"), Feature.OTHER_VOWEL, "a-as-in-wash"),
    (re.compile(r".*w<or ER>.*"), Feature.OTHER_VOWEL, "or-as-in-worm"),
)


def vowel_targets(graphemes: Sequence[Grapheme], vowels: Mapping[int, Stress]) -> Iterator[Target]:
    """Yield the vowels that are spelled as in short words. A weak one says nothing of short o."""
    for order, (at, stress) in enumerate(vowels.items()):
        vowel, after = graphemes[at], graphemes[at + 1 :]
        is_clear = stress is Stress.MAIN and len(vowels) <= 2
        if stress is not Stress.WEAK and (family := _family(vowel, graphemes[:at], after)):
            yield family
        elif not vowel.is_regular or (after and after[0].letters.startswith("r")):
            continue  # carry, poor, here: the r bends the vowel
        elif len(vowel.letters) > 1:
            is_weak_r = stress is Stress.WEAK and vowel.letters in ("ir", "ur")
            if not is_weak_r and not _is_false_r_vowel(vowel, graphemes[:at], after):
                yield from _team(vowel)
        elif vowel.sounds[0] not in SHORT_SOUNDS:
            yield from _long(vowel, after, first=order == 0 and is_clear)
        elif is_clear:
            yield from _short(vowel, after)


def _family(
    vowel: Grapheme, before: Sequence[Grapheme], after: Sequence[Grapheme]
) -> Target | None:
    start, end = ("".join(each.letters for each in side) for side in (before, after))
    text = f"{start}<{vowel.letters} {' '.join(vowel.sounds)}>{end}"
    for shape, feature, pattern in _FAMILIES:
        if shape.fullmatch(text):
            return Target(feature, pattern, vowel.span)
    return None


def _is_false_r_vowel(
    vowel: Grapheme, before: Sequence[Grapheme], after: Sequence[Grapheme]
) -> bool:
    """Spot the ur of hour and picture, the er of were, the ir of direct and the are of area."""
    if vowel.letters in ("ir", "ur") and before and before[-1].is_vowel:
        return True
    runs_on = bool(after) and after[0].letters[0] in "aeiouy"
    return runs_on and vowel.letters in ("er", "ir", "ur", "are", "ore", "ire")


def _team(vowel: Grapheme) -> Iterator[Target]:
    if vowel.letters == "ire":
        yield Target(Feature.LONG_VOWEL, "i_e", vowel.span[::2])
        return
    pattern = "-ow" if vowel[:2] == ("ow", ("OW",)) else vowel.letters
    if skill := SKILL_OF_PATTERN.get(pattern):
        yield Target(SKILLS[skill].feature, pattern, vowel.span)


def _has_silent_e(after: Sequence[Grapheme]) -> bool:
    return len(after) > 1 and len(after[0].letters) == 1 and after[1].is_silent_e


def _short(vowel: Grapheme, after: Sequence[Grapheme]) -> Iterator[Target]:
    if not after or after[0].is_vowel or _has_silent_e(after):
        return  # have, give and gone look long
    next_sound = "".join(after[0].sounds[:1])
    if next_sound == "NG" and vowel.letters != "u":
        return  # sing, pink and bank are learned as chunks
    if vowel.letters == "a" and next_sound in ("M", "N"):
        yield Target(Feature.OTHER_VOWEL, f"-a{next_sound.lower()}", vowel.span)
    else:
        yield Target(Feature.SHORT_VOWEL, vowel.letters, vowel.span)


def _long(vowel: Grapheme, after: Sequence[Grapheme], *, first: bool) -> Iterator[Target]:
    letter = vowel.letters
    if not after:
        if letter in "oy" or (first and letter in "ei"):
            yield Target(Feature.LONG_VOWEL, f"-{letter}", vowel.span)
    elif letter == "y" or after[0].is_vowel:
        return
    elif _has_silent_e(after):
        yield Target(Feature.LONG_VOWEL, f"{letter}_e", (vowel.start, after[1].start))
    elif first and letter != "e" and len(after) > 1 and after[1].is_vowel:
        # An open e is mostly weak (begin, remind). Kind and old are closed, so they never get here.
        yield Target(Feature.LONG_VOWEL, f"{letter}-", vowel.span)
