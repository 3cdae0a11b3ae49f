"""`serve`, from the words that it prints to the way that it stops."""

import re
import shlex
import signal
import socket
import sys

import pytest

from config.server import startup
from tests.harness.processes import free_port, needs_posix, wait_until
from tests.harness.site import Site, manage


def refusal(*arguments, **options):
    result = manage(*arguments, **options)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def serve(port=None):
    return "serve", "--host", "127.0.0.1", "--port", port or free_port()


def test_a_first_start_makes_all_that_it_needs_and_opens_the_one_time_link(tmp_path):
    opened = tmp_path / "opened"
    note = f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    browser = f"{shlex.join([sys.executable, '-c', note])} %s"
    data = tmp_path / "not" / "there"
    with Site(data=data, WORDPODS_URL="", BROWSER=browser) as site, site.client() as client:
        assert site.log.splitlines() == [
            "Wordpods is running. Keep this window open. Press Ctrl-C to stop.",
            f"  Teacher:  {site.direct_url}/",
            f"  Tablets:  {site.direct_url}/join/",
            f"  Data:     {data}",
            "Only this computer can open these addresses, because you chose --host 127.0.0.1.",
            "Make the first teacher's account with this one-time link:",
            f"  {site.first_teacher_link}",
        ]
        assert wait_until(lambda: opened.exists() and opened.read_text()) == site.first_teacher_link
        assert client.get(site.first_teacher_link).status_code == 200
        assert site.shell("from django.conf import settings; settings.DEBUG") is False
        assert len((data / "secret-key").read_text()) > 50
        if sys.platform != "win32":
            assert (data / "secret-key").stat().st_mode & 0o077 == 0
            assert data.stat().st_mode & 0o077 == 0


def test_a_restart_keeps_the_teacher_signed_in_and_offers_no_second_link(site):
    teacher = site.seed_class()
    site.kill()
    site.start()
    assert site.log.count("one-time link") == 1
    with site.client(cookies=teacher.cookies) as client:
        assert "Room 12" in client.get("/", follow_redirects=True).text


def test_a_second_start_on_the_same_data_is_refused(shared_site):
    assert "already running" in refusal(*serve(shared_site.port), data=shared_site.data)
    assert "already running" in refusal("migrate", data=shared_site.data)
    assert shared_site.is_healthy()


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(*serve(port), data=tmp_path)


def test_a_teacher_who_double_clicked_is_not_told_to_type_a_command():
    advice = startup.busy_port_message(startup.DEFAULT_PORT)
    assert "restart this computer" in advice
    assert "--port" not in advice


@pytest.mark.parametrize("name", ["wordpods.sqlite3", "wordpods.lock"])
def test_a_read_only_file_gets_a_plain_message(tmp_path, name):
    (tmp_path / name).touch(mode=0o444)
    assert f"{name} is read-only" in refusal(*serve(), data=tmp_path)


def test_a_number_that_is_no_port_gets_a_plain_message(tmp_path):
    assert "70000 is not a port" in refusal(*serve(70000), data=tmp_path)


def test_an_unwritable_data_folder_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    assert "Set WORDPODS_DATA" in refusal(*serve(), data=tmp_path / "file" / "data")


def test_a_damaged_database_gets_a_plain_message_and_is_left_as_it_is(tmp_path):
    damaged = tmp_path / "wordpods.sqlite3"
    damaged.write_text("not a database" * 100)
    assert "cannot use its database" in refusal(*serve(), data=tmp_path)
    assert damaged.read_text() == "not a database" * 100


def test_a_database_server_that_is_not_there_gets_a_plain_message(tmp_path):
    nobody = f"127.0.0.1:{free_port()}"
    urls = {"DATABASE_URL": f"postgres://a:hush@{nobody}/b", "REDIS_URL": f"redis://{nobody}"}
    message = refusal(*serve(), data=tmp_path, **urls)
    assert "cannot use its database at DATABASE_URL" in message
    assert "hush" not in message


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"DATABASE_URL": "postgres://127.0.0.1/x"}, "Set both"),
        ({"REDIS_URL": "redis://127.0.0.1"}, "Set both"),
        ({"DATABASE_URL": "mysql://127.0.0.1/x", "REDIS_URL": "redis://127.0.0.1"}, "PostgreSQL"),
        ({"WORDPODS_URL": "words.school.example"}, "must look like"),
        ({"WORDPODS_URL": "http://[words"}, "not a valid address"),
        ({"WORDPODS_TIME_ZONE": "Mars"}, "America/Chicago"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, environment, advice):
    assert advice in refusal(*serve(), data=tmp_path, **environment)


def test_a_laptop_needs_no_separate_worker(tmp_path):
    assert "`serve` runs its own" in refusal("worker", "timers", data=tmp_path)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_at_once_and_quietly(site, how):
    needs_posix()
    before = site.log
    assert site.web.stop(how, seconds=5) == 0
    assert site.log == before


def test_a_school_server_starts_and_stops_with_no_warning(school_site):
    noise = re.findall(r".*(?:Warning|WARNING|ERROR|Traceback).*", school_site.log)
    assert [line for line in noise if "/healthz" not in line] == []
    assert [process.stop() for process in school_site.processes.values()] == [0, 0, 0, 0]
    assert "Traceback" not in school_site.log
