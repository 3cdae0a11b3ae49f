"""Tasks are queued by name, and a name that nothing answers to fails only in a worker's log."""

import os
import re
import subprocess
import sys
from datetime import timedelta

import pytest

from config.celery import RENAMED_TASKS, app
from config.server.workers import BeatScheduler
from games.models import Game
from tests.games.driver import SessionDriver
from tests.harness.processes import ROOT, free_port
from tests.harness.servers import Redis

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
QUEUED_BY_NAME = re.compile(r'(?:enqueue|enqueue_on_commit|send_task)\(\s*"([^"]+)"')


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


def test_beat_goes_on_when_the_clock_is_put_back(time_machine):
    time_machine.move_to("2027-03-01 15:00Z", tick=False)
    beat = BeatScheduler(app)
    for seconds in (0, 1.5, -3600, 1.5):
        time_machine.shift(timedelta(seconds=seconds))
        beat.tick()
    beat.close()
    assert beat.schedule["games.tasks.sweep_timers"].total_run_count == 2


def test_celery_checks_the_certificate_of_redis(tmp_path):
    def connects(host, **trust):
        urls = {"REDIS_URL": f"rediss://{host}:{port}/0", "DATABASE_URL": "postgres://127.0.0.1/x"}
        code = "from config.celery import app; app.connection().default_channel.client.ping()"
        command, environment = [sys.executable, "-c", code], {**os.environ, **urls, **trust}
        result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert result.returncode == 0 or "CERTIFICATE_VERIFY_FAILED" in result.stderr
        return result.returncode == 0

    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    make = (
        "openssl req -x509 -nodes -newkey ed25519 -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], capture_output=True)
    files = ["--tls-key-file", key, "--tls-cert-file", certificate]
    with Redis(["--save", "", "--tls-port", port, "--tls-auth-clients", "no", *files]):
        assert connects("127.0.0.1", SSL_CERT_FILE=str(certificate))
        assert not connects("localhost", SSL_CERT_FILE=str(certificate))
        assert not connects("127.0.0.1")
