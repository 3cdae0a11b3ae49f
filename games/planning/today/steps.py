"""A student's three steps for a day: which activities they are, and starting each one.

No plan is stored. A step that was begun is a table, and the others are chosen when asked for.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from django.core.cache import cache
from django.db.models import Max
from django.utils import timezone

from classrooms.models import Student
from classrooms.tokens import hashed
from classrooms.weeks.this_week import week_for
from classrooms.word_lists.rulings import lexicon_for
from games.catalog import CATALOG, GAMES
from games.chance import new_rng
from games.engine.activity import AnyActivity
from games.engine.practice import StepKind
from games.engine.protocol import AnyOptions
from games.models import Participant
from games.planning.today.assignment import assignment_for
from games.planning.today.progress import Work, by_step, start_of, work_of
from games.sessions import solo
from games.transactions import edit_session

SUITED_CACHE_SECONDS = 20 * 60  # dealing every game only to draw the home screen is slow


@dataclass(frozen=True)
class Choice:
    """Something that a student can tap: a step, or a game to play freely."""

    activity: AnyActivity
    step: int | None = None
    is_done: bool = False
    waiting_table_id: int | None = None  # where it was left unfinished


@dataclass(frozen=True)
class Day:
    steps: list[Choice]
    games: list[Choice]  # offered once the steps are done

    @property
    def next_step(self) -> Choice | None:
        return next((each for each in self.steps if not each.is_done), None)

    def offered(self, step: int | None, code: str) -> Choice | None:
        """Return the next step or a free game, if that is what was tapped."""
        if due := self.next_step:
            return due if due.step == step else None
        return next((each for each in self.games if each.activity.code == code), None)


def day_of(participant: Participant, today: date) -> Day:
    """Return a student's steps. Those begun stay as they are, even if the week has changed."""
    work = work_of([participant.student_id], today, today)
    begun = by_step(work)
    suited = _suited(participant, today)
    planned = _still_to_do(steps_among(suited), [each.activity for each in begun.values()])

    def waiting(among: Iterable[Work]) -> int | None:
        here = (each for each in among if each.session_id == participant.session_id)
        return next((each.table_id for each in here if each.is_waiting), None)

    steps = []
    for number in range(1, len(StepKind) + 1):
        own = begun.get(number)
        if own and (own.is_done or waiting([own]) or own.activity in suited):
            steps.append(Choice(own.activity, number, own.is_done, waiting([own])))
        elif planned:
            steps.append(Choice(planned.pop(0), number))
    free = [each for each in work if each.step is None]
    games = [
        Choice(game, waiting_table_id=waiting(each for each in free if each.activity is game))
        for game in GAMES.values()
        if game in suited
    ]
    return Day(steps, games)


def steps_among(suited: Sequence[AnyActivity]) -> list[AnyActivity]:
    """Return the first activity of each kind.

    Where no activity of a kind suits, another game takes its place, or else spelling comes twice.
    """
    firsts = (next((each for each in suited if each.step_kind is kind), None) for kind in StepKind)
    chosen = list(filter(None, firsts))
    spare = [each for each in suited if each not in chosen]
    again = [each for each in chosen if each.step_kind is StepKind.SPELL]
    return (chosen + spare + again)[: len(StepKind)]


def start(participant: Participant, step: int | None, code: str) -> None:
    """Start or resume a step, or a free game by its code. Any but those on offer does nothing."""
    today = timezone.localdate()
    if (choice := day_of(participant, today).offered(step, code)) is None:
        return
    activity, options = choice.activity, None
    if not choice.waiting_table_id:
        # Deal before taking the lock, which the class's own game may be waiting for.
        options = _deal(participant.student, [activity], today).get(activity.code)
        if options is None:  # it no longer suits, so the screen must offer another
            cache.delete(_cache_key(participant, today))
            return
    with edit_session(participant.session_id) as change:
        same = change.session.participants.filter(pk=participant.pk, student=participant.student)
        if (locked := same.first()) is None:
            return
        if options is not None:
            solo.begin(change, locked, activity, options, choice.step)
        elif choice.waiting_table_id:
            solo.resume(change, locked, choice.waiting_table_id)


def _deal(student: Student, among: Iterable[AnyActivity], today: date) -> dict[str, AnyOptions]:
    """Return the options of those activities that suit the student's assignment, by code."""
    rng, lexicon = new_rng(), lexicon_for(student.classroom_id)
    assignment = assignment_for(student, today, rng)
    return {
        each.code: options
        for each in among
        if each.for_practice and (options := each.for_practice(assignment, lexicon, rng))
    }


def _suited(participant: Participant, today: date) -> list[AnyActivity]:
    """Return the activities that suit the student, first those that they did longest ago."""
    key, student = _cache_key(participant, today), participant.student
    if (codes := cache.get(key)) is None:
        before = student.sittings.filter(table__step__gt=0, started_at__lt=start_of(today))
        last = dict(before.order_by().values_list("table__game").annotate(Max("pk")))
        codes = sorted(_deal(student, CATALOG.values(), today), key=lambda code: last.get(code, 0))
        cache.set(key, codes, SUITED_CACHE_SECONDS)
    return [CATALOG[code] for code in codes]


def _cache_key(participant: Participant, today: date) -> str:
    week = week_for(participant.student)
    source = week.lesson.code if week.lesson else week.word_list and week.word_list.words
    parts = participant.student_id, participant.sign_in, today, week.is_short, source
    return f"today:{hashed(repr(parts))}"


def _still_to_do(planned: list[AnyActivity], begun: Iterable[AnyActivity]) -> list[AnyActivity]:
    """Return the planned activities, less one of the same kind for each that was begun."""
    left = list(planned)
    for activity in begun:
        alike = [each for each in left if each.step_kind is activity.step_kind]
        if alike:
            left.remove(activity if activity in alike else alike[0])
    return left
