"""What only a longer word has: weak vowels, consonants between its vowels, and a last -le."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from words.features.graphemes import Grapheme
from words.features.targets import Target
from words.features.vowels import SHORT_SOUNDS
from words.skills import Feature
from words.sounds import VOWEL_SOUNDS, Stress


def stressed_vowels(graphemes: Sequence[Grapheme], stress: Sequence[Stress]) -> dict[int, Stress]:
    """Return the stress of each vowel, by its index among the graphemes."""
    found, heard = {}, 0
    for at, grapheme in enumerate(graphemes):
        if grapheme.is_vowel:
            found[at] = stress[heard]
            heard += sum(sound in VOWEL_SOUNDS for sound in grapheme.sounds)
    return found


def syllable_targets(
    graphemes: Sequence[Grapheme], vowels: Mapping[int, Stress], taken: set[int]
) -> Iterator[Target]:
    """Yield targets for the letters that are not `taken` by a pattern of short words."""
    if len(vowels) < 2:
        return
    for at, stress in vowels.items():
        if taken.isdisjoint(graphemes[at].span) and (name := _vowel(graphemes, at, stress)):
            yield Target(Feature.SYLLABLE, name, graphemes[at].span)
    for before, after in pairwise(vowels):
        vowel, between = graphemes[before], graphemes[before + 1 : after]
        is_stressed = vowels[before] is Stress.MAIN and len(vowel.letters) == 1
        alone = len(between) == 1 and len(between[0].letters) == 1
        if alone and is_stressed and vowel.is_regular:
            if vowel.sounds[0] not in SHORT_SOUNDS and len(vowels) == 2:
                continue  # baby and tiger are for learning the open vowel, which answers for babby
            if vowel.sounds[0] in SHORT_SOUNDS and between[0].letters not in "vxr":
                yield Target(Feature.SYLLABLE, "single-consonant", between[0].span)
        yield from _between([each for each in between if taken.isdisjoint(each.span)])


def _vowel(graphemes: Sequence[Grapheme], at: int, stress: Stress) -> str:
    vowel, after = graphemes[at], graphemes[at + 1 : at + 2]
    if vowel.letters == "le":
        return "-le"
    if after and after[0].sounds[:1] == ("NG",):
        return ""  # morning, finger: learned as a chunk
    if stress is Stress.WEAK or (stress is Stress.SECOND and vowel.sounds[0] in SHORT_SOUNDS):
        return "weak-vowel-with-r" if vowel.sounds[-1] == "ER" else "weak-vowel"
    is_bent = bool(after) and after[0].letters.startswith("r") and len(vowel.letters) == 1
    return "stressed-vowel" if vowel.is_regular or is_bent else ""


def _between(graphemes: Sequence[Grapheme]) -> Iterator[Target]:
    heard: list[int] = []
    for each in graphemes:
        is_second_r = each[:2] == ("r", ())  # hurry and arrive, whose vowels hold the first
        if is_second_r or (each.is_regular and each.letters == each.letters[0] * 2):
            yield Target(Feature.SYLLABLE, "double-consonant", each.span)
        elif each.is_regular or each[:2] == ("n", ("NG",)):  # finger
            heard += each.span
        elif not each.sounds and each.letters in "aeio":  # camera, chocolate
            yield Target(Feature.SYLLABLE, "weak-vowel", each.span)
    if heard:
        yield Target(Feature.SYLLABLE, "middle-consonant", tuple(heard))
