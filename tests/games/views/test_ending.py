"""Whatever would end a session that children are in asks first."""

import pytest
from django.utils import timezone

from games.sessions import lifecycle, solo
from tests.games.driver import new_tablet
from tests.games.views.browsers import teacher_of, words_on
from tests.harness.html_forms import Page

ENDINGS = {
    "another game": ("play/octopus/", {"preset": "gentle"}),
    "a check": ("check/", {"source": "own", "words": ["cat", "ship"]}),
    "practice": ("practice/", {"open": ""}),
    "archiving": ("archive/", {}),
}


def say_yes(teacher, question):
    form = Page(question.wsgi_request.path, question.text).forms[-1]
    return teacher.post(form.address, form.data())


def press(teacher, address, action):
    """Press the live page's button that posts to `action`."""
    forms = Page(address, teacher.get(address).text).forms
    [button] = [each for each in forms if action in each.address]
    return teacher.post(button.address, button.data(), headers={"HX-Request": "true"})


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_running_game_ends_only_after_a_yes(make_driver, ending):
    driver = make_driver().begin()
    teacher, (path, fields) = teacher_of(driver), ENDINGS[ending]

    question = teacher.post(f"/classrooms/{driver.classroom.pk}/{path}", fields)

    assert "End Pea Pods?" in words_on(question)
    assert driver.session.is_running
    assert say_yes(teacher, question).status_code == 302
    assert driver.session.ended_at


def test_a_no_leads_back_to_the_words_of_her_check(make_driver):
    driver = make_driver().begin()
    teacher, path = teacher_of(driver), f"/classrooms/{driver.classroom.pk}/check/"
    form = Page(path, teacher.get(path).text).forms[-1]
    question = teacher.post(path, form.data() | {"words": ["zebra"], "sentences": ["A zebra ran."]})

    page = teacher.post(path, Page(path, question.text).forms[-2].data())

    assert 'value="A zebra ran."' in page.text
    assert driver.session.is_running


def test_a_yes_does_not_end_a_game_that_began_since(make_driver):
    first = make_driver().begin()
    teacher = teacher_of(first)
    question = teacher.post(f"/classrooms/{first.classroom.pk}/play/peas/", {"preset": "gentle"})
    second = make_driver("octopus", classroom=first.classroom).begin()

    assert "End Octopus Blends?" in words_on(say_yes(teacher, question))
    assert second.session.is_running


def test_a_lobby_is_asked_about_once_a_child_has_joined(make_driver):
    empty = make_driver()
    teacher, path = teacher_of(empty), f"/classrooms/{empty.classroom.pk}/play/peas/"

    assert teacher.post(path, {"preset": "gentle"}).status_code == 302

    joined = make_driver(classroom=empty.classroom)
    joined.join(joined.children[0])
    assert "End Pea Pods?" in words_on(teacher.post(path, {"preset": "gentle"}))


def test_turning_today_off_asks_while_a_child_is_there(make_driver):
    driver = make_driver()
    driver.id = solo.open_solo(driver.classroom, timezone.now()).pk
    driver.join(driver.children[0], new_tablet())
    teacher = teacher_of(driver)

    question = teacher.post(f"/classrooms/{driver.classroom.pk}/alone/", {"close": ""})

    assert "End Today?" in words_on(question)
    assert not driver.session.ended_at
    say_yes(teacher, question)
    assert driver.session.ended_at


@pytest.mark.parametrize(
    ("set_aside", "action"), [(lifecycle.suspend, "do/take-out/"), (lifecycle.end, "again/")]
)
def test_an_earlier_games_projector_asks_before_it_takes_over(make_driver, set_aside, action):
    earlier = make_driver().begin()
    earlier.do(set_aside)
    running = make_driver("octopus", classroom=earlier.classroom).begin()
    teacher, projector = teacher_of(earlier), f"/sessions/{earlier.id}/"

    teacher.post(projector + action, headers={"HX-Request": "true"})  # from a stale page

    assert running.session.is_running
    assert 'data-page-state="sheet=replace"' in teacher.get(projector).text
    assert "End Octopus Blends?" in words_on(teacher.get(f"{projector}?sheet=replace"))
    press(teacher, f"{projector}?sheet=replace", action)
    assert running.session.ended_at


def test_no_live_page_ends_its_session_with_one_tap(make_driver):
    driver = make_driver().begin()
    alone = solo.open_solo(driver.classroom, timezone.now())
    teacher = teacher_of(driver)

    for pk in (driver.id, alone.pk):
        for page in (f"/sessions/{pk}/console/screen/", f"/sessions/{pk}/screen/"):
            assert "do/end/" not in teacher.get(page).text
    press(teacher, f"/sessions/{alone.pk}/?sheet=close", "do/end/")

    assert solo.open_solo_session_of(driver.classroom.pk) is None
