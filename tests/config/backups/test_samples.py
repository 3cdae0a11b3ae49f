"""Every release opens these backups and data folders, and finishes their games.

Never change or remove one. Release b7a55e0 made games-0002b, with make_sample.py.
"""

import json
import shutil
from datetime import datetime, timedelta
from random import Random

import pytest
from django.conf import global_settings
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classrooms.accounts.tablets import TABLET_COOKIE
from classrooms.models import Attempt
from config.backups import tables
from games import tasks
from games.engine.protocol import LastRound
from games.models import Game, GameSession
from games.sessions import controls, lifecycle
from games.timers import deadlines
from tests.config.databases import (
    NEWEST,
    OLDEST,
    SAMPLES,
    WITH_FOLDERS,
    every_row,
    manifest_of,
    run,
    secrets_of,
)
from tests.games.driver import SessionDriver
from tests.games.views.browsers import stranger, token_on

# By table, the columns whose names have changed since a sample was made.
RENAMED_COLUMNS = {
    "classrooms_attempt": {"lesson": "session_id", "lesson_struck": "session_struck"},
    "classrooms_report": {"owed_since": "pending_since"},
    "classrooms_teacher": {"password_link_owed_since": "password_link_pending_since"},
}


class RestoredSession(SessionDriver):
    def __init__(self, session_id):
        session = GameSession.objects.get(pk=session_id)
        self.id, self.classroom, self.rules = session_id, session.classroom, session.activity.rules
        self.children, self.rng = list(self.classroom.students.order_by("pk")), Random(1)


def made_at(sample):
    return datetime.fromisoformat(manifest_of(sample)["made_at"])


def stored_rows():
    """The backed-up tables as SQL gives them, whichever release made them."""
    found = {}
    with connection.cursor() as cursor:
        for table in tables.backup_tables():
            cursor.execute(f"SELECT * FROM {tables.quoted(table)} ORDER BY 1")
            renamed = RENAMED_COLUMNS.get(table, {})
            columns = [renamed.get(name, name) for name, *_ in cursor.description]
            found[table] = [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]
    return found


def drafts_in_games():
    """The moves that the samples have in a table of their own, games_draft."""
    return [each["move"] for game in Game.objects.all() for each in game.drafts.values()]


def open_folder(sample, move_to):
    shutil.unpack_archive(sample.with_suffix(".zip"), data := move_to("laptop"))
    return data


def move_on_an_old_tablet(driver, cookies):
    live = driver.tables[0]
    seat = live.phase.waiting[0]
    tablet = stranger()
    tablet.cookies[TABLET_COOKIE] = cookies[driver.children.index(live.players[seat].student)]
    token = token_on(tablet.get(f"/play/{driver.id}/"))
    return tablet.post(f"/play/{driver.id}/move/", {**driver.idea(live, seat), "token": token})


def check_links(held):
    for path in (f"/card/{held['cards'][0]}/", f"/parent/{held['parent_link']}/"):
        assert held["child"] in stranger().get(path, follow=True).text
    assert held["child"] in stranger().get(f"/class/{held['bookmark']}/", follow=True).text


def play_to_the_end(driver):
    game = driver.games.get()
    if driver.session.activity.at_tables:
        driver.do(controls.send_command, LastRound())
        driver.play_to_the_end()
    while not (live := driver.tables[0]).game.finished_at:  # a check, which the teacher leads
        if not driver.play_at(live):
            driver.do(controls.advance_class_to, live.phase.round.played + 1)
    driver.do(lifecycle.end)

    finished = driver.games.get()
    assert (finished.pk, finished.broken) == (game.pk, False)
    assert driver.replays()
    assert driver.report(driver.children[0]) is not None


def finish(held):
    driver, attempts = RestoredSession(held["session"]), Attempt.objects.count()
    assert driver.session.status == "playing"
    if driver.session.activity.at_tables:
        assert driver.session.paused
        assert deadlines.seconds_left(driver.games.get(), timezone.now()) > 25
    check_links(held)

    driver.do(controls.resume)
    driver.end_breaks()
    if draft := held.get("draft"):
        assert [each["letters"] for each in driver.drafts] == [draft]
    assert move_on_an_old_tablet(driver, held["tablets"])["Wordpods-Move"] == "counted"
    while Attempt.objects.count() == attempts:  # a turn of Octopus Blends may make no word
        assert not driver.games.get().finished_at
        if not driver.play_at(driver.tables[0]):
            driver.end_breaks()
    play_to_the_end(driver)

    if "suspended" in held:
        driver = RestoredSession(held["suspended"])
        assert driver.session.status == GameSession.Status.SUSPENDED
        driver.do(lifecycle.reopen)
        for child in driver.children:
            driver.join(child)
        driver.do(controls.resume)
        play_to_the_end(driver)


def signs_in(secrets, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    form = {"username": secrets["email"], "password": secrets["password"]}
    return "Sample peas" in stranger().post(reverse("sign-in"), form, follow=True).text


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_sample_restores_and_its_games_are_finished(
    move_to, settings, time_machine, sample, kind
):
    time_machine.move_to(made_at(sample) + timedelta(days=20), tick=False)
    secrets = secrets_of(sample)
    move_to(kind)

    told = run("restore", sample)
    counts = {table: len(rows) for table, rows in stored_rows().items()}
    counts["games_draft"] = len(drafts_in_games())
    tasks.sweep_timers()

    for table, stated in manifest_of(sample)["tables"].items():
        assert counts[table] == stated["rows"], table
    assert f"Classrooms: {len(secrets['lessons'])}. Students: 5." in told
    assert "Games that were running are paused." in told
    assert "cannot be shown again" in told  # this site has another secret key
    for held in secrets["lessons"].values():
        finish(held)
    if sample == NEWEST or (sample, kind) == (OLDEST, "server"):  # a real hash is slow
        assert signs_in(secrets, settings)


@pytest.mark.parametrize("sample", WITH_FOLDERS, ids=lambda sample: sample.stem)
def test_a_data_folder_is_migrated_whole_and_its_games_are_finished(
    move_to, settings, time_machine, sample
):
    time_machine.move_to(made_at(sample) + timedelta(minutes=5), tick=False)
    secrets = secrets_of(sample)
    settings.SECRET_KEY = (open_folder(sample, move_to) / "secret-key").read_text()
    before = stored_rows()

    run("migrate")

    after = stored_rows()
    assert drafts_in_games() == [json.loads(row["move"]) for row in before.pop("games_draft")]
    # A tablet that was waiting for a name during the upgrade asks again. The answers to blend
    # questions are attempts, which stay.
    dropped = {"games_arrival": {"claimed_by_id", "claim_shares", "questions_answered"}}
    for table, rows in before.items():
        for old, new in zip(rows, after[table], strict=True):
            lost = {column for column in old if column not in new or old[column] != new[column]}
            assert lost <= dropped.get(table, set()), table
    tasks.sweep_timers()
    still_signed_in = stranger()
    still_signed_in.cookies.load(secrets["cookies"])
    assert "Sample peas" in still_signed_in.get("/", follow=True).text
    for held in secrets["lessons"].values():
        finish(held)
    assert signs_in(secrets, settings)


@pytest.mark.parametrize("sample", WITH_FOLDERS, ids=lambda sample: sample.stem)
def test_a_restored_backup_has_the_values_of_its_data_folder(move_to, sample, kind):
    open_folder(sample, move_to)
    run("migrate")
    in_folder = every_row()
    games = list(Game.objects.order_by("pk").values_list("setup", "seed", "snapshot"))
    move_to(kind)

    run("restore", sample)

    restored = every_row()
    paused = {"games_gamesession", "games_table", "games_game"}  # a restore stops the timers
    assert {table for table in in_folder if in_folder[table] != restored[table]} <= paused
    assert list(Game.objects.order_by("pk").values_list("setup", "seed", "snapshot")) == games


def test_the_oldest_sample_is_from_before_a_migration():
    assert len(manifest_of(OLDEST)["migrations"]) < len(manifest_of(NEWEST)["migrations"])
