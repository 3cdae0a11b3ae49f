"""Checks and tables suit each child: nothing above an unmet step, and nothing far too easy."""

from django.utils import timezone

from classrooms.models import Student
from classrooms.reports.check_words import words_for_check
from classrooms.reports.learner.steps import rank_of
from classrooms.reports.learner.word_choice import skills_of
from games.catalog import GAMES
from games.planning.proposals import Planner
from tests.classrooms.class_helpers import build_reports
from tests.classrooms.reports.attempts import ago, dictated
from tests.classrooms.reports.learner.children import INVENTORY, NO_VOWELS, RANDOM_KEYS, check
from tests.games.driver import make_class

SHORT_VOWELS, BLENDS, LONG_VOWELS = map(rank_of, ("short-vowel", "blend", "long-vowel"))
DROPS_BLENDS = "cat ship chin bath bed fog/frog cab/crab dum/drum sip/slip fat/flat"


def class_of(*answers):
    """Return a student for each list of answers, which they gave yesterday."""
    students = list(make_class(len(answers)).students.order_by("pk"))
    for student, own in zip(students, answers, strict=True):
        for row in check(own):
            dictated(student, row.written, row.intended, made_at=ago(1))
    build_reports(*students)
    return list(Student.objects.filter(pk__in=[each.pk for each in students]).order_by("pk"))


def ranks(words):
    return [max(map(rank_of, skills_of(word))) for word in words]


def planner_for(student, game, seed=1):
    return Planner(student.classroom, GAMES[game], GAMES[game].rules.printed, seed)


def test_a_perfect_speller_is_checked_on_hard_words(db):
    [child] = class_of(INVENTORY)

    assert min(ranks(each.word for each in words_for_check(child.classroom, None))) >= BLENDS


def test_a_class_that_writes_no_vowels_is_checked_on_nothing_harder(db):
    [child] = class_of(NO_VOWELS)

    assert ranks(each.word for each in words_for_check(child.classroom, None)) == [1] * 10


def test_by_need_a_perfect_speller_does_not_sit_with_the_weakest_child(db):
    weak, strong, *_ = class_of(NO_VOWELS, INVENTORY, DROPS_BLENDS, RANDOM_KEYS, "", "")

    for seed in range(10):
        numbers = planner_for(weak, "peas", seed).grouped(mixed=False)
        assert numbers[weak.pk] != numbers[strong.pk]


def test_at_one_pea_pods_table_each_child_is_dealt_for_their_own_level(db):
    weak, strong = class_of(NO_VOWELS, INVENTORY)
    planner = planner_for(weak, "peas")

    session = planner.open(planner.tables({weak.pk: 1, strong.pk: 1}, {}), now=timezone.now())

    dealt = {seat.student: seat.skills for seat in session.planned_tables.get().seats.all()}
    assert max(map(rank_of, dealt[weak])) == SHORT_VOWELS
    assert min(map(rank_of, dealt[strong])) >= LONG_VOWELS


def test_a_shared_deck_has_no_skill_that_a_child_at_the_table_is_not_ready_for(db):
    weak, drops = class_of(NO_VOWELS, DROPS_BLENDS)

    [table] = planner_for(weak, "octopus").tables({weak.pk: 1, drops.pk: 1}, {})

    assert max(map(rank_of, table.skills)) == SHORT_VOWELS
