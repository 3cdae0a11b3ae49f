"""Setting a session up, and running it."""

from random import Random

import pytest

from classrooms.models import Classroom
from games.catalog import GAMES
from games.models import GameSession
from games.views.teacher.controls import ACTIONS
from tests.games.driver import make_class
from tests.games.views.browsers import signed_in, tablets_of, teacher_of, words_on
from tests.games.views.test_moves import NONSENSE


@pytest.fixture
def classroom(db):
    return make_class(4)


@pytest.fixture
def teacher(classroom):
    return signed_in(classroom.teachers.get())


@pytest.mark.parametrize(("grade", "first"), [(0, "Gentle"), (2, "Gentle"), (3, "Standard")])
def test_gentle_is_offered_first_up_to_grade_2(classroom, teacher, grade, first):
    Classroom.objects.update(grade=grade)

    text = words_on(teacher.get(f"/classrooms/{classroom.pk}/"))

    assert min(("Gentle", "Standard"), key=text.index) == first


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_on_the_menu_reaches_the_session(classroom, teacher, game):
    for setting in GAMES[game].menu:
        for value in setting.choices:
            fields = {"preset": "printed", setting.name: str(value)}
            answer = teacher.post(f"/classrooms/{classroom.pk}/play/{game}/", fields)

            session = GameSession.objects.get(ended_at=None)
            assert answer.url == f"/sessions/{session.pk}/"
            assert session.options[setting.name] == value


def test_an_impossible_choice_opens_nothing_and_keeps_the_others(classroom, teacher):
    fields = {"rounds": "2", "minutes": "999"}

    page = teacher.post(f"/classrooms/{classroom.pk}/play/peas/", fields)

    assert "180" in words_on(page)
    assert '<option value="2" selected>' in page.text
    assert not GameSession.objects.exists()


def test_play_again_keeps_the_settings(classroom, teacher):
    teacher.post(f"/classrooms/{classroom.pk}/play/peas/", {"rounds": "2", "players": "teams-3"})
    first = GameSession.objects.get()

    teacher.post(f"/sessions/{first.pk}/again/")

    again = GameSession.objects.get(ended_at=None)
    assert again != first
    assert (again.options, again.mode, again.least_seats) == (first.options, "teams", 3)


def test_starting_with_nobody_says_why(make_driver):
    driver = make_driver()

    answer = teacher_of(driver).post(f"/sessions/{driver.id}/do/start/")

    assert "Nobody has joined yet." in answer.text
    assert driver.session.status == "lobby"


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_no_run_of_stale_or_malformed_actions_is_a_server_error(make_driver, game, seed):
    driver, rng = make_driver(game, children=5), Random(seed)
    tablets, teacher = tablets_of(driver), teacher_of(driver)
    ids = [child.pk for child in driver.children]
    likely = {
        "student": ids,
        "other": ids,
        "table": [1, 2, 3],
        "on": [0, 1],
        "to": ["computer", "student"],
        "minutes": [5],
        "timers": ["off", "shown"],
        "seating": ["random", "last-time"],
        "played": [1],
    }
    sheets = ["", "tools", "student", "rename", "end", "join"]
    actions = [action for action in ACTIONS if action != "end"] * 2
    rng.shuffle(actions)

    for action in [*actions[:10], "start", *actions[10:], "end", *actions[:10]]:
        fields = {
            name: rng.choice(values if rng.random() < 0.8 else NONSENSE[:7])
            for name, values in likely.items()
        }
        query = f"sheet={rng.choice(sheets)}&student={fields['student']}&table={fields['table']}"
        page = rng.choice(["", "console/"])
        answer = teacher.post(f"/sessions/{driver.id}/{page}do/{action}/?{query}&part=0", fields)

        assert answer.status_code == 200, (action, fields)
        assert rng.choice(tablets).get(f"/play/{driver.id}/").status_code in (200, 302)
    assert driver.replays()


def test_private_pages_are_covered_while_this_browser_projects(make_driver):
    driver = make_driver()
    laptop, phone = teacher_of(driver), teacher_of(driver)
    laptop.get(f"/sessions/{driver.id}/")
    reports = f"/classrooms/{driver.classroom.pk}/reports/"

    for path in (reports, f"/sessions/{driver.id}/console/"):
        assert "Your class may see this." in laptop.get(path).text
        assert "Child 01" not in laptop.get(path).text
        assert "Your class may see this." not in phone.get(path).text
    assert "Child 01" in laptop.post("/uncover/", {"next": reports}, follow=True).text
    laptop.get(f"/sessions/{driver.id}/")
    assert "Your class may see this." in laptop.get(reports).text
    laptop.post(f"/sessions/{driver.id}/do/end/")
    assert "Child 01" in laptop.get(reports).text


@pytest.mark.parametrize("elsewhere", ["https://elsewhere.invalid/", "//elsewhere.invalid", "/\n"])
def test_lifting_the_cover_leads_nowhere_else(teacher, elsewhere):
    assert teacher.post("/uncover/", {"next": elsewhere}).url == "/"
