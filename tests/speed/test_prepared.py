"""Prepared queries reach into Django, so they are held to what Django itself gives."""

import time
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.forms import model_to_dict
from django.utils import timezone

from classrooms import prepared, recent
from classrooms.models import Student
from games.models import Draft, Game
from tests.games.driver import SessionDriver
from tests.games.views.browsers import teacher_of

pytestmark = pytest.mark.django_db


def games_begun_by(session_id, moment):
    games = Game.objects.filter(table__session=session_id, started_at__lte=moment, broken=False)
    return games.select_related("table__session")


def whole(game):
    rows = (game, game.table, game.table.session)
    return [model_to_dict(row, exclude=["set_for"]) for row in rows]  # which is in another table


def test_objects_and_their_relatives_are_those_of_the_queryset(django_assert_num_queries):
    before, query = timezone.now(), prepared.Query(games_begun_by)
    for driver in (SessionDriver("peas", 5).begin(), SessionDriver("octopus", 2).begin()):
        expected = list(map(whole, games_begun_by(driver.id, timezone.now())))
        with django_assert_num_queries(1):
            assert list(map(whole, query(driver.id, timezone.now()))) == expected != []
        assert query(driver.id, before) == []


def test_text_stays_text():
    named = prepared.Query(lambda name: Student.objects.filter(given=name).values_list("given"))
    Student.objects.filter(pk=SessionDriver().children[0].pk).update(given="O'Hara %s")
    assert (named("O'Hara %s"), named("' OR 1=1 --")) == ([("O'Hara %s",)], [])


def test_an_object_is_shared_only_for_a_while_and_while_its_row_is_unchanged(monkeypatch):
    driver, query = SessionDriver().begin(), prepared.Query(games_begun_by)

    def game(**how):
        return query(driver.id, timezone.now(), **how)[0]

    first = game(shared=True)
    assert (game(shared=True) is first, game() is first) == (True, False)
    driver.games.update(moves_made=[7])
    second = game(shared=True)
    assert second.moves_made == [7] != first.moves_made
    later = time.monotonic() + recent.SECONDS_KEPT + 1
    monkeypatch.setattr(recent, "time", SimpleNamespace(monotonic=lambda: later))
    assert game(shared=True) is not second


def test_rows_are_written_changed_and_deleted_inside_the_transaction():
    game = SessionDriver().begin().games.get()
    prepared.insert(
        [Draft(game=game, seat=seat, phase="p", sequence=10**14, move={"é": 1}) for seat in (0, 1)]
    )
    first, second = game.drafts.order_by("seat")
    first.move, first.phase = {"letters": "cat"}, "not this"
    prepared.update(first, but=("phase",))
    prepared.delete([second])
    with transaction.atomic():
        prepared.delete([first])
        transaction.set_rollback(True)
    stored = game.drafts.values_list("seat", "phase", "sequence", "move")
    assert list(stored) == [(0, "p", 10**14, {"letters": "cat"})]


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_a_tile_that_is_drawn_once_still_follows_a_new_name(game):
    driver = SessionDriver(game, 2).begin()
    teacher, path = teacher_of(driver), f"/sessions/{driver.id}/screen/"
    assert "Child 01" in teacher.get(path).text
    Student.objects.filter(pk=driver.children[0].pk).update(short_name="Renamed")
    page = teacher.get(path).text
    assert ("Renamed" in page, "Child 01" in page) == (True, False)
