import csv
import io
import re

import pytest
from django.utils import timezone

from classrooms.reports import maps, services
from classrooms.reports.groups import needs_of
from classrooms.reports.statuses import Status
from tests.classrooms.class_helpers import (
    attempt,
    build_reports,
    get_when_built,
    make_class,
    text_of,
    url,
)
from tests.classrooms.reports.attempts import ago, built, dictated, drops_the_l, masters_l_blends
from words.lexicon import standard_lexicon

CLASS_PAGES = ("class-reports", "spelling-map", "blend-map", "session-list", "export-reports")
STUDENT_PAGES = ("student-report", "conference", "student-tries")


@pytest.fixture
def played(maya, leo):
    masters_l_blends(leo)
    drops_the_l(maya, session_id=2)
    attempt(maya, "clim", "wrong", blend="cl", session_id=3)
    build_reports(maya, leo)


def test_the_class_page_says_what_to_teach_to_whom_with_which_words(client, classroom, played):
    text = text_of(client.get(url("class-reports", classroom)))

    assert re.search("L-blends 1 student L.1.2.d, RF.1.3 .*Who Maya They wrote .*for plum", text)
    assert re.search("Teach with( [bcfgps]l[a-z]+){8} ", text)


def test_the_commonest_errors_count_children_and_tries(client, classroom, maya, leo, zoe):
    for student, written in ((maya, "sip"), (leo, "sip"), (zoe, "slip")):
        dictated(student, written, "slip")
    build_reports(maya, leo, zoe)

    text = text_of(client.get(url("class-reports", classroom)))

    assert "sl- L-blends 2 of 3 tries, by 2 students sip for slip ×2" in text


@pytest.mark.parametrize(("needing", "sizes"), [(6, [6]), (7, [3, 4]), (9, [9])])
def test_a_group_has_six_at_most_unless_most_of_the_class_needs_it(teacher, needing, sizes):
    classroom = make_class(teacher, "\n".join(f"Kid{letter}" for letter in "abcdefghijklmnop"))
    students = list(classroom.students.all())
    for student in students[:needing]:
        drops_the_l(student)
    build_reports(*students)

    [need] = needs_of(services.class_reports(classroom), standard_lexicon())

    assert [len(group) for group in need.groups] == sizes
    assert need.is_whole_class is (needing == 9)


def test_the_maps_have_each_student_by_feature_and_by_blend(classroom, played):
    latest = services.class_reports(classroom)

    by_feature = {
        student.given: cell.status
        for student, cells in maps.spelling_map(latest).rows
        for column, cell in cells
        if column.code == "l-blends"
    }
    by_blend = [
        (student.given, column.title, cell.tries)
        for student, cells in maps.blend_map(latest).rows
        for column, cell in cells
        if cell.tries
    ]

    assert by_feature == {"Leo": Status.SECURE, "Maya": Status.NEEDS_HELP, "Zoë": Status.NOT_ENOUGH}
    assert by_blend == [("Maya", "All", 1), ("Maya", "cl", 1)]


def test_a_session_has_its_summary_before_any_report_is_built(client, classroom, maya, leo):
    dictated(maya, "sip", "slip", session_id=7)
    dictated(leo, "slip", session_id=7)
    dictated(leo, "cat", session_id=8)

    text = text_of(client.get(url("session-summary", classroom, 7)))

    assert "Misses L-blends 1 of 2 sip for slip" in text
    assert "Leo Tesmond 1 of 1 Maya Brindlow 0 of 1 sip" in text
    assert "No tries in this session: Zoë" in text


@pytest.mark.parametrize("session_id", [2, 2**63 - 1])
def test_a_session_of_another_class_shows_nothing(client, teacher, played, session_id):
    page = client.get(url("session-summary", make_class(teacher, "Ida"), session_id))

    assert "recorded no tries" in page.text


def test_a_date_range_leaves_other_days_out_and_links_keep_it(client, classroom, maya):
    drops_the_l(maya, made_at=ago(30))
    dictated(maya, "cat")
    build_reports(maya)
    start = timezone.localdate(ago(7))

    page = get_when_built(client, url("class-reports", classroom), {"start": start})

    assert "Maya Brindlow 1 of 1" in text_of(page)
    assert "nobody who needs help" in page.text
    assert f"{url('student-report', maya)}?start={start}" in page.text


@pytest.mark.parametrize(
    "query",
    [
        {"start": "soon", "end": "2026-02-30"},
        {"start": "0001-01-01", "end": "9999-12-31"},
        {"start": "2026-02-02", "end": "2026-02-01", "page": "9" * 5000, "skill": "<b>"},
    ],
)
def test_dates_that_make_no_range_are_explained(client, classroom, maya, played, query):
    for name in CLASS_PAGES:
        assert client.get(url(name, classroom), query).status_code == 200
    for name in STUDENT_PAGES:
        assert client.get(url(name, maya), query).status_code == 200
    assert 'class="problem"' in client.get(url("student-report", maya), query).text


def test_the_export_opens_rightly_in_excel(client, classroom, maya, played):
    classroom.students.filter(pk=maya.pk).update(given="=Maya")

    content = client.get(url("export-reports", classroom)).content
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))

    assert content.startswith(b"\xef\xbb\xbf")
    row = next(each for each in rows if each["Status"] == "Needs help")
    assert list(row.values())[:8] == [
        *("'=Maya Brindlow", "Spelling", "L-blends", "L.1.2.d", "Needs help", "no", "0", "4")
    ]
    assert "sip for slip" in row["Words missed"]
    assert rows[-1]["Student"] == "Zoë Quillfeather"


def test_a_conference_shows_no_other_child_and_leads_to_none(client, maya, leo, played):
    client.post(url("archive-student", leo))  # it leaves a message with his name

    page = client.get(url("conference", maya))

    assert "sip for slip" in text_of(page)
    assert not re.search("Leo|Zoë", page.text)
    assert re.findall(r'<a [^>]*href="([^"]*)"', page.text) == [url("student-report", maya)]


def test_every_figure_leads_to_its_words_and_says_what_did_not_count(client, maya, played):
    built(maya, "FLag", aided=True)
    built(maya, "FRG", "wrong", intended="frog", intent="guessed")
    behind = f"{url('student-tries', maya)}?skill=l-blends&amp;strand=spelling"
    assert behind in client.get(url("student-report", maya)).text

    text = text_of(get_when_built(client, behind.replace("&amp;", "&")))

    assert "Needs help 0 of 4 right" in text
    assert "flag right Not counted: with help" in text
    assert "frg" not in text
    assert "perhaps for frog Unconfirmed guess" in text_of(client.get(url("student-tries", maya)))
