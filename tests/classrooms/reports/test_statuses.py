from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from classrooms.reports.statuses import Status, Strand, Try, status_of

SECURE, GROWING, NEEDS_HELP, NOT_ENOUGH, _ = Status


def tries(text, words=100):
    """+ and - are dictated; o and x are the child's own. A space starts another day."""
    marks = [(day, mark) for day, its in enumerate(text.split(), 1) for mark in its]
    return [
        Try(date(2026, 1, day), f"word{number % words}", mark in "+o", mark in "+-")
        for number, (day, mark) in enumerate(marks)
    ]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", NOT_ENOUGH),
        ("++++", NOT_ENOUGH),
        ("--", NOT_ENOUGH),
        ("++-++", GROWING),
        ("+++- +++", SECURE),
        ("++-- +++", GROWING),
        ("++++++++++", GROWING),  # all on one day
        ("oooo oooo", GROWING),  # none dictated
        ("oooo ++", SECURE),
        ("---", NEEDS_HELP),
        ("+-+ -+-", NEEDS_HELP),
        ("++++ -+-", GROWING),
        ("+++ +++ --", SECURE),
        ("+++ +++ ---", GROWING),
        ("+++ +++ ----", NEEDS_HELP),
        ("--- oooo oooo", NEEDS_HELP),  # easy words of their own hide nothing
        ("--- ++++", NEEDS_HELP),
        ("--- +++++", GROWING),
        ("--- ++++ ++", SECURE),
    ],
)
def test_a_spelling_status_follows_the_thresholds(text, status):
    assert status_of(tries(text), Strand.SPELLING) is status


def test_one_word_again_and_again_proves_nothing_either_way():
    assert status_of(tries("++++ ++++", words=2), Strand.SPELLING) is GROWING
    assert status_of(tries("----", words=1), Strand.SPELLING) is NOT_ENOUGH


def test_word_building_needs_no_dictation():
    assert status_of(tries("ooo ooo"), Strand.BUILDING) is SECURE


def histories(count=1500):
    chance = Random(6)
    for _ in range(count):
        skill, dictated = chance.choice([0.3, 0.6, 0.9, 1]), chance.random()
        yield (
            chance.choice(list(Strand)),
            [
                Try(
                    date(2026, 1, 1 + number // 4),
                    f"word{chance.randrange(9)}",
                    chance.random() < skill,
                    chance.random() < dictated,
                )
                for number in range(chance.randrange(1, 30))
            ],
        )


def test_one_slip_never_flips_a_status():
    """It takes a third recent miss to lower a status, and then only by one step."""
    lowered = {(SECURE, GROWING), (GROWING, NEEDS_HELP), (NOT_ENOUGH, NEEDS_HELP)}
    met = set()
    for strand, history in histories():
        slipped = [*history, replace(history[-1], right=False)]
        step = status_of(history, strand), status_of(slipped, strand)
        met.add(step)
        if step in lowered:
            windows = slipped[-7:], [each for each in slipped if each.dictated][-7:]
            assert max(sum(not each.right for each in window) for window in windows) >= 3
        else:
            assert step[0] is step[1] or step == (NOT_ENOUGH, GROWING)
    assert met >= lowered


def test_a_lone_slip_anywhere_neither_costs_a_secure_skill_nor_flags_one():
    for strand, history in histories(200):
        perfect = [replace(each, right=True) for each in history]
        for at in range(len(perfect)):
            slipped = [*perfect[:at], replace(perfect[at], right=False), *perfect[at:]]
            assert status_of(slipped, strand) is not NEEDS_HELP
            if status_of(perfect[:at], strand) is SECURE:
                assert status_of(slipped, strand) is SECURE


def test_a_right_answer_never_lowers_a_status():
    order = [NEEDS_HELP, NOT_ENOUGH, GROWING, SECURE]
    for strand, history in histories():
        after = status_of([*history, replace(history[-1], right=True)], strand)
        assert order.index(after) >= order.index(status_of(history, strand))
