"""The demo's sample classroom, whose history is made by computer players in the real games."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.models import Attempt, Classroom, Tablet, Teacher
from classrooms.names import Name
from classrooms.reports import services
from classrooms.roster import classrooms, students
from classrooms.tokens import hashed, new_token
from games.catalog import GAMES
from games.engine.activity import AnyGame
from games.engine.protocol import (
    MAX_SEATS,
    PhaseKind,
)
from games.models import GameSession
from games.play.steps import Cause, apply_step, context_for, end_phase
from games.play.tables import LiveTable, load_tables
from games.sessions import lifecycle, lobby
from games.transactions import Change, edit_session

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")
SLIP_PROBABILITY = 0.2
DAYS_OF_HISTORY = 12

Outcome = Attempt.Outcome
MissingOutcomes = dict[int, set[Outcome]]  # by student: the outcomes that they have not had yet


def sample_classroom() -> Classroom | None:
    return Classroom.objects.filter(is_sample=True).first()


def ensure_sample_classroom() -> None:
    """Create the sample classroom and its reports, unless it exists."""
    if sample_classroom() is None:
        _make_sample_classroom()
        services.build_pending_reports()


@transaction.atomic
def _make_sample_classroom() -> None:
    teacher = Teacher(email="sample@wordpods.invalid", name="Sample teacher", is_sample=True)
    teacher.set_unusable_password()
    teacher.save()
    classroom = classrooms.create_classroom(teacher=teacher, name="Sample classroom", grade=1)
    students.add_students(classroom=classroom, names=[Name(name, "Sample") for name in NAMES])
    everyone = list(classroom.students.all())
    days = (timezone.now() - timedelta(days=ago) for ago in range(DAYS_OF_HISTORY, 0, -1))
    for activity in GAMES.values():
        # Each child's report should show both right and missed words, which may take more games.
        missing = {student.pk: {Outcome.RIGHT, Outcome.WRONG} for student in everyone}
        for _ in range(DAYS_OF_HISTORY // len(GAMES)):
            if any(missing.values()):
                _play_session(classroom, activity, next(days), missing)


def _play_session(
    classroom: Classroom, activity: AnyGame, now: datetime, missing: MissingOutcomes
) -> None:
    """Play a whole session, dated `now`, with every sample student."""
    session = lifecycle.open_session(
        classroom=classroom,
        game=activity.code,
        options=activity.rules.gentle,
        now=now,
        mode=GameSession.Mode.CLASS,
        least_seats=MAX_SEATS,
    )
    with edit_session(session.pk, now=now) as change:
        for student in classroom.students.all():
            tablet = Tablet.objects.create(token_hash=hashed(new_token()))
            lobby.join(change, student=student, tablet=tablet)
        change.session.paused = True  # a game of the past needs no timers
        lifecycle.start(change)
        for live in load_tables(change.session):
            _play_game(change, live, missing)
        lifecycle.end(change)
        Tablet.objects.filter(participants__session=session).delete()


def _play_game(change: Change, live: LiveTable, missing: MissingOutcomes) -> None:
    """Play a table's game to its end with computer moves, and update `missing` on the way.

    A student who lacks only a missed word is made to slip.
    """
    while (phase := live.phase).kind is not PhaseKind.OVER:
        if phase.kind is PhaseKind.BREAK:
            end_phase(change, live, Cause.TEACHER)
            continue
        player = live.players[phase.waiting[0]]
        assert player.student, "the sample students fill their tables"
        needs = missing[player.student.pk]
        slips = 1 if needs == {Outcome.WRONG} else SLIP_PROBABILITY
        move = live.rules.bot_move(live.state, player.seat, context_for(change, live, "bot"), slips)
        apply_step(change, live, move, Cause.COMPUTER)
        if needs:
            attempts = Attempt.objects.filter(sitting=player.sitting_id)
            needs.difference_update(attempts.values_list("outcome", flat=True))
