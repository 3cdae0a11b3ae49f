"""Today is open from day to day, on tablets that children share and walk away from."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.roster import classrooms
from games import tasks
from games.access import JoinedTablet
from games.catalog import GAMES
from games.engine.protocol import AnyOptions
from games.realtime import presence
from games.sessions import solo
from games.transactions import edit_session
from tests.games.views.browsers import stranger

ASK = "Ask your teacher to let you in."


@pytest.fixture(autouse=True)
def _turned_on(room):
    room.post("solo")


@pytest.fixture
def wait(room, time_machine):
    """Lets time pass with every tablet left on, or with `shut`, off."""

    def pass_time(*, shut=False, **length):
        time_machine.shift(timedelta(**length))
        if not shut and (session := today(room)):
            tablet_ids = session.participants.values_list("tablet", flat=True)
            presence.mark_connected(*(JoinedTablet(session.pk, pk) for pk in tablet_ids))
        tasks.sweep_timers()

    return pass_time


def today(room):
    return solo.open_solo_session_of(room.classroom.pk)


def play(room, child):
    room.tap(child)
    peas = GAMES["peas"]
    with edit_session(today(room).pk) as change:
        participant = change.session.participants.get(student=child)
        solo.begin(change, participant, peas, AnyOptions(peas.rules.gentle))


def test_each_day_of_use_has_its_own_session_with_the_same_code(room, wait):
    monday = today(room)
    play(room, room.ada)

    for _ in range(3):
        wait(days=1)
    room.tap(room.ada)

    thursday = room.session_of(room.ada)
    assert room.classroom.sessions.count() == 2
    assert (thursday.is_solo, thursday.code) == (True, monday.code)
    assert thursday.created_at == timezone.now()
    assert not thursday.tables.exists()
    assert monday.tables.get().games.get().finished_at


def test_it_turns_itself_off_two_weeks_after_its_last_use(room, wait):
    wait(days=10)
    play(room, room.ada)

    wait(days=13)
    assert solo.open_solo_session_of(room.classroom.pk)
    wait(days=1)

    assert not solo.open_solo_session_of(room.classroom.pk)
    assert "Child 01" not in stranger().get(room.bookmark).text


@pytest.mark.parametrize("how", ["her button", "archiving"])
def test_once_off_it_stays_off(room, wait, how):
    play(room, room.ada)
    if how == "archiving":
        classrooms.archive_classroom(room.classroom)
        classrooms.restore_classroom(room.classroom)
    else:
        room.post("solo", close="", ending=today(room).pk)

    wait(days=1)

    assert not solo.open_solo_session_of(room.classroom.pk)
    assert "Child 01" not in stranger().get(f"{room.bookmark}{room.ada.pk}/").text


def test_replacing_the_bookmark_shuts_out_its_tablets_and_its_code(room):
    before, tablet = today(room), stranger()
    page = room.tap(room.ada, tablet).request["PATH_INFO"]

    classrooms.replace_bookmark(room.classroom)

    for path in (page, room.bookmark, f"/join/{before.code}/", "/next-game/"):
        assert "Child 0" not in tablet.get(path, follow=True).text
    assert "Child 01" in stranger().get(f"/class/{room.classroom.bookmark}/").text


def test_finishing_leads_to_names_that_still_work_the_next_morning(room, wait):
    tablet = stranger()
    home = tablet.post(f"/join/{today(room).code}/{room.ada.pk}/").url
    play(room, room.cy)

    assert tablet.post(f"{home}leave/").url == room.bookmark
    assert f'href="{room.bookmark}{room.ben.pk}/"' in tablet.get(room.bookmark).text
    wait(days=1)
    room.tap(room.ben, tablet)

    assert room.session_of(room.ben) == today(room)


@pytest.mark.parametrize("gone", [{"seconds": 15, "shut": True}, {"minutes": 2}])
def test_a_child_who_walked_off_goes_on_at_another_tablet(room, wait, gone):
    first = stranger()
    home = room.tap(room.ada, first).request["PATH_INFO"]
    wait(**gone)

    assert ASK not in room.tap(room.ada).text
    assert first.get(f"{home}screen/").status_code == 404


def test_a_name_in_use_waits_only_until_its_tablet_has_been_left(room, wait):
    room.tap(room.ada)
    second = stranger()
    page = room.tap(room.ada, second).request["PATH_INFO"]
    wait(minutes=1)
    assert ASK in second.get(page).text

    wait(minutes=1)

    assert second.get(f"{page}screen/").status_code == 200


def test_only_the_childs_own_tablet_takes_them_from_today_to_a_game(room):
    tablet = stranger()
    room.tap(room.dee, tablet)
    game = room.game(room.willow)

    assert ASK in room.tap(room.dee).text
    room.tap(room.dee, tablet)

    assert room.session_of(room.dee) == game.session
    assert not today(room).join_requests.exists()
