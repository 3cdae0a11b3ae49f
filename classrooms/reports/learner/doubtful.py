"""Tell keys pressed at random from real attempts, however rough: "f" for fan is a real one."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from classrooms.reports.learner import thresholds
from classrooms.reports.learner.evidence import RIGHT, Row
from words.features.masking import is_masked

# Letters that a beginner writes for one another: by sound, by shape, or by the letter's name.
_ALIKE = ("bd", "bp", "dt", "ckq", "cs", "sz", "gj", "gk", "fv", "mn", "wy", "wr")
_WRITTEN_FOR_START = {
    "dr": "jg",
    "tr": "ch",
    "ch": "j",
    "th": "fvd",
    "ph": "f",
    "kn": "n",
    "gn": "n",
    "wh": "h",  # who
    "on": "waeiou",  # one
    "yo": "u",  # you
    **dict.fromkeys("aeiou", "aeiou"),
}


def is_doubtful(answers: Sequence[Row]) -> bool:
    """Say whether one session's dictated answers, in order, are not real attempts.

    They are not if most are nothing like their words. Of long ones it takes fewer: several in a
    row, or many with no word right.
    """
    if is_too_short_to_tell(answers):
        return False
    words = Counter(written for written, _ in {(row.written, row.intended) for row in answers})
    unlike = [_is_unlike(row, words[row.written] >= thresholds.SAME_ANSWER) for row in answers]
    strays = [is_stray(row) for row in answers]
    if sum(unlike) > len(answers) / 2:
        return any(strays) or sum(unlike) >= thresholds.SAME_ANSWER
    is_none_right = all(row.outcome != RIGHT for row in answers)
    many = max(thresholds.DOUBTFUL_RUN, thresholds.DOUBTFUL_SHARE * len(answers))
    return (is_none_right and sum(strays) >= many) or any(
        stray and len(list(run)) >= thresholds.DOUBTFUL_RUN for stray, run in groupby(strays)
    )


def is_too_short_to_tell(answers: Sequence[Row]) -> bool:
    """Say whether one session's answers are only a bonus word or two."""
    return len(answers) < thresholds.TELLING_BONUS_WORDS and any(row.bonus for row in answers)


def is_stray(row: Row) -> bool:
    """Say whether a long answer is nothing like its word, so that its marks would be noise.

    A bonus word is judged at any length and with any start, since it may be a game's only one.
    """
    if row.bonus and not row.is_masked:
        return _shared(row.written, row.intended) <= len(row.written) / 2
    return len(row.written) >= thresholds.LONG_ANSWER and _is_unlike(row, is_repeated=False)


def _is_unlike(row: Row, is_repeated: bool) -> bool:
    written, meant = row.written.lower(), row.intended.lower()
    if row.outcome == RIGHT or is_masked(written) or _starts_alike(written, meant):
        return False
    return is_repeated or _shared(written, meant) <= len(written) / 2


def _starts_alike(written: str, meant: str) -> bool:
    others = _WRITTEN_FOR_START.get(meant[:2]) or _WRITTEN_FOR_START.get(meant[:1], "")
    return written[0] in others or _are_alike(written[0], meant[:1])


@lru_cache(maxsize=1024)
def _are_alike(one: str, other: str) -> bool:
    return one == other or any(one in group and other in group for group in _ALIKE)


@lru_cache(maxsize=4096)
def _shared(written: str, meant: str) -> int:
    """Return how many of the written letters stand for letters of the word, in their order."""
    best = [0] * (len(meant) + 1)
    for letter in written:
        before = best.copy()
        for at, wanted in enumerate(meant):
            best[at + 1] = max(best[at], before[at + 1], before[at] + _are_alike(letter, wanted))
    return best[-1]
