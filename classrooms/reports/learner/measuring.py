"""The costly step: from all of one child's attempts to what a report stores."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from operator import attrgetter

from classrooms.reports.learner import examples, thresholds
from classrooms.reports.learner.doubtful import is_doubtful, is_stray, is_too_short_to_tell
from classrooms.reports.learner.evidence import DICTATION, RIGHT, Row, is_unexplained
from classrooms.reports.learner.statuses import Status
from classrooms.reports.learner.steps import BLENDS, PARENT, STEPS
from classrooms.reports.learner.stored import (
    Count,
    Detail,
    Flag,
    Measure,
    Overview,
    Score,
    Term,
    TermEnd,
    status_on,
)
from classrooms.reports.learner.tracks import Track, follow
from words.skills import SKILLS

_REPORTED = dict.fromkeys((*STEPS, *SKILLS, *BLENDS))  # other patterns only while they are missed


def measure(rows: Iterable[Row], *, as_of: date, terms: Iterable[Term] = ()) -> Measure:
    """Work out what one child's attempts show as of a day, before the teacher's overrules.

    Each session of dictated words that is no practice is scored as a check. The rows of one day
    must be in the order in which they were made.
    """
    until = sorted((row for row in rows if row.day <= as_of), key=attrgetter("day"))
    sessions = _dictations(row for row in until if not row.session_struck)
    counted = {row.session_id for row in until if row.vouched}
    flags = _flags(sessions, counted)
    doubtful = {flag.session_id for flag in flags if not flag.counted}
    kept = [
        row for row in until if not (row.struck or row.session_struck or row.session_id in doubtful)
    ]
    is_trusted = _trusted_play(sessions, doubtful)
    counting = [
        row
        for row in kept
        if not row.left_out and ((row.task == DICTATION and not row.bonus) or is_trusted(row.day))
    ]
    spelled = [row for row in counting if not row.is_building]
    legible = [
        row
        for row in spelled
        if row.task != DICTATION or row.session_id in counted or not is_stray(row)
    ]
    spelling, building = follow(legible), follow(row for row in counting if row.is_building)
    latest_words = [row for row in spelled if row.task == DICTATION][-thresholds.RECENT_WORDS :]
    checks = [its for its in sessions.values() if not its[0].practice][-thresholds.MOST_CHECKS :]
    since = max(as_of, date.min + thresholds.HISTORY) - thresholds.HISTORY
    this_year = [row for row in legible if row.day >= since]
    made = examples.words_made(kept)
    return Measure(
        overview=Overview(
            as_of=as_of,
            spelling=tuple(
                spelling[code].standing(as_of)
                for code in (*STEPS, *PARENT)
                if code in spelling and (code in _REPORTED or spelling[code].status.is_concern)
            ),
            building=tuple(building[code].standing(as_of) for code in PARENT if code in building),
            words=Count(sum(row.outcome == RIGHT for row in latest_words), len(latest_words)),
            unexplained=sum(map(is_unexplained, latest_words)),
            flags=tuple(reversed(flags[-thresholds.MOST_LISTED :])),
            last_day=next((row.day for row in reversed(kept) if row.written), None),
        ),
        checks=tuple(_score(its, its[0].session_id in doubtful) for its in checks),
        terms=_term_ends(terms, spelling, as_of),
        detail=Detail(
            histories={
                code: examples.history_of(spelling.get(code), building.get(code), since)
                for code in _REPORTED
                if code in spelling or code in building
            },
            pairs=examples.pairs_of(spelling, since),
            misses=examples.misses_of(this_year),
            unexplained=examples.misses_of(list(filter(is_unexplained, this_year))),
            unanswered=_unanswered(checks[-1]) if checks else (),
            words_made=tuple(made[: thresholds.MOST_WORDS_MADE]),
            words_made_count=len(made),
            remarks=examples.remarks_of(this_year),
        ),
    )


def _dictations(rows: Iterable[Row]) -> dict[int, list[Row]]:
    """Return the unaided first attempts at dictated words, by session, the oldest first.

    Tiles cannot show whether a child presses keys at random, so they settle no doubt.
    """
    sessions: dict[int, list[Row]] = {}
    for row in rows:
        if row.task == DICTATION and row.first_try and not (row.aided or row.support):
            sessions.setdefault(row.session_id, []).append(row)
    return sessions


def _flags(sessions: Mapping[int, Sequence[Row]], counted: Collection[int]) -> list[Flag]:
    flags = []
    for pk, rows in sessions.items():
        if is_doubtful(answers := [row for row in rows if not row.left_out]):
            shown = examples.misses_of(answers, thresholds.MOST_EXAMPLES_IN_OVERVIEW)
            flags.append(Flag(pk, rows[0].day, pk in counted, shown))
    return flags


def _trusted_play(
    sessions: Mapping[int, Sequence[Row]], doubtful: Collection[int]
) -> Callable[[date], bool]:
    """Return whether a day's games count. Whoever presses keys in a check may do so in a game too.

    The latest dictation until that day decides, or else the first.
    """
    telling = {pk: its for pk, its in sessions.items() if not is_too_short_to_tell(its)}
    days = [its[0].day for its in telling.values()]
    real = [pk not in doubtful for pk in telling]
    return lambda day: not doubtful or real[max(bisect_right(days, day) - 1, 0)]


def _score(rows: Sequence[Row], doubtful: bool) -> Score:
    """Score a check on the words that all were set. A struck one was, in effect, not asked."""
    kept = [row for row in rows if not (row.struck or row.follow_up)]
    unanswered = len(_unanswered(rows))
    return Score(
        session_id=rows[0].session_id,
        day=rows[0].day,
        right=sum(row.outcome == RIGHT for row in kept),
        asked=sum(map(_is_answer, kept)) + unanswered,
        unanswered=unanswered,
        doubtful=doubtful,
        placement=rows[0].placement,
    )


def _unanswered(rows: Sequence[Row]) -> tuple[str, ...]:
    settled = {row.intended for row in rows if row.struck or _is_answer(row)}
    asked = dict.fromkeys(row.intended for row in rows if not row.follow_up)
    return tuple(word for word in asked if word not in settled)


def _is_answer(row: Row) -> bool:
    """Half a word that the timer caught is no misspelling."""
    return row.outcome == RIGHT or (row.finished and bool(row.written))


def _term_ends(
    terms: Iterable[Term], tracks: Mapping[str, Track], as_of: date
) -> tuple[TermEnd, ...]:
    begun = sorted((term for term in terms if term.first <= as_of), key=attrgetter("last"))
    return tuple(
        TermEnd(
            term,
            {
                code: status
                for code in _REPORTED
                if code in tracks
                and (status := status_on(tracks[code].changes, term.last)) is not Status.TOO_FEW
            },
        )
        for term in begun[-thresholds.MOST_TERMS :]
    )
