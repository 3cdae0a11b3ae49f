"""Mark each pattern of the word that was meant against what was written."""

from dataclasses import replace
from functools import lru_cache

from words.features.alignment import Alignment, align
from words.features.homophones import homophones_of, shows_a_choice
from words.features.insertions import harmful_insertions
from words.features.marks import PIN_PEN, REVERSAL, Analysis, Mark, Note
from words.features.masking import letters_to_mark
from words.features.patterns import targets_of
from words.features.targets import Target
from words.lexicon import normalize
from words.skills import SKILL_OF_PATTERN, Feature

LONGEST = 40


def explain(written: str, intended: str) -> Analysis:
    """Say which patterns of `intended` are right in `written`. Capitals and non-letters pass."""
    if max(len(written), len(intended)) > LONGEST:
        return Analysis()
    return _explain(written, intended)


def marks_of(word: str) -> tuple[Mark, ...]:
    """Return the marks that the word earns when it is spelled right."""
    return explain(word, word).marks


@lru_cache(maxsize=8192)
def _explain(written: str, intended: str) -> Analysis:
    meant = normalize(intended)
    written = letters_to_mark(written, meant)
    targets = targets_of(meant)
    signs = "'" if "'" in meant else None
    origins = [at for at, c in enumerate(written) if c.isalpha() or normalize(c) == signs]
    if not targets or not any(map(str.isalpha, written)):
        return Analysis()
    alignment = align("".join(normalize(written[at])[:1] or "?" for at in origins), meant)
    excuses = _excuses(alignment)
    # One consonant or two is no question where the consonant itself is missing.
    targets = tuple(
        each
        for each in targets
        if each.pattern != "single-consonant"
        or alignment.stands_for(each.span[0]) == meant[each.span[0]]
    )
    marks = [_mark(target, alignment, excuses, origins) for target in targets]
    if not marks[-1].right:
        marks = [mark for mark, t in zip(marks, targets, strict=True) if not t.needs_ending]
    if normalize(written) in homophones_of(meant):
        # The child spelled a word well. It was the wrong word, which is no gap in its patterns.
        marks = [replace(mark, excused=not mark.right) for mark in marks]
        return Analysis((*marks, _homophone(origins, right=False)))
    if alignment.written == meant and shows_a_choice(meant):
        marks.append(_homophone(origins, right=True))
    return Analysis(tuple(marks), tuple(dict.fromkeys(excuses.values())))


def _homophone(origins: list[int], *, right: bool) -> Mark:
    return Mark(Feature.HOMOPHONE, "sound-alike", "homophones", right, tuple(origins))


def _excuses(alignment: Alignment) -> dict[int, Note]:
    """Return the wrong letters that are no gap in phonics, by their index in the word meant."""
    excuses = {}
    for at, letter in enumerate(alignment.meant):
        pair = {letter, alignment.stands_for(at)}
        if pair == {"b", "d"}:
            excuses[at] = REVERSAL
        elif pair == {"e", "i"} and _is_short_before_nasal(alignment.meant, at):
            excuses[at] = PIN_PEN
    return excuses


def _is_short_before_nasal(word: str, at: int) -> bool:
    is_short = Target(Feature.SHORT_VOWEL, word[at], (at,)) in targets_of(word)
    return is_short and word.startswith(("m", "n"), at + 1)


def _mark(
    target: Target, alignment: Alignment, excuses: dict[int, Note], origins: list[int]
) -> Mark:
    missed = {at for at in target.span if alignment.stands_for(at) != alignment.meant[at]}
    places = set(added := harmful_insertions(target, alignment))
    for at in target.span:
        partner, spot = alignment.partners[at], alignment.gaps[at].stop
        places.update((spot - 1, spot) if partner is None else (partner,))
    return Mark(
        feature=target.feature,
        pattern=target.pattern,
        skill=SKILL_OF_PATTERN[target.pattern],
        right=not missed and not added,
        places=tuple(origins[at] for at in sorted(places) if 0 <= at < len(origins)),
        excused=bool(missed) and not added and missed <= excuses.keys(),
    )
