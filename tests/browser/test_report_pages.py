"""A teacher's reports in a real browser, built by the real worker. Every name is invented."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from classrooms.models import Classroom, Student
from classrooms.reports.learner.steps import STEPS
from tests.classrooms.class_helpers import attempt
from tests.classrooms.reports import attempts, children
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
    expect(page.get_by_role("heading", name="Blends", exact=True)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    return page


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def test_a_teacher_follows_a_need_to_its_words_and_has_the_last_word(shared_site, new_page):
    page = open_reports(shared_site, lambda seeded: new_page.laptop(signed_in=seeded), 4)

    follow(page, "Spelling map")
    page.get_by_role("link", name="Needs help").click()
    expect(page.get_by_text("0 of 4 right")).to_be_visible()
    for word in ("sip", "cap", "pum"):
        page.get_by_role("button", name=f"Leave out {word}").click()
        expect(page.get_by_role("button", name=f"Count again {word}")).to_be_visible()
    expect(page.locator(".status").first).to_have_text("Watch")
    page.get_by_label("Status").select_option("Growing")
    page.get_by_role("button", name="Set status").click()
    expect(page.get_by_text("From the tries alone, it would be: watch")).to_be_visible()

    follow(page, "Every try")
    page.get_by_text("Say which word was meant").click()
    page.get_by_label("Word meant").fill("sled")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("for sled, says the teacher")).to_be_visible()

    page.locator(".dates summary").click()
    page.get_by_label("To", exact=True).fill("2020-01-01")
    page.get_by_role("button", name="Show these dates").click()
    expect(page.get_by_text("No tries to show")).to_be_visible()
    follow(page, "Spelling")
    expect(page.get_by_text("No activity on these dates")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_the_worker_builds_a_date_range_and_the_zip(shared_site, new_page, scripts):
    seeded = shared_site.seed_class(24)
    shared_site.shell("play(classroom)", play=play, classroom=seeded.classroom_id)
    page = new_page.laptop(signed_in=seeded, java_script_enabled=scripts)
    classroom = f"{shared_site.url}/classrooms/{seeded.classroom_id}"

    first = page.goto(f"{classroom}/reports/?start=2020-01-01")
    assert "0 of 24 students done" in first.text()
    expect(page.get_by_role("heading", name="Blends", exact=True)).to_be_visible()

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
    page.goto(f"{of_class}terms/set/")
    page.get_by_role("button", name="Three terms").click()
    page.goto(of_class)
    follow(page, "Ava")
    addresses = [
        *(of_class + rest for rest in ("", "spelling/", "blends/", "sessions/1/", "taught/")),
        *(of_class + rest for rest in ("checks/", "terms/", "terms/set/")),
        page.url + "progress/",
        *(page.url + rest for rest in ("", "conference/", "tries/?skill=short-a&strand=spelling")),
    ]

    for address in addresses:
        assert page.goto(address).ok
        expect(page.get_by_role("progressbar")).to_be_hidden()
        page.wait_for_load_state()
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0], address
        assert_accessible(page)


def sheets_of(page):
    """Return how many sheets the page prints on, on the paper that takes more."""
    pdfs = (page.pdf(format=paper) for paper in ("Letter", "A4"))
    return max(len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs)


def move_to_grade_four(classroom_id):
    Classroom.objects.filter(pk=classroom_id).update(grade=4)


def test_the_map_of_every_skill_for_a_class_of_30_prints_on_one_sheet(shared_site, new_page):
    page = open_reports(shared_site, lambda seeded: new_page.laptop(signed_in=seeded), 30)
    classroom = int(re.search(r"classrooms/(\d+)/", page.url)[1])
    shared_site.shell("move(classroom)", move=move_to_grade_four, classroom=classroom)

    page.goto(f"{page.url}spelling/")

    assert sheets_of(page) == 1


def fill_reports(student_id):
    children.fill_reports(Student.objects.get(pk=student_id))


def test_the_fullest_spelling_and_blend_reports_print_on_one_sheet_each(shared_site, new_page):
    seeded = shared_site.seed_class(["W" * 60])
    [student] = seeded.student_ids.values()
    shared_site.shell("fill(student)", fill=fill_reports, student=student)
    page = new_page.laptop(signed_in=seeded)

    page.goto(f"{shared_site.url}/students/{student}/report/")
    expect(page.locator(".steps tbody tr")).to_have_count(len(STEPS))
    assert sheets_of(page) == 1

    follow(page, "Blends")
    expect(page.get_by_role("rowheader", name="-xt")).to_be_visible()
    expect(page.get_by_text("Not tried yet")).to_have_count(0)
    assert sheets_of(page) == 1
    assert_accessible(page)
