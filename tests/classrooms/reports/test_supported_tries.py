"""A word that was built from tiles, right or wrong, says nothing about unaided spelling."""

import pytest
from msgspec.structs import replace

from classrooms.reports.learner.evidence import FIRST_SOUND
from games.engine.practice import Support
from tests.classrooms.class_helpers import attempt, build_reports
from tests.classrooms.reports import children as stored
from tests.classrooms.reports.attempts import dictated
from tests.classrooms.reports.learner.children import (
    INVENTORY,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    day_of,
    measured,
    own_words,
)


def supported(answers, week, support=Support.EXTRA_TILES):
    given = {"support": support.value, "aided": True, "practice": True}
    return [replace(row, **given) for row in check(answers, week)]


def test_the_reports_and_the_games_number_first_sounds_alike():
    assert Support.FIRST_SOUND == FIRST_SOUND


@pytest.mark.parametrize("support", list(Support)[1:])
@pytest.mark.parametrize("answers", [INVENTORY, NO_VOWELS, RANDOM_KEYS])
def test_they_change_nothing_in_a_report(answers, support):
    unaided = check("ship sop/shop fag/flag rain", 1)

    both = [*supported(answers, 0, support), *unaided, *supported(answers, 1, support)]

    assert measured(both) == measured(unaided)


def test_they_neither_hide_random_keys_nor_vouch_for_the_games_after_them():
    keys, play = check(RANDOM_KEYS), own_words("sip/slip cap/clap fat/flat", 2)
    tiles = [*supported(INVENTORY, 0), *supported(INVENTORY, 1)]

    overview = measured([*keys, *tiles, *play], as_of=day_of(2)).overview

    assert [flag.session_id for flag in overview.flags] == [0]
    assert not overview.spelling


def test_only_every_try_lists_them_and_a_first_sound_is_no_word(client, maya):
    dictated(maya, "nek", "neck", support=1, aided=True)
    dictated(maya, "sock", support=2, aided=True)
    first = {"task": "dictation", "intent": "known", "laid": [0], "support": 3, "aided": True}
    attempt(maya, "duck", intended="duck", **first)
    build_reports(maya)

    tries = stored.read(client, "student-tries", maya)

    assert "d right as the first sound of duck" in tries
    assert "nek for neck Not counted: with sound boxes" in tries
    elsewhere = stored.read(client, "student-report", maya)
    elsewhere += str(stored.exported(client, maya, "skill"))
    assert not [word for word in ("nek", "sock", "duck") if word in elsewhere]
