"""Mark each pattern of the word that was meant against what was written."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise

from words.entries import parts_of
from words.features.alignment import Alignment, align
from words.features.capitals import has_wrong_capitals
from words.features.homophones import homophones_of, shows_a_choice
from words.features.insertions import harmful_insertions
from words.features.marks import CAPITAL, PIN_PEN, REVERSAL, Analysis, Mark, Note
from words.features.masking import letters_to_mark
from words.features.patterns import targets_of
from words.features.targets import Target
from words.interning import interned
from words.lexicon import normalize
from words.skills import SKILL_OF_PATTERN, Feature

LONGEST = 40


def explain(written: str, intended: str) -> Analysis:
    """Say which patterns of `intended` are right in `written`.

    Capitals, hyphens and spaces belong to no pattern. A wrong capital earns a note.
    """
    if max(len(written), len(intended)) > LONGEST:
        return Analysis()
    letters = letters_to_mark(written, normalize(intended))
    words = parts_of(intended)
    analysis = _explain_each(letters, words) if len(words) > 1 else _explain(letters, intended)
    if letters == written and has_wrong_capitals(written, intended):
        return replace(analysis, notes=(*analysis.notes, CAPITAL))
    return analysis


def marks_of(word: str) -> tuple[Mark, ...]:
    """Return the marks that the word earns when it is spelled right."""
    return explain(word, word).marks


def _explain_each(written: str, words: list[str]) -> Analysis:
    """Mark each word of an entry such as ice cream against its own stretch of what was written."""
    marks: list[Mark] = []
    notes: list[Note] = []
    for word, (start, end) in zip(words, _stretches(written, words), strict=True):
        part = _explain(written[start:end], word)
        marks += (replace(m, places=tuple(at + start for at in m.places)) for m in part.marks)
        notes += part.notes
    return Analysis(tuple(marks), tuple(dict.fromkeys(notes)))


def _stretches(written: str, words: list[str]) -> list[tuple[int, int]]:
    """Return where each word starts and ends in `written`, which may run them together."""
    own = [found.span() for found in re.finditer("[^ -]+", written)]
    if len(own) == len(words):
        return own
    letters, meant = "".join(each.lower()[0] for each in written), "".join(words)
    ends = list(accumulate(map(len, words)))
    if letters != meant:
        gaps = align(letters, meant).gaps
        ends = [gaps[at].stop for at in ends]
    return list(pairwise([0, *ends]))


@lru_cache(maxsize=8192)
def _explain(written: str, intended: str) -> Analysis:
    meant = normalize(intended)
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
    return Analysis(interned(marks), tuple(dict.fromkeys(excuses.values())))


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
