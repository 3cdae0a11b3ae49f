"""Opening a placement, a check on paper, and a make-up."""

from datetime import datetime

import msgspec
from django.db import transaction
from msgspec.structs import replace

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Classroom
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import Gaps
from games.catalog import DICTATION
from games.dictation.rules.state import Options
from games.engine.protocol import MIN_SEATS, AnyOptions
from games.models import GameSession
from games.sessions import lifecycle, make_ups
from words.entries import is_blocked
from words.lists import CheckWord
from words.placement import placement_words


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


def open_check(classroom: Classroom, options: Options, now: datetime) -> GameSession:
    """Open a check or a placement for tablets."""
    return lifecycle.open_session(
        classroom=classroom,
        game=DICTATION.code,
        options=AnyOptions(options),
        now=now,
        mode=GameSession.Mode.CLASS,
    )


@transaction.atomic
def open_on_paper(classroom: Classroom, options: Options, now: datetime) -> GameSession:
    """Return a check whose answers are all to be typed in. No open session is disturbed.

    It has ended from the start, since no tablet joins. One that is still empty is used again.
    """
    lifecycle.lock_for_opening(classroom)
    stored = msgspec.to_builtins(options)
    ended = classroom.sessions.filter(game=DICTATION.code, status=GameSession.Status.ENDED)
    for earlier in ended.filter(participants=None, makes_up=None).exclude(started_at=None):
        is_same = words_to_read(earlier) == _words_in(options)
        is_same &= counts_capitals(earlier) == options.keys.shift
        if is_same and earlier.is_placement == options.placement and not _words_asked(earlier):
            return earlier
    return classroom.sessions.create(
        game=DICTATION.code,
        mode=GameSession.Mode.CLASS,
        status=GameSession.Status.ENDED,
        options=stored,
        least_seats=MIN_SEATS,
        **dict.fromkeys(("created_at", "started_at", "ended_at", "acted_at", "stamped_at"), now),
    )


def open_make_up(check: GameSession, now: datetime, *, recorded: bool) -> GameSession:
    """Open the check again, for those who missed it alone."""
    words = words_given(check)
    if not make_ups.who_missed(check).exists():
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
