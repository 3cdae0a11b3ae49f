import pytest

from classrooms import tasks
from classrooms.models import Report
from classrooms.models.reports import MAX_FAILURES, REPORT_FORMAT
from classrooms.reports import queue, services
from classrooms.reports.learner import measure
from tests.classrooms.class_helpers import attempt, build_reports, text_of, url
from tests.classrooms.families.histories import pdf_text
from tests.classrooms.reports.attempts import drops_the_l


def test_a_repeated_task_makes_the_same_report(maya):
    drops_the_l(maya)
    build_reports(maya)
    first = Report.objects.get().content

    queue.queue_reports([maya.pk])
    tasks.build_pending_reports()
    tasks.build_pending_reports()

    assert Report.objects.get().content == first


def test_an_interrupted_task_leaves_the_rest_pending_and_shows_its_progress(
    client, classroom, monkeypatch
):
    begun = []

    def stopped_at_the_second(rows, **keywords):
        begun.append(rows)
        if len(begun) == 2:
            raise SystemExit
        return measure(rows, **keywords)

    monkeypatch.setattr(services, "measure", stopped_at_the_second)
    client.post(url("rebuild-reports", classroom))
    with pytest.raises(SystemExit):
        tasks.build_pending_reports()

    assert "1 of 3 ready" in text_of(client.get(url("class-reports", classroom)))
    tasks.build_pending_reports()
    assert Report.objects.filter(pending_since=None).count() == 3


def test_a_try_made_while_a_report_is_built_is_not_lost(maya, monkeypatch):
    def overtaken(rows, **keywords):
        attempt(maya, "frog")
        queue.queue_reports([maya.pk])
        return measure(rows, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(services, "measure", overtaken)
        build_reports(maya)
    tasks.build_pending_reports()

    assert services.latest_report(maya).detail.words_made == ("frog",)


@pytest.mark.parametrize("retry", ["rebuild-reports", "rebuild-report"])
def test_a_failed_report_is_shown_left_alone_and_can_be_retried(client, maya, leo, caplog, retry):
    unreadable = attempt(maya, "frog", laid=7)
    attempt(leo, "frog")
    build_reports(maya, leo)
    for _sweep in range(10):
        tasks.build_pending_reports()
    pages = url("class-reports", maya.classroom), url("student-report", maya)

    assert caplog.text.count("could not be built") == MAX_FAILURES
    assert "Leo Tesmond Give a spelling check" in text_of(client.get(pages[0]))
    for page in map(client.get, pages):
        assert "could not be made" in page.text
        assert 'hx-select="#report"' not in page.text

    unreadable.delete()
    client.post(url(retry, maya if retry == "rebuild-report" else maya.classroom))
    tasks.build_pending_reports()
    assert not any("could not be made" in client.get(page).text for page in pages)


@pytest.fixture
def outdated(maya):
    """Maya's report is of an older format, which today's code could not decode."""
    attempt(maya, "frog")
    build_reports(maya)
    Report.objects.update(format=REPORT_FORMAT - 1, content={"spelling": "of another shape"})


@pytest.mark.parametrize("name", ["student-report", "preview-parent-page", "print-student"])
def test_a_report_of_an_older_format_is_shown_as_pending_and_queued(client, maya, outdated, name):
    text = text_of(client.get(url(name, maya)))

    assert "being made" in text
    assert "No activity" not in text
    assert Report.objects.get().pending_since


def test_a_pdf_waits_for_a_report_of_an_older_format(client, maya, outdated):
    assert "0 of 1 student done" in text_of(client.get(url("student-pdf", maya)))
    tasks.build_pending_reports()
    assert "frog" in pdf_text(client.get(url("student-pdf", maya)).content)


def test_the_sweep_rebuilds_a_report_of_an_older_format(maya, outdated):
    tasks.build_pending_reports()

    assert Report.objects.get().format == REPORT_FORMAT
    assert services.latest_report(maya).detail.words_made == ("frog",)
