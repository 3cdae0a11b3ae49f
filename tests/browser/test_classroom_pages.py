"""The teacher's and the parent's pages, in a real browser. Every name is invented."""

import re

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from classrooms.models import Report, Student
from tests.classrooms import class_helpers
from tests.harness.browsing import PHONE, assert_accessible


def stall_report(student_id):
    """An attempt that no report can read keeps the report owed, however quick the worker is."""
    student = Student.objects.get(pk=student_id)
    class_helpers.attempt(student, "frog", laid=7)
    Report.objects.create(student=student, pending_since=timezone.now())


def play_and_report(student_id):
    student = Student.objects.get(pk=student_id)
    student.attempts.all().delete()
    class_helpers.attempt(student, "frog")
    class_helpers.attempt(student, "kat", "wrong")
    class_helpers.attempt(student, "clap", blend="cl")
    class_helpers.attempt(student, "clim", "wrong", blend="cl")
    class_helpers.build_reports(student)


def assert_fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


def test_a_teacher_uploads_a_list_fixes_it_and_marks_an_absence(shared_site, new_page):
    page = new_page(PHONE, signed_in=shared_site.seed_class())
    data = "First name;Last name;Goes by\nMargaret;Brindlow;Meg\nJosé;Marbeño;Pep".encode("cp1252")

    page.goto(shared_site.url)
    page.get_by_role("link", name="New classroom").click()
    page.get_by_label("Classroom name").fill("Owls")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "class.csv", "mimeType": "text/csv", "buffer": data}
    )
    assert_fits_and_is_accessible(page)
    page.get_by_role("button", name="Make the classroom").click()
    page.get_by_text("Wrong columns").click()
    page.get_by_label("First names").select_option(label="Goes by")
    page.get_by_role("button", name="Read the list again").click()
    expect(page.get_by_label("First name", exact=True).first).to_have_value("Meg")
    page.get_by_label("First name", exact=True).last.fill("Pepe")
    assert_fits_and_is_accessible(page)
    page.get_by_role("button", name="Add these students").click()
    expect(page.get_by_text("Added 2 students")).to_be_visible()
    for _ in range(2):  # neither preview asks to send its form again
        page.go_back()
        expect(page.get_by_role("heading", name="Add a class list")).to_be_visible()
    page.get_by_role("navigation", name="Classroom").get_by_role("link", name="Students").click()

    absent = page.get_by_role("button", name="Pepe Marbeño")
    absent.click()
    expect(absent).to_have_attribute("aria-pressed", "true")
    expect(absent).to_be_focused()
    page.reload()
    expect(absent).to_have_attribute("aria-pressed", "true")
    assert_fits_and_is_accessible(page)


def test_a_report_appears_by_itself_and_reaches_a_parents_phone(shared_site, new_page):
    seeded = shared_site.seed_class()
    ava = seeded.student_ids["Ava"]
    page, phone = new_page(PHONE, signed_in=seeded), new_page(PHONE)
    shared_site.shell("stall(ava)", stall=stall_report, ava=ava)

    page.goto(f"{shared_site.url}/students/{ava}/report/")
    expect(page.get_by_text("is being made")).to_be_visible()
    shared_site.shell("play(ava)", play=play_and_report, ava=ava)
    expect(page.get_by_text("kat")).to_be_visible()
    expect(page.get_by_text("is being made")).to_be_hidden()
    assert_fits_and_is_accessible(page)
    page.get_by_role("button", name="Turn on sharing").click()
    page.get_by_role("button", name="Make a family link").click()
    assert_fits_and_is_accessible(page)
    phone.goto(page.locator(".address").inner_text())

    expect(phone.get_by_text("Latest words made in class")).to_contain_text("frog")
    expect(phone.get_by_text("Built with cards")).to_contain_text("clap")
    assert_fits_and_is_accessible(phone)


def test_the_other_pages_fit_a_phone_and_are_accessible(shared_site, new_page):
    seeded = shared_site.seed_class(["Ava", "W" * 60])
    page = new_page(PHONE, signed_in=seeded)
    classroom, student = seeded.classroom_id, seeded.student_ids["W" * 60]
    paths = [
        "",
        *(f"classrooms/{classroom}/{tab}/" for tab in ("students", "reports", "words", "settings")),
        *(f"students/{student}/{rest}" for rest in ("", "merge/", "card/")),
    ]

    for path in paths:
        assert page.goto(f"{shared_site.url}/{path}").ok
        assert_fits_and_is_accessible(page)


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_eight_cards_fit_on_a_sheet(shared_site, new_page, paper):
    seeded = shared_site.seed_class(24)
    page = new_page.laptop(signed_in=seeded)

    page.goto(f"{shared_site.url}/classrooms/{seeded.classroom_id}/cards/")

    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 3
