"""A tablet's requests. Whatever they hold, the answer is the present screen."""

import re
from random import Random

import pytest

from classrooms.models import Attempt, Student
from games.models import GameEvent
from tests.games.views.browsers import tablets_of, teacher_of, token_on, words_on

NONSENSE = ["", "-1", "9" * 400, "²", "1.5", "cat", "CAT", "\x00", "<b>", "0.9", "💥", "[]", "%s"]
FIELDS = "letters start beneath pod word to blend ending tip owner seat sequence".split()  # noqa: SIM905
KINDS = "build cant-go challenge spin go join put-back take give-back pick nothing".split()  # noqa: SIM905


@pytest.fixture
def table(make_driver):
    driver = make_driver("peas", children=2)
    tablets = tablets_of(driver)
    driver.start().set_hand(driver.children[0], "catsberoin")
    return driver, *tablets


def send(driver, tablet, path="move", **fields):
    fields.setdefault("token", token_on(tablet.get(f"/play/{driver.id}/screen/")))
    return tablet.post(f"/play/{driver.id}/{path}/", fields)


def test_a_word_is_acknowledged_once_however_often_it_is_sent(table):
    driver, mine, _ = table
    token = token_on(mine.get(f"/play/{driver.id}/"))

    answers = [send(driver, mine, token=token, type="build", letters="CAT") for _ in range(3)]

    assert [answer.get("Wordpods-Move") for answer in answers] == ["counted", None, None]
    assert all("Wait for your friends." in answer.text for answer in answers)
    assert [attempt.written for attempt in driver.attempts(driver.children[0])] == ["cat"]


def test_a_move_with_a_neighbors_token_changes_nothing(table):
    driver, mine, theirs = table
    events, token = GameEvent.objects.count(), token_on(theirs.get(f"/play/{driver.id}/"))

    answer = send(
        driver, mine, token=token, type="cant-go", seat=driver.place(driver.children[1])[1]
    )

    assert "Make a word." in answer.text
    assert GameEvent.objects.count() == events


def test_a_refused_placement_gives_its_reason_to_that_tablet_alone(table):
    driver, mine, theirs = table

    assert "Close the gap in your word." in send(driver, mine, type="build", letters="C_T").text
    assert "Close the gap" not in theirs.get(f"/play/{driver.id}/screen/").text
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_no_malformed_request_from_a_tablet_is_a_server_error(make_driver, game):
    driver, rng = make_driver(game, children=2), Random(7)
    tablets = tablets_of(driver)
    driver.start()
    paths = ["move"] * 6 + [
        "draft",
        "bonus",
        "bonus/away",
        "bonus/answer",
        "mend",
        "mend/word",
        "mend/tiles",
        "mend/skip",
        "color",
        "again",
        "choose",
        "go-on",
        "stop",
    ]

    for _ in range(60):
        fields = {name: rng.choice(NONSENSE) for name in rng.sample(FIELDS, 3)}
        path = rng.choice(paths)
        answer = send(driver, rng.choice(tablets), path, type=rng.choice(KINDS), **fields)

        assert answer.status_code in (200, 204, 400), (path, fields)
    assert driver.replays()


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_every_screen_of_a_whole_game_renders_and_holds_no_secret(make_driver, game):
    options = {"rounds": 1, "checking": "challenge"} if game == "peas" else {"short": True}
    driver = make_driver(game, children=2, options=options)
    tablets, teacher = tablets_of(driver), teacher_of(driver)
    driver.start()
    pages = [(tablet, f"/play/{driver.id}/screen/") for tablet in tablets]
    pages += [(teacher, f"/sessions/{driver.id}/{path}screen/") for path in ("", "console/")]

    while True:
        [live] = driver.tables
        for client, path in pages:
            html = client.get(path).text
            assert 'id="root"' in html
            assert live.game.seed not in html
            ids = re.findall(r' id="([^"]+)"', html)
            assert len(ids) == len(set(ids))
        if live.game.finished_at:
            break
        if not driver.play_at(live, slips=0.3):
            driver.end_breaks()


def test_markup_in_a_name_stays_text_on_every_screen(make_driver):
    driver = make_driver("peas", children=2, options={"rounds": 1})
    name = '"><img src=x>{{7}}'
    Student.objects.update(short_name=name)
    (tablet, _), teacher = tablets_of(driver), teacher_of(driver)
    student, code = driver.children[0].pk, driver.session.code
    sheets = ["", "?sheet=tools", *(f"?sheet={s}&student={student}" for s in ("student", "rename"))]
    pages = [(tablet, f"/join/{code}/"), (tablet, f"/join/{code}/{student}/")]
    pages += [(tablet, f"/play/{driver.id}/"), (teacher, f"/sessions/{driver.id}/console/screen/")]
    pages += [(teacher, f"/sessions/{driver.id}/screen/{sheet}") for sheet in sheets]

    for going_on in (driver.start, lambda: None):
        for client, path in pages:
            page = client.get(path)
            assert "<img src=x>" not in page.text
            assert name in words_on(page), path
        going_on()
