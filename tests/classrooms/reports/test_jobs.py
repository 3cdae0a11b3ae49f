"""Slow reports are built by Celery's task, shown with their progress, and never stale."""

import io
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.db.models import F
from django.utils import timezone

from classrooms import tasks
from classrooms.families import parent_pages
from classrooms.models import Membership, ReportJob, Student
from classrooms.models.reports import MAX_FAILURES
from classrooms.privacy.erasure import erase_student
from classrooms.reports import intended_words, jobs, judgments, queue
from classrooms.reports.learner import Status, Strand
from classrooms.roster import enrollment
from config.celery import app
from tests.classrooms.class_helpers import (
    attempt,
    build_reports,
    get_when_built,
    inputs_of,
    make_class,
    make_teacher,
    text_of,
    url,
)
from tests.classrooms.families.histories import pdf_text
from tests.classrooms.reports.attempts import dictated, drops_the_l

RANGE = "?start=2020-01-01"
POLL = {"HX-Request": "true", "HX-Trigger": "report-progress"}
CLASS_PAGES = (
    "class-reports",
    "spelling-map",
    "blend-map",
    "gradebook",
    "export-reports",
    "word-sorts",
)


@pytest.fixture
def page(classroom):
    return url("class-reports", classroom) + RANGE


@pytest.fixture
def right_words(client, maya, page):
    """Open the class's range, and return the words that Maya's part of it has as right."""

    def read():
        reports = get_when_built(client, page).context["reports"]
        return {*next(each for each in reports if each.student == maya).detail.words_made}

    return read


@pytest.fixture
def pdfs(client, classroom):
    """Download the zip, and return each file's text by the first word of its name."""

    def download():
        archive = ZipFile(io.BytesIO(get_when_built(client, url("class-pdfs", classroom)).content))
        return {name.split()[0]: pdf_text(archive.read(name)) for name in archive.namelist()}

    return download


def is_waiting(response):
    return b'id="report-progress"' in response.content


def let_pass(time):
    ReportJob.objects.update(requested_at=F("requested_at") - time, built_at=F("built_at") - time)


@pytest.mark.parametrize("name", [*CLASS_PAGES, "student-report", "conference", "class-pdfs"])
def test_a_slow_report_waits_for_the_task(client, classroom, maya, name):
    address = url(name, maya if name in ("student-report", "conference") else classroom) + RANGE

    waiting = client.get(address)
    assert is_waiting(waiting)
    assert '<noscript><meta http-equiv="refresh"' in waiting.text

    tasks.run_report_jobs()
    assert not is_waiting(client.get(address))


def test_asking_twice_makes_one_job_a_student_and_one_task(
    client, maya, page, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as enqueued:
        for address in (page, page, url("student-report", maya) + RANGE):
            client.get(address)

    assert ReportJob.objects.count() == 3
    assert len(enqueued) == 1


def test_a_sweep_finds_the_jobs_of_a_lost_task():
    assert tasks.run_report_jobs.name in app.conf.beat_schedule


def test_the_partial_counts_students_and_then_opens_the_page(client, maya, page):
    get_when_built(client, url("student-report", maya) + RANGE)

    partial = client.get(page, headers=POLL)
    assert "1 of 3 students done" in text_of(partial)
    assert "<html" not in partial.text

    tasks.run_report_jobs()
    assert client.get(page, headers=POLL).headers["HX-Refresh"] == "true"


def test_the_partial_starts_a_finished_download(client, classroom):
    address = url("export-reports", classroom) + RANGE
    get_when_built(client, address)

    assert 'id="report-download"' in client.get(address, headers=POLL).text
    started = client.get(address, headers=POLL | {"HX-Trigger": "report-download"})
    assert started.headers["HX-Redirect"] == address


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda row: judgments.strike(row, struck=True), {"cat"}),
        (lambda row: intended_words.correct(row, "slip"), {"cat"}),
        (lambda row: build_reports(attempt(row.student, "frog").student), {"cat", "sip", "frog"}),
    ],
    ids=["strike", "correction", "session's end"],
)
def test_a_change_to_the_attempts_rebuilds_a_range(client, maya, page, right_words, change, words):
    attempt(maya, "cat")
    sip = attempt(maya, "sip")
    build_reports(maya)
    assert right_words() == {"cat", "sip"}

    change(sip)

    assert "2 of 3 students done" in text_of(client.get(page))
    assert right_words() == words


def test_a_range_opens_during_play_and_has_the_new_attempts_next_time(
    client, maya, page, right_words
):
    attempt(maya, "cat")
    client.get(page)
    tasks.run_report_jobs()
    attempt(maya, "frog")
    assert not is_waiting(client.get(page))

    let_pass(jobs.COLLECT_WITHIN)
    assert right_words() == {"cat", "frog"}


def test_a_result_is_used_again_while_nothing_changes(client, maya, page):
    attempt(maya, "cat")
    build_reports(maya)
    get_when_built(client, page)

    let_pass(timedelta(minutes=5))
    tasks.clean_up()

    assert not is_waiting(client.get(page))


def test_results_expire(client, page):
    get_when_built(client, page)

    let_pass(jobs.EXPIRES_AFTER)
    tasks.clean_up()

    assert not ReportJob.objects.exists()


@pytest.mark.parametrize(
    ("change", "text"),
    [
        (lambda maya, by: parent_pages.set_note(maya, "Well done", by=by), "Well done"),
        (lambda maya, by: parent_pages.set_language(maya, "es"), "palabras"),
        (lambda maya, by: Student.objects.filter(pk=maya.pk).update(given="Maya Jo"), "Maya Jo’s"),
        (
            lambda maya, by: judgments.overrule(maya, "short-a", Strand.SPELLING, Status.SECURE),
            "Spells this well",
        ),
        (lambda maya, by: queue.queue_reports([attempt(maya, "twig").student_id]), "twig"),
    ],
    ids=["note", "language", "name", "overrule", "pending report"],
)
def test_the_zip_has_the_latest_of_everything(teacher, maya, pdfs, change, text):
    attempt(maya, "cat")
    build_reports(maya)
    assert text not in pdfs()["Maya"]

    change(maya, teacher)

    assert text in pdfs()["Maya"]


def test_an_erased_student_leaves_no_result_and_is_in_no_zip(maya, pdfs):
    pdfs()

    erase_student(maya)

    assert not ReportJob.objects.filter(student=maya.pk).exists()
    assert set(pdfs()) == {"Leo", "Zoë"}


def test_a_moved_student_leaves_the_zip(teacher, maya, pdfs):
    pdfs()

    enrollment.move_student(maya, to=make_class(teacher, name="Room 13"))

    assert set(pdfs()) == {"Leo", "Zoë"}


def test_a_range_follows_a_merge(client, maya, leo, page, right_words):
    attempt(maya, "cat")
    attempt(leo, "frog")
    build_reports(maya, leo)
    get_when_built(client, page)

    enrollment.merge_students(kept=maya, duplicate=leo)

    assert right_words() == {"cat", "frog"}


@pytest.mark.parametrize("name", ["class-reports", "class-pdfs"])
def test_a_failed_job_says_so_and_can_be_tried_again(client, classroom, maya, name):
    address, retry = url(name, classroom) + RANGE, url("retry-report-jobs", classroom)
    unreadable = attempt(maya, "frog", laid=7)
    queue.queue_reports([maya.pk])
    for _poll in range(2 * MAX_FAILURES):
        client.get(address)
        tasks.run_report_jobs()

    failed = client.get(address)
    assert "could not be made for Maya Brindlow." in text_of(failed)
    assert not is_waiting(failed)

    unreadable.delete()
    assert client.post(retry, inputs_of(failed, retry)).url == address
    assert b"Try again" not in get_when_built(client, address).content
    assert not is_waiting(client.get(address))


def test_trying_again_leads_to_no_other_site(client, classroom):
    answer = client.post(url("retry-report-jobs", classroom), {"next": "//elsewhere.invalid/"})

    assert answer.url == url("class-reports", classroom)


def test_a_built_result_opens_only_for_those_entitled(client, classroom, page, pdfs):
    pdfs()
    get_when_built(client, page)
    specialist = make_teacher("specialist")
    client.force_login(specialist)
    assert client.get(page, headers=POLL).status_code == 404

    Membership.objects.create(classroom=classroom, teacher=specialist, role="specialist")
    assert client.get(url("class-pdfs", classroom)).status_code == 404


def test_a_conference_that_is_waiting_leads_nowhere(client, classroom, maya):
    waiting = client.get(url("conference", maya) + RANGE)

    assert url("classroom", classroom) not in waiting.text
    assert "Sign out" not in waiting.text


def test_a_skills_attempts_wait_once_and_keep_the_teachers_message(client, maya):
    drops_the_l(maya)
    skill = url("student-tries", maya) + "?strand=spelling&skill="
    client.post(url("overrule", maya), {"skill": "l-blends", "strand": "spelling"})
    assert is_waiting(client.get(skill + "l-blends"))

    assert "Saved." in get_when_built(client, skill + "l-blends").text
    assert not is_waiting(client.get(skill + "short-a"))


def test_every_try_is_listed_at_once_a_page_at_a_time(client, maya):
    now = timezone.now()
    made = [dictated(maya, "cat", made_at=now - timedelta(days=days)) for days in range(52)]

    last = client.get(url("student-tries", maya), {"page": 2})

    assert [each["row"].pk for each in last.context["tries"]] == [each.pk for each in made[50:]]
