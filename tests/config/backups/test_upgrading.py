"""Upgrades, and the commands beside real processes."""

import json
import shutil

import pytest
from django.db import connection
from django.utils import timezone

from classrooms.accounts.tablets import TABLET_COOKIE
from classrooms.models import Student
from config import locks
from config.backups import archive, folder, inbox, load, tables
from config.environment import SetupError
from config.ops.models import Heartbeat
from config.server.startup import has_pending_migrations
from games.models import GameEvent
from tests.config.databases import OLDEST, elsewhere, manifest_of, problems, run, secrets_of, status
from tests.harness.processes import MANAGE, Process, wait_until
from tests.harness.servers import Redis
from tests.harness.site import Site, environment_for


def test_a_laptop_of_the_first_release_is_backed_up_upgraded_and_restored(move_to):
    data = move_to("laptop")
    with archive.open_backup(OLDEST) as backup:
        load.load_backup(backup)
    assert tables.applied_migrations() == [
        ("classrooms", "0001_initial"),
        ("games", "0001_initial"),
    ]
    driver = secrets_of(OLDEST)["lessons"]["peas"]

    with Site(data=data) as site, site.client() as client:
        (before,) = folder.list_backups()
        assert before.kind is folder.Kind.BEFORE_UPGRADE
        for part in ("migrations", "tables"):
            assert manifest_of(before.path)[part] == manifest_of(OLDEST)[part]
        assert not has_pending_migrations()
        assert GameEvent.objects.count() == manifest_of(OLDEST)["tables"]["games_gameevent"]["rows"]
        assert driver["child"] in client.get(f"/parent/{driver['parent_link']}/").text

        wait_until(lambda: not problems(), what="the heartbeats")
        assert str(before.path) in status()[1]
        swept_since = Heartbeat.objects.filter(part="timers", worked_at__gt=timezone.now())
        wait_until(swept_since.exists, what="a sweep to be noted")
        with pytest.raises(SetupError, match="already running"):
            run("restore", OLDEST, "--replace")

        Student.objects.create(classroom_id=1, given="Newcomer")
        site.kill()
        assert len(problems()) == 3
        shutil.copy(before.path, data / inbox.NAME)
        site.start()
        assert "Restored the backup of" in site.log
        assert "Traceback" not in site.log
        assert not Student.objects.filter(given="Newcomer").exists()
        client.cookies[TABLET_COOKIE] = driver["tablets"][0]
        assert "data-token" in client.get(f"/play/{driver['session']}/").text


def test_an_upgrade_that_is_stopped_changes_nothing_and_is_done_at_the_next_start(move_to, kind):
    def stop_before_the_record(execute, sql, values, *more):
        if sql.startswith('INSERT INTO "django_migrations"') and "ops" in values:
            raise KeyboardInterrupt
        return execute(sql, values, *more)

    move_to(kind)
    with archive.open_backup(OLDEST) as backup:
        load.load_backup(backup)
    before = tables.site_tables(), tables.applied_migrations()
    with pytest.raises(KeyboardInterrupt), connection.execute_wrapper(stop_before_the_record):
        run("migrate")
    assert (tables.site_tables(), tables.applied_migrations()) == before

    run("migrate")

    assert not has_pending_migrations()
    assert Student.objects.count() == 5


def test_a_first_start_that_an_earlier_release_left_half_done_is_finished(move_to):
    move_to("laptop")
    run("migrate", "auth", "0001")
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM django_migrations WHERE app = 'auth'")
        cursor.execute("DELETE FROM auth_permission")  # which are made after the last migration
    run("migrate")
    assert not has_pending_migrations()


def test_migrations_on_a_server_take_turns(move_to, postgres):
    move_to("server")

    def both_wait():
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
            return cursor.fetchone() == (2,)

    with locks.schema_write_lock():
        hosts = [elsewhere(lambda: run("migrate")) for _ in range(2)]
        wait_until(both_wait, what="both to wait")
        assert connection.introspection.table_names() == []
    outputs = [host.result(timeout=60) for host in hosts]
    assert sorted("No migrations to apply" in output for output in outputs) == [False, True]


def test_a_servers_worker_is_seen_from_another_process_though_beat_is_dead(
    server, postgres, settings, tmp_path
):
    def states():
        workers = json.loads(status("--json")[1])["workers"]
        return [worker["state"] for worker in workers.values()]

    with Redis() as redis:
        settings.REDIS_URL = redis.url
        url = f"{postgres.url.rpartition('/')[0]}/{connection.settings_dict['NAME']}"
        environment = environment_for(server, DATABASE_URL=url, REDIS_URL=redis.url)
        command = [*MANAGE, "worker", "timers"]
        worker = Process(command, tmp_path / "log", ready_text="is running", env=environment)
        try:
            worker.start()
            wait_until(lambda: states() == ["running", "stopped", "stopped"], what="a heartbeat")
        finally:
            worker.kill()
        assert "Redis is not answering." not in problems()
    assert "Redis is not answering." in problems()
