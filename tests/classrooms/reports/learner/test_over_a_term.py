"""What the model says of children who grow, stall and slip."""

from classrooms.reports.learner import Direction, Reason, Status, Strand, Term, judge
from tests.classrooms.reports.learner.children import (
    INVENTORY,
    RANDOM_KEYS,
    cards,
    check,
    day_of,
    directions,
    learner_of,
    measured,
    named,
    own_words,
    weekly,
)

R_RIGHT = ("frog crab drum trip", "grin brag prop drip", "trap grab crib drop")
R_MISSED = (
    "fog/frog cab/crab dum/drum trip",
    "gin/grin bag/brag pop/prop dip/drip",
    "tap/trap gab/grab crib dop/drop",
)
EASY = "cat bed pig ship chin bath"


def with_easy_words(*checks):
    return weekly(*(f"{EASY} {each}" for each in checks))


def test_good_card_play_does_not_hide_that_a_child_drops_l_and_r():
    built = [row for week in range(3) for row in cards("frog crab flag clap grin slip", week)]

    learner = learner_of(with_easy_words(*R_MISSED) + built)

    assert learner.standing("r-blends").status is Status.NEED
    assert learner.standing("r-blends").recent.right == 2
    assert learner.start.step.code == "blend"


def test_a_child_who_misses_only_dr_and_tr_is_told_so_and_r_blends_are_not_secure():
    rows = with_easy_words(
        "frog crab grin brag jress/dress", "prop grab crib chrip/trip", "frog jrum/drum chrap/trap"
    )

    learner = learner_of(rows)

    assert (learner.start.title, learner.reason) == ("dr and tr", Reason.NEED)
    assert learner.standing("r-blends").status is not Status.SECURE
    assert learner.standing("fr-").status in (Status.ALL_RIGHT, Status.SECURE)


def test_a_child_who_slips_after_the_holidays_is_no_longer_secure():
    before = with_easy_words(*R_RIGHT, *R_RIGHT)
    assert learner_of(before).standing("r-blends").status is Status.SECURE

    rows = before + weekly(*R_MISSED[:2], first=8)
    learner = learner_of(rows)

    assert learner.standing("r-blends").status is Status.NEED
    assert directions(learner) == {"blend": Direction.SLIPPED}
    assert learner.trends["blend"].since == day_of(8)
    assert "r-blends" not in learner.learned(measured(rows).detail)


def test_a_child_who_masters_r_blends_is_improving_within_three_checks():
    rows = with_easy_words(*R_MISSED, *R_MISSED, *R_RIGHT)
    learner, detail = learner_of(rows), measured(rows).detail

    assert directions(learner) == {"blend": Direction.IMPROVING}
    assert learner.trends["blend"].since == day_of(6)
    assert learner.needs == ()
    assert learner.learned(detail)["r-blends"] == day_of(8)
    assert detail.pairs[0].then.meant == detail.pairs[0].now


def test_a_gain_is_news_for_some_weeks_and_not_for_ever():
    rows = with_easy_words(*R_MISSED, *R_RIGHT)

    assert directions(judge(measured(rows, as_of=day_of(11)).overview))
    assert not directions(judge(measured(rows, as_of=day_of(13)).overview))


def test_a_child_is_stuck_after_three_weekly_checks_and_not_after_two():
    assert directions(learner_of(with_easy_words(*R_MISSED[:2]))) == {}

    learner = learner_of(with_easy_words(*R_MISSED))

    assert directions(learner) == {"blend": Direction.STUCK}
    assert learner.trends["blend"].since == day_of(0)


def test_a_slip_that_lasts_becomes_being_stuck_since_it_began():
    learner = learner_of(with_easy_words(*R_RIGHT, *R_MISSED * 5))

    assert directions(learner) == {"blend": Direction.STUCK}
    assert learner.trends["blend"].since == day_of(3)


def test_nobody_is_stuck_on_what_they_are_not_ready_for():
    learner = learner_of(weekly(*["ct/cat bd/bed pg/pig mp/mop bk/bike rn/rain"] * 3))

    assert directions(learner) == {"short-vowel": Direction.STUCK}


def test_a_child_who_has_just_learned_one_step_is_not_yet_stuck_on_the_next():
    long_vowels = "cak/cake bik/bike hom/home"
    weeks = [f"{each} {long_vowels}" for each in (*R_MISSED, *R_RIGHT * 3)]

    assert directions(learner_of(with_easy_words(*weeks[:6]))) == {"blend": Direction.IMPROVING}
    later = learner_of(with_easy_words(*weeks)).trends["long-vowel"]
    assert (later.direction, later.since) == (Direction.STUCK, day_of(3))


def test_games_say_nothing_of_a_child_whose_checks_are_doubtful_until_one_is_real():
    wild = own_words(R_MISSED[1], week=0) + check(RANDOM_KEYS, 1) + own_words(R_MISSED[2], week=2)
    real = check(EASY, week=3) + own_words(R_MISSED[1], week=4)

    assert learner_of(wild).reason is Reason.NO_EVIDENCE
    assert measured(wild).detail.misses == ()
    assert learner_of(wild + real).standing("r-blends").recent.missed == 4


def test_two_slips_are_no_trend():
    rows = with_easy_words(*R_RIGHT, "fog/frog crab drum trip", "gin/grin brag prop drip")

    assert directions(learner_of(rows)) == {}


def test_a_harder_list_is_no_slip_and_an_easier_one_is_no_gain():
    silent_e, teams = "cake bike home cute make", "ran/rain fet/feet bot/boat da/day nit/night"

    assert directions(learner_of(weekly(silent_e, silent_e, teams))) == {}
    assert Direction.IMPROVING not in directions(learner_of(weekly(teams, silent_e))).values()


def test_games_alone_never_show_that_something_is_learned():
    words = "flag clap slip plum glad blot"
    rows = [row for week in range(14) for row in own_words(words, week) + cards(words, week)]

    learner = learner_of(rows)

    assert learner.learned(measured(rows).detail) == {}
    assert all(learner.standing("l-blends", s).status is Status.TOO_FEW for s in Strand)


def test_a_child_who_only_plays_and_never_improves_keeps_one_status():
    weeks = ["fag/flag cap/clap sip/slip plum", "glad plum bot/blot", "flat clip sed/sled"] * 4
    rows = [row for week, words in enumerate(weeks) for row in own_words(words, week)]

    changes = measured(rows).detail.histories["l-blends"].changes

    assert [change.status for change in changes] == [Status.NEED]


def test_a_childs_own_easy_words_do_not_hide_what_a_check_found():
    rows = with_easy_words(R_MISSED[1]) + own_words(" ".join(R_RIGHT), week=1)

    assert learner_of(rows).standing("r-blends").status is Status.NEED


def test_cards_alone_give_something_to_watch_and_never_a_need():
    rows = check(INVENTORY) + cards("swag swip swog swum", week=1, outcome="wrong")

    learner = learner_of(rows)

    assert (named(learner.watch), learner.needs) == (["s-blends"], ())


def test_each_term_has_the_status_at_its_end_from_all_the_attempts_until_then():
    fall, winter = Term("Fall", day_of(0), day_of(2)), Term("Winter", day_of(3), day_of(9))
    spring = Term("Spring", day_of(10), day_of(20))

    rows = with_easy_words(*R_MISSED, *R_RIGHT)
    ends = measured(rows, terms=[fall, winter, spring], as_of=day_of(12)).terms

    assert [end.statuses["r-blends"] for end in ends] == [Status.NEED, *[Status.SECURE] * 2]


def test_a_slip_in_two_families_of_blends_is_not_put_down_to_one_blend():
    before = with_easy_words(*["frog crab stop spin flag clap jump hand"] * 5)
    after = weekly(*["fog/frog fesh/fresh sop/stop sin/spin"] * 2, first=6)

    assert learner_of(before + after).start.title == "Blends"
