from dataclasses import replace

import pytest

from games import tasks
from games.catalog import CATALOG
from games.engine.protocol import LastRound
from games.models import Game
from games.play import moves, snapshots, struggles
from games.play.recovery import _log_once
from games.sessions import controls, lifecycle


@pytest.fixture
def lesson(lesson_of):
    # Ids repeat from test to test.
    _log_once.cache_clear()
    snapshots._ask_for_mending.cache_clear()
    lesson = lesson_of("peas", 6).begin()
    lesson.first = lesson.tables[0]
    return lesson


def spoil_snapshot(lesson, monkeypatch=None):
    Game.objects.filter(pk=lesson.first.game.pk).update(snapshot={"seats": "none"})


def spoil_events_too(lesson, monkeypatch=None):
    spoil_snapshot(lesson)
    lesson.first.game.events.update(data={"type": "unheard-of"})


def spoil_the_engine(lesson, monkeypatch):
    """For the first table's deal only."""
    bags = [seat.bag for seat in lesson.first.state.seats]

    def decide(state, move, context):
        if [seat.bag for seat in state.seats] == bags:
            raise IndexError("a fault in the rules")
        return lesson.rules.decide(state, move, context)

    rules = replace(lesson.rules, decide=decide)
    monkeypatch.setitem(CATALOG, "peas", replace(CATALOG["peas"], rules=rules))


any_fault = pytest.mark.parametrize("spoil", [spoil_snapshot, spoil_events_too, spoil_the_engine])


def test_a_damaged_snapshot_is_rebuilt_from_the_events(lesson):
    spoil_snapshot(lesson)
    assert lesson.tables[0].state == lesson.first.state
    tasks.mend(lesson.first.game.pk)
    assert lesson.replays()


def test_a_snapshot_that_reads_well_but_fails_in_play_is_rebuilt(lesson):
    snapshot = {**lesson.first.game.snapshot, "seats": lesson.first.game.snapshot["seats"] * 2}
    Game.objects.filter(pk=lesson.first.game.pk).update(snapshot=snapshot)
    lesson.wait(31)
    lesson.wait(1)
    assert lesson.games.count() == 2
    assert lesson.replays()


@any_fault
def test_a_broken_table_stops_no_other_and_its_children_play_on(lesson, spoil, monkeypatch, caplog):
    spoil(lesson, monkeypatch)
    lesson.wait(31)
    for _ in range(10):
        lesson.wait(1)
    assert lesson.tables[1].state.pass_number == 2
    assert len(caplog.records) <= 2
    lesson.play_to_the_end()
    assert lesson.session.status == "ended"


@any_fault
def test_a_broken_table_stops_none_of_the_teachers_controls(lesson, spoil, monkeypatch, caplog):
    spoil(lesson, monkeypatch)
    lesson.do(controls.pause)
    lesson.do(controls.resume)
    lesson.do(controls.add_time)
    lesson.do(controls.set_timers, "off")
    lesson.do(controls.set_bell, 30)
    lesson.do(controls.give_order, LastRound())
    lesson.end_moments()
    assert struggles.struggles(lesson.session) == {}
    assert lesson.tables[-1].state.pass_number == 2
    assert len(caplog.records) <= 2


@any_fault
def test_a_session_with_a_broken_table_can_be_ended(lesson, spoil, monkeypatch):
    spoil(lesson, monkeypatch)
    lesson.do(lifecycle.end)
    assert lesson.session.status == "ended"
    assert not lesson.games.filter(finished_at=None)
    assert all(lesson.report(child) is not None for child in lesson.children)


def test_with_no_timer_to_find_it_an_unreadable_game_is_still_replaced(lesson):
    spoil_events_too(lesson)
    assert len(lesson.tables) == 1
    for _ in range(2):
        tasks.mend(lesson.first.game.pk)
    assert (len(lesson.tables), lesson.games.count()) == (2, 3)


def test_one_move_that_fails_does_not_cost_the_table_its_game(lesson, monkeypatch):
    spoil_the_engine(lesson, monkeypatch)
    refusal = lesson.move(lesson.first.players[0].student, type="cant-go")
    assert isinstance(refusal, moves.DidNotWork)
    assert lesson.tables[0].state == lesson.first.state
