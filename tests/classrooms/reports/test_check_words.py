import pytest

from classrooms.reports import judgments
from classrooms.reports.check_words import least_known, words_for_check
from classrooms.word_lists import rulings
from tests.classrooms.class_helpers import build_reports
from tests.classrooms.reports.attempts import dictated, masters_l_blends
from words.features import marks_of
from words.skills import SKILLS


def words(classroom, code):
    return [each.word for each in words_for_check(classroom, code)]


def skills_in(listed):
    return [mark.skill for word in listed for mark in marks_of(word)]


def test_what_the_reports_know_comes_last_and_what_they_suspect_first(classroom):
    students = list(classroom.students.all())
    for student in students:
        masters_l_blends(student)
        dictated(student, "mad", "made")
    build_reports(*students)

    order = least_known(classroom)

    assert order[0] == "silent-e"
    assert order.index("l-blends") > order.index("r-blends")


@pytest.mark.parametrize("grade", range(6))
def test_a_check_suits_the_grade_and_skips_what_is_not_taught(classroom, grade):
    classroom.grade = grade
    judgments.set_untaught(classroom, ["short-e", "digraphs"])
    suited = {code for code, skill in SKILLS.items() if skill.grade <= grade}
    suited -= {"short-e", "digraphs"}

    mixed = words(classroom, None)

    assert set(least_known(classroom)) == suited
    assert len(set(mixed)) == 10
    assert set(skills_in(mixed)) <= suited


@pytest.mark.parametrize("code", ["l-blends", None])
def test_a_repeated_check_has_new_words(classroom, maya, code):
    first = words(classroom, code)
    for word in first:
        dictated(maya, word)

    assert len({*first, *words(classroom, code)}) == 20


def test_a_mixed_check_follows_up_a_miss(classroom, maya):
    before = skills_in(words(classroom, None)).count("silent-e")
    dictated(maya, "mad", "made")
    build_reports(maya)

    assert skills_in(words(classroom, None)).count("silent-e") > before


def test_a_word_that_the_class_refuses_is_never_dictated(classroom):
    first = words(classroom, "l-blends")[0]
    rulings.rule_on(classroom=classroom, text=first, accepted=False)

    assert first not in words(classroom, "l-blends")


def test_with_nothing_taught_there_is_nothing_to_check(classroom):
    judgments.set_untaught(classroom, SKILLS)

    assert least_known(classroom) == words(classroom, None) == []
