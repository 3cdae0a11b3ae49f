"""Made-up children who do a week of Today. They spell by the real rules, with no session."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from random import Random

from classrooms.models import Attempt, Student
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_for
from classrooms.word_lists.rulings import lexicon_for
from games.engine.practice import Assignment
from games.engine.protocol import Begin, Context, Refusal
from games.planning.today.assignment import assignment_for
from games.planning.today.progress import start_of
from games.sound_boxes import ACTIVITY as SPELL
from games.sound_boxes.rules.state import Next, Spell
from tests.classrooms.class_helpers import build_reports
from tests.classrooms.reports.learner.children import INVENTORY, NO_VOWELS, check
from tests.games.driver import make_class
from words.lessons import all_lessons

LESSONS = {lesson.code: lesson for lesson in all_lessons()}
MONDAY = date(2026, 9, 14)
_numbers = count()


@dataclass(frozen=True)
class Child:
    grade: int
    chances: tuple[float, ...]  # of a right first try, for each Support from the alphabet up
    placement: str = ""  # answers that were given the week before
    gain: float = 0  # added to each chance every day
    is_random: bool = False


CHILDREN = {
    "kindergarten non-reader": Child(0, (0.05, 0.35, 0.6, 0.85)),
    "grade 1, behind": Child(1, (0.25, 0.55, 0.75, 0.95), NO_VOWELS),
    "strong grade 3": Child(3, (0.97, 1, 1, 1), INVENTORY),
    "improving": Child(1, (0.15, 0.4, 0.6, 0.9), NO_VOWELS, gain=0.2),
    "random taps": Child(1, (0, 0, 0, 0), is_random=True),
}


@dataclass
class SimulatedDay:
    assignment: Assignment
    attempts: list[Attempt]  # mends and returns too
    moves: int

    @property
    def words(self):
        return [each.word for each in self.assignment.words]

    @property
    def first_tries(self):
        return [each for each in self.attempts if each.first_try]


def enroll(child, source=None, *, short_list=False):
    """Return a new student like this child, whose group has a lesson, a list or no week."""
    classroom = make_class(1)
    classroom.grade = child.grade
    classroom.save()
    classroom.students.update(short_list=short_list)
    student = classroom.students.get()
    if source:
        set_week(classroom.groups.get(), source, on=MONDAY)
    for row in check(child.placement):
        store(student, MONDAY - timedelta(days=3), row.written, row.intended, practice=False)
    return with_new_report(student)


def with_new_report(student):
    build_reports(student)
    return Student.objects.select_related("classroom").get(pk=student.pk)


def store(student, day, written, word=None, **fields):
    """Store a dictated word. It is a first try in Today, unless `fields` say otherwise."""
    word = word or written
    usual = {
        "outcome": "right" if written == word else "wrong",
        "laid": list(range(len(written))),
        "first_try": True,
        "aided": bool(fields.get("support")),
        "practice": True,
        "task": "dictation",
        "intent": "known",
    }
    return Attempt.objects.create(
        student=student,
        made_at=start_of(day) + timedelta(hours=9),
        written=written,
        intended=word,
        choices=[],
        finished=True,
        rare=False,
        session_id=day.toordinal(),
        sitting=0,
        origin=f"simulated:{next(_numbers)}",
        **usual | fields,
    )


def live_days(student, child, rng, days=5, first=MONDAY):
    """Do the spelling step on each of some days, with a new report after each."""
    lived = []
    for number in range(days):
        day = first + timedelta(days=number)
        grown = replace(child, chances=[each + number * child.gain for each in child.chances])
        lived.append(_spell(student, grown, assignment_for(student, day, rng), day, rng))
        student = with_new_report(student)
    return lived


def untaught_among(words, student):
    week = week_for(student)
    own = {each.word.lower() for each in week.words}
    return [word for word in words if word.lower() not in own and not week.taught.allows(word)]


def _spell(student, child, assignment, day, rng: Random):
    rules, context = SPELL.rules, Context(lexicon_for(student.classroom_id), rng)
    state = rules.start(rules.set_up(SPELL.for_practice(assignment, context.lexicon, rng), 1))
    attempts, moves, move = [], 0, Begin()
    while not state.over:
        try:
            events = rules.decide(state, move, context)
        except Refusal:
            events = []
        for event in events:
            for each in rules.attempts(state, event):
                fields = {name: getattr(each, name) for name in ("first_try", "aided", "support")}
                fields |= {"outcome": each.outcome.value, "laid": list(each.laid)}
                attempts.append(store(student, day, each.written, each.intended, **fields))
            state = rules.apply(state, event)
        move, moves = _move(state, child, context), moves + 1
    return SimulatedDay(assignment, attempts, moves - 1)


def _move(state, child, context):
    turn, rng = state.turn, context.rng
    if turn is None or turn.is_solved or turn.is_looking:
        return Next(0)
    if not child.is_random or turn.is_guided:
        return SPELL.rules.bot_move(state, 0, context, 1 - child.chances[turn.board.support])
    if turn.board.support:
        return Spell(0, tiles=",".join(rng.sample(turn.board.tiles, len(turn.board.empty))))
    return Spell(0, letters="".join(rng.choices("asdfghjkl", k=rng.randint(2, 6))))
