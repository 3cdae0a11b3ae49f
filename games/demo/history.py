"""Making the sample classroom: simulated students play 14 weeks of real games and checks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import cycle
from math import ceil
from random import Random
from typing import cast

from django.db import transaction
from django.utils import timezone

from classrooms.models import Classroom, Student, Tablet, Teacher
from classrooms.names import Name
from classrooms.reports import learner, services
from classrooms.reports.judgments import set_untaught
from classrooms.reports.learner.word_choice import FOLLOW_UPS
from classrooms.roster import classrooms, students
from classrooms.tokens import hashed, new_token
from games.catalog import DICTATION, GAMES
from games.demo.playing import SamplePlayers
from games.demo.students import SAMPLE_STUDENTS
from games.demo.week import plan_weeks, practice
from games.dictation.rules.state import Skip, Spell, State
from games.engine.activity import AnyActivity, AnyGame
from games.engine.protocol import MAX_SEATS, AnyOptions, Refusal
from games.models import GameSession, Participant
from games.play.loading import load_tables
from games.play.steps import Cause, apply_step
from games.play.tables import LiveTable
from games.seating.during_game import new_table
from games.sessions import lifecycle
from games.transactions import Change, edit_session
from words.placement import placement_words
from words.simulated_spellers import Speller
from words.skills import SKILLS, Feature

WEEKS = 14
WEEKS_IN_FIRST_TERM = 7
WEEKS_BETWEEN_REPORTS = 3  # the checks follow up what the latest reports found
FIRST_WEEK_WITH_FOLLOW_UPS = 9  # no earlier, since choosing each child's words takes time
STEPS_PER_GAME = 40  # then the teacher ends it, which keeps the demo's first start short
_NOT_YET = (Feature.SYLLABLE, Feature.AFFIX, Feature.HOMOPHONE, Feature.CONTRACTION)
TAUGHT = [code for code, skill in SKILLS.items() if skill.feature not in _NOT_YET]


def sample_classroom() -> Classroom | None:
    return Classroom.objects.filter(is_sample=True).first()


def ensure_sample_classroom() -> None:
    """Create the sample classroom and its reports, unless it exists."""
    if sample_classroom() is None:
        with transaction.atomic():
            sample = _SampleClass(_create_classroom())
            sample.play_term()
            plan_weeks(sample.classroom)
            practice(sample.classroom, sample.spellers, WEEKS)
        services.build_pending_reports()


def _create_classroom() -> Classroom:
    teacher = Teacher(email="sample@wordpods.invalid", name="Sample teacher", is_sample=True)
    teacher.set_unusable_password()
    teacher.save()
    classroom = classrooms.create_classroom(
        teacher=teacher, name="Sample classroom", grade=1, is_sample=True
    )
    names = [Name(each.name, "Sample") for each in SAMPLE_STUDENTS]
    students.add_students(classroom=classroom, names=names)
    set_untaught(classroom, SKILLS.keys() - TAUGHT)
    second = _monday_of(WEEKS_IN_FIRST_TERM)
    classroom.terms.create(name="Term 1", first=_monday_of(0), last=second - timedelta(days=1))
    classroom.terms.create(name="Term 2", first=second, last=_monday_of(WEEKS + 4))
    return classroom


def _monday_of(week: int) -> date:
    """Return the first day of a week of the history, which ends with last week."""
    today = timezone.localdate()
    return today - timedelta(days=today.weekday(), weeks=WEEKS - week)


@dataclass
class _SampleClass:
    classroom: Classroom
    week: int = 0
    rng: Random = field(default_factory=lambda: Random(1))
    last_asked: dict[str, date] = field(default_factory=dict)
    learners: Sequence[learner.Learner] = ()

    def __post_init__(self) -> None:
        spellers = {each.name: each.speller for each in SAMPLE_STUDENTS}
        enrolled = self.classroom.students.all()
        self.spellers: dict[Student, Speller] = {each: spellers[each.given] for each in enrolled}
        self.tablets = {
            each: Tablet.objects.create(token_hash=hashed(new_token())) for each in enrolled
        }

    def play_term(self) -> None:
        """Play a game each Tuesday, and take a check each Friday."""
        for week, game in zip(range(WEEKS), cycle(GAMES.values())):
            self.week = week
            self._play_game(game)
            self._take_check()
            if week % WEEKS_BETWEEN_REPORTS == 1 or week >= FIRST_WEEK_WITH_FOLLOW_UPS:
                services.build_pending_reports()
                self.learners = [each.learner for each in services.class_reports(self.classroom)]
        Tablet.objects.filter(pk__in=[each.pk for each in self.tablets.values()]).delete()

    @contextmanager
    def _session(self, activity: AnyActivity, options: AnyOptions, day: int) -> Iterator[Change]:
        """Open a session on a weekday of this week, and start it. End it after the block."""
        morning = datetime.combine(_monday_of(self.week) + timedelta(days=day), time(10))
        now = timezone.make_aware(morning)
        session = lifecycle.open_session(
            classroom=self.classroom,
            game=activity.code,
            options=options,
            now=now,
            mode=GameSession.Mode.CLASS,
            least_seats=MAX_SEATS,
            seating=GameSession.Seating.BY_HAND,
        )
        with edit_session(session.pk, now=now) as change:
            self._seat_present_students(change.session)
            change.session.paused = True  # a game of the past needs no timers
            change.new_seed = lambda: self.rng.randbytes(16).hex()  # so that every demo is alike
            lifecycle.start(change)
            yield change
            lifecycle.end(change)

    def _seat_present_students(self, session: GameSession) -> None:
        """Seat the class all at once. Joining one by one takes longer than the games do."""
        at_tables = session.activity.at_tables
        present = [
            student
            for student, speller in self.spellers.items()
            if speller.is_present(self.rng, for_check=not at_tables)
        ]
        self.rng.shuffle(present)
        count = ceil(len(present) / MAX_SEATS) if at_tables else len(present)
        tables = [new_table(session, number + 1) for number in range(count)]
        Participant.objects.bulk_create(
            Participant(
                session=session,
                student=student,
                tablet=self.tablets[student],
                table=tables[at % count],
                color=at // count,
            )
            for at, student in enumerate(present)
        )

    def _take_check(self) -> None:
        today = _monday_of(self.week)
        chosen = (
            placement_words()
            if self.week == 0
            else learner.check_words(
                self.learners, skills=TAUGHT, last_asked=self.last_asked, today=today
            )
        )
        words = [each.word for each in chosen]
        self.last_asked.update(dict.fromkeys(words, today))
        options = DICTATION.rules.read_options(
            {
                "words": words,
                "recorded": True,
                "placement": self.week == 0,
                "follow_ups": FOLLOW_UPS if self.week >= FIRST_WEEK_WITH_FOLLOW_UPS else 0,
            }
        )
        with self._session(DICTATION, options, day=4) as change:
            for live in load_tables(change.session):
                [student] = [each.student for each in live.players if each.student]
                own = cast(State, live.state).words_of(0)
                for written in self.spellers[student].answers(own, self.week, self.rng):
                    _answer(change, live, written)

    def _play_game(self, game: AnyGame) -> None:
        with self._session(game, game.rules.gentle, day=1) as change:
            players = SamplePlayers(change, self.spellers, self.week)
            for live in load_tables(change.session):
                players.play(live, steps=STEPS_PER_GAME)
            players.say_what_was_meant()


def _answer(change: Change, live: LiveTable, written: str) -> None:
    """Spell the present word of a check, or skip it."""
    try:
        apply_step(change, live, Spell(seat=0, letters=written), Cause.COMPUTER)
    except Refusal:  # it is blank or rude, or a placement has stopped
        with suppress(Refusal):
            apply_step(change, live, Skip(seat=0), Cause.COMPUTER)
