"""The sample classroom's present week: three groups, their lessons, and two days of Today."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta
from random import Random

from django.utils import timezone

from classrooms.models import Classroom, Student
from classrooms.weeks import planning, regrouping
from classrooms.word_lists.rulings import lexicon_for
from games.catalog import CATALOG
from games.demo.playing import SamplePlayers
from games.models import Participant
from games.planning.today.assignment import assignment_for
from games.planning.today.steps import steps_among
from games.play.loading import load_table
from games.sessions import lifecycle, solo
from games.transactions import Change, edit_session
from words.lessons import all_lessons
from words.simulated_spellers import Speller

# Each group's lesson for this week, and its students.
GROUPS = {
    "ai-ay": "Ada Ben Cleo Fay Ivan Jada Lena Nia Sam Tara",
    "ck": "Eli Gus Hana Kai Omar Pia Quinn Rosa",
    "oi-oy": "Dev Milo Uma Vic Wren Yusuf",
}
DAYS_OF_TODAY = 2
# A station takes a third of the class each day, which keeps the demo's first start short.
STATIONS = 3
MOST_STEPS = 200
_SATURDAY = 5


def plan_weeks(classroom: Classroom) -> None:
    """Divide the class into groups, and give each a lesson for last week and the next for this."""
    today, lessons = timezone.localdate(), all_lessons()
    monday = today - timedelta(days=today.weekday())
    groups = [classroom.groups.get(), *(regrouping.add_group(classroom) for _ in list(GROUPS)[1:])]
    for group, (code, names) in zip(groups, GROUPS.items(), strict=True):
        classroom.students.filter(given__in=names.split()).update(group=group)
        place = [each.code for each in lessons].index(code)
        planning.set_week(group, lessons[place - 1], on=monday - timedelta(weeks=1))
        planning.set_week(group, lessons[place], on=monday)


def practice(classroom: Classroom, spellers: Mapping[Student, Speller], week: int) -> None:
    """Do Today on the last few school days, and leave it on."""
    today, rng = timezone.localdate(), Random(1)
    earlier = (today - timedelta(days=back) for back in range(7, 0, -1))
    days = [day for day in earlier if day.weekday() < _SATURDAY][-DAYS_OF_TODAY:]
    students = list(Student.objects.filter(classroom=classroom))
    for station, day in enumerate(days):
        now = timezone.make_aware(datetime.combine(day, time(11)))
        with edit_session(solo.open_solo(classroom, now).pk, now=now) as change:
            change.new_seed = lambda: rng.randbytes(16).hex()
            players = SamplePlayers(change, spellers, week)
            for student in students[station::STATIONS]:
                _do_steps(change, players, change.session.participants.create(student=student), rng)
            change.now += timedelta(hours=1)
            lifecycle.end(change)
    solo.open_solo(classroom, timezone.now())


def _do_steps(change: Change, players: SamplePlayers, who: Participant, rng: Random) -> None:
    """Play one student's steps. Some have no time for the last."""
    assignment = assignment_for(who.student, timezone.localdate(change.now), rng)
    lexicon = lexicon_for(change.session.classroom_id)
    dealt = {
        each.code: options
        for each in CATALOG.values()
        if each.for_practice and (options := each.for_practice(assignment, lexicon, rng))
    }
    steps = steps_among([CATALOG[code] for code in dealt])[: rng.choice((2, 3, 3))]
    for number, activity in enumerate(steps, 1):
        solo.begin(change, who, activity, dealt[activity.code], number)
        change.session.paused = True  # a game of the past needs no timers
        if live := load_table(change.session, who.table_id):
            players.play(live, steps=MOST_STEPS)
        change.session.paused = False
