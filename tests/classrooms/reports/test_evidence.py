from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from classrooms.reports.periods import Period
from classrooms.reports.statuses import Status, Strand
from tests.classrooms.class_helpers import attempt
from tests.classrooms.reports.attempts import (
    ago,
    built,
    dictated,
    drops_the_l,
    masters_l_blends,
    summary_of,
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

    summary = summary_of(maya)

    assert not any(each.tries for each in (*summary.skills, *summary.blend_skills))
    assert summary.spelling.counted == summary.blends_counted == 0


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

    assert [note.words for note in summary_of(maya).notes] == [(("pin", "pen"),), (("dat", "bat"),)]
    assert all(right == tries for right, tries in tried(maya).values())


def test_word_building_is_kept_apart_from_spelling(maya):
    drops_the_l(maya)
    for number, word in enumerate(["clap", "slip", "flag"] * 2):
        attempt(maya, word, blend=word[:2], made_at=ago(number))

    summary = summary_of(maya)

    assert summary.standing("l-blends").status is Status.NEEDS_HELP
    assert summary.standing("l-blends", Strand.BUILDING).status is Status.SECURE


def test_a_blend_put_back_although_it_made_a_word_is_a_missed_chance(maya):
    attempt(maya, "clap", "passed-over", blend="cl", intended="clap", intent="known")

    [miss] = summary_of(maya).standing("l-blends", Strand.BUILDING).misses

    assert (miss.written, miss.passed_over) == ("clap", True)


def test_a_family_is_judged_before_its_single_blends(maya):
    drops_the_l(maya)
    for word in ("slap", "sled"):
        dictated(maya, word.replace("l", ""), word)

    patterns = summary_of(maya).standing("l-blends").patterns

    assert {each.pattern for each in patterns if each.status.is_verdict} == {"sl-"}
    assert len(patterns) == 4


def test_weeks_tell_what_changed_and_when(maya):
    drops_the_l(maya, made_at=ago(15))
    masters_l_blends(maya)

    weeks = summary_of(maya).weeks

    assert [(week.spelled_right, week.spelled, week.words_so_far) for week in weeks] == [
        (0, 4, 0),
        (4, 4, 4),
        (3, 3, 7),
    ]
    assert [[m.status for m in week.moved if m.code == "l-blends"] for week in weeks] == [
        [Status.NEEDS_HELP],
        [],  # three of the last seven are still misses
        [Status.SECURE],
    ]


def test_days_and_weeks_are_the_schools_own(maya):
    sunday_night = datetime(2026, 3, 8, 23, 30, tzinfo=ZoneInfo("America/Chicago"))  # Monday in UTC
    dictated(maya, "cat", made_at=sunday_night)
    sunday, monday = date(2026, 3, 8), date(2026, 3, 9)

    assert summary_of(maya).weeks[0].start == date(2026, 3, 2)
    assert Period(sunday, sunday).of(maya.attempts.all()).exists()
    assert not Period(first=monday).of(maya.attempts.all()).exists()
