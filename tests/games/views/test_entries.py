"""Capitals, contractions, hyphens and two-word entries, from a check to its reports."""

import re
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from classrooms.models import Attempt, Student, WordList
from classrooms.reports import services
from games.models import GameSession
from games.planning.today.assignment import assignment_for
from games.sessions import lifecycle
from tests.classrooms.class_helpers import build_reports, url
from tests.games.views.browsers import tablets_of, teacher_of, words_on

ENTRIES = ("cat", "Monday", "didn't", "T-shirt", "ice cream")


@pytest.fixture
def take(make_driver):
    """Gives a check to two children, of whom the first answers."""

    def take(*answers, words=ENTRIES, **options):
        options = {"words": words, "recorded": True, **options}
        driver = make_driver("check", children=2, options=options)
        driver.begin(driver.children[:1])
        for letters in answers:
            driver.move(driver.children[0], type="spell", letters=letters)
        driver.do(lifecycle.end)
        build_reports(*driver.children)
        return driver

    return take


def marked():
    attempts = Attempt.objects.exclude(written="").order_by("pk")
    return list(attempts.values_list("written", "outcome"))


def extra_keys(page):
    return re.findall(r'class="sign[^>]*?(?:aria-label="(\w+)|><span>(\w+))', page.text)


@pytest.mark.parametrize(
    ("words", "capitals", "keys"),
    [
        (("cat", "dog"), True, []),
        (("cat", "Monday"), False, []),
        (("cat", "Monday"), True, ["Capital"]),
        (ENTRIES, True, ["Apostrophe", "Hyphen", "space", "Capital"]),
    ],
)
def test_every_word_gets_the_keys_that_any_word_needs(make_driver, words, capitals, keys):
    options = {"words": words, "capitals": capitals, "recorded": True}
    driver = make_driver("check", children=1, options=options)
    [tablet] = tablets_of(driver)
    driver.start()

    for word in words:
        assert list(map("".join, extra_keys(tablet.get(f"/play/{driver.id}/screen/")))) == keys
        driver.move(driver.children[0], type="spell", letters=word)


def test_where_capitals_do_not_count_no_report_shows_one_as_missed(take):
    take("Cat", "munday", "didn’t", "t-shirt", "ice cream ")

    assert marked() == [
        ("cat", "right"),
        ("Munday", "wrong"),
        ("didn't", "right"),
        ("T-shirt", "right"),
        ("ice cream", "right"),
    ]


def test_where_capitals_count_they_and_every_sign_must_be_right(take):
    take("Cat", "monday", "didnt", "T-shirt", "icecream", capitals=True)

    assert [outcome for _, outcome in marked()] == ["wrong", "wrong", "wrong", "right", "wrong"]


def test_a_missed_capital_is_blamed_on_no_pattern(take):
    days = ("Monday", "Tuesday", "Friday", "Sunday", "June", "March", "April", "August")
    driver = take(*map(str.lower, days), words=days, capitals=True)
    child = Student.objects.get(pk=driver.children[0].pk)

    learner = services.latest_report(child).learner
    tries = teacher_of(driver).get(url("student-tries", child))
    report = teacher_of(driver).get(url("student-report", child))

    assert not learner.has_unexplained
    assert 'class="hit"' in tries.text
    assert 'class="miss"' not in tries.text
    assert "Capitals Left out or added a capital letter." in words_on(report)


def test_entries_are_shown_as_written_to_the_teacher_and_the_family(take):
    driver = take("cat", "Monday", "didn't", "T-shirt", "ice creem")
    teacher, child = teacher_of(driver), driver.children[0]

    sheet = words_on(teacher.get(url("word-sheet", driver.id)))
    summary = words_on(teacher.get(url("session-summary", driver.classroom, driver.id)))
    export = teacher.get(url("export-student", child)).text
    family = words_on(teacher.get(url("preview-parent-page", child)))

    for text in (sheet, summary, export):
        assert [entry for entry in ENTRIES if entry not in text] == []
    assert "T-shirt" in family


@pytest.mark.parametrize("choice", [{}, {"capitals": "on"}])
def test_the_teacher_chooses_whether_capitals_count(make_driver, choice):
    driver = make_driver("check", children=1, options={"words": ("cat",)})
    path = url("new-check", driver.classroom)

    teacher_of(driver).post(path, {"words": ["cat", "March"], "reader": "paper", **choice})

    assert GameSession.objects.exclude(pk=driver.id).get().options["capitals"] == bool(choice)


@pytest.mark.parametrize(("capitals", "first"), [(True, "mrs"), (False, "Mrs")])
def test_answers_on_paper_are_marked_as_on_a_tablet(take, capitals, first):
    driver = take(words=("Mrs", "a lot", "we're"), capitals=capitals)

    row = {f"wrote-{driver.children[1].pk}": ["mrs.", "alot", "we’re"]}
    teacher_of(driver).post(url("paper-answers", driver.id), row)

    outcome = "wrong" if capitals else "right"
    assert marked() == [(first, outcome), ("alot", "wrong"), ("we're", "right")]


def test_a_make_up_keeps_the_entries_and_the_rule_for_capitals(take):
    driver = take(*ENTRIES, capitals=True)

    teacher_of(driver).post(url("make-up", driver.id), {"reader": "teacher"})

    options = GameSession.objects.get(makes_up=driver.id).options
    assert (tuple(options["words"]), options["capitals"]) == (ENTRIES, True)


@pytest.mark.parametrize("capitals", [False, True])
def test_practice_asks_for_a_capital_only_after_one_was_missed(take, capitals):
    driver = take("marrch", "hot dog", words=("March", "hot-dog"), capitals=capitals)
    Attempt.objects.update(made_at=timezone.now() - timedelta(days=1))

    student = Student.objects.get(pk=driver.children[0].pk)
    student.classroom.grade = 3  # which has been taught ar

    assignment = assignment_for(student, timezone.localdate(), Random(1))

    assert "March" in [each.word for each in assignment.words]
    assert assignment.capitals == capitals


def test_a_game_plays_a_list_without_capitals_and_names_what_it_leaves_out_as_written(take):
    driver = take()
    saved = WordList.objects.create(
        classroom=driver.classroom,
        author=driver.classroom.teachers.get(),
        name="Months",
        words=["March", "Friday", "ice cream"],
    )

    page = teacher_of(driver).get(url("new-session", driver.classroom, "peas"), {"list": saved.pk})

    assert [each for each in saved.words if each not in words_on(page)] == []
    assert "friday" not in words_on(page)


def test_a_finished_check_is_not_offered_to_play_again(take):
    driver = take(*ENTRIES)

    assert "Play again" not in teacher_of(driver).get(url("projector", driver.id)).text
