"""Opening the week's check, a placement, a check on paper, and a make-up."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Classroom, Group
from classrooms.reports.learner.word_choice import FOLLOW_UPS
from classrooms.weeks.groups import members_of
from classrooms.weeks.this_week import week_of
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import Gaps
from games import audience
from games.catalog import DICTATION
from games.dictation.rules.state import MOST_WORDS, Options
from games.engine.protocol import MIN_SEATS, AnyOptions
from games.models import GameSession
from games.sessions import lifecycle
from words.entries import is_blocked
from words.lists import CheckWord
from words.placement import placement_words


@dataclass(frozen=True)
class WeekList:
    """A group's words for its check. If anyone has the shorter list, its words come first."""

    words: list[CheckWord]
    short_count: int = 0


def week_list(group: Group) -> WeekList:
    words = week_of(group).words
    if words and members_of(group).filter(short_list=True).exists():
        short = week_of(group, is_short=True).words
        if len(short) < len(words):
            return WeekList(short + [each for each in words if each not in short], len(short))
    return WeekList(words)


def week_options(group: Group) -> Options | None:
    """Build the check of a group's week: said by tablets if they can say every word, or else read.

    It is None if the teacher has something to decide: there are no words or too many, or tablets
    could say them but not clearly.
    """
    week = week_list(group)
    gaps = Gaps.of(week.words, group.classroom_id)
    if not 0 < len(week.words) <= MOST_WORDS or (gaps.warnings and not gaps.silent):
        return None
    options = Options(
        recorded=not gaps.silent,
        follow_ups=0 if gaps.silent else FOLLOW_UPS,
        short_count=week.short_count,
    )
    return _with_words(options, week.words)


def placement_options(classroom: Classroom, form: str, *, recorded: bool) -> Options:
    """Build a placement's options, without any word that the class refuses."""
    lexicon = lexicon_for(classroom.pk)
    chosen = [w for w in placement_words(form) if not is_blocked(w.word, lexicon)]
    if not chosen:
        raise ServiceError("Every word on that list is one that you have refused, under Words.")
    return _with_words(Options(recorded=recorded, placement=True), chosen)


def placements_of(classroom: Classroom) -> list[GameSession]:
    """Return the class's placements that have begun, the newest first."""
    begun = classroom.sessions.filter(game=DICTATION.code, makes_up=None).exclude(started_at=None)
    return list(begun.filter(options__placement=True))


def open_check(
    classroom: Classroom,
    options: Options,
    now: datetime,
    *,
    group: Group | None = None,
    starts_on_joining: bool = False,
) -> GameSession:
    """Open a check or a placement for tablets, for the group or else the whole class."""
    return lifecycle.open_session(
        classroom=classroom,
        game=DICTATION.code,
        options=AnyOptions(options),
        now=now,
        mode=GameSession.Mode.CLASS,
        group=group,
        starts_on_joining=starts_on_joining,
    )


@transaction.atomic
def open_for_groups(
    classroom: Classroom,
    options: Mapping[Group, Options],
    replaced: QuerySet[GameSession],
    now: datetime,
) -> GameSession:
    """End the `replaced` sessions, open a self-paced check for each group, and return the first.

    A child begins on joining, since the teacher cannot press Start on several projectors.
    """
    lifecycle.lock_for_opening(classroom)
    lifecycle.end_all(replaced.all(), now)
    opened = [
        open_check(classroom, each, now, group=group, starts_on_joining=True)
        for group, each in options.items()
    ]
    return opened[0]


@transaction.atomic
def open_on_paper(
    classroom: Classroom, options: Options, now: datetime, *, group: Group | None = None
) -> GameSession:
    """Return a check whose answers are all to be typed in. No open session is disturbed.

    It has ended from the start, since no tablet joins. One that is still empty is used again.
    """
    lifecycle.lock_for_opening(classroom)
    stored, whom = msgspec.to_builtins(options), lifecycle.group_fields(classroom, group)
    ended = classroom.sessions.filter(game=DICTATION.code, status=GameSession.Status.ENDED, **whom)
    for earlier in ended.filter(participants=None, makes_up=None).exclude(started_at=None):
        is_same = words_to_read(earlier) == _words_in(options)
        is_same &= counts_capitals(earlier) == options.keys.shift
        is_same &= short_count_of(earlier) == options.short_count
        if is_same and earlier.is_placement == options.placement and not _words_asked(earlier):
            audience.record_check_audience(earlier)
            return earlier
    check = classroom.sessions.create(
        game=DICTATION.code,
        mode=GameSession.Mode.CLASS,
        status=GameSession.Status.ENDED,
        options=stored,
        least_seats=MIN_SEATS,
        **dict.fromkeys(("created_at", "started_at", "ended_at", "acted_at", "stamped_at"), now),
        **whom,
    )
    audience.record_check_audience(check)
    return check


def open_make_up(check: GameSession, now: datetime, *, recorded: bool) -> GameSession:
    """Open the check again, for those who missed it alone."""
    words = words_given(check)
    if not audience.who_missed(check).exists():
        raise ServiceError("Nobody has missed it.")
    if Attempt.objects.filter(session_id=check.pk, session_struck=True).exists():
        raise ServiceError("That check is left out of the reports, so it needs no make-up.")
    if recorded and (silent := Gaps.of(words, check.classroom_id).silent):
        raise ServiceError(f"Tablets cannot say {', '.join(silent)}. Record or read the words.")
    options = replace(msgspec.convert(check.options, Options), recorded=recorded)
    return lifecycle.open_session(
        classroom=check.classroom,
        game=check.game,
        options=AnyOptions(_with_words(options, words)),
        now=now,
        mode=GameSession.Mode.CLASS,
        makes_up=check,
    )


def words_to_read(session: GameSession) -> list[CheckWord]:
    """Return a check's words with their sentences. Other sessions have none."""
    return _words_in(msgspec.convert(session.options, Options)) if session.is_check else []


def counts_capitals(check: GameSession) -> bool:
    return msgspec.convert(check.options, Options).keys.shift


def short_count_of(check: GameSession) -> int:
    """Return how many of a check's first words make its shorter list, or 0 if it has none."""
    return msgspec.convert(check.options, Options).short_count


def words_given(check: GameSession) -> list[CheckWord]:
    """Return the words for a child who missed a check: as many as the teacher reached that day."""
    words = words_to_read(check)
    asked = set() if check.is_placement else _words_asked(check)
    return [each for each in words if each.word in asked] or words


def gaps_in(options: Options, classroom: Classroom) -> Gaps:
    """Return what tablets could not say of a check."""
    return Gaps.of(_words_in(options), classroom.pk)


def _words_asked(check: GameSession) -> set[str]:
    return set(Attempt.objects.filter(session_id=check.pk).values_list("intended", flat=True))


def _words_in(options: Options) -> list[CheckWord]:
    return [CheckWord(word, options.sentence_for(n)) for n, word in enumerate(options.words)]


def _with_words(options: Options, words: list[CheckWord]) -> Options:
    sentences = tuple(each.sentence for each in words)
    return replace(options, words=tuple(each.word for each in words), sentences=sentences)
