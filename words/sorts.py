"""Word sorts: the columns for a week, their headings, and the letters that decide each word."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice

from words.decodable import Taught, patterns_of
from words.entries import is_blocked, key_of, parts_of
from words.lessons import Lesson, SortColumn
from words.lexicon import Lexicon
from words.lists import words_for
from words.pattern_letters import letters_showing
from words.skills import SKILL_OF_PATTERN, SKILLS, Feature, pattern_title

Sort = tuple[SortColumn, ...]

# A short vowel is sorted against the two that it is most often taken for.
VOWEL_CONTRASTS = {"a": "eu", "e": "ia", "i": "ea", "o": "ua", "u": "oa"}

_MOST_COLUMNS = 4  # for a list
_FEWEST_WORDS = 2  # in a column: its key word, and one to sort
_CONTRAST_WORDS = 4
_LEAST_SHARE = 0.6  # of a list's words, that its sort must hold
_LONGEST_FOUND = 8  # letters of a word that is added to a column
_LONGEST_SORTED = 12  # letters of a teacher's word: a longer one does not fit a column

_CONTRACTIONS = {each.word for each in words_for("contractions") if not each.word.startswith("i'")}
_HEADINGS = {
    **{vowel: f"short {vowel}" for vowel in VOWEL_CONTRASTS},
    **{pattern: pattern[0] for pattern in SKILLS["initial-consonants"].patterns},
    **{f"{vowel}-": f"long {vowel}" for vowel in "aiou"},
    "-s/-es": "-s or -es",
    "doubling": "double it",
    "e-drop": "drop the e",
}
# The features whose patterns can be told apart, the most telling first.
_SORTED_BY = (
    Feature.CONTRACTION,
    Feature.AFFIX,
    Feature.INFLECTION,
    Feature.OTHER_VOWEL,
    Feature.LONG_VOWEL,
    Feature.BLEND,
    Feature.DIGRAPH,
    Feature.SHORT_VOWEL,
    Feature.FINAL_CONSONANT,
    Feature.INITIAL_CONSONANT,
)


def sort_for(
    words: Sequence[str],
    lesson: Lesson | None,
    model_lesson: Lesson | None,
    taught: Taught,
    lexicon: Lexicon,
) -> Sort:
    """Return a week's sort, or () if it has none. Each word belongs in exactly one column.

    A lesson has its own. A teacher's list is sorted by what it is about, if need be against
    a contrast that has been taught, and otherwise by any patterns that tell its words apart.
    """
    if lesson:
        return _allowed(lesson.sort, lexicon)
    own = [word for word in words if _is_sortable(word) and not is_blocked(word, lexicon)]
    fewest = _LEAST_SHARE * len(words)
    if model_lesson and (sort := _sort_like(model_lesson, own, fewest, taught, lexicon)):
        return sort
    sorts = (_by_feature(own, feature) for feature in _SORTED_BY)
    return next((sort for sort in sorts if len(sort) > 1 and _size(sort) >= fewest), ())


def heading_of(heading: str) -> str:
    """Return a column's heading as a child sees it: "-ck", "short a", "sw-" or "like moon"."""
    if heading in _HEADINGS:
        return _HEADINGS[heading]
    # Keep the hyphen that shows where letters stand, and drop those inside a description.
    return heading if heading.endswith("-") else pattern_title(heading)


def deciding_letters(column: SortColumn, word: str) -> tuple[int, ...]:
    """Return the indexes of the letters that put a word in its column. Some sorts have none."""
    return column.marked.get(word) or letters_showing(word, {column.heading})


def words_only_with(
    pattern: str, among: Collection[str], best: Sequence[str], lexicon: Lexicon
) -> Iterator[str]:
    """Yield familiar words that have this pattern and no other of `among`, the `best` first."""
    for word in chain(best, _more_with(pattern, best, lexicon)):
        is_contraction = "'" in pattern and word in _CONTRACTIONS
        is_usable = len(word) <= _LONGEST_FOUND and (lexicon.is_familiar(word) or is_contraction)
        if is_usable and _belongs(word, pattern, among):
            yield word


@cache
def listed_words(skill_code: str) -> tuple[str, ...]:
    return tuple(each.word for each in words_for(skill_code))


def _sort_like(
    lesson: Lesson, words: Sequence[str], fewest: float, taught: Taught, lexicon: Lexicon
) -> Sort:
    """Sort a list by the patterns of the lesson that it is like."""
    headings = [column.heading for column in lesson.sort if column.heading in SKILL_OF_PATTERN]
    columns = _columns(words, [*lesson.patterns, *headings])
    if _size(columns) < fewest:
        return ()
    if len(columns) > 1:
        return columns
    (pattern,) = (column.heading for column in columns)
    if pattern in headings or len(lesson.patterns) > 1:
        contrasts = [*VOWEL_CONTRASTS.get(pattern, ""), *headings, *lesson.patterns]
        if sort := _against(pattern, contrasts, words, lesson, taught, lexicon):
            return sort
    # Where the columns are no patterns, as with the two sounds of oo, only its own words are sure.
    return _allowed(lesson.sort, lexicon, taught) if lesson.patterns == (pattern,) else ()


def _against(
    pattern: str,
    contrasts: Iterable[str],
    words: Sequence[str],
    lesson: Lesson,
    taught: Taught,
    lexicon: Lexicon,
) -> Sort:
    """Sort words of one pattern against the first contrast that has enough taught words."""
    for contrast in contrasts:
        if contrast == pattern or contrast not in taught.patterns:
            continue
        both = (pattern, contrast)
        best = dict.fromkeys(
            (*words, *lesson.sort_words, *listed_words(SKILL_OF_PATTERN[contrast]))
        )
        found = (word for word in best if _belongs(word, contrast, both) and taught.allows(word))
        usable = (word for word in found if not is_blocked(word, lexicon))
        others = tuple(islice(usable, _CONTRAST_WORDS))
        own = tuple(word for word in words if _belongs(word, pattern, both))
        if min(len(own), len(others)) > _FEWEST_WORDS:
            return SortColumn(pattern, own), SortColumn(contrast, others)
    return ()


def _columns(words: Sequence[str], patterns: Iterable[str]) -> Sort:
    """Return columns for the commonest of these patterns, each with the words that fit only it."""
    counts = Counter({each: sum(each in patterns_of(word) for word in words) for each in patterns})
    sort: Sort = ()
    for pattern, count in counts.most_common():
        if count < _FEWEST_WORDS or len(sort) == _MOST_COLUMNS:
            break
        among = [*(column.heading for column in sort), pattern]
        trial = tuple(
            SortColumn(each, tuple(word for word in words if _belongs(word, each, among)))
            for each in among
        )
        if _size(trial) > _size(sort) and min(len(each.words) for each in trial) >= _FEWEST_WORDS:
            sort = trial
    return sort


def _allowed(sort: Sort, lexicon: Lexicon, taught: Taught | None = None) -> Sort:
    """Return a sort without the words that are refused or untaught, if it is still one."""

    def is_allowed(word: str) -> bool:
        return not is_blocked(word, lexicon) and (not taught or taught.allows(word))

    return allowed_sort(sort, is_allowed)


def allowed_sort(sort: Sort, is_allowed: Callable[[str], bool]) -> Sort:
    """Return a sort with only the words that pass a test, or () if too few do."""
    columns = (replace(each, words=tuple(filter(is_allowed, each.words))) for each in sort)
    kept = tuple(column for column in columns if len(column.words) >= _FEWEST_WORDS)
    return kept if len(kept) > 1 else ()


def with_more_words(sort: Sort, words: Iterable[str]) -> Sort:
    """Return a sort with those of these words that fit one column, if its columns are patterns."""
    headings = [column.heading for column in sort]
    if not SKILL_OF_PATTERN.keys() >= set(headings):
        return sort
    held = {word for column in sort for word in column.words}
    more = [word for word in words if word not in held and _is_sortable(word)]
    return tuple(
        replace(
            each, words=(*each.words, *(w for w in more if _belongs(w, each.heading, headings)))
        )
        for each in sort
    )


def _belongs(word: str, pattern: str, among: Collection[str]) -> bool:
    return patterns_of(word).intersection(among) == {pattern}


def _by_feature(words: Sequence[str], feature: Feature) -> Sort:
    if feature is Feature.SHORT_VOWEL:  # insect has a short e too, though no pattern marks it
        words = [word for word in words if len(re.findall("[aeiou]+", key_of(word))) == 1]
    skills = (skill for skill in SKILLS.values() if skill.feature is feature)
    return _columns(words, (pattern for skill in skills for pattern in skill.patterns))


def _is_sortable(entry: str) -> bool:
    return parts_of(entry) == [key_of(entry)] and len(entry) <= _LONGEST_SORTED


def _size(sort: Sort) -> int:
    return sum(len(column.words) for column in sort)


def _more_with(pattern: str, used: Sequence[str], lexicon: Lexicon) -> Iterator[str]:
    letters = re.compile(pattern.strip("-").replace("_", "."))
    found = filter(letters.search, lexicon.familiar.difference(used))
    yield from sorted(found, key=lambda word: (word.endswith(("s", "ed", "ing")), len(word), word))
