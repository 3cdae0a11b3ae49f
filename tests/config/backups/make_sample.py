"""Fills an empty site for a new sample backup. The samples already here are never made again.

export WORDPODS_DATA=EMPTY
python -m tests.config.backups.make_sample > tests/config/backups/samples/NAME.json
python manage.py backup tests/config/backups/samples/NAME.wordpods
"""

import json
import os

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()

from django.core.management import call_command

from classrooms.families import parent_links
from classrooms.models import Attempt, Teacher
from classrooms.names import Name
from classrooms.reports import services
from classrooms.roster import cards, classrooms, students
from games.sessions import lifecycle
from tests.games.driver import SessionDriver

EMAIL, PASSWORD = "sample@school.example", "three green peas"
CLASSES = {"peas": ("Zoë", "Ben", "Cleo"), "octopus": ("Dev", "Éloi")}


def fill():
    """Returns what its people hold: passwords, cookies, cards and links."""
    teacher = Teacher(email=EMAIL, name="Sample Teacher", runs_site=True)
    teacher.set_password(PASSWORD)
    teacher.save()
    drivers = {game: _lesson(teacher, game, names) for game, names in CLASSES.items()}
    return {"email": EMAIL, "password": PASSWORD, "lessons": drivers}


def _lesson(teacher, game, names):
    classroom = classrooms.create_classroom(teacher=teacher, name=f"Sample {game}", grade=1)
    students.add_students(classroom=classroom, names=[Name(name, "Sample") for name in names])
    options = {"peas": {"rounds": 1}, "octopus": {"short": True}}[game]
    earlier = SessionDriver(game, classroom=classroom, options=options).begin()
    _play(earlier, tries=6)
    earlier.do(lifecycle.end)
    services.build_pending_reports()
    driver = SessionDriver(game, classroom=classroom, options=options)
    tablets = [driver.join(child).token for child in driver.children]
    _play(driver.start(), tries=4)
    child = driver.children[0]
    return {
        "session": driver.id,
        "tablets": tablets,
        "child": child.given,
        "cards": [cards.card_of(each).token for each in driver.children],
        "bookmark": classroom.bookmark,
        "parent_link": parent_links.make_link(child),
    }


def _play(driver, *, tries):
    while Attempt.objects.filter(session_id=driver.id).count() < tries:
        if not driver.play_at(driver.tables[0], slips=0.2):
            driver.end_breaks()
    assert driver.games.get().finished_at is None


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    print(json.dumps(fill(), indent=2, ensure_ascii=False))
