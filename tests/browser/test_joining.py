"""Ways in for children who cannot type, and what keeps each in their own seat."""

import re

from playwright.sync_api import expect

from tests.browser import backstage
from tests.browser.looking import assert_well_made
from tests.browser.playing import button, lay, prompt
from tests.harness.browsing import PHONE, assert_accessible


def test_a_picture_password_or_a_card_opens_a_name(open_class, new_page):
    room, page = open_class(students=2), new_page()
    room.set_classroom(joining="pictures")
    cards = {
        name: room.site.shell("card(student)", card=backstage.card, student=student)
        for name, student in room.seeded.student_ids.items()
    }
    page.goto(f"{room.site.url}/join/{room.code}/")
    page.get_by_role("link", name="Ava").tap()
    for pictures in (cards["Ava"]["pictures"][::-1], cards["Ava"]["pictures"]):
        expect(prompt(page)).to_contain_text("secret pictures")
        button(page, "flag").tap()
        button(page, "Oops").tap()
        for picture in pictures:
            page.locator(f'[data-key="{picture}"]').tap()
        with page.expect_navigation():
            button(page, "Yes").tap()
    expect(page.locator(".greeting")).to_have_text("Ava")

    page.goto(f"{room.site.url}/card/{cards['Ben']['token']}/")
    button(page, "Yes, instead of").tap()
    expect(page.locator(".greeting")).to_have_text("Ben")


def test_a_bookmarked_tablet_finds_the_next_game_by_itself(open_class, new_page):
    room, page = open_class(students=2), new_page()
    room.do("end")
    bookmark = room.site.shell(f"Classroom.objects.get(pk={room.seeded.classroom_id}).bookmark")
    page.goto(f"{room.site.url}/class/{bookmark}/")
    expect(prompt(page)).to_contain_text("Wait here")
    assert_well_made(page)
    assert "Ava" not in page.content()
    button(room.projector, "Play again").click()
    expect(page.get_by_role("link", name="Ava")).to_be_visible()


def test_a_locked_game_lists_no_new_name_and_the_teacher_can_refuse_one_in_use(open_class):
    room = open_class(students=2)
    ava, projector = room.join("Ava"), room.projector
    projector.locator("#tools").click()
    button(projector, "Lock").click()
    expect(button(projector, "Unlock")).to_be_visible()
    button(projector, "Close").click()
    other = room.join("Ava")
    expect(prompt(other)).to_contain_text("Ask your teacher")
    assert_well_made(other)
    expect(projector.get_by_role("alert")).to_contain_text("asks to be Ava")
    assert_accessible(projector)
    button(projector, "Don’t let in").click()
    expect(prompt(other)).not_to_contain_text("Ask your teacher")
    other.goto(f"{room.site.url}/join/{room.code}/")
    expect(other.locator(".names a")).to_have_text([re.compile("Ava")])
    expect(ava.locator(".greeting")).to_have_text("Ava")


def test_a_wrong_name_is_put_right_and_its_words_follow(open_class):
    room = open_class(students=2)
    page, projector = room.join("Ava"), room.projector
    room.backstage(backstage.begin, [], {"Ava": "catsboerin"})
    lay(page, "CAT")
    page.locator("#done").tap()
    expect(page.locator(".points")).not_to_have_text("0 points")
    projector.locator("#tools").click()
    for name in ("Ava", "Wrong name", "Ben"):
        button(projector.get_by_role("dialog"), name).click()
    expect(page.locator("h1")).to_have_text("Ben")
    assert (room.attempts("Ava"), room.attempts("Ben")) == ([], [("cat", "right")])


def test_a_teachers_sign_in_is_not_left_to_a_student(open_class, new_page):
    room = open_class(students=2)
    page = new_page(signed_in=room.seeded)
    reports = f"{room.site.url}/classrooms/{room.seeded.classroom_id}/reports/"
    page.goto(reports)
    expect(page.get_by_role("link", name="Ben")).to_be_visible()
    room.join("Ava", page=page)
    page.goto(reports)
    expect(page.get_by_role("heading", name="Teacher sign-in")).to_be_visible()


def test_a_teacher_on_another_page_lets_a_child_in_and_later_gives_work_away(open_class, new_page):
    room, page = open_class(students=3), new_page()
    teacher = new_page(PHONE, signed_in=room.seeded)
    room.set_classroom(joining="pictures")
    teacher.goto(f"{room.site.url}/classrooms/{room.seeded.classroom_id}/")
    room.join("Ava", page=page, answer="Ask my teacher")
    button(teacher, "Let Ava in").tap(timeout=15_000)
    expect(page.locator(".greeting")).to_have_text("Ava")
    expect(teacher.get_by_role("alert")).to_have_count(0)
    room.begin(Ava="catsboerin")
    lay(page, "CAT")
    page.locator("#done").tap()
    expect(page.locator(".points")).not_to_have_text("0 points")
    room.do("end")

    teacher.goto(f"{room.site.url}/sessions/{room.id}/who-played/")
    teacher.get_by_label("Who really played").select_option(str(room.seeded.student_ids["Ben"]))
    button(teacher, "Move the tries").tap()

    expect(button(teacher, "Undo")).to_be_visible()
    assert_accessible(teacher)
    assert room.attempts("Ben") == [("cat", "right")]
