"""Today, as a child goes through it on a tablet and as the teacher's grid shows it."""

import re
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.privacy.export import export
from classrooms.roster import enrollment
from classrooms.weeks.planning import set_week
from classrooms.word_lists.rulings import lexicon_for
from games import tasks
from games.access import JoinedTablet
from games.engine.protocol import Context, PhaseKind
from games.models import Game, GameSession, Sitting
from games.planning.today.grid import grid_for
from games.play.loading import load_tables
from games.realtime.reader import TableReader
from games.sessions import lifecycle, solo
from games.timers import watchdog
from games.views.student.screen import render_tablet
from tests.classrooms.class_helpers import url
from tests.games.driver import SessionDriver, fields_of, make_class
from tests.games.planning.today_children import LESSONS, store
from tests.games.views.browsers import signed_in, stranger, token_on, words_on

MONDAY = datetime(2027, 3, 1, 15, tzinfo=UTC)


class Station:
    """A class of two with the ck lesson, and a tablet at which the first child has joined."""

    def __init__(self, clock):
        self.clock, self.classroom = clock, make_class(2)
        self.child, self.friend = self.classroom.students.all()
        set_week(self.classroom.groups.get(), LESSONS["ck"])
        self.open()

    def open(self):
        self.teacher = signed_in(self.classroom.teachers.get())
        self.teacher.post(url("solo", self.classroom))
        self.session = solo.open_solo_session_of(self.classroom.pk)
        self.join(self.child)

    def close(self):
        self.clock.shift(timedelta(seconds=1))
        self.teacher.post(url("solo", self.classroom), {"close": "", "ending": self.session.pk})

    def join(self, child):
        self.tablet = stranger()
        self.base = self.tablet.post(f"/join/{self.session.code}/{child.pk}/").url

    def post(self, path, **fields):
        return self.tablet.post(f"{self.base}{path}/", fields)

    def move(self, **fields):
        return self.post("move", token=token_on(self.screen), **fields)

    @property
    def screen(self):
        return self.tablet.get(f"{self.base}screen/")

    @property
    def steps(self):
        """The home screen's steps, such as "Sort Done Spell Play"."""
        home = re.search("<ol.*</ol>", self.screen.text)[0]
        return " ".join(re.sub("<[^>]*>", " ", home).split())

    @property
    def live(self):
        return load_tables(self.session)[-1]

    def do_step(self, step):
        """Play a step to its end, and return the last screen."""
        self.post("choose", step=step)
        context = Context(lexicon_for(self.classroom.pk), Random(1))
        while not (live := self.live).game.finished_at:
            if live.phase.kind is PhaseKind.BREAK:
                self.post("go-on", moment=live.moment)
            elif 0 in live.phase.waiting:
                self.move(**fields_of(live.rules.bot_move(live.state, 0, context, 0)))
            else:
                self.clock.shift(timedelta(seconds=4))
                tasks.run_game_timers(live.game.pk)
        return self.screen

    def next_day(self):
        self.clock.shift(timedelta(days=1))
        tasks.sweep_timers()
        self.open()

    def cell(self, student, day=0):
        classroom = Student.objects.get(pk=student.pk).classroom
        groups = grid_for(classroom, MONDAY.date()).groups
        return dict(row for group in groups for row in group.rows)[student][day]

    def done(self, student, day=0):
        return [each.is_done for each in self.cell(student, day).steps]

    def grid(self, **query):
        return words_on(self.teacher.get(url("today-grid", self.classroom), query))


@pytest.fixture
def station(db, time_machine):
    time_machine.move_to(MONDAY, tick=False)
    return Station(time_machine)


def test_three_steps_lead_to_the_finish_and_to_free_games_and_the_next_day_is_new(station):
    assert station.steps == "Sort Spell Play"
    assert "Next: Spell" in words_on(station.do_step(1))
    assert "Next: Play" in words_on(station.do_step(2))
    assert "All done" in words_on(station.do_step(3))
    mondays_game = station.live.activity
    assert [player.kind for player in station.live.players] == ["student", "computer"]
    assert station.live.game.deadline is None

    assert "You are done for today." in station.post("stop").text
    assert station.steps == "Sort Done Spell Done Play Done"
    station.post("choose", activity="octopus")
    assert "Go on with Octopus Blends" in words_on(station.post("stop"))
    assert "Sort done Spell done Play done" in station.grid()
    assert "1 extra game" in station.grid()

    station.next_day()
    assert station.steps == "Sort Spell Play"
    assert f"#{mondays_game.emblem}" not in station.screen.text


def test_only_the_next_step_starts_and_a_double_tap_starts_it_once(station):
    for fields in ({"step": 3}, {"activity": "peas"}, {"step": "x"}):
        station.post("choose", **fields)
    assert not Game.objects.exists()

    station.post("choose", step=1)
    station.post("choose", step=1)

    assert Game.objects.count() == 1


@pytest.mark.parametrize("leaving", ["stop", "leave", "recess"])
def test_a_step_that_was_left_waits_and_goes_on_at_any_tablet(station, leaving):
    station.post("choose", step=1)
    before = station.live.game
    if leaving != "recess":
        station.post(leaving)
    station.clock.shift(timedelta(minutes=11))
    tasks.sweep_timers()
    assert "Tap your name." in station.tablet.get(station.base, follow=True).text

    station.join(station.friend)
    assert station.steps == "Sort Spell Play"
    station.join(station.child)
    assert station.steps == "Sort Go on Spell Play"
    station.post("choose", step=1)

    assert (station.live.game.pk, station.live.game.version) == (before.pk, before.version)
    assert station.live.players[0].student == station.child


def test_a_new_week_at_midday_keeps_what_is_done_and_deals_the_rest_from_it(station):
    station.do_step(1)
    set_week(station.classroom.groups.get(), LESSONS["short-i"])

    station.post("choose", step=2)

    words = {each.word for each in station.live.state.setup.options.words}
    assert len(words & set(LESSONS["short-i"].dictated_words)) == 7
    assert station.done(station.child) == [True, False]


def test_turning_today_off_finishes_no_step_and_loses_none_that_was_done(station):
    station.do_step(1)
    station.post("choose", step=2)

    station.close()
    station.post("choose", step=3)
    assert Game.objects.count() == 2
    assert station.done(station.child) == [True, False]

    station.open()
    assert station.steps == "Sort Done Spell Play"
    assert "Next: Play" in words_on(station.do_step(2))


def test_it_stays_open_beside_a_class_session_and_through_a_laptops_sleep(station):
    driver = SessionDriver(classroom=station.classroom)
    station.clock.shift(timedelta(minutes=5))
    watchdog.heartbeat()

    assert "Join my class" in station.screen.text
    assert GameSession.objects.get(pk=station.session.pk).is_running
    joined = stranger().post(f"/class/{station.classroom.bookmark}/{station.friend.pk}/")
    assert joined.url == f"/play/{driver.id}/"


def test_a_class_session_cannot_be_run_from_a_tablet_as_if_it_were_today(station):
    driver = SessionDriver(classroom=station.classroom)
    station.base = station.tablet.post(f"/join/{driver.session.code}/{station.child.pk}/").url
    driver.do(lifecycle.start)
    [before] = driver.tables

    station.post("go-on", moment=before.moment)
    station.post("stop")
    station.post("choose", step=1)

    assert [live.game.version for live in driver.tables] == [before.game.version]


def test_the_grid_keeps_unaided_words_apart_and_shows_the_words(station):
    today = timezone.localdate()
    store(station.child, today, "duck")
    store(station.child, today, "nek", "neck")
    store(station.child, today, "neck", first_try=False)
    store(station.child, today, "sock", support=2)
    store(station.child, today, "rock", aided=True)
    store(station.child, today, "kick", support=3)
    store(station.child, today, "lock", struck=True)
    store(station.child, today, "pick", practice=False)

    assert (
        "1 of 2 unaided duck nek for neck 1 of 1 after a look rock"
        " 1 of 1 with boxes sock 1 of 1 first sound only kick Child 02"
    ) in station.grid().replace(" – Nothing", "")


def test_the_grid_marks_random_keys_and_guesses(station):
    today = timezone.localdate()
    for written, word in [("hgfd", "duck"), ("qwer", "sock"), ("asdf", "neck"), ("zxvb", "pick")]:
        store(station.child, today, written, word)
        store(station.friend, today, word[::-1], word, support=2)

    assert re.search("Child 01.*Looks random.*Child 02.*Too hard, or guessing", station.grid())


def test_the_grid_has_earlier_weeks_and_absences(station):
    enrollment.mark_absent(station.friend, absent=True)
    station.next_day()
    enrollment.mark_absent(station.friend, absent=True)
    station.clock.shift(timedelta(days=7))
    station.open()

    assert "Absent" not in station.grid()
    assert "Child 02 Absent Absent – Nothing" in station.grid(week="2027-03-03")
    for week in ("soon", "0001-01-01", "9999-12-31"):
        assert "There is no such week" in station.grid(week=week)


def test_the_grid_follows_a_correction_a_merge_and_a_move(station):
    child, friend = station.child, station.friend
    station.do_step(1)
    station.do_step(2)
    station.post("stop")
    tried = Attempt.objects.filter(first_try=True).count()

    page = station.teacher.get(url("session-sittings", station.session))
    for sitting in Sitting.objects.all():
        assert f'id="sitting-{sitting.pk}"' in page.text
        fields = {"sitting": sitting.pk, "student": friend.pk}
        station.teacher.post(url("give-sitting", station.session), fields)
    assert station.steps == "Sort Spell Play"
    assert station.done(child) == []
    assert station.done(friend) == [True, True]
    assert '"Spell",2,' in export(friend).decode()

    enrollment.merge_students(kept=child, duplicate=friend)
    assert station.steps == "Sort Done Spell Done Play"

    enrollment.move_student(child, to=make_class(0, station.classroom.teachers.get()))
    assert station.done(child) == [True, True]
    assert sum(len(each.tries) for each in station.cell(child).spellings) == tried
    assert "Child 01" not in station.grid()


@pytest.mark.parametrize(("children", "is_spoken"), [(1, True), (2, False)])
def test_the_last_hint_says_its_word_to_a_child_who_plays_alone(make_driver, children, is_spoken):
    driver = make_driver("peas", children).begin()
    child = driver.children[0]
    driver.set_hand(child, "cat")
    for _ in range(3):
        driver.move(child, type="hint")

    tablet = JoinedTablet(driver.id, driver.participant(child).tablet_id)
    html = render_tablet(tablet, TableReader(None)).html

    word = re.search(r'data-hint-word="(\w+)"', html)[1]
    assert bool(re.search(f'data-speaks=[^>]*data-word="{word}"', html)) == is_spoken
