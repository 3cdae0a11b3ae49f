"""What the model says after one list of words."""

from random import Random

import pytest
from msgspec.structs import replace

from classrooms.reports.learner import Reason, Status
from classrooms.reports.learner.steps import PARTS, STEPS
from tests.classrooms.reports.learner.children import (
    INVENTORY,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    learner_of,
    measured,
    named,
)
from tests.classrooms.reports.learner.trials import sit
from words.lists import words_for
from words.simulated_spellers import HEART_WORDS, LATER_STAGES, PERFECT, Kind, lacking, make_speller


@pytest.mark.parametrize(
    "answers",
    [
        "fn/fan pt/pet d/dig rb/rob hp/hope wt/wait gm/gum",
        NO_VOWELS.replace("d/dig", "dg/dig"),
        "bk/bike rn/rain hm/home ft/feet kt/kite",
    ],
)
def test_a_child_who_writes_no_vowels_starts_at_short_vowels_and_is_sent_no_higher(answers):
    learner = learner_of(check(answers))

    assert (learner.start.title, learner.reason) == ("Short vowels", Reason.NEED)
    assert all(focus.step.rank <= 1 for focus in (*learner.needs, *learner.watch))
    assert STEPS["long-vowel"] in learner.later


def test_a_child_who_spells_every_word_has_no_need_and_nothing_growing():
    learner = learner_of(check(INVENTORY))

    assert (learner.start.title, learner.reason) == ("Syllables", Reason.NEXT)
    assert learner.needs == learner.watch == ()
    assert {each.status for each in learner.spelling.values()} == {Status.SECURE, Status.ALL_RIGHT}
    assert learner.standing("initial-consonants").status is Status.SECURE


def test_what_lies_well_below_a_childs_level_is_known_until_a_miss_says_otherwise():
    assert learner_of(check(INVENTORY)).standing("s-blends").known
    assert not learner_of(check(f"{INVENTORY} sop/stop")).standing("s-blends").known
    assert not learner_of(check("cat bed pig")).standing("s-blends").known


def test_misses_that_are_split_over_several_blends_add_up_to_one_need():
    misses = "sam/stamp pace/place cumb/crumb qeen/queen sun/skunk"

    learner = learner_of(check(f"cat ship bed rain hop {misses}"))

    assert (named(learner.needs), learner.start.title) == (["blend"], "Blends")


def test_a_hard_consonant_does_not_send_a_child_back_to_sh_and_ch():
    learner = learner_of(check(f"{INVENTORY} crum/crumb lam/lamb not/knot"))

    assert learner.start.step.code == "harder-consonant"
    assert learner.standing("digraph").status is Status.SECURE


def test_one_slip_is_never_a_need():
    learner = learner_of(check(INVENTORY.replace("pet", "pit/pet")))

    assert (learner.reason, learner.needs) == (Reason.NEXT, ())


def test_two_slips_in_an_early_step_do_not_hide_a_clear_need_in_a_later_one():
    slips = INVENTORY.replace("shine", "sine/shine").replace("third", "tird/third")
    vowels = slips.replace("spoil", "spol/spoil").replace("growl", "gral/growl")

    learner = learner_of(check(vowels.replace("crawl", "crol/crawl") + " bot/boot con/coin"))

    assert learner.start.step.code == "other-vowel"
    assert "digraph" in {focus.step.code for focus in learner.watch}


def test_a_child_with_no_miss_in_easy_words_is_all_right_so_far_and_goes_on():
    learner = learner_of(check("cat bed pig mop"))

    assert learner.standing("short-vowel").status is Status.ALL_RIGHT
    assert (learner.start.title, learner.reason, learner.needs) == ("Digraphs", Reason.NEXT, ())


def test_keys_pressed_at_random_get_one_flag_and_say_nothing_about_the_child():
    rows = check(RANDOM_KEYS)
    learner, stored = learner_of(rows), measured(rows)

    assert len(learner.overview.flags) == 1
    assert (learner.doubtful, learner.reason, learner.spelling) == (True, Reason.NO_EVIDENCE, {})
    assert stored.detail.misses == ()
    assert stored.checks[0].doubtful


def test_doubtful_answers_count_once_the_teacher_vouches_for_them():
    learner = learner_of([replace(row, vouched=True) for row in check(RANDOM_KEYS)])

    assert not learner.doubtful
    assert learner.start.step.rank == 0


def test_one_wild_check_leaves_a_good_spellers_report_as_it_was():
    learner = learner_of(check(INVENTORY) + check(RANDOM_KEYS, week=1))

    assert learner.doubtful
    assert learner.spelling == learner_of(check(INVENTORY)).spelling


def test_the_same_letters_for_every_word_are_doubtful():
    assert learner_of(check("a/pet a/dig a/rob a/gum a/sled")).doubtful


def test_a_beginner_who_writes_only_first_sounds_is_making_a_real_try():
    learner = learner_of(check("f/fan p/pet d/dig r/rob h/hope y/wait g/gum s/sled j/dream"))

    assert not learner.doubtful
    assert learner.start.title == "Ending consonants"


def test_a_child_who_misses_heart_words_is_not_told_that_all_is_well():
    misses = "sed/said frend/friend agen/again evry/every there/their wuz/was thay/they cum/come"

    learner = learner_of(check(f"{misses} duz/does cat ship flag"))

    assert (learner.overview.words.right, learner.overview.words.attempts) == (3, 12)
    assert (learner.start.step.code, learner.reason) == ("heart-word", Reason.NEED)
    assert {"sed", "frend", "agen", "evry"} <= missed_in("heart-word", check(misses))
    assert missed_in("homophone", check(misses)) == {"there"}
    assert not learner.has_unexplained


def missed_in(code, rows):
    """Each row is measured alone, since a report keeps only a few examples."""
    histories = (measured([row]).detail.histories.get(code) for row in rows)
    return {miss.written for each in histories if each for miss in each.misses}


HEART_MISSES = "sed/said frend/friend agen/again evry/every"


def test_a_heart_word_written_by_ear_is_a_real_try_however_unlike_it_looks():
    learner = learner_of(check("wun/one wuns/once hoo/who"))

    assert (learner.doubtful, learner.standing("heart-word").recent.missed) == (False, 3)


def test_heart_words_hold_back_no_step_and_lower_no_level():
    plain, learner = learner_of(check(INVENTORY)), learner_of(check(f"{INVENTORY} {HEART_MISSES}"))

    assert learner.start.step.code == "heart-word"
    assert (learner.level, learner.ceiling, learner.later) == (plain.level, plain.ceiling, ())


def test_a_missed_step_is_the_start_and_heart_words_are_a_further_need():
    blends = "fag/flag sop/stop dum/drum"

    learner = learner_of(check(f"cat bed pig ship chin bath {blends} {HEART_MISSES}"))

    assert [focus.step.code for focus in learner.needs] == ["blend", "heart-word"]


def test_a_child_who_writes_no_vowels_is_not_sent_to_homophones():
    learner = learner_of(check(f"{NO_VOWELS} there/their to/two no/know"))

    assert [focus.step.code for focus in learner.needs] == ["short-vowel"]


def test_weak_vowels_do_not_send_a_child_back_to_short_vowels():
    learner = learner_of(check(f"{INVENTORY} robut/robot lemun/lemon wagin/wagon insict/insect"))

    assert (learner.start.step.code, learner.start.skill) == ("syllable", "weak-vowels")
    assert learner.standing("short-vowel").status is Status.SECURE


@pytest.mark.parametrize("stage", [HEART_WORDS, *LATER_STAGES])
def test_one_list_finds_a_simulated_childs_gap_in_a_later_step_or_a_strand(stage):
    rng, words = Random(1), [each.word for each in words_for(PARTS[stage][0])[:10]]
    found = 0
    for _ in range(10):
        child = lacking(make_speller(Kind.STEADY, rng, PERFECT), stage, 0.3)
        start = learner_of(sit(child, words, 0, rng)).start
        found += start is not None and start.step.code == stage and bool(start.misses)

    assert found >= 9


def test_many_misses_with_no_known_cause_are_not_called_all_right():
    learner = learner_of(check("gett/get eate/eat rings/ring bedd/bed cat ship flag"))

    assert learner.has_unexplained
    assert (learner.start, learner.reason, learner.level) == (None, Reason.UNEXPLAINED, None)


def test_a_child_who_stops_after_five_of_ten_has_five_of_ten_and_no_miss():
    rows = check("cat bed pig mop sun /ship /flag /drum /cake /rain")
    [score] = measured(rows).checks

    assert (score.right, score.asked, score.unanswered) == (5, 10, 5)
    assert learner_of(rows).spelling == learner_of(rows[:5]).spelling


def test_practice_is_evidence_but_no_check():
    rows = [replace(row, practice=True) for row in check(NO_VOWELS)]

    assert measured(rows).checks == ()
    assert learner_of(rows).needs


def test_a_word_is_right_only_if_all_of_it_is_and_every_misspelling_is_listed():
    detail = measured(check("mi/my sa/saw sed/said cat")).detail

    assert detail.words_made == ("cat",)
    assert {word for history in detail.histories.values() for word in history.words} == {"cat"}
    assert {miss.written for miss in detail.misses} == {"mi", "sa", "sed"}


def test_a_b_for_a_d_is_noted_and_is_no_need():
    rows = check("bog/dog beb/bed dat/bat dus/bus")

    assert learner_of(rows).needs == ()
    assert [remark.code for remark in measured(rows).detail.remarks] == ["b-d-reversal"]


def test_three_words_send_no_child_back_to_first_letters():
    learner = learner_of(check("snif/sniff tane/train cat"))

    assert learner.start is None
    assert learner.reason is Reason.NO_EVIDENCE


def test_a_child_who_writes_no_vowels_is_not_also_sent_to_heart_words():
    answers = "fn/fan pt/pet dg/dig rb/rob gm/gum sd/said wz/was frnd/friend dz/does"

    learner = learner_of(check(answers))

    assert [focus.step.code for focus in learner.needs] == ["short-vowel"]


def test_in_a_weak_step_the_skill_to_practice_is_a_need_before_one_that_is_only_watched():
    learner = learner_of(check("cet/cat map bid/bed nit/net lig/leg peg/pig set/sit hut/hot mop"))

    assert (learner.start.codes, learner.start.skill) == (("short-vowel",), "short-i")
