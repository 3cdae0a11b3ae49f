"""Every pattern that a word shows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from words.features.affixes import Affixed, as_prefixed, as_suffixed, longer_suffix_targets
from words.features.bases import Base, Inflected, as_inflected, compound_parts
from words.features.consonants import consonant_targets, final_e_targets
from words.features.contractions import as_contraction
from words.features.graphemes import split
from words.features.heart_words import TRICKY_PARTS, listed_targets, rare_targets
from words.features.syllables import stressed_vowels, syllable_targets
from words.features.targets import Target
from words.features.vowels import vowel_targets
from words.interning import interned
from words.listfile import read_list
from words.skills import Feature
from words.sounds import Sounds, Stress, sounds_of, stress_of

_UNSURE_VOWELS = read_list("unsure-vowels.txt")
_ENDING_PATTERNS = {"s": "-s/-es", "es": "-s/-es", "er": "-er/-est", "est": "-er/-est"}


@lru_cache(maxsize=4096)
def targets_of(word: str) -> tuple[Target, ...]:
    """Return the word's patterns from left to right; none if we do not know how it is said."""
    if contraction := as_contraction(word):
        first, base, ending = contraction
        before = _part_targets(base) if base else targets_of(first)
        return _in_order([*before, *filter(None, [ending])])
    # The most regular pronunciation is the careful one: "and" and "for", not "und" and "fer".
    readings = (list(_targets(word, sounds)) for sounds in sounds_of(word))
    return _in_order(max(readings, key=_regularity, default=[]))


def _in_order(targets: Iterable[Target]) -> tuple[Target, ...]:
    return interned(sorted(targets, key=lambda target: target.span[0]))


def _regularity(targets: list[Target]) -> tuple[int, int]:
    plain = sum(each.feature not in (Feature.HEART_WORD, Feature.SYLLABLE) for each in targets)
    return plain, -sum(len(each.span) for each in targets if each.feature is Feature.HEART_WORD)


def _targets(word: str, sounds: Sounds) -> Iterator[Target]:
    if word in TRICKY_PARTS:
        yield from _part_targets(Base(word, sounds))
    elif inflected := as_inflected(word, sounds):
        yield from _before_ending(inflected.base, inflected.change in ("e-drop", "y-to-i"))
        yield from _ending_targets(word, inflected)
    elif suffixed := as_suffixed(word, sounds):
        yield from _suffixed_targets(word, suffixed)
    elif prefixed := as_prefixed(word, sounds):
        yield from _prefixed_targets(prefixed)
    else:
        yield from _compound_targets(Base(word, sounds))


def _before_ending(base: Base, loses_a_letter: bool) -> Iterator[Target]:
    kept = len(base.word) - loses_a_letter
    for target in _targets(*base):
        span = tuple(at for at in target.span if at < kept)
        if span == target.span:
            yield target
        elif "_" in target.pattern:  # making keeps its long a
            yield target._replace(span=span, needs_ending=True)
        elif span and target.feature in (Feature.HEART_WORD, Feature.AFFIX):  # coming, pictured
            yield target._replace(span=span)


def _suffixed_targets(word: str, suffixed: Affixed) -> Iterator[Target]:
    base, suffix, y_to_i = suffixed
    start = len(base.word)
    yield from _before_ending(base, y_to_i)
    if y_to_i:
        yield Target(Feature.INFLECTION, "y-to-i", (start - 1,), needs_ending=True)
    yield Target(Feature.AFFIX, f"-{suffix}", tuple(range(start, len(word))))


def _prefixed_targets(prefixed: Affixed) -> Iterator[Target]:
    base, prefix, _ = prefixed
    # "mispell" is a slip in joining the prefix, and not in the blend sp.
    joined = len(prefix) + (prefix[-1] == base.word[0] != "e")
    affix = Target(Feature.AFFIX, f"{prefix}-", tuple(range(joined)))
    return iter(_layered([affix], (each.moved(len(prefix)) for each in _targets(*base))))


def _compound_targets(base: Base) -> Iterator[Target]:
    start = 0
    for part in compound_parts(base):
        end = start + len(part.word)
        for target in _part_targets(part):
            inside = (target.feature == Feature.INITIAL_CONSONANT and start > 0) or (
                target.feature == Feature.FINAL_CONSONANT and end < len(base.word)
            )
            if inside and len(target.pattern) == 2:
                yield Target(Feature.SYLLABLE, "middle-consonant", target.span).moved(start)
            else:
                yield target.moved(start)
        start = end


def _part_targets(part: Base) -> list[Target]:
    """Return the targets of a word with no smaller word in it. Each letter has its best account."""
    graphemes = split(*part)
    vowels = stressed_vowels(graphemes, stress_of(*part))
    is_unsure = part.word in _UNSURE_VOWELS
    weak = [graphemes[at] for at, stress in vowels.items() if stress is Stress.WEAK]
    found = _layered(
        listed_targets(part.word),
        longer_suffix_targets(part.word, weak),
        [*consonant_targets(graphemes), *(() if is_unsure else vowel_targets(graphemes, vowels))],
    )
    if is_unsure:
        return found
    found += final_e_targets(graphemes, _taken(found))
    found += syllable_targets(graphemes, vowels, _taken(found))
    if part.word not in TRICKY_PARTS:
        taken = _taken(found)
        found += rare_targets([each for each in graphemes if taken.isdisjoint(each.span)])
    return found


def _layered(*layers: Iterable[Target]) -> list[Target]:
    """Return the targets that share no letter with one of an earlier layer."""
    found: list[Target] = []
    for layer in layers:
        taken = _taken(found)
        found += [target for target in layer if taken.isdisjoint(target.span)]
    return found


def _taken(targets: Iterable[Target]) -> set[int]:
    return {at for target in targets for at in target.span}


def _ending_targets(word: str, inflected: Inflected) -> Iterator[Target]:
    _, ending, change = inflected
    start = len(word) - len(ending)
    if change == "doubling":
        yield Target(Feature.INFLECTION, change, (start - 2, start - 1), needs_ending=True)
    elif change == "y-to-i":
        yield Target(Feature.INFLECTION, change, (start - 1,), needs_ending=True)
    elif change == "e-drop" and ending == "ing":  # "baked" comes out right without the rule
        yield Target(Feature.INFLECTION, change, (start,), needs_ending=True)
    pattern = _ENDING_PATTERNS.get(ending, f"-{ending}")
    yield Target(Feature.INFLECTION, pattern, tuple(range(start, len(word))))
