"""Playing alone."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from classrooms.models import Attempt
from classrooms.reports import judgments, services
from classrooms.reports.learner import Status, Strand
from games import tasks
from games.models import Game, GameSession
from games.planning.practice import practice_for
from games.play.tables import load_tables
from games.sessions import lifecycle, solo
from games.timers import watchdog
from tests.games.driver import SessionDriver, make_class
from tests.games.views.browsers import signed_in, stranger, token_on, words_on
from words.lists import words_for


class Center:
    def __init__(self, clock):
        self.clock, self.classroom = clock, make_class(2)
        self.child, self.friend = self.classroom.students.all()
        self.teacher, self.tablet = signed_in(self.classroom.teachers.get()), stranger()
        self.open()

    def open(self):
        self.teacher.post(f"/classrooms/{self.classroom.pk}/alone/")
        self.session = solo.open_solo_session_of(self.classroom.pk)
        self.base = self.tablet.post(f"/join/{self.session.code}/{self.child.pk}/").url

    def post(self, path, **fields):
        return self.tablet.post(f"{self.base}{path}/", fields)

    def move(self, **fields):
        return self.post("move", token=token_on(self.tablet.get(self.base)), **fields)

    @property
    def live(self):
        return load_tables(self.session)[-1]

    def practice(self, missing=()):
        """Returns the words that were given."""
        self.post("choose", activity="check")
        words = self.live.state.setup.options.words
        for word in words:
            if word in missing:
                self.move(type="spell", letters=f"{word}q")
            self.move(type="spell", letters=word)
        self.post("stop")
        return words

    def next_day(self):
        self.clock.shift(timedelta(days=1))
        tasks.sweep_timers()
        self.teacher = signed_in(self.classroom.teachers.get())
        self.open()


@pytest.fixture
def center(db, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 15, tzinfo=UTC), tick=False)
    return Center(time_machine)


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_either_game_is_played_against_a_computer_player_with_no_timer(center, game):
    center.post("choose", activity=game)
    center.post("choose", activity=game)

    assert Game.objects.count() == 1
    assert [player.kind for player in center.live.players] == ["student", "computer"]
    assert center.live.activity.code == game
    assert center.live.game.deadline is None


def test_the_student_ends_a_tally_and_the_session_outlasts_the_game(center):
    center.post("choose", activity="peas")

    while not center.live.game.finished_at:
        center.post("go-on", moment=center.live.moment)
        center.move(type="cant-go")
        center.clock.shift(timedelta(seconds=4))
        tasks.sweep_timers()

    assert "What would you like to play?" in center.post("stop").text
    assert solo.open_solo_session_of(center.classroom.pk) == center.session


def test_practice_fills_the_students_own_collection_and_report(center):
    words = center.practice()

    assert len(set(words)) == 12
    assert set(words) < set(words_on(center.tablet.get(center.base)).split())
    services.build_pending_reports()
    assert services.latest_report(center.classroom.students.first()).detail.words_made
    other = stranger()
    page = other.post(f"/join/{center.session.code}/{center.friend.pk}/", follow=True)
    assert "The words that you make will be kept here." in page.text


def test_a_missed_word_is_shown_and_copied_and_the_copy_is_no_evidence(center):
    center.post("choose", activity="check")
    word = center.live.state.word_for(0)
    # By its markup, since the word may be one that the instructions have, such as "tap".
    assert '<b class="letters">' not in center.tablet.get(center.base).text

    assert f'<b class="letters">{word}</b>' in center.move(type="spell", letters="qq").text
    center.move(type="spell", letters=word)

    stored = Attempt.objects.values_list("outcome", "first_try", "aided")
    assert list(stored) == [("wrong", True, False), ("right", False, True)]


def test_a_missed_word_comes_back_on_later_days_until_it_was_right_on_two(center):
    center.post("choose", activity="check")
    word = center.live.state.word_for(0)
    center.move(type="spell", letters="qq")
    center.post("stop")

    seen = []
    for _ in range(3):
        center.next_day()
        seen.append(word in center.practice())

    assert seen == [True, True, False]


def test_practice_is_on_the_students_own_weak_skills(center):
    center.practice()
    services.build_pending_reports()
    judgments.overrule(center.child, "r-blends", Strand.SPELLING, Status.NEED)
    blends = {each.word for each in words_for("r-blends")}

    weak, other = (
        practice_for(child, Random(1)).words for child in center.classroom.students.all()
    )

    assert len(blends.intersection(weak)) >= 4
    assert not blends.intersection(other)


def test_a_tablet_that_was_left_asks_who_is_playing(center):
    center.post("choose", activity="check")
    center.clock.shift(timedelta(minutes=9))
    center.move(type="skip")
    center.clock.shift(timedelta(minutes=9))
    tasks.sweep_timers()
    assert center.tablet.get(center.base).status_code == 200

    center.clock.shift(timedelta(minutes=2))
    tasks.sweep_timers()

    assert "Tap your name." in center.tablet.get(center.base, follow=True).text


@pytest.mark.parametrize("leaving", ["stop", "leave", "recess"])
@pytest.mark.parametrize("game", ["peas", "octopus", "check"])
def test_a_game_that_was_left_waits_and_goes_on_at_any_tablet(center, game, leaving):
    center.post("choose", activity=game)
    center.post("go-on", moment=center.live.moment)
    if leaving == "recess":
        center.clock.shift(timedelta(minutes=11))
        tasks.sweep_timers()
    else:
        center.post(leaving)
    before = center.live.game
    for _ in range(3):
        center.clock.shift(timedelta(minutes=11))
        tasks.sweep_timers()

    friend = stranger().post(f"/join/{center.session.code}/{center.friend.pk}/", follow=True)
    assert "Go on with" not in friend.text
    center.tablet = stranger()
    home = center.tablet.post(f"/join/{center.session.code}/{center.child.pk}/", follow=True)
    assert words_on(home).count("Go on with") == 1
    center.post("choose", activity=game)

    assert (center.live.game.pk, center.live.game.version) == (before.pk, before.version)
    assert center.live.players[0].student == center.child
    assert not center.live.game.finished_at


def test_a_half_spelled_word_waits_while_another_game_is_played(center):
    page = center.post("choose", activity="check")
    center.post("draft", token=token_on(page), sequence="1", type="spell", letters="qz")
    center.post("stop")
    center.post("choose", activity="peas")
    center.post("stop")

    assert 'data-draft="qz"' in center.post("choose", activity="check").text
    assert Game.objects.count() == 2


def test_it_stays_open_beside_a_class_session_and_through_a_laptops_sleep(center):
    driver = SessionDriver(classroom=center.classroom)
    center.clock.shift(timedelta(minutes=5))
    watchdog.heartbeat()

    assert "Join my class" in center.tablet.get(center.base).text
    assert GameSession.objects.get(pk=center.session.pk).is_running
    joined = stranger().post(f"/class/{center.classroom.bookmark}/{center.friend.pk}/")
    assert joined.url == f"/play/{driver.id}/"


def test_the_teacher_closes_it(center):
    fields = {"close": "", "ending": center.classroom.sessions.get().pk}
    center.teacher.post(f"/classrooms/{center.classroom.pk}/alone/", fields)

    center.post("choose", activity="peas")

    assert not Game.objects.exists()
    assert "Wait here for the next game." in center.tablet.get(center.base, follow=True).text


def test_a_class_session_cannot_be_run_from_a_tablet_as_if_it_were_solo(center):
    driver = SessionDriver(classroom=center.classroom)
    center.base = center.tablet.post(f"/join/{driver.session.code}/{center.child.pk}/").url
    driver.do(lifecycle.start)
    [before] = driver.tables

    center.post("go-on", moment=before.moment)
    center.post("stop")
    center.post("choose", activity="octopus")

    assert [live.game.version for live in driver.tables] == [before.game.version]
