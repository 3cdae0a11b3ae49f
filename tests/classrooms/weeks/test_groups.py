"""Making groups, adopting a placement's, and how they follow a move, a merge and an export."""

import io
from zipfile import ZipFile

import pytest

from classrooms.models import Group, UntaughtRecord, Week
from classrooms.privacy import erasure, export
from classrooms.reports.learner.steps import STEPS
from classrooms.reports.placement_groups import _first_lesson_for, adopt_groups, suggest_groups
from classrooms.roster import enrollment
from classrooms.weeks.groups import group_of
from classrooms.weeks.lesson_order import lesson_named
from classrooms.weeks.planning import move_lesson
from classrooms.weeks.regrouping import add_group
from tests.classrooms.class_helpers import get_when_built, make_class, text_of, url
from tests.classrooms.reports.children import EASY, NO_L_OR_R, NO_VOWELS, check
from tests.classrooms.weeks.helpers import give, put, title_for


def save(client, classroom, data):
    return client.post(url("groups", classroom), data, follow=True)


def names_of(classroom):
    return [each.name for each in classroom.groups.all()]


def test_there_can_be_five_groups_and_a_repeated_tap_adds_one(client, classroom):
    for number in (2, 2, 3, 4, 5):
        save(client, classroom, {"add": number})

    assert names_of(classroom) == list(Group.NAMES)
    assert "can have 5 groups" in text_of(save(client, classroom, {"add": 6}))


def test_a_new_group_has_the_weeks_that_the_whole_class_had(classroom, maple):
    give(maple, "sh", days_ago=7)
    give(add_group(classroom), "a-e")

    assert title_for(add_group(classroom)) == "sh"


def test_one_save_renames_and_places_and_leaves_alone_whom_it_does_not_name(
    client, classroom, willow, maya, leo
):
    leo.short_list = True
    put(leo, willow)

    chosen = {f"name-{willow.pk}": "Owls", f"group-{maya.pk}": willow.pk, f"short-{maya.pk}": "on"}
    save(client, classroom, chosen)

    stored = classroom.students.filter(group__name="Owls", short_list=True)
    assert set(stored) == {maya, leo}


@pytest.mark.parametrize(
    ("name", "message"),
    [("maple", "Another group has this name"), (" ", "Type a name"), ("n" * 21, "at most 20")],
)
def test_a_bad_name_says_why_and_keeps_her_taps(client, classroom, willow, maya, name, message):
    page = save(client, classroom, {f"name-{willow.pk}": name, f"group-{maya.pk}": willow.pk})

    assert message in text_of(page)
    assert page.context["form"][f"group-{maya.pk}"].value() == str(willow.pk)
    assert names_of(classroom) == ["Maple", "Willow"]


def test_a_deleted_groups_students_join_another_and_the_last_group_stays(
    client, classroom, maple, willow, maya
):
    give(willow, "ck")
    assert "3 students will join Willow" in text_of(save(client, classroom, {"delete": maple.pk}))

    for group in (maple, willow):
        client.post(url("delete-group", group))

    assert names_of(classroom) == ["Willow"]
    assert title_for(maya) == "ck"


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("short-vowel", "first-letters"),
        ("digraph", "sh"),
        ("blend", "st-sp-sk"),
        ("long-vowel", "a-e"),
        ("inflection", "er-est"),
        ("affix", "un-re"),
    ],
)
def test_a_start_has_a_first_lesson(step, code):
    assert _first_lesson_for(STEPS[step]).code == code


def test_every_step_in_the_order_has_a_first_lesson_and_none_comes_before_an_earlier_steps():
    steps = [step for step in STEPS.values() if step.rank is not None]

    grades = [_first_lesson_for(step).grade for step in steps]

    assert grades == sorted(grades)


def test_adopting_a_placement_ignores_the_lessons_and_keeps_an_absent_child_near_hers(
    classroom, maple, maya, leo, zoe
):
    give(maple, "ck", days_ago=7)
    check(maya, NO_VOWELS)
    check(leo, f"{EASY} {NO_L_OR_R}")
    for student in (maya, leo):
        student.attempts.update(session_id=7)
    suggestion = suggest_groups(classroom, 7)
    assert not suggestion.is_in_use(classroom)

    left = adopt_groups(classroom, suggestion)

    assert left == [zoe]
    assert title_for(maya).endswith("short a")
    assert title_for(leo) == title_for(zoe) == "Blends st, sp, sk and sc"
    assert Week.objects.filter(lesson="ck").count() == 2
    assert suggest_groups(classroom, 7).is_in_use(classroom)


def test_a_moved_student_joins_the_new_classs_first_group_and_keeps_a_shorter_list(
    teacher, willow, maya
):
    maya.short_list = True
    put(maya, willow)
    other = make_class(teacher, name="Room 2")

    enrollment.move_student(maya, to=other)

    maya.refresh_from_db()
    assert (group_of(maya), maya.short_list) == (other.groups.get(), True)


def test_a_merge_keeps_the_group_that_was_chosen_and_a_shorter_list(willow, maya, leo):
    leo.short_list = True
    put(leo, willow)

    enrollment.merge_students(kept=maya, duplicate=leo)

    assert (maya.group, maya.short_list) == (willow, True)


def test_erasing_leaves_no_record_of_a_student_or_a_class(classroom, maple, maya):
    give(maple, "sh")

    erasure.erase_student(maya)
    assert UntaughtRecord.objects.count() == 2

    erasure.erase_classroom(classroom)
    assert not any(each.objects.exists() for each in (Group, Week, UntaughtRecord))


def test_exports_have_groups_weeks_and_the_order(client, classroom, maple, willow, maya, leo):
    put(leo, willow)
    give(maple, "sh", days_ago=7)
    give(maple, "ck")
    move_lesson(classroom, lesson_named("a-e"), after=None)

    own = export.export(classroom.students.get(pk=maya.pk)).decode()
    answer = get_when_built(client, url("export-classroom", classroom))

    whole = ZipFile(io.BytesIO(answer.getvalue())).read("classroom.csv").decode()
    own, whole = own.replace('"', ""), whole.replace('"', "")
    assert "Spelling group,Maple" in own
    assert ",sh," in own
    assert "Willow" not in own
    for row in ("Leo,Tesmond,Willow", "Maple,ck", ",sh,", "1,Long a with silent e"):
        assert row in whole
