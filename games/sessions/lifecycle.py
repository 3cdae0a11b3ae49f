"""A session's lifecycle: open, start, suspend, reopen and end.

The status goes from LOBBY to PLAYING to ENDED. A playing session may be SUSPENDED, and reopened
another day. A session also ends by itself when its last table finishes.
"""

import secrets
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.exceptions import ServiceError
from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Group, Student
from classrooms.reports.queue import queue_reports
from classrooms.word_lists.voice import voice_of
from games import audience
from games.engine.protocol import (
    MAX_SEATS,
    MIN_SEATS,
    AnyOptions,
    LastRound,
)
from games.models import Game, GameSession
from games.play.loading import load_table, load_tables
from games.play.recovery import for_each_table
from games.play.steps import Cause, apply_step, start_game, stop_game
from games.seating import before_game, during_game, planned_tables
from games.sessions.turns import someone_awaits_a_turn
from games.sessions.unanswered import record_unanswered
from games.timers import bell, deadlines
from games.transactions import Change, edit_session
from words.lexicon import Verdict, standard_lexicon

Mode, Status = GameSession.Mode, GameSession.Status
_REPEATED_SETTINGS = ("least_seats", "muted", "hints", "timers", "minutes", "note", "private_note")
# For join codes. No vowels, so that a code spells nothing, and no characters that look alike:
# 0 O Q D, 1 I L J, 2 Z, 5 S, 6 G, 8 B, U V.
CODE_CHARACTERS = "CFHKMNPRTWX3479"
CODE_LENGTH = 5


def open_sessions(classroom: Classroom) -> QuerySet[GameSession]:
    """The classroom's open sessions, apart from Today, which runs beside them."""
    open_now = classroom.sessions.filter(status__in=GameSession.OPEN)
    return open_now.exclude(mode=Mode.SOLO)


def sessions_replaced(
    classroom: Classroom, *, group: Group | None = None, makes_up: GameSession | None = None
) -> QuerySet[GameSession]:
    """The open sessions that a new one would end: any that is for the very same students."""
    same_kind = open_sessions(classroom).filter(makes_up=makes_up)
    if makes_up:
        return same_kind
    groups = list(classroom.groups.all()[:2])
    if len(groups) == 1:  # it is the whole class
        return same_kind.filter(Q(group_name="") | Q(group=groups[0]))
    return same_kind.filter(group=group) if group else same_kind.filter(group_name="")


def sessions_replaced_by(session: GameSession) -> QuerySet[GameSession]:
    """The other sessions that reopening or repeating this one would end."""
    if session.is_solo or (session.is_for_deleted_group and not session.makes_up_id):
        return GameSession.objects.none()
    replaced = sessions_replaced(session.classroom, group=session.group, makes_up=session.makes_up)
    return replaced.exclude(pk=session.pk)


def titles_in_use(sessions: QuerySet[GameSession]) -> dict[int, str]:
    """The titles, by id, of those that ending would cut short. An empty lobby is not among them."""
    has_begun = Q(status__in=(Status.PLAYING, Status.SUSPENDED)) & ~Q(mode=Mode.SOLO)
    has_game_waiting = Q(tables__games__isnull=False, tables__games__finished_at=None)
    has_tablets = Q(participants__tablet__isnull=False)
    in_use = sessions.filter(has_begun | has_game_waiting | has_tablets, ended_at=None)
    return {each.pk: each.title for each in in_use.distinct()}


def class_session_for(student: Student, besides: GameSession | None = None) -> GameSession | None:
    """The open session, Today apart, in which the student has something to do.

    It is the one that they are playing in, else a make-up that they need, else their group's, else
    the whole class's. One whose game they have finished is passed over.
    """
    joinable = audience.joinable_sessions(student.classroom_id)
    sessions = [each for each in joinable if not each.is_solo and each != besides]
    if len(sessions) > 1:
        signed_in = student.participants.filter(session__in=sessions).exclude(tablet=None)
        playing = set(audience.unfinished(signed_in).values_list("session", flat=True))
        sessions.sort(key=lambda each: each.pk not in playing)
    awaiting = (s for s in sessions if audience.students_awaited(s).filter(pk=student.pk).exists())
    return next(awaiting, None)


@transaction.atomic
def open_session(
    *,
    classroom: Classroom,
    game: str,
    options: AnyOptions,
    now: datetime,
    mode: str,
    group: Group | None = None,
    makes_up: GameSession | None = None,
    **choices: Any,
) -> GameSession:
    """Create a session in its lobby, and end any open one that is for the same students.

    It is for those who missed the check `makes_up`, or else for `group`, or else for the whole
    class. `choices` are further fields of GameSession.
    """
    choices.setdefault("least_seats", MIN_SEATS)
    if not MIN_SEATS <= choices["least_seats"] <= MAX_SEATS:
        raise ServiceError(f"A table has {MIN_SEATS} to {MAX_SEATS} players.")
    bell.check_minutes(choices.get("minutes"))
    lock_for_opening(classroom)
    if makes_up:
        group_id = classroom.sessions.values_list("group", flat=True).get(pk=makes_up.pk)
        choices |= {"makes_up": makes_up, "group_id": group_id, "group_name": makes_up.group_name}
    else:
        choices |= group_fields(classroom, group)
    end_all(sessions_replaced(classroom, group=group, makes_up=makes_up), now)
    return GameSession.objects.create(
        classroom=classroom,
        game=game,
        mode=mode,
        options=msgspec.to_builtins(options),
        voice_version=voice_of(classroom.pk).version,
        code=new_code() if mode == Mode.CLASS else "",
        created_at=now,
        acted_at=now,
        stamped_at=now,
        **choices,
    )


def group_fields(classroom: Classroom, group: Group | None) -> dict[str, Any]:
    """The fields that say whom a new session is for. A class's only group is the whole class.

    Call it with the classroom locked, since the group may be being deleted.
    """
    names = dict(classroom.groups.values_list("pk", "name")) if group else {}
    if group and group.pk not in names:
        raise ServiceError(f"The group {group.name} is gone. Choose another.")
    if group is None or len(names) == 1:
        return {"group": None, "group_name": ""}
    return {"group": group, "group_name": names[group.pk]}


@transaction.atomic
def repeat_session(earlier: GameSession, now: datetime) -> GameSession:
    """Open a new session with the students, game, settings and tables of an earlier one."""
    if earlier.is_for_deleted_group:
        raise ServiceError(f"That was for {earlier.group_name}, and the group is gone.")
    has_plan = earlier.planned_tables.exists()
    session = open_session(
        classroom=earlier.classroom,
        game=earlier.game,
        options=earlier.activity.rules.read_options(earlier.options),
        now=now,
        mode=earlier.mode,
        group=earlier.group,
        seating=GameSession.Seating.PLANNED if has_plan else GameSession.Seating.LAST_TIME,
        **{name: getattr(earlier, name) for name in _REPEATED_SETTINGS},
    )
    if has_plan:
        planned_tables.copy(earlier, session)
    return session


def lock_for_opening(classroom: Classroom) -> None:
    """Lock the classroom before a session is opened in it. An archived classroom is refused."""
    lock_classrooms(classroom.pk)
    if not Classroom.objects.filter(pk=classroom.pk, archived_at=None).exists():
        raise ServiceError("This classroom is archived. Restore it to play.")


def new_code() -> str:
    """Make a join code that is unused, is not a rude word, and repeats at most one character."""
    while True:
        code = "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
        is_rude = standard_lexicon().check(code.lower()) is Verdict.BLOCKED
        if len(set(code)) > 3 and not is_rude and not GameSession.objects.filter(code=code):
            return code


def start(change: Change) -> None:
    """Leave the lobby: fill the seats, and start a game at every table."""
    session = change.session
    if session.status != Status.LOBBY:
        return
    if session.mode == Mode.TEAMS:
        during_game.new_table(session)
    elif not session.participants.exists():
        raise ServiceError("Nobody has joined yet.")
    before_game.tidy_tables(change)
    session.status, session.started_at, session.stamped_at = Status.PLAYING, change.now, change.now
    _set_end_time(change)
    if session.is_check and not session.makes_up_id:
        audience.record_check_audience(session)
    for table in session.tables.all():
        during_game.fill_seats(change, table)
        start_game(change, table)
    change.mark_changed()


def suspend(change: Change) -> None:
    """Pause the session and sign its tablets out, keeping the games for another day.

    A session in its lobby has no games, so it simply ends. So does Today.
    """
    session = change.session
    if session.status == Status.LOBBY or session.is_solo:
        end(change)
    elif session.status == Status.PLAYING:
        deadlines.pause(session, at=change.now)
        session.status, session.ends_at = Status.SUSPENDED, None
        session.participants.update(tablet=None)
        _close_joining(change)


def reopen(change: Change) -> None:
    """Reopen a suspended session with a new join code, and end any open one that it replaces.

    It stays paused while the class rejoins. Resuming it calls `finish_rejoining`.
    """
    session = change.session
    if session.status != Status.SUSPENDED:
        return
    lock_for_opening(session.classroom)
    end_all(sessions_replaced_by(session), change.now)
    session.status, session.taken_out_at = Status.PLAYING, change.now
    session.gathering, session.locked = True, False
    session.code = new_code() if session.mode == Mode.CLASS else ""
    change.mark_changed()


def finish_rejoining(change: Change) -> None:
    """Prepare a reopened session to go on with the students who have rejoined.

    Computer players take the seats of the absent. A table that had finished gets a new game.
    """
    session = change.session
    if session.mode == Mode.CLASS and not session.participants.exclude(tablet=None).exists():
        raise ServiceError("Nobody has joined yet.")
    session.gathering = False
    _set_end_time(change)
    for absentee in session.participants.filter(tablet=None):
        during_game.hand_to_computer(change, absentee)
    # Nobody remembers a pass from another day, so it gets its whole time again.
    Game.objects.filter(table__session=session, finished_at=None).update(clock="")
    for live in load_tables(session):
        if live.game.finished_at and live.has_people and live.activity.at_tables:
            start_game(change, live.table)


def end(change: Change) -> None:
    """End the session: score every game as it stands, and queue the students' reports."""
    session = change.session
    if session.status == Status.ENDED:
        return
    session.status, session.ended_at, session.paused = Status.ENDED, change.now, False
    for_each_table(change, lambda live: stop_game(change, live))
    games = Game.objects.filter(table__session=session)
    games.filter(finish_pending=True).update(finish_pending=False)
    unreadable = games.filter(finished_at=None)
    unreadable.update(broken=True, finished_at=change.now, deadline=None, bots_due=None)
    record_unanswered(session)
    _close_joining(change)


def end_all(sessions: QuerySet[GameSession], now: datetime) -> None:
    """End each of one classroom's sessions."""
    for session in sessions:
        with edit_session(session.pk, now=now) as change:
            end(change)


def handle_finished_games(change: Change) -> None:
    """Act on the session's games that have just finished. Call it after applying steps.

    Once every table with people has finished one game, replays stop at the end of their round, and
    the session ends with the last of them. In solo play, or while classmates wait for a turn on the
    tablets, only the students' reports are queued.
    """
    pending = Game.objects.filter(table__session=change.session, finish_pending=True)
    if not (table_ids := list(pending.values_list("table", flat=True))):
        return
    pending.update(finish_pending=False)
    if change.session.status != Status.PLAYING:
        return
    if change.session.is_solo or someone_awaits_a_turn(change.session):
        played = Student.objects.filter(sittings__table__in=table_ids)
        queue_reports(played.values_list("pk", flat=True))
        return
    if _any_first_game_unfinished(change.session):
        return
    remaining = for_each_table(
        change, lambda live: apply_step(change, live, LastRound(), Cause.TEACHER)
    )
    if not any(live.has_people and not live.game.finished_at for live in remaining):
        end(change)
    change.mark_changed()


def catch_up_on_finished_games(session_id: int) -> None:
    """Lock the session and call `handle_finished_games`, which a table's own transaction cannot."""
    with edit_session(session_id, automatic=True) as change:
        handle_finished_games(change)


def may_play_again(session: GameSession) -> bool:
    """Whether a table that has finished may start another game.

    It may while another table is still at its first game, if a round fits before the bell.
    """
    if session.status != Status.PLAYING or session.is_solo or not session.activity.at_tables:
        return False
    tables, now = load_tables(session) if session.ends_at else [], timezone.now()
    fits = all(bell.a_round_fits(live, now) for live in tables if live.game.finished_at)
    return fits and _any_first_game_unfinished(session)


def _any_first_game_unfinished(session: GameSession) -> bool:
    """Whether any table with people has yet to finish its first game."""
    finished = Game.objects.filter(table__session=session, broken=False).exclude(finished_at=None)
    others = session.tables.exclude(pk__in=finished.values("table")).values_list("pk", flat=True)
    return any(live and live.has_people for live in (load_table(session, pk) for pk in others))


def _set_end_time(change: Change) -> None:
    """Set the bell for `minutes` from now, unless it is already set."""
    session = change.session
    if session.minutes and session.ends_at is None:
        session.ends_at = change.now + timedelta(minutes=session.minutes)


def _close_joining(change: Change) -> None:
    """Withdraw the join code, drop requests to join, and queue reports for all who played."""
    session = change.session
    session.code, session.gathering = "", False
    session.join_requests.all().delete()
    played = Student.objects.filter(sittings__table__session=session)
    queue_reports(played.values_list("pk", flat=True))
    change.mark_changed()
