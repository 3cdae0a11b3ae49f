from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from classrooms.reports.learner import Status, Strand
from classrooms.reports.periods import Period
from tests.classrooms.class_helpers import attempt
from tests.classrooms.reports.attempts import (
    ago,
    built,
    dictated,
    drops_the_l,
    report_of,
    tried,
)


def test_a_pattern_is_credited_inside_a_wrong_word(maya):
    dictated(maya, "sip", "slip")

    assert tried(maya) == {"l-blends": (0, 1), "short-i": (1, 1), "final-consonants": (1, 1)}


def test_in_pea_pods_only_what_the_childs_own_peas_touch_counts(maya):
    built(maya, "slIp")

    assert tried(maya) == {"short-i": (1, 1)}


@pytest.mark.parametrize(
    "why",
    [
        {"finished": False},
        {"first_try": False},
        {"aided": True},
        {"rare": True},
        {"struck": True},
        {"session_struck": True},
    ],
    ids=str,
)
def test_only_finished_unaided_first_tries_count(maya, why):
    built(maya, "SLIP", **why)
    attempt(maya, "slip", blend="sl", **why)

    assert report_of(maya).detail.histories == {}


def test_a_rare_word_in_place_of_a_dictated_one_is_a_miss(maya):
    dictated(maya, "wen", "when", rare=True)

    assert tried(maya)["digraphs"] == (0, 1)


@pytest.mark.parametrize(
    ("intent", "counts"),
    [("guessed", False), ("declined", False), ("confirmed", True), ("corrected", True)],
)
def test_a_miss_counts_toward_features_only_if_somebody_said_what_was_meant(maya, intent, counts):
    built(maya, "FRG", "wrong", intended="frog", intent=intent)

    assert bool(tried(maya)) is counts


def test_a_word_is_one_try_at_a_skill_however_often_it_has_it(maya):
    dictated(maya, "which")

    assert tried(maya)["digraphs"] == (1, 1)


def test_reversals_and_accents_are_noted_and_are_no_misses(maya):
    dictated(maya, "dat", "bat")
    dictated(maya, "pin", "pen")

    remarks = report_of(maya).detail.remarks
    assert [[miss.written for miss in each.misses] for each in remarks] == [["dat"], ["pin"]]
    assert all(right == tries for right, tries in tried(maya).values())


def test_word_building_is_kept_apart_from_spelling(maya):
    drops_the_l(maya)
    for number, word in enumerate(["clap", "slip", "flag"] * 2):
        attempt(maya, word, blend=word[:2], made_at=ago(number))

    learner = report_of(maya).learner

    assert learner.standing("l-blends").status is Status.NEED
    assert learner.standing("l-blends", Strand.BUILDING).recent.right == 6


def test_a_blend_put_back_although_it_made_a_word_is_a_missed_chance(maya):
    attempt(maya, "clap", "passed-over", blend="cl", intended="clap", intent="known")

    [miss] = report_of(maya).detail.histories["l-blends"].built_misses

    assert (miss.written, miss.meant) == ("clap", "clap")


def test_days_are_the_schools_own(maya):
    sunday_night = datetime(2026, 3, 8, 23, 30, tzinfo=ZoneInfo("America/Chicago"))  # Monday in UTC
    dictated(maya, "cat", made_at=sunday_night)
    sunday, monday = date(2026, 3, 8), date(2026, 3, 9)

    assert report_of(maya).learner.overview.last_day == sunday
    assert Period(sunday, sunday).of(maya.attempts.all()).exists()
    assert not Period(first=monday).of(maya.attempts.all()).exists()
