"""Makes a release's sample: a backup, its data folder as a zip, and what its people hold as JSON.

    python -m tests.config.backups.make_sample NAME

NAME must sort after the other samples, which are never made again. Every name in it is invented.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import django

if __name__ == "__main__":
    _folder = tempfile.TemporaryDirectory()
    os.environ.update(WORDPODS_DATA=_folder.name, DATABASE_URL="", REDIS_URL="")
    os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", WORDPODS_SECRET_KEY="")
    django.setup()

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from classrooms.families import parent_links
from classrooms.models import Attempt, Teacher
from classrooms.names import Name
from classrooms.reports import services
from classrooms.roster import cards, classrooms, students
from games.sessions import controls, lifecycle
from tests.games.driver import SessionDriver
from tests.games.views.browsers import signed_in

EMAIL, PASSWORD = "sample@school.example", "three green peas"
CLASSES = {"peas": ("Zoë", "Ben"), "octopus": ("Dev", "Éloi"), "check": ("Cleo",)}
OPTIONS = {
    "peas": {"rounds": 3},
    "octopus": {"short": True},
    "check": {"words": ("slip", "frog", "crab", "ship", "drum", "nest", "lamp", "flag")},
}


def fill():
    """Returns what its people hold: passwords, cookies, cards and links."""
    teacher = Teacher(email=EMAIL, name="Sample Teacher", runs_site=True)
    teacher.set_password(PASSWORD)
    teacher.save()
    return {
        "email": EMAIL,
        "password": PASSWORD,
        "cookies": {name: each.value for name, each in signed_in(teacher).cookies.items()},
        "lessons": {game: _fill_class(teacher, game) for game in CLASSES},  # as in older samples
    }


def _fill_class(teacher, game):
    """One session that has ended, one that is suspended, and one in progress."""
    classroom = classrooms.create_classroom(teacher=teacher, name=f"Sample {game}", grade=1)
    names = [Name(name, "Sample") for name in CLASSES[game]]
    students.add_students(classroom=classroom, names=names)
    ended = SessionDriver(game, classroom=classroom, options=OPTIONS[game]).begin()
    _play(ended, attempts=6)
    ended.do(lifecycle.end)
    services.build_pending_reports()
    suspended = SessionDriver(game, classroom=classroom, options=OPTIONS[game]).begin()
    _play(suspended, attempts=2)
    suspended.do(lifecycle.suspend)
    driver = SessionDriver(game, classroom=classroom, options=OPTIONS[game])
    tablets = [driver.join(child).token for child in driver.children]
    _play(driver.start(), attempts=3)
    child = driver.children[0]
    return {
        "session": driver.id,
        "suspended": suspended.id,
        "draft": _leave_half_done(driver, game),
        "tablets": tablets,
        "child": child.given,
        "cards": [cards.card_of(each).token for each in driver.children],
        "bookmark": classroom.bookmark,
        "parent_link": parent_links.make_link(child),
    }


def _play(driver, *, attempts):
    while Attempt.objects.filter(session_id=driver.id).count() < attempts:
        _step(driver)
    assert driver.games.get().finished_at is None


def _step(driver):
    live = driver.tables[0]
    assert live.game.finished_at is None, "The game ended too soon. Run this again."
    if driver.play_at(live, slips=0.2):
        return
    if live.phase.led:
        driver.do(controls.advance_class_to, live.phase.round.played + 1)
    else:
        driver.end_breaks()


def _leave_half_done(driver, game):
    """Stops in the middle of a turn, or of a pass. Returns the letters of the draft, if any."""
    wanted = {"peas": "build", "octopus": "go", "check": "spell"}[game]
    while True:
        live = driver.tables[0]
        for seat in live.phase.waiting:
            if (idea := driver.idea(live, seat))["type"] == wanted:
                if game != "peas":
                    return None
                driver.draft(live.players[seat].student, **idea)
                return idea["letters"]
        _step(driver)


def main(name):
    sample = Path(__file__).parent / "samples" / name
    call_command("migrate", verbosity=0)
    with sample.with_suffix(".json").open("x", encoding="utf-8") as file:
        print(json.dumps(fill(), indent=2, ensure_ascii=False), file=file)
    call_command("backup", str(sample.with_suffix(".wordpods")))
    connection.close()
    shutil.make_archive(str(sample), "zip", settings.DATA_FOLDER)


if __name__ == "__main__":
    main(sys.argv[1])
