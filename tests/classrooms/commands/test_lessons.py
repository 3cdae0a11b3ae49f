import json
import subprocess
import sys

from tests.harness.processes import ROOT
from tests.harness.site import environment_for, manage
from words.lessons import all_lessons


def test_it_prints_a_line_for_each_lesson_in_order_and_stores_nothing(tmp_path):
    result = manage("lessons", data=tmp_path)

    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr) == (0, "")
    assert [line["code"] for line in lines] == [lesson.code for lesson in all_lessons()]
    assert lines[0] == {
        "code": "first-letters",
        "grade": 0,
        "title": "First sounds c, m, p, s, t, and short a",
        "patterns": ["c-", "m-", "p-", "s-", "t-", "-p", "-t", "a"],
        "words": ["cat", "cap", "map", "mat", "sat", "pat", "tap", "at"],
        "heart_words": ["a", "I"],
    }
    assert list(tmp_path.iterdir()) == []


def test_the_site_starts_without_reading_the_lessons(tmp_path):
    script = (
        "import config.asgi, config.urls, words.lessons;"
        "assert words.lessons.all_lessons.cache_info().misses == 0"
    )
    environment = {**environment_for(tmp_path), "DJANGO_SETTINGS_MODULE": "config.settings"}

    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, check=True)
