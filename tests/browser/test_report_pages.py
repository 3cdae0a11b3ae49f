"""A teacher's reports in a real browser, built by the real worker. Every name is invented."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from classrooms.models import Student
from tests.classrooms.class_helpers import attempt
from tests.classrooms.reports import attempts
from tests.harness.browsing import PHONE, assert_accessible


def play(classroom_id):
    """Ava drops the l of l-blends. No report is asked for."""
    for student in Student.objects.filter(classroom=classroom_id):
        attempt(student, "clap", blend="cl")
        attempt(student, "frog", "passed-over", blend="fr")
        if student.given == "Ava":
            attempts.drops_the_l(student)
            attempts.dictated(student, "dat", "bat")
            attempts.built(student, "SED", "wrong")
        else:
            attempts.masters_l_blends(student)


def open_reports(site, page_for, students):
    seeded = site.seed_class(students)
    site.shell("play(classroom)", play=play, classroom=seeded.classroom_id)
    page = page_for(seeded)
    page.goto(f"{site.url}/classrooms/{seeded.classroom_id}/reports/")
    page.get_by_role("button", name="Update reports now").click()
    expect(page.get_by_role("heading", name="L-blends")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    return page


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def test_a_teacher_follows_a_need_to_its_words_and_has_the_last_word(shared_site, new_page):
    page = open_reports(shared_site, lambda seeded: new_page.laptop(signed_in=seeded), 4)

    follow(page, "Spelling map")
    page.get_by_role("link", name="Needs help").click()
    expect(page.get_by_text("0 of 4 right")).to_be_visible()
    for word in ("sip", "cap"):
        page.get_by_role("button", name=f"Strike {word}").click()
        expect(page.get_by_role("button", name=f"Count again {word}")).to_be_visible()
    expect(page.locator(".status").first).to_have_text("Not enough yet")
    page.get_by_label("Status").select_option("Growing")
    page.get_by_role("button", name="Set status").click()
    expect(page.get_by_text("The tries alone say: not enough yet")).to_be_visible()

    follow(page, "Ava")
    follow(page, "Every try")
    page.get_by_text("Say which word was meant").click()
    page.get_by_label("Word meant").fill("sled")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("for sled, says the teacher")).to_be_visible()

    page.locator(".dates summary").click()
    page.get_by_label("To", exact=True).fill("2020-01-01")
    page.get_by_role("button", name="Show these dates").click()
    expect(page.get_by_text("No tries to show")).to_be_visible()
    follow(page, "Ava")
    expect(page.get_by_text("No activity on these dates")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_the_worker_builds_a_date_range_and_the_zip(shared_site, new_page, scripts):
    seeded = shared_site.seed_class(24)
    shared_site.shell("play(classroom)", play=play, classroom=seeded.classroom_id)
    page = new_page.laptop(signed_in=seeded, java_script_enabled=scripts)
    classroom = f"{shared_site.url}/classrooms/{seeded.classroom_id}"

    first = page.goto(f"{classroom}/reports/?start=2020-01-01")
    assert "0 of 24 students done" in first.text()
    expect(page.get_by_role("heading", name="L-blends")).to_be_visible()

    page.goto(f"{classroom}/families/")
    with page.expect_download() as download:
        follow(page, "Download all PDFs")
    assert len(ZipFile(download.value.path()).namelist()) == 24
    if scripts:
        expect(page.get_by_role("heading", name="Your file is ready")).to_be_visible()
        assert_accessible(page)


def test_every_report_fits_a_phone_and_is_accessible(shared_site, new_page):
    names = ["Ava", "W" * 60]
    page = open_reports(shared_site, lambda seeded: new_page(PHONE, signed_in=seeded), names)
    of_class = page.url
    follow(page, "Ava")
    addresses = [
        *(of_class + rest for rest in ("", "spelling/", "blends/", "sessions/1/", "taught/")),
        *(page.url + rest for rest in ("", "conference/", "tries/?skill=short-a&strand=spelling")),
    ]

    for address in addresses:
        assert page.goto(address).ok
        expect(page.get_by_role("progressbar")).to_be_hidden()
        page.wait_for_load_state()
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0], address
        assert_accessible(page)


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_the_map_of_a_class_of_30_prints_on_one_sheet(shared_site, new_page, paper):
    page = open_reports(shared_site, lambda seeded: new_page.laptop(signed_in=seeded), 30)

    page.goto(f"{page.url}spelling/")

    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
