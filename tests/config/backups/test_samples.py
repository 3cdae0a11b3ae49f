"""Every release restores these backups and finishes their games. Never change or remove one."""

from datetime import datetime, timedelta
from random import Random

import pytest
from django.conf import global_settings
from django.utils import timezone

from classrooms.accounts.tablets import TABLET_COOKIE
from classrooms.models import Attempt
from games import tasks
from games.engine.protocol import LastRound
from games.models import GameSession
from games.sessions import controls, lifecycle
from games.timers import deadlines
from tests.config.databases import NEWEST, OLDEST, SAMPLES, manifest_of, run, secrets_of
from tests.games.driver import SessionDriver
from tests.games.views.browsers import stranger, token_on


class RestoredLesson(SessionDriver):
    def __init__(self, session_id):
        session = GameSession.objects.get(pk=session_id)
        self.id, self.classroom, self.rules = session_id, session.classroom, session.activity.rules
        self.children, self.chance = list(self.classroom.students.order_by("pk")), Random(1)


def move_on_an_old_tablet(driver, cookies):
    live = driver.tables[0]
    seat = live.phase.waiting[0]
    tablet = stranger()
    tablet.cookies[TABLET_COOKIE] = cookies[driver.children.index(live.players[seat].student)]
    token = token_on(tablet.get(f"/play/{driver.id}/"))
    return tablet.post(f"/play/{driver.id}/move/", {**driver.idea(live, seat), "token": token})


def finish(held):
    driver = RestoredLesson(held["session"])
    game, tries = driver.games.get(), Attempt.objects.count()
    assert (driver.session.status, driver.session.paused) == ("playing", True)
    assert deadlines.seconds_left(game, timezone.now()) > 25
    for path in (f"/card/{held['cards'][0]}/", f"/parent/{held['parent_link']}/"):
        assert held["child"] in stranger().get(path, follow=True).text
    assert held["child"] in stranger().get(f"/class/{held['bookmark']}/", follow=True).text

    driver.do(controls.resume)
    driver.end_breaks()
    assert move_on_an_old_tablet(driver, held["tablets"])["Wordpods-Move"] == "counted"
    driver.do(controls.send_command, LastRound())
    driver.play_to_the_end()
    driver.do(lifecycle.end)

    finished = driver.games.get()
    assert (finished.pk, finished.broken, bool(finished.finished_at)) == (game.pk, False, True)
    assert driver.replays()
    assert Attempt.objects.count() > tries
    assert driver.report(driver.children[0]) is not None


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_sample_restores_and_its_games_are_finished(
    move_to, settings, time_machine, sample, kind
):
    made_at = datetime.fromisoformat(manifest_of(sample)["made_at"])
    time_machine.move_to(made_at + timedelta(days=100), tick=False)
    secrets = secrets_of(sample)
    move_to(kind)

    told = run("restore", sample)
    tasks.sweep_timers()

    assert "Classrooms: 2. Students: 5." in told
    assert "Games that were running are paused." in told
    assert "cannot be shown again" in told  # this site has another secret key
    for held in secrets["lessons"].values():
        finish(held)
    if (sample, kind) == (OLDEST, "server"):  # once, since a real hash is slow
        settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
        assert stranger().login(username=secrets["email"], password=secrets["password"])


def test_the_oldest_sample_is_from_before_a_migration():
    assert len(manifest_of(OLDEST)["migrations"]) < len(manifest_of(NEWEST)["migrations"])
