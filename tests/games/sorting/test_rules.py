"""The rules of Sort."""

from random import Random

import pytest

from games.engine.practice import Assignment, PracticeWord, Support
from games.engine.protocol import Context, NotNow
from games.engine.tailoring import Goals
from games.sorting import ACTIVITY
from games.sorting.rules import RULES
from games.sorting.rules.state import Choose, Finish, Stage
from words.lessons import SortColumn, all_lessons
from words.lexicon import standard_lexicon
from words.speech import word_clip

CONTEXT = Context(standard_lexicon(), Random(1))
SORTS = {lesson.code: lesson.sort for lesson in all_lessons()}


def options_for(sort, support=Support.NONE, word="cat"):
    words = (PracticeWord(word=word, support=support),)
    assignment = Assignment(words=words, sort=sort, goals=Goals())
    return ACTIVITY.for_practice(assignment, CONTEXT.lexicon, Random(1))


def after(state, *moves):
    for move in moves:
        state = RULES.advance(state, RULES.decide(state, move, CONTEXT))
    return state


@pytest.fixture
def state():
    """At the first card of a sort with two columns."""
    start = RULES.start(RULES.set_up(options_for(SORTS["a-e"]), 1))
    return after(start, Choose(0, 1), Choose(0, 0))


def test_each_key_word_is_heard_before_the_first_card(state):
    one_heard = after(RULES.start(state.setup), Choose(0, 1), Choose(0, 1))

    view = RULES.view(one_heard, 0)
    assert view.card is None
    assert view.just_heard == view.headers[1]
    assert ACTIVITY.narrator.prompt(view).glow == ("column-0",)
    assert state.card is not None


@pytest.mark.parametrize(
    ("code", "start"),
    [
        ("first-letters", "How does the word start?"),
        ("short-i", "Listen to the middle"),
        ("last-sounds", "How does the word end?"),
        ("ai-ay", "Listen to the word."),
        ("two-syllables", "Listen to the word."),
    ],
)
def test_a_child_is_told_which_part_of_the_word_to_listen_for(code, start):
    options = options_for(SORTS[code])
    key_words = (Choose(0, column) for column in range(len(options.headers)))

    view = RULES.view(after(RULES.start(RULES.set_up(options, 1)), *key_words), 0)

    assert ACTIVITY.narrator.prompt(view).text.startswith(start)


def test_a_right_tap_places_the_card_and_brings_the_next(state):
    view = RULES.view(after(state, Choose(0, state.card.column)), 0)

    assert view.placed == (state.card,)
    assert view.card == state.setup.options.cards[1]


def test_a_wrong_tap_shows_the_column_and_the_card_comes_back_last(state):
    card = state.card

    state = after(state, Choose(0, 1 - card.column))
    assert state.card == card
    assert ACTIVITY.narrator.prompt(RULES.view(state, 0)).glow == (f"column-{card.column}",)

    for each in state.setup.options.cards:
        state = after(state, Choose(0, each.column))
    view = RULES.view(state, 0)
    assert view.card == card
    assert card not in view.placed
    assert view.to_tap == ()


def test_a_child_who_is_always_wrong_finishes_after_meeting_each_card_twice(state):
    met = []
    while card := state.card:
        met.append(card)
        state = after(state, Choose(0, 1 - card.column), Choose(0, card.column))

    assert met == [*state.setup.options.cards] * 2
    assert len(RULES.view(state, 0).placed) == len(state.setup.options.cards)
    assert after(state, Finish(0)).stage is Stage.OVER


@pytest.mark.parametrize("move", [Choose(0, 2), Choose(0, -1), Choose(1, 0), Finish(0)])
def test_a_move_that_the_screen_does_not_offer_is_refused(state, move):
    with pytest.raises(NotNow):
        after(state, move)


@pytest.mark.parametrize("support", [Support.NONE, Support.FIRST_SOUND])
def test_a_random_tapper_finishes_every_lessons_sort_and_leaves_no_attempt(support):
    rng = Random(2)
    for code, sort in SORTS.items():
        options = options_for(sort, support)
        state = RULES.start(RULES.set_up(options, 1))
        while state.stage is not Stage.SORTED:
            (event,) = RULES.decide(state, Choose(0, rng.randrange(len(options.headers))), CONTEXT)
            assert RULES.attempts(state, event) == ()
            state = RULES.apply(state, event)

        assert len(state.placed) == len(options.cards) >= 4, code


def test_a_child_who_goes_by_ear_gets_only_words_that_are_spoken():
    sort = (SortColumn("a", ("cat", "zat", "dax")), SortColumn("o", ("pot", "zog")))
    assert not any(map(word_clip, ("zat", "dax", "zog")))

    def words(support):
        options = options_for(sort, support, word="dax")  # in the teacher's own voice
        return {card.word.text for card in options.cards}

    assert words(Support.OWN_TILES) == {"cat", "dax", "pot"}
    assert words(Support.NONE) == {"cat", "zat", "dax", "pot", "zog"}


def test_a_week_with_no_sort_or_no_spoken_one_does_not_suit():
    silent = (SortColumn("a", ("cat", "hat")), SortColumn("o", ("zog", "zop")))

    assert options_for(()) is None
    assert options_for(silent, Support.FIRST_SOUND) is None
