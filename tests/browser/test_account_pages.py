from playwright.sync_api import expect

from tests.classrooms.accounts.cast import PASSWORD, url
from tests.harness.browsing import PHONE, assert_accessible


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def check(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_first_teacher_invites_a_colleague_from_her_phone(site, new_page):
    head, colleague = new_page(PHONE), new_page(PHONE)
    head.goto(site.first_teacher_link)
    check(head)
    head.get_by_label("Your name").fill("Sample <b>Head</b>")
    head.get_by_label("Email").fill("head@school.example")
    head.get_by_label("Password").fill(PASSWORD)
    press(head, "Make my account")

    head.get_by_role("link", name="School").click()
    head.get_by_label("Email").fill("a.colleague.with.a.long.address@school.example")
    press(head, "Invite")
    check(head)
    colleague.goto(head.locator(".address").inner_text())
    expect(colleague.get_by_text("Sample <b>Head</b> invites you")).to_be_visible()
    colleague.get_by_label("Your name").fill("Sample Colleague")
    colleague.get_by_label("Password").fill(PASSWORD)
    press(colleague, "Make my account")
    colleague.get_by_role("link", name="Account").click()
    check(colleague)

    head.get_by_role("link", name="Done").click()
    check(head)
    head.get_by_role("link", name="Manage Sample Colleague").click()
    check(head)
    press(head, "Turn off account")
    colleague.reload()
    expect(colleague.get_by_role("heading", name="Teacher sign-in")).to_be_visible()
    check(colleague)


def test_back_after_signing_out_shows_no_report(shared_site, new_page):
    seeded, page = shared_site.seed_class(["Zephyrine"], with_password=True), new_page()
    page.goto(shared_site.url + url("student-report", seeded.student_ids["Zephyrine"]))
    page.get_by_label("Email").fill(seeded.email)
    page.get_by_label("Password").fill(seeded.password)
    press(page, "Sign in")
    expect(page.locator("main")).to_contain_text("Zephyrine")
    page.goto(shared_site.url + url("students", seeded.classroom_id))
    press(page, "Sign out")
    for _ in range(2):
        page.go_back()
        expect(page.get_by_role("heading", name="Teacher sign-in")).to_be_visible()
        assert "Zephyrine" not in page.content()


def test_a_teacher_shares_her_classroom_then_exports_and_erases_a_student(shared_site, new_page):
    seeded, specialist = shared_site.seed_class(["Zephyrine", "Ben"]), shared_site.seed_class(0)
    page = new_page(PHONE, signed_in=seeded)
    page.goto(shared_site.url + url("classroom-adults", seeded.classroom_id))
    page.get_by_label("Email").fill(specialist.email)
    page.get_by_label("Specialist").check()
    press(page, "Invite")
    check(page)
    invited = new_page(PHONE, signed_in=specialist)
    invited.goto(page.locator(".address").inner_text())
    press(invited, "Accept")
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("main")).to_contain_text(specialist.email)
    check(page)

    page.goto(shared_site.url + url("erase-student", seeded.student_ids["Zephyrine"]))
    check(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="download all their records").click()
    assert "Zephyrine" in download.value.path().read_text(encoding="utf-8")
    page.get_by_label("cannot be undone").check()
    press(page, "Erase for good")
    expect(page.locator("main")).to_contain_text("Ben")
    assert "Zephyrine" not in page.content()
