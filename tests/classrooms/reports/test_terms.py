from datetime import date, timedelta

import pytest
from django.utils import timezone

from classrooms.models import Report
from classrooms.reports import judgments, services, terms
from classrooms.reports.learner import Status, Strand, Term
from classrooms.roster import enrollment
from tests.classrooms.class_helpers import build_reports, inputs_of, make_class, url
from tests.classrooms.reports.children import EASY, L_AND_R, NO_L_OR_R, exported, read, weekly


def day(days_ago):
    return timezone.localdate() - timedelta(days=days_ago)


def fall_and_winter():
    return [Term("Fall", day(100), day(20)), Term("Winter", day(19), day(-60))]


def rows(*given):
    fields = {"form-TOTAL_FORMS": len(given), "form-INITIAL_FORMS": 0}
    for number, row in enumerate(given):
        names = (f"form-{number}-{name}" for name in ("name", "first", "last"))
        fields.update(zip(names, row, strict=True))
    return fields


@pytest.fixture
def grew(maya):
    """Maya lacked l-blends and r-blends in the fall, and has learned them since."""
    weekly(maya, *[f"{EASY} {NO_L_OR_R}"] * 4, *[f"{EASY} {L_AND_R}"] * 3)
    return maya


def set_terms(classroom):
    terms.set_terms(classroom, fall_and_winter())
    services.build_pending_reports()


@pytest.mark.parametrize("plan", terms.PLANS)
@pytest.mark.parametrize("today", [date(2027, 7, 20), date(2027, 12, 31), date(2028, 6, 30)])
def test_the_usual_terms_cover_the_school_year_without_a_gap(plan, today):
    first, *_, last = usual = terms.usual_terms(plan, today)

    assert (first.first, last.last) == (date(2027, 8, 1), date(2028, 6, 30))
    assert [each.last + timedelta(days=1) for each in usual[:-1]] == [t.first for t in usual[1:]]


def test_one_tap_sets_this_years_terms_keeps_old_ones_and_queues_the_reports(client, classroom):
    classroom.terms.create(name="Old", first=date(2020, 1, 1), last=date(2020, 6, 1))

    for plan in ("Four quarters", "Three terms"):
        client.post(url("set-terms", classroom), {"plan": plan})

    assert [each.name for each in classroom.terms.all()] == ["Old", "Fall", "Winter", "Spring"]
    assert Report.objects.filter(pending_since__isnull=False).count() == 3


def test_a_term_is_renamed_or_removed_in_its_row(client, classroom):
    set_terms(classroom)
    fields = inputs_of(client.get(url("set-terms", classroom)), None)
    del fields["csrfmiddlewaretoken"]
    emptied = dict.fromkeys(("form-1-name", "form-1-first", "form-1-last"), "")

    client.post(url("set-terms", classroom), fields | emptied | {"form-0-name": "Autumn"})

    assert terms.terms_of(classroom) == [Term("Autumn", day(100), day(20))]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        (rows(("Mine", "2026-09-01", "")), "Fill this in"),
        (rows(("Mine", "2026-09-01", "2026-08-01")), "cannot come before"),
        (rows(("Mine", "soon", "0001-01-01")), "Give a date"),
        (
            rows(("Mine", "2026-09-01", "2026-12-01"), ("Next", "2026-12-01", "2027-02-01")),
            "Next begins before Mine has ended",
        ),
        (rows(*[("Mine", f"{y}-01-01", f"{y}-02-01") for y in range(2010, 2023)]), "up to 12"),
        ({"plan": "Nine terms"}, "Open this page again"),
    ],
)
def test_terms_that_make_no_sense_are_explained_and_not_lost(client, classroom, fields, problem):
    page = client.post(url("set-terms", classroom), fields)

    assert problem in page.text
    assert "plan" in fields or 'value="Mine"' in page.text
    assert not classroom.terms.exists()


def test_pages_and_the_export_give_each_status_at_a_terms_end(client, classroom, grew):
    set_terms(classroom)

    assert "Fall Winter, so far" in (text := read(client, "student-progress", grew))
    assert "L-blends Needs help Secure" in text
    for term, count in ((day(100), 2), (day(19), 0)):
        found = client.get(url("term-report", classroom), {"term": term}).context["map"]
        assert sum(found.needing_help) == count
    statuses = {(r["Term"], r["Name"]): r["Status"] for r in exported(client, grew, "term")}
    assert statuses["Fall", "L-blends"] == statuses["Fall", "R-blends"] == "Needs help"
    assert statuses["Winter", "L-blends"] == "Secure"
    assert statuses["Fall", "sl"] in ("Watch", "Needs help")


def test_an_overrule_does_not_change_a_term_that_had_ended(client, classroom, grew):
    set_terms(classroom)

    judgments.overrule(grew, "l-blends", Strand.SPELLING, Status.GROWING)

    assert "L-blends Needs help Growing" in read(client, "student-progress", grew)


def test_what_is_not_yet_taught_needed_no_help_in_an_earlier_term(client, classroom, grew):
    set_terms(classroom)
    weekly(grew, NO_L_OR_R)

    judgments.set_untaught(classroom, ["l-blends"])

    rows = [row for row in exported(client, grew, "term") if row["Name"] == "L-blends"]
    assert {row["Status"] for row in rows} == {"Not yet taught"}


def test_a_term_in_which_a_child_did_nothing_keeps_their_status(classroom, maya, time_machine):
    terms.set_terms(classroom, [spring := Term("Spring", day(-10), day(-50))])
    weekly(maya, NO_L_OR_R)
    time_machine.move_to(timezone.now() + timedelta(days=60))

    report = services.latest_report(classroom.students.get(pk=maya.pk))

    assert terms.verdicts_at(report, spring, ["l-blends"]) == ["needs-help"]


def test_a_moved_student_has_the_terms_of_the_new_class(client, teacher, grew):
    terms.set_terms(other := make_class(teacher, name="Room 2"), fall_and_winter())
    build_reports(grew)

    enrollment.move_student(grew, to=other)
    services.build_pending_reports()

    assert "L-blends Needs help Secure" in read(client, "student-progress", grew)
