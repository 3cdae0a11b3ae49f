"""Tasks are queued by name, and a name that nothing answers to fails only in a worker's log."""

import re

import pytest

from config.celery import RENAMED_TASKS, app
from games.models import Game
from tests.games.driver import SessionDriver
from tests.harness.processes import ROOT

# Every task of release b7a55e0, and whether it takes a game's id.
RELEASED_TASKS = {
    "games.tasks.wake": True,
    "games.tasks.sweep": False,
    "games.tasks.mend": True,
    "classrooms.tasks.build_owed_reports": False,
    "classrooms.tasks.send_owed_mail": False,
    "classrooms.tasks.tidy_up": False,
    "config.ops.tasks.keep_backups": False,
}
QUEUED_BY_NAME = re.compile(r'(?:enqueue_on_commit|send_task)\(\s*"([^"]+)"')


@pytest.fixture(autouse=True)
def _import_tasks():
    app.loader.import_default_modules()


def test_every_task_that_is_named_exists():
    sources = [
        path for each in ("classrooms", "config", "games") for path in ROOT.glob(f"{each}/**/*.py")
    ]
    queued = {name for path in sources for name in QUEUED_BY_NAME.findall(path.read_text("utf-8"))}
    scheduled = {entry["task"] for entry in app.conf.beat_schedule.values()}
    assert "games.tasks.run_game_timers" in queued
    named = {*queued, *scheduled, *app.conf.task_routes, *RENAMED_TASKS.values(), *RELEASED_TASKS}
    assert named - set(app.tasks) == set()


@pytest.mark.parametrize("old", RENAMED_TASKS)
def test_a_task_queued_by_the_last_release_runs(transactional_db, old):
    game = SessionDriver().begin().games.get()
    arguments = [game.pk] if RELEASED_TASKS[old] else []
    assert app.tasks[old](*arguments) is None  # it would raise for a wrong name or arguments


def test_a_timer_queued_by_the_last_release_ends_its_pass(db, time_machine):
    time_machine.move_to("2027-03-01 15:00Z", tick=False)
    driver = SessionDriver(clock=time_machine, options={"seconds": 30}).begin()
    driver.wait(31, sweep=False)
    app.tasks["games.tasks.wake"](Game.objects.get().pk)
    assert driver.tables[0].state.pass_number == 2
