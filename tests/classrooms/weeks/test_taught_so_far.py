"""A group's lesson decides what its children's reports treat as not yet taught."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms.families.report import family_report, inputs_of
from classrooms.models import Student
from classrooms.reports import judgments, terms
from classrooms.reports.check_words import follow_ups_for, reports_of, words_for_check
from classrooms.reports.learner import Term
from classrooms.reports.learner.word_choice import skills_of
from classrooms.roster import enrollment
from classrooms.weeks.planning import set_week
from classrooms.weeks.regrouping import delete_group
from tests.classrooms.class_helpers import build_reports, make_class, text_of, url
from tests.classrooms.reports.attempts import ago
from tests.classrooms.reports.children import (
    EASY,
    L_AND_R,
    NO_L_OR_R,
    NO_VOWELS,
    check,
    exported,
    read,
    weekly,
)
from tests.classrooms.weeks.helpers import give, put

NO_SILENT_E = "cak:cake bik:bike hom:home cut:cute lak:lake"


def fresh(student):
    return Student.objects.get(pk=student.pk)


def test_lessons_stand_in_for_the_marks_only_in_the_groups_that_have_one(
    client, classroom, maple, willow, maya, leo
):
    judgments.set_untaught(classroom, ["short-e"])
    put(leo, willow)
    give(maple, "ck")

    by_lessons = judgments.untaught_for(fresh(maya))

    assert by_lessons >= {"l-blends", "silent-e", "harder-heart-words"}
    assert by_lessons.isdisjoint({"short-e", "digraphs", "ck-ff-ll-ss", "heart-words"})
    assert judgments.untaught_for(fresh(leo)) == {"short-e"}
    page = text_of(client.get(url("not-yet-taught", classroom)))
    assert "Maple, up to “ck”" in page
    assert "These marks apply only to Willow" in page


def test_the_last_lesson_leaves_nothing_untaught(maple, maya):
    give(maple, "tion")

    assert judgments.untaught_for(fresh(maya)) == set()


def test_a_miss_is_a_need_once_its_lesson_comes_in_pages_exports_and_pdfs(client, maple, maya):
    weekly(maya, f"{EASY} {NO_L_OR_R}")
    seen, fingerprints = [], []
    for code in ("ck", "l-blends"):
        give(maple, code)
        rows = exported(client, maya, "skill")
        seen.append(next(row["Status"] for row in rows if row["Skill"] == "L-blends"))
        seen.append("Needs help with" in read(client, "blend-report", maya))
        fingerprints.append(inputs_of(fresh(maya)))

    assert seen == ["Not yet taught", False, "Needs help", True]
    assert fingerprints[0] != fingerprints[1]


def test_a_strong_child_in_an_early_group_keeps_her_real_start_and_her_blends(client, maple, maya):
    weekly(maya, f"{EASY} {L_AND_R} {NO_SILENT_E}")

    give(maple, "short-i")

    spelling = read(client, "student-report", maya)
    assert "Start here Long vowels Comes next Why It is the first thing missed" in spelling
    assert "lessons have not reached this yet" in spelling
    assert "Blends are secure" in read(client, "blend-report", maya)
    lines = family_report(fresh(maya)).first_screen.lines
    assert "coming next" in str(lines[0].sentence)
    assert lines[1].tone == "good"


def test_a_child_placed_at_blends_is_not_told_that_they_are_fine(client, maple, maya):
    weekly(maya, f"{EASY} {NO_L_OR_R} stop swim snap skip")

    give(maple, "st-sp-sk")

    assert "Start here L-blends Comes next" in read(client, "student-report", maya)
    assert "Next to teach: L-blends" in (report := read(client, "blend-report", maya))
    assert "0 of 0" not in report
    assert "Blends Growing" in read(client, "class-reports", maya.classroom)
    spelling, blends = family_report(fresh(maya)).first_screen.lines
    assert "coming next" in str(blends.sentence)
    assert "coming next" not in str(spelling.sentence)


def test_a_need_in_what_was_taught_comes_before_anything_later(client, maple, maya):
    weekly(maya, NO_VOWELS)

    give(maple, "ck")

    assert "Start here Short vowels Needs help" in read(client, "student-report", maya)


def test_a_beginner_is_not_sent_past_the_lessons_by_a_few_right_words(client, maple, maya):
    give(maple, "g-l-r")

    weekly(maya, "cat map bag hat sad lap rag tap")

    assert "Digraphs Comes next" not in read(client, "student-report", maya)


def test_a_class_check_has_nothing_that_one_group_lacks_and_follow_ups_go_further(
    classroom, maple, willow, leo
):
    put(leo, willow)
    give(maple, "five-vowels")
    give(willow, "oa-ow")
    untaught = judgments.untaught_for(classroom.students.get(given="Maya"))

    words = [each.word for each in words_for_check(classroom, None)]

    assert len(words) == 10
    assert all(untaught.isdisjoint(skills_of(word)) for word in words)
    own = words_for_check(classroom, None, reports=reports_of(classroom, willow))
    assert any(untaught & skills_of(each.word) for each in own)
    assert any(untaught & skills_of(word) for word in follow_ups_for(leo.pk, 3, words))


@pytest.mark.parametrize(
    ("then", "later", "status"), [("ck", "dr-tr", "Not yet taught"), ("dr-tr", "ck", "Needs help")]
)
@pytest.mark.parametrize("change", ["lesson", "group", "deleted group", "class", "no lesson"])
def test_a_past_term_keeps_what_had_been_taught_by_its_end(
    client, teacher, classroom, maple, willow, maya, then, later, status, change
):
    other = make_class(teacher, name="Room 2")
    for each in (classroom, other):
        terms.set_terms(each, [Term("Fall", ago(90).date(), ago(30).date())])
    for group, code in ((maple, then), (willow, later), (other.groups.get(), later)):
        give(group, code, days_ago=60)
    check(maya, f"{EASY} {NO_L_OR_R}", days_ago=40)

    {
        "lesson": lambda: give(maple, later),
        "group": lambda: put(maya, willow),
        "deleted group": lambda: delete_group(maple),
        "class": lambda: enrollment.move_student(maya, to=other),
        "no lesson": lambda: set_week(maple, None),
    }[change]()

    build_reports(maya)
    rows = exported(client, fresh(maya), "term")
    assert [row["Status"] for row in rows if row["Name"] == "L-blends"] == [status]


def test_the_years_picture_turns_to_a_need_on_the_day_of_the_lesson(client, maple, maya):
    give(maple, "ck", days_ago=30)
    give(maple, "l-blends", days_ago=10)
    weekly(maya, *[f"{EASY} {NO_L_OR_R}"] * 4)

    year = client.get(url("student-progress", maya)).context["year"]

    (bars,) = [each.bars for each in year.timelines if each.line.code == "l-blends"]
    assert [bar.verdict for bar in bars] == ["not-yet-taught", "needs-help"]
    assert bars[1].since == ago(10).date()


@pytest.mark.parametrize("page", ["class-reports", "term-report", "groups", "classroom"])
def test_class_pages_make_no_query_for_each_child(client, teacher, page):
    def queries(size):
        classroom = make_class(teacher, "\n".join(f"Kid{chr(97 + n)} Oak" for n in range(size)))
        terms.set_terms(classroom, [Term("Fall", ago(90).date(), ago(30).date())])
        give(classroom.groups.get(), "ck", days_ago=60)
        for student in classroom.students.all():
            weekly(student, "cat")
        with CaptureQueriesContext(connection) as made:
            assert client.get(url(page, classroom)).status_code == 200
        return len(made)

    assert queries(2) == queries(5)
