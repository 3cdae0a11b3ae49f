from dataclasses import replace

import pytest

from games import tasks
from games.catalog import CATALOG
from games.engine.protocol import LastRound
from games.models import Game
from games.play import snapshots, struggles
from games.play.recovery import _log_once
from games.play.table_actions import DidNotWork
from games.sessions import controls, lifecycle


@pytest.fixture
def driver(make_driver):
    # Ids repeat from test to test.
    _log_once.cache_clear()
    snapshots._queue_rebuild.cache_clear()
    driver = make_driver("peas", 6).begin()
    driver.first = driver.tables[0]
    return driver


def spoil_snapshot(driver, monkeypatch=None):
    Game.objects.filter(pk=driver.first.game.pk).update(snapshot={"seats": "none"})


def spoil_events_too(driver, monkeypatch=None):
    spoil_snapshot(driver)
    driver.first.game.events.update(data={"type": "unheard-of"})


def spoil_the_engine(driver, monkeypatch):
    """For the first table's deal only."""
    bags = [seat.bag for seat in driver.first.state.seats]

    def decide(state, move, context):
        if [seat.bag for seat in state.seats] == bags:
            raise IndexError("a fault in the rules")
        return driver.rules.decide(state, move, context)

    rules = replace(driver.rules, decide=decide)
    monkeypatch.setitem(CATALOG, "peas", replace(CATALOG["peas"], rules=rules))


any_fault = pytest.mark.parametrize("spoil", [spoil_snapshot, spoil_events_too, spoil_the_engine])


def test_a_damaged_snapshot_is_rebuilt_from_the_events(driver):
    spoil_snapshot(driver)
    assert driver.tables[0].state == driver.first.state
    tasks.rebuild_snapshot(driver.first.game.pk)
    assert driver.replays()


def test_a_snapshot_that_reads_well_but_fails_in_play_is_rebuilt(driver):
    snapshot = {**driver.first.game.snapshot, "seats": driver.first.game.snapshot["seats"] * 2}
    Game.objects.filter(pk=driver.first.game.pk).update(snapshot=snapshot)
    driver.wait(31)
    driver.wait(1)
    assert driver.games.count() == 2
    assert driver.replays()


@any_fault
def test_a_broken_table_stops_no_other_and_its_children_play_on(driver, spoil, monkeypatch, caplog):
    spoil(driver, monkeypatch)
    driver.wait(31)
    for _ in range(10):
        driver.wait(1)
    assert driver.tables[1].state.pass_number == 2
    assert len(caplog.records) <= 2
    driver.play_to_the_end()
    assert driver.session.status == "ended"


@any_fault
def test_a_broken_table_stops_none_of_the_teachers_controls(driver, spoil, monkeypatch, caplog):
    spoil(driver, monkeypatch)
    driver.do(controls.pause)
    driver.do(controls.resume)
    driver.do(controls.add_time)
    driver.do(controls.set_timers, "off")
    driver.do(controls.set_bell, 30)
    driver.do(controls.send_command, LastRound())
    driver.end_moments()
    assert struggles.struggling_students(driver.tables) == {}
    assert driver.tables[-1].state.pass_number == 2
    assert len(caplog.records) <= 2


@any_fault
def test_a_session_with_a_broken_table_can_be_ended(driver, spoil, monkeypatch):
    spoil(driver, monkeypatch)
    driver.do(lifecycle.end)
    assert driver.session.status == "ended"
    assert not driver.games.filter(finished_at=None)
    assert all(driver.report(child) is not None for child in driver.children)


def test_with_no_timer_to_find_it_an_unreadable_game_is_still_replaced(driver):
    spoil_events_too(driver)
    assert len(driver.tables) == 1
    for _ in range(2):
        tasks.rebuild_snapshot(driver.first.game.pk)
    assert len(driver.tables) == 2
    assert driver.games.count() == 3


def test_one_move_that_fails_does_not_cost_the_table_its_game(driver, monkeypatch):
    spoil_the_engine(driver, monkeypatch)
    refusal = driver.move(driver.first.players[0].student, type="cant-go")
    assert isinstance(refusal, DidNotWork)
    assert driver.tables[0].state == driver.first.state
