"""What holds for any child, tried on simulated ones with seeded histories."""

from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from classrooms.reports.learner import Direction, Measure, Status, check_words
from classrooms.reports.learner.steps import BLENDS, STEPS, is_strand, rank_of
from classrooms.reports.learner.word_choice import skills_of, skills_to_check
from tests.classrooms.reports.learner import trials
from tests.classrooms.reports.learner.children import (
    INVENTORY,
    NO_VOWELS,
    check,
    day_of,
    learner_of,
    measured,
)
from words.features import marks_of
from words.simulated_spellers import make_class
from words.skills import SKILLS

CHILDREN = range(24)
OVERRULES = (Status.SECURE, Status.GROWING, Status.NEED)
child = pytest.mark.parametrize("number", CHILDREN)


@cache
def rows_of(number):
    rng = Random(number)
    speller = make_class(Random(0))[number]
    return [
        row
        for week in range(rng.randint(1, 10))
        for row in trials.play(speller, week, rng)
        + trials.sit(speller, rng.sample(trials.LISTED, 10), week, rng)
    ]


def judged_at_random(number):
    """Yield a child's model under several sets of overrules and not-yet-taught marks."""
    rng = Random(number)
    for count in (0, 1, 3, 8):
        overrules = {code: rng.choice(OVERRULES) for code in rng.sample(list(SKILLS), count)}
        untaught = rng.sample(list(SKILLS), count)
        yield learner_of(rows_of(number), overrules, untaught), overrules, untaught


@child
def test_advice_is_never_above_a_need_and_there_are_three_needs_at_most(number):
    for learner, _, _ in judged_at_random(number):
        codes = [code for code in (*STEPS, *SKILLS) if learner.standing(code).status is Status.NEED]
        codes = [code for code in codes if not is_strand(code)]
        lowest = min(map(rank_of, codes), default=max(map(rank_of, STEPS)))
        for focus in (*trials.advised(learner), *learner.watch):
            assert rank_of(focus.skill) <= lowest
            assert learner.is_in_reach(focus.skill)
        assert learner.start or not codes
        assert len(learner.needs) <= 3


@child
def test_overrules_and_not_yet_taught_marks_keep_their_effect(number):
    for learner, overrules, untaught in judged_at_random(number):
        for code in untaught:
            assert learner.standing(code).status in (Status.NOT_TAUGHT, Status.SECURE)
        for code in overrules.keys() - untaught:
            assert learner.standing(code).status is overrules[code]
        settled = {*untaught, *(code for code in overrules if overrules[code] is Status.SECURE)}
        assert settled.isdisjoint(focus.skill for focus in (*learner.needs, *learner.watch))
        assert not learner.start or learner.start.skill not in untaught


@child
def test_what_does_not_count_changes_no_status(number):
    marks = [{"struck": True}, {"aided": True}, {"first_try": False}, {"finished": False}]
    ignored = [replace(row, **mark) for row in check(NO_VOWELS) for mark in marks]

    assert learner_of(ignored + rows_of(number)).spelling == learner_of(rows_of(number)).spelling


@child
def test_nothing_is_both_secure_and_stuck_or_slipped(number):
    for each in learner_of(rows_of(number)).spelling.values():
        if each.trend and each.trend.direction is not Direction.IMPROVING:
            assert each.status.is_concern


@child
def test_a_report_of_an_earlier_day_knows_nothing_of_later_ones_and_can_be_stored(number):
    rows, day = rows_of(number), day_of(2)

    then = measured(rows, as_of=day)

    assert then == measured([row for row in rows if row.day <= day], as_of=day)
    assert msgspec.json.decode(msgspec.json.encode(then), type=Measure) == then


def test_a_terms_checks_go_round_every_blend_that_the_lists_have():
    skills, last_asked = [code for code in SKILLS if SKILLS[code].grade <= 1], {}
    for week in range(14):
        words = check_words([], skills=skills, last_asked=last_asked, today=day_of(week))
        last_asked |= {each.word: day_of(week) for each in words}

    def blends_in(words):
        return {mark.pattern for word in words for mark in marks_of(word)}.intersection(BLENDS)

    fair = [word for word in trials.LISTED if skills_of(word) <= set(skills)]
    assert blends_in(last_asked) == blends_in(fair)


def test_a_check_has_nothing_that_no_child_can_reach_and_keeps_up_with_a_strong_class():
    weak, strong = learner_of(check(NO_VOWELS)), learner_of(check(INVENTORY))

    def skills_for(*learners):
        return set(skills_to_check(learners, grade=1, untaught={"short-e"}))

    assert max(map(rank_of, skills_for(weak))) == 1
    assert "silent-e" in skills_for(weak, weak, weak, strong)
    assert "diphthongs" not in skills_for(weak, weak, weak, strong)
    assert skills_for(weak, strong) == SKILLS.keys() - {"short-e"}


def test_simulated_children_are_placed_rightly_and_their_weaknesses_are_seen():
    """A small run of measurements/learner_model.py, so its bounds are looser than the aims."""
    placed, checked = trials.placements(range(6)), trials.first_checks(range(6))

    assert placed.share("ours: right start") >= 0.85
    assert placed.share("real answers flagged") == 0
    assert checked.share("ours: weakness named") >= 0.7
    assert checked.share("random keys flagged") == 1
