"""Added letters that make a pattern wrong although its own letters are there: bait for bat."""

from collections.abc import Iterator

from words.features.alignment import VOWELS, Alignment
from words.features.targets import Target
from words.skills import Feature

_VOWEL_FEATURES = (Feature.SHORT_VOWEL, Feature.LONG_VOWEL, Feature.OTHER_VOWEL)
_BY_LETTERS = (Feature.HEART_WORD, Feature.SYLLABLE, Feature.AFFIX, Feature.CONTRACTION)


def harmful_insertions(target: Target, alignment: Alignment) -> list[int]:
    """Return the indexes of the written letters that spoil the target."""
    if target.feature in _BY_LETTERS:
        beside = _beside_letters(target, alignment)
    elif target.feature in _VOWEL_FEATURES:
        beside = _beside_vowel(target, alignment)
    elif target.feature == Feature.INFLECTION:
        beside = _beside_ending(target, alignment)
    else:
        beside = _beside_consonants(target, alignment)
    inside = (at for at in target.span if at - 1 in target.span)
    return [at for gap in {*inside, *beside} for at in alignment.gaps[gap]]


# Each of these yields the gaps that hold a spoiling letter, numbered as Alignment.gaps is.


def _beside_letters(target: Target, alignment: Alignment) -> Iterator[int]:
    """Find a vowel added to the target's vowel, or a consonant to its consonant: mounth, untill."""
    meant = alignment.meant
    for at in target.span:
        for gap, added in (
            (at, alignment.added_before(at)[-1:]),
            (at + 1, alignment.added_before(at + 1)[:1]),
        ):
            if not added or _is_misplaced(added, alignment):
                continue
            is_end = gap == len(meant)
            if target.pattern == "single-consonant":
                spoils = added == meant[at]
            elif meant[at] in VOWELS:
                spoils = added in VOWELS or (gap > at and added in "rw") or gap == 0
            elif is_end:
                spoils = added in (meant[at], "e", "k")
            else:
                spoils = added not in VOWELS or target.feature is Feature.HEART_WORD
            if spoils:
                yield gap


def _beside_vowel(target: Target, alignment: Alignment) -> Iterator[int]:
    first = target.span[0]
    end = first + 1 if "_" in target.pattern else target.span[-1] + 1
    before, after = alignment.added_before(first), alignment.added_before(end)
    if before[-1:] in VOWELS:
        yield first
    starts_es = after == "e" and alignment.meant[end:] == "s"  # knowes: the ending answers for it
    if (after[:1] in VOWELS and not starts_es) or after.startswith(("w", "gh")):
        yield end
    if target.feature == Feature.SHORT_VOWEL or target.pattern in ("-am", "-an"):
        if after.startswith("r") and not _is_misplaced("r", alignment):
            yield end  # cart for cat
        ends_two_later = alignment.partners[first] == len(alignment.written) - 3
        if ends_two_later and alignment.added_before(len(alignment.meant)) == "e":
            yield len(alignment.meant)  # hope for hop, like for lick
    elif target.needs_ending or target.pattern.endswith("-"):
        if alignment.added_before(end + 1) == alignment.meant[end]:
            yield end + 1  # hopping for hoping, babby for baby
    elif "_" in target.pattern and alignment.added_before(end + 2) not in ("", "s", "d"):
        yield end + 2  # the e of holler, for hole, is not silent


def _beside_ending(target: Target, alignment: Alignment) -> Iterator[int]:
    first, end = target.span[0], target.span[-1] + 1
    before, doubled = alignment.added_before(first), alignment.meant[first - 1]
    if target.pattern == "y-to-i":
        yield from (first, end)  # cryied
    elif target.pattern == "e-drop":
        if "e" in before or before == doubled:
            yield first  # makeing, makking
    elif target.pattern != "doubling":
        yield end
        if target.pattern == "-ed" and before in ("t", "d", "ed") and before != doubled:
            yield first  # jumpted
        elif alignment.meant[first:] == "s" and before == "e":
            yield first  # doges


def _beside_consonants(target: Target, alignment: Alignment) -> Iterator[int]:
    first, end = target.span[0], target.span[-1] + 1
    last, after = alignment.meant[end - 1], alignment.added_before(end)
    if first == 0 and alignment.added_before(0) not in ("", alignment.meant[0]):
        yield 0
    if _is_misplaced(after, alignment):
        return
    if after.startswith("h") and last in "cpstw":
        yield end  # ship for sip
    elif end == len(alignment.meant):
        if after.lstrip(last) not in ("", "e", "s", "es", "ed", "ing"):
            yield end  # sing for sin; but bedd, bede and beds have their d
    elif first == 0 and target.feature == Feature.BLEND and after.startswith(("l", "r")):
        yield end  # strop for stop


def _is_misplaced(letter: str, alignment: Alignment) -> bool:
    """Say whether the letter is missing elsewhere (stra for star), and so is counted there."""
    return bool(letter) and any(
        meant == letter and partner is None
        for meant, partner in zip(alignment.meant, alignment.partners, strict=True)
    )
