from random import Random

import msgspec
import pytest

from games.engine.practice import Assignment, PracticeWord, Support
from games.engine.protocol import Begin, Context, NotNow, Refusal, TryAnotherWord
from games.engine.spelling import NoLetters
from games.engine.tailoring import Goals
from games.sound_boxes import ACTIVITY
from games.sound_boxes.rules import RULES
from games.sound_boxes.rules.decide import EmptyBox
from games.sound_boxes.rules.state import AskForBoxes, Look, Next, Options, Spell
from words.decodable import Taught
from words.lessons import all_lessons
from words.lexicon import standard_lexicon
from words.pattern_rules import rule_for_miss

WORDS = ["neck", "sock", "ship", "bell", "ring", "pen", "mop", "web", "jam", "van"]


class Desk:
    def __init__(self, words=WORDS, support=Support.NONE, capitals=False, seed=1, **more):
        given = tuple(PracticeWord(word=word, support=support, **more) for word in words)
        self.setup = RULES.set_up(Options(words=given, capitals=capitals), 1)
        self.state, self.events, self.attempts = RULES.start(self.setup), [], []
        self.context = Context(standard_lexicon(), Random(seed))
        self.do(Begin())

    def do(self, move):
        for event in RULES.decide(self.state, move, self.context):
            self.attempts += RULES.attempts(self.state, event)
            self.events.append(event)
            self.state = RULES.apply(self.state, event)
        return self

    @property
    def card(self):
        return RULES.view(self.state, 0).card

    @property
    def boxes(self):
        return [slot.letters for slot in self.card.puzzle.slots]

    def solve(self, times=1):
        """Spell the word rightly, or mend it, and go on."""
        for _ in range(times):
            while not self.state.turn.is_solved:
                self.do(RULES.bot_move(self.state, 0, self.context, 0))
            self.do(Next(0))
        return self

    def miss(self):
        tries = len(self.attempts)
        while (move := RULES.bot_move(self.state, 0, self.context, 1)) == self.right_move():
            pass
        self.do(move)
        assert [each.outcome for each in self.attempts[tries:]] == ["wrong"]
        return self

    def right_move(self):
        return RULES.bot_move(self.state, 0, self.context, 0)


def test_each_support_has_its_own_board():
    first, own, extra, none = (Desk(support=each) for each in reversed(Support))

    assert (first.boxes, len(first.card.puzzle.tiles)) == (["", "e", "ck"], 3)
    assert (own.boxes, sorted(own.card.puzzle.tiles)) == (["", "", ""], ["ck", "e", "n"])
    assert len(extra.card.puzzle.tiles) == 6
    assert none.card.puzzle is None
    assert "neck" not in repr(none.card)


def test_a_miss_keeps_the_try_lights_what_was_right_and_gives_one_rule():
    desk = Desk().do(Spell(0, "nek"))

    assert desk.boxes == ["n", "e", ""]
    assert desk.card.missed_as == "nek"
    assert desk.card.rule == rule_for_miss("nek", "neck")
    assert "ck" in desk.card.puzzle.tiles


def test_only_the_first_try_from_the_alphabet_is_unaided_spelling():
    desk = Desk().do(Spell(0, "nek")).solve(4)

    tries = [(a.written, a.first_try, a.aided) for a in desk.attempts if a.intended == "neck"]
    assert tries == [("nek", True, False), ("neck", False, True), ("neck", False, False)]


def test_a_missed_word_returns_after_two_others_and_only_once():
    desk = Desk(WORDS[:4]).miss().solve(3).miss().solve(2)

    assert desk.state.over
    assert [each.intended for each in desk.attempts] == [
        *["neck", "neck", "sock", "ship", "neck", "neck", "bell"]
    ]


def test_after_two_failed_mends_the_right_tile_glows():
    desk = Desk().do(Spell(0, "nek")).miss()
    assert not desk.card.puzzle.slots[2].hint
    assert desk.miss().card.puzzle.slots[2].hint == "ck"


def test_support_steps_up_after_two_misses_and_down_after_three_right():
    assert Desk().miss().solve().card.support is Support.NONE
    assert Desk().miss().solve().miss().solve().card.support is Support.EXTRA_TILES
    assert Desk(support=Support.EXTRA_TILES).solve(3).card.support is Support.NONE


def test_support_is_at_most_one_step_down_and_one_miss_takes_that_back():
    desk = Desk(support=Support.FIRST_SOUND).solve(7)
    assert desk.card.support is Support.OWN_TILES
    assert desk.miss().solve().card.support is Support.FIRST_SOUND


def test_only_a_beginner_is_given_first_sounds():
    desk = Desk(support=Support.OWN_TILES).miss().solve().miss().solve()
    assert desk.card.support is Support.OWN_TILES


def test_a_heart_word_is_never_asked_for_by_its_first_sound():
    assert Desk(["of"], Support.FIRST_SOUND, tricky=(0, 1)).card.support is Support.OWN_TILES


def test_a_first_sound_is_stored_as_one_letter_laid_and_is_no_word_made():
    desk = Desk(["neck"], Support.FIRST_SOUND).solve()

    [tried] = desk.attempts
    assert (tried.laid, tried.given, tried.support) == ((0,), "eck", 3)
    assert not ACTIVITY.narrator.words(RULES.view(desk.state, 0))


def test_help_swaps_the_alphabet_for_boxes():
    desk = Desk().do(AskForBoxes(0)).solve()
    assert [(each.support, each.aided) for each in desk.attempts] == [(1, True)]


def test_a_word_that_cannot_be_heard_is_shown_then_covered_and_is_aided():
    desk = Desk(["zorb"], is_spoken=False)
    assert desk.card.word == "zorb"
    assert "zorb" not in repr(desk.do(Next(0)).card)
    assert desk.do(Look(0)).card.word == "zorb"
    assert desk.do(Next(0)).do(Spell(0, "zorb")).attempts[0].aided


def test_a_heart_word_shows_its_heart_when_it_is_taught_or_mended():
    taught = Desk(["said"], Support.OWN_TILES, tricky=(1, 2))
    mended = Desk(["said"], tricky=(1, 2)).do(Spell(0, "sed"))

    assert taught.boxes == ["s", "ai", "d"]
    assert not mended.attempts[0].aided
    for desk in (taught, mended):
        assert [slot.is_tricky for slot in desk.card.puzzle.slots] == [False, True, False]


def test_a_missed_capital_is_mended_where_capitals_count():
    assert Desk(["Monday"]).do(Spell(0, "monday")).card.stage == "solved"
    assert Desk(["Monday"], capitals=True).do(Spell(0, "monday")).boxes[:2] == ["", "o"]


def test_a_word_with_too_many_boxes_is_spelled_from_the_alphabet():
    assert Desk(["misunderstanding"], Support.OWN_TILES).card.puzzle is None


def test_a_rude_miss_is_not_shown():
    desk = Desk(["shirt"]).do(Spell(0, "shit"))
    assert (desk.card.missed_as, desk.boxes) == ("", ["sh", "", "t"])


@pytest.mark.parametrize(
    ("support", "move", "refusal"),
    [
        (Support.NONE, Spell(0, ""), NoLetters),
        (Support.NONE, Spell(0, "crap"), TryAnotherWord),
        (Support.NONE, Next(0), NotNow),
        (Support.NONE, Spell(1, "neck"), NotNow),
        (Support.OWN_TILES, Spell(0, "neck"), EmptyBox),
        (Support.OWN_TILES, Spell(0, tiles="n,,ck"), EmptyBox),
        (Support.OWN_TILES, Spell(0, tiles="n,n,ck"), NotNow),
        (Support.OWN_TILES, AskForBoxes(0), NotNow),
    ],
)
def test_what_is_refused(support, move, refusal):
    with pytest.raises(refusal):
        Desk(support=support).do(move)


def test_an_assignment_loses_refused_words_and_keeps_what_was_taught():
    lexicon = standard_lexicon().with_rulings(refused=["neck"])

    def options(*words):
        given = tuple(PracticeWord(word=word) for word in words)
        goals = Goals(taught=Taught(frozenset({"a", "m-"})))
        return ACTIVITY.for_practice(Assignment(words=given, sort=(), goals=goals), lexicon, None)

    assert options("neck") is None
    assert options("neck", "map") == Options(
        words=(PracticeWord(word="map"),), taught_patterns=("a", "m-")
    )


@pytest.mark.parametrize("seed", range(24))
def test_a_child_who_taps_at_random_finishes_soon_and_it_replays(seed):
    rng = Random(seed)
    words = [*rng.choice(all_lessons()).dictated_words, "ice cream", "didn't", "T-shirt"]
    desk = Desk(rng.sample(words, 10), Support(seed % 4), seed % 3 == 0, is_spoken=seed % 5 > 0)

    while not desk.state.over:
        card, board = desk.card, desk.state.turn.board
        if card.word:
            move = Next(0)
        elif card.is_guided:  # the page takes only the tile that glows
            move = Spell(0, tiles=",".join(each.hint for each in card.puzzle.slots if each.hint))
        else:
            tiles = ",".join(rng.sample(board.tiles, len(board.empty)))
            move = Spell(0, "".join(rng.choices("abcdefghij", k=rng.randint(1, 9))), tiles)
        try:
            desk.do(move)
        except Refusal:
            continue

    assert len(desk.attempts) <= 32
    stored = msgspec.convert(msgspec.to_builtins(desk.events), list[RULES.event_type])
    assert RULES.replay(desk.setup, stored) == desk.state
