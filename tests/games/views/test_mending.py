"""A miss in a game: which word was meant, its rule, and mending it with tiles."""

import re

import pytest

from classrooms.models import Attempt
from classrooms.weeks.groups import group_of
from classrooms.weeks.planning import set_week
from classrooms.word_lists.rulings import rule_on
from games.models import Game, GameSession
from games.peas.rules.options import Checking
from games.play.bonuses import bonus_of
from games.play.misses import misses_of
from games.play.moves import take_tablet
from games.sessions import controls, lifecycle
from games.transactions import edit_table
from tests.browser.backstage import hand_cards
from tests.games.views.browsers import holding, tablets_of, teacher_of, words_on
from words.lessons import all_lessons

QUESTION = "Which word did you mean?"
CK_RULE = "C and K spell the last sound in duck"
PEAS = "nekcatsori"
COACH = {"checking": Checking.COACH}


class Child:
    def __init__(self, driver, student, tablet):
        self.driver, self.student, self.tablet = driver, student, tablet

    @property
    def html(self):
        return self.screen().text

    @property
    def sees(self):
        return words_on(self.screen())

    @property
    def boxes(self):
        return re.findall(r'data-letters="(\w*)"', self.html)

    def screen(self):
        return self.tablet.get(f"/play/{self.driver.id}/screen/")

    def field(self, name):
        return re.search(rf"{name}&#34;: &#34;([\w:-]+)", self.html)[1]

    def mend(self, path="", miss=None, **fields):
        fields["miss"] = miss or self.field("miss")
        return words_on(self.tablet.post(f"/play/{self.driver.id}/mend/{path}", fields))

    def bonus(self, path="", **fields):
        self.tablet.post(
            f"/play/{self.driver.id}/bonus/{path}", {"key": self.field("key"), **fields}
        )
        return bonus_of(*self.driver.place(self.student)).word

    def move(self, **fields):
        assert self.driver.move(self.student, **fields) is None

    def build(self, letters):
        self.move(type="build", letters=letters)

    def tries(self, *fields):
        return list(self.driver.attempts(self.student).values_list(*fields))


@pytest.fixture
def table(make_driver):
    def start(game="peas", children=2, **choices):
        driver = make_driver(game, children, **choices)
        tablets = tablets_of(driver)
        driver.start()
        if game == "peas":
            driver.set_hand(driver.children[0], PEAS)
        return [Child(driver, *each) for each in zip(driver.children, tablets, strict=True)]

    return start


@pytest.fixture
def ava(table):
    """She has built nek, which the referee has turned down, and waits for the other child."""
    child = table()[0]
    child.build("NEK")
    return child


def test_a_waiting_child_is_asked_hears_the_rule_and_mends_the_wrong_part(ava):
    state = ava.driver.tables[0].state
    assert QUESTION in ava.sees

    assert CK_RULE in ava.mend("word/", word="neck")
    assert ava.boxes == ["n", "e", ""]
    assert "You fixed it! neck" in ava.mend("tiles/", letters="neck")

    assert "Wait for your friends." in ava.sees
    assert ava.tries("written", "intended", "intent") == [("nek", "neck", "confirmed")]
    assert ava.driver.tables[0].state == state


def test_nobody_else_sees_the_miss_or_can_answer_for_it(table):
    ava, ben = table()
    ava.build("NEK")

    ben.mend("word/", ava.field("miss"), word="neck")
    ava.mend("word/", word="elephant")

    assert Attempt.objects.get().intent == "unknown"
    assert "nek" not in ben.sees
    assert "nek" not in words_on(teacher_of(ava.driver).get(f"/sessions/{ava.driver.id}/"))


def test_after_a_wrong_mend_the_right_tile_glows(ava):
    ava.mend("word/", word="neck")
    assert "Tap the one that glows." in ava.mend("tiles/", letters="nec")
    assert 'data-hint="ck"' in ava.html


def test_something_else_leaves_the_word_unknown(ava):
    assert QUESTION not in ava.mend("word/")
    assert ava.tries("intended", "intent") == [("", "declined")]


def test_it_gives_way_to_the_next_pod_and_comes_back_at_the_tally(ava):
    ava.mend("word/", word="neck")
    ava.driver.end_moments()
    assert "Make a word." in ava.sees
    assert "mend" not in ava.html

    ava.driver.end_moments()
    assert CK_RULE in ava.sees


def test_nothing_counts_in_a_pause(ava):
    ava.driver.do(controls.pause)
    ava.mend("word/", word="neck")
    assert ava.tries("intent") == [("unknown",)]


@pytest.mark.parametrize(("text", "accepted"), [("nek", True), ("neck", False)])
def test_the_teachers_ruling_takes_the_question_away(ava, text, accepted):
    rule_on(classroom=ava.driver.classroom, text=text, accepted=accepted)
    assert QUESTION not in ava.sees


def test_this_weeks_words_come_first_among_the_guesses(table):
    first_guesses = []
    for lesson in ("", "ck"):
        ava = table()[0]
        if lesson:
            set_week(group_of(ava.student), next(e for e in all_lessons() if e.code == lesson))
        ava.build("SOK")
        first_guesses.append(ava.field("word"))
    assert first_guesses == ["soak", "sock"]


def test_on_the_timer_a_coached_child_may_ask_and_the_word_is_then_aided(table):
    ava = table(options=COACH)[0]
    ava.build("NEK")
    deadline = ava.driver.tables[0].game.deadline
    assert "Try again." in ava.sees
    assert "Fix my word" in ava.sees

    assert QUESTION in ava.mend()
    ava.mend("word/", word="neck")
    assert 'role="timer"' in ava.html
    assert "Try again." in ava.mend("tiles/", letters="neck")
    assert ava.driver.tables[0].game.deadline == deadline

    ava.driver.end_moments()
    ava.build("NECK")
    assert ava.tries("written", "first_try", "aided") == [
        ("nek", True, False),
        ("neck", True, True),
    ]


def test_with_hints_off_help_waits_until_the_move_is_over(table):
    ava = table(options=COACH, hints=False)[0]
    ava.build("NEK")
    assert "mend" not in ava.html
    ava.move(type="cant-go")
    assert QUESTION in ava.sees


def test_a_child_who_fixed_it_alone_is_asked_but_mends_nothing(table):
    ava = table(options=COACH)[0]
    ava.build("NEK")
    ava.build("NECK")
    assert "You fixed it!" in ava.mend("word/", word="neck")
    assert ava.tries("intended")[0] == ("neck",)


def test_with_no_timer_it_opens_at_once_until_two_in_a_row_are_skipped(table):
    ava = table(children=3, options=COACH, timers=GameSession.Timers.OFF)[0]
    opened = []
    for _ in range(3):
        ava.build("NEK")
        opened.append(QUESTION in ava.sees)
        ava.mend("skip/")
        ava.driver.end_moments()
    assert opened == [True, True, False]


def test_a_child_who_lays_peas_at_random_is_asked_nothing_unless_they_ask(table):
    ava = table(options=COACH)[0]
    for letters in ("NKT", "SRK", "TKO", "IKS"):
        ava.build(letters)
    ava.move(type="cant-go")
    assert "Wait for your friends." in ava.sees
    assert "Fix my word" in ava.sees


def test_in_challenge_nothing_shows_until_the_round_is_over(table):
    ava = table(options={"checking": Checking.CHALLENGE})[0]
    ava.build("NEK")
    for _ in range(3):  # its pass, the next, and the tally
        assert "mend" not in ava.html
        ava.driver.end_moments()
    ava.move(type="cant-go")
    assert QUESTION in ava.sees


def test_a_challenged_word_can_be_mended_at_once(table):
    ava, ben = table(options={"checking": Checking.CHALLENGE})
    ava.build("NEK")
    ben.move(type="challenge", pod=str(ava.driver.place(ava.student)[1]), word="nek")
    assert QUESTION in ava.sees


def test_the_results_come_first_and_offer_what_is_left(ava):
    ava.driver.do(lifecycle.end)
    assert "Good game!" in ava.sees
    assert QUESTION in ava.mend()
    assert CK_RULE in ava.mend("word/", word="neck")


def test_the_word_comes_back_once_as_an_aided_bonus_word(ava):
    ava.mend("word/", word="neck")
    ava.mend("tiles/", letters="neck")
    between = ava.bonus()
    ava.bonus("answer/", letters=between)

    assert between != "neck"
    assert ava.bonus() == "neck"
    ava.bonus("answer/", letters="nek")
    assert ava.tries("written", "aided")[1:] == [(between, False), ("nek", True)]
    ava.mend("tiles/", letters="neck")
    for _ in range(2):
        assert ava.bonus() != "neck"
        ava.bonus("away/", skip=1)


@pytest.mark.parametrize(("days", "aided"), [(0, True), (2, False)])
def test_the_word_comes_back_in_the_next_game(ava, table, days, aided):
    ava.mend("word/", word="neck")
    ava.driver.do(lifecycle.end)
    ava.driver.sleep(days * 24 * 3600)
    ava = table(classroom=ava.driver.classroom)[0]
    ava.move(type="cant-go")

    assert ava.bonus() == "neck"
    ava.bonus("answer/", letters="neck")
    assert ava.tries("outcome", "aided") == [("right", aided)]


def joining(table, blends, ending, **choices):
    ava = table("octopus", **choices)[0]
    hand_cards(ava.driver.id, ava.student.short_name, blends, [ending, "ice", "eet"])
    ava.move(type="join", blend=blends[0], ending=ending)
    return ava


def test_a_join_that_sounds_like_a_word_is_mended_into_it(table):
    ava = joining(table, ["sk", "tw"], "ab")
    assert "Write S and C" in ava.mend()
    assert ava.boxes == ["s", "", "a", "b"]


def test_any_other_join_shows_a_word_that_the_hand_makes_and_invents_no_intent(table):
    ava = joining(table, ["fl", "pl"], "ug", timers=GameSession.Timers.OFF)
    assert "Fix my word" in ava.sees  # the other child is waiting for this turn to end
    ava.driver.end_moments()

    assert "Your ending can make this word." in ava.sees
    assert ava.boxes == ["", "", "u", "g"]
    assert "You fixed it! plug" in ava.mend("tiles/", letters="plug")
    assert ava.tries("written", "intended") == [("flug", "")]


def test_a_child_who_goes_on_to_make_that_word_has_nothing_to_mend(table):
    ava = joining(table, ["fl", "pl"], "ug")
    ava.move(type="join", blend="pl", ending="ug")
    ava.driver.end_moments()
    assert "mend" not in ava.html


def test_on_a_shared_tablet_it_is_for_its_holder_and_gives_way_to_the_other_child(make_driver):
    driver = make_driver("octopus", 3)
    tablet = driver.join(driver.children[0])
    driver.join(driver.children[1], tablet, sharing=True)
    driver.begin(driver.children[2:])
    live = driver.tables[0]
    [alone] = set(range(3)) - set(live.seats_on(tablet.pk))
    holder = live.players[alone - 1]
    ava = Child(driver, holder.student, holding(tablet))
    hand_cards(driver.id, holder.name, ["fl", "pl"], ["ug", "ice", "eet"])
    with edit_table(driver.tables[0].table.pk) as change:
        take_tablet(change, tablet_id=tablet.pk, sitting_id=holder.sitting_id)
    ava.move(type="join", blend="fl", ending="ug")

    driver.end_moments()
    assert "Your ending can make this word." in ava.sees
    assert "Pass the tablet" not in ava.sees
    driver.end_moments()
    assert "Pass the tablet" in ava.sees
    assert "mend" not in ava.html


def test_play_again_keeps_the_shown_word_aided(table):
    ava = table(children=8, options={"rounds": 1})[0]
    ava.build("NEK")
    ava.mend("word/", word="neck")
    ava.mend("tiles/", letters="neck")
    ava.driver.play_table(ava.driver.table(ava.student).table.number)
    ava.tablet.post(f"/play/{ava.driver.id}/again/")

    live, seat = ava.driver.place(ava.student)
    assert live.game.finished_at is None
    assert misses_of(live, seat).has_shown("neck")


def test_a_game_with_no_miss_stores_none(table):
    ava = table()[0]
    ava.build("CAT")
    assert Game.objects.get().misses == {}
