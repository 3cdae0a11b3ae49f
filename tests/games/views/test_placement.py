"""Placement, from the teacher's form to the suggested groups."""

import pytest

from classrooms.models import Attempt, Group
from classrooms.reports import services
from classrooms.reports.placement_groups import suggest_groups
from classrooms.weeks.groups import members_of
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_of
from classrooms.word_lists import rulings
from games.models import GameSession
from games.sessions import controls, lifecycle
from tests.games.driver import make_class
from tests.games.views.browsers import holding, signed_in, teacher_of, words_on
from words.placement import FORMS, MOST_MISSES

FALL = tuple(FORMS["fall"].split())


def placement(make_driver, children=1, *, recorded=True):
    options = {"words": FALL, "recorded": recorded, "placement": True}
    return make_driver("check", children=children, options=options)


def spell(driver, child, answers):
    for letters in answers:
        driver.move(child, type="spell", letters=letters)


def first_letters(words):
    return [word[0] for word in words]


def score_of(classroom, number=0):
    services.build_pending_reports()
    [score] = services.class_reports(classroom)[number].checks
    return score.right, score.asked, score.unanswered


def test_a_new_class_is_offered_a_placement_first_and_still_starts_a_game_in_one_tap(db):
    classroom = make_class(2)
    teacher, path = signed_in(classroom.teachers.get()), f"/classrooms/{classroom.pk}/"

    page = words_on(teacher.get(path))
    teacher.post(f"{path}play/peas/", {"preset": "gentle"})
    teacher.post(f"{path}placement/", {"season": "fall", "reader": "paper"})

    assert page.index("Set up a placement") < page.index("Pea Pods")
    assert lifecycle.open_sessions(classroom).get().game == "peas"
    assert "Set up a placement" not in words_on(teacher.get(path))


@pytest.mark.parametrize("reader", ["recorded", "teacher", "paper"])
def test_each_way_gives_the_chosen_form_without_a_word_that_the_class_refuses(db, reader):
    classroom = make_class(1)
    refused, *words = FORMS["spring"].split()
    rulings.rule_on(classroom=classroom, text=refused, accepted=False)

    fields = {"season": "spring", "reader": reader}
    signed_in(classroom.teachers.get()).post(f"/classrooms/{classroom.pk}/placement/", fields)

    session = GameSession.objects.get()
    assert (session.title, session.options["words"]) == ("Placement", words)
    assert session.options["recorded"] == (reader == "recorded")


def test_a_child_stops_at_the_eighth_miss_and_the_rest_are_not_unanswered(make_driver):
    driver = placement(make_driver).begin()
    [child] = driver.children

    spell(driver, child, [*FALL[:2], *first_letters(FALL[2:9])])
    assert not driver.session.ended_at
    driver.move(child, type="skip")

    assert driver.session.ended_at
    assert score_of(driver.classroom) == (2, 2 + MOST_MISSES, 1)
    assert driver.replays()


def test_a_child_who_shares_a_tablet_stops_while_the_other_goes_on(make_driver):
    driver = placement(make_driver, 2)
    weak, strong = driver.children
    tablet = driver.join(weak)
    driver.join(strong, tablet, sharing=True)
    driver.start()
    assert "of 25" not in words_on(holding(tablet).get(f"/play/{driver.id}/"))

    for number, word in enumerate(FALL):
        spell(driver, weak, [word[0]] * (number < MOST_MISSES))
        spell(driver, strong, [word])

    assert [score_of(driver.classroom, n) for n in (0, 1)] == [(0, MOST_MISSES, 0), (25, 25, 0)]


def test_a_class_with_one_tablet_takes_a_placement_in_turns(make_driver):
    driver = placement(make_driver, 3)
    tablet = driver.join(driver.children[0])
    driver.start()

    for child in driver.children:
        assert not driver.session.ended_at
        driver.join(child, tablet)
        spell(driver, child, first_letters(FALL[:MOST_MISSES]))
        page = words_on(holding(tablet).get(f"/play/{driver.id}/"))
        assert ("Next child’s turn" in page) == (child != driver.children[-1])

    assert driver.session.ended_at
    assert [score_of(driver.classroom, n) for n in range(3)] == [(0, MOST_MISSES, 0)] * 3


def test_with_a_tablet_for_nearly_everyone_a_placement_does_not_wait_for_the_absent(make_driver):
    driver = placement(make_driver, 4)
    driver.begin(driver.children[:3])

    for child in driver.children[:3]:
        spell(driver, child, first_letters(FALL[:MOST_MISSES]))

    assert driver.session.ended_at


def test_read_aloud_a_stopped_child_holds_nobody_up_and_a_latecomer_is_not_stopped(make_driver):
    driver = placement(make_driver, 3, recorded=False)
    weak, strong, late = driver.children
    driver.begin([weak, strong])
    for number in range(10):
        spell(driver, weak, [FALL[number][0]] * (number < MOST_MISSES))
        spell(driver, strong, [FALL[number]])
        driver.do(controls.advance_class_to, number + 1)

    driver.join(late)
    spell(driver, late, [FALL[10]])

    assert f"Word 11 of 25 {FALL[10]}" in words_on(
        teacher_of(driver).get(f"/sessions/{driver.id}/console/")
    )
    driver.do(lifecycle.end)
    assert score_of(driver.classroom) == (0, MOST_MISSES, 0)
    assert driver.attempts(late).get(outcome="right").intended == FALL[10]


def typed_in(classroom, rows):
    teacher = signed_in(classroom.teachers.get())
    teacher.post(f"/classrooms/{classroom.pk}/placement/", {"season": "fall", "reader": "paper"})
    session = GameSession.objects.get()
    students = classroom.students.order_by("pk")
    fields = {f"wrote-{each.pk}": row for each, row in zip(students, rows, strict=False)}
    return session, teacher.post(f"/sessions/{session.pk}/answers/", fields, follow=True)


def right_until(number):
    """Each later word has only its beginning and its first vowel."""
    later = [word[:2] + word[-1] * (len(word) > 3) for word in FALL[number : number + MOST_MISSES]]
    return [*FALL[:number], *later]


def test_a_placement_ends_in_at_most_five_groups_with_every_child_in_one(db):
    classroom = make_class(15)
    keys = ["qqzx", "zxzq", "xqqz", "qzzx", "xzqq"]

    session, page = typed_in(classroom, [*map(right_until, range(1, 26, 2)), keys])

    suggestion = suggest_groups(classroom, session.pk)
    assert 3 <= len(suggestion.groups) <= 5
    ranks = [each.rank for group in suggestion.groups for each in group.members]
    assert (len(ranks), ranks) == (13, sorted(ranks))
    assert [each.student.given for each in suggestion.unplaced] == ["Child 14"]
    assert all(name in words_on(page) for name in Group.NAMES[:3])
    assert "1 has not taken it Child 15" in words_on(page)


def test_one_tap_makes_the_groups_and_a_later_one_leaves_their_weeks_alone(db):
    classroom = make_class(14)
    session, _ = typed_in(classroom, [*map(right_until, range(1, 26, 2))])
    teacher, suggested = signed_in(classroom.teachers.get()), suggest_groups(classroom, session.pk)

    page = teacher.post(f"/sessions/{session.pk}/groups/", follow=True)

    assert "The test did not place Child 14" in words_on(page)
    for group, each in zip(classroom.groups.all(), suggested.groups, strict=True):
        assert {one.student for one in each.members} <= set(members_of(group))
        assert week_of(group).lesson == each.lesson
    set_week(group, None)
    teacher.post(f"/sessions/{session.pk}/groups/")
    assert not week_of(group).is_planned


def test_a_placement_of_one_newcomer_cannot_regroup_the_class(db):
    classroom = make_class(6)
    session, page = typed_in(classroom, [right_until(9)])

    signed_in(classroom.teachers.get()).post(f"/sessions/{session.pk}/groups/")

    assert "placed less than half the class" in words_on(page)
    assert not week_of(classroom.groups.get()).is_planned


def test_a_class_at_one_level_is_still_divided_in_three(db):
    classroom = make_class(8)

    session, _ = typed_in(classroom, [FALL] * 8)

    groups = suggest_groups(classroom, session.pk).groups
    assert sorted(len(group.members) for group in groups) == [2, 2, 4]


def test_the_gradebook_names_a_placement_and_gives_it_no_class_average(db):
    classroom = make_class(2)
    typed_in(classroom, [FALL, right_until(3)])
    services.build_pending_reports()

    page = signed_in(classroom.teachers.get()).get(f"/classrooms/{classroom.pk}/reports/checks/")

    assert "Placement Child 01 25 of 25 Child 02 3 of 11 Average Make-ups" in words_on(page)
    assert all(Attempt.objects.values_list("placement", flat=True))
