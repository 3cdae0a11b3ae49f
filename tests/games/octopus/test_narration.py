"""What the players are told: the spin, the news, hints and how a score adds up."""

import pytest

from games.engine.narration import MadeWord
from games.engine.protocol import TimeUp
from games.octopus.filters import hint_name
from games.octopus.rules.moves import AskHint, Take
from games.octopus.rules.narration import NARRATOR
from games.octopus.rules.news import headline
from tests.games.octopus.table import Table, holding


def instruction(table):
    return NARRATOR.prompt(table.view(0)).text


@pytest.mark.parametrize(
    ("spin", "said"),
    [*((n, str(n)) for n in range(1, 7)), ("blend", "the hand"), ("ending", "the chest")],
)
def test_the_instruction_says_what_was_spun(spin, said):
    assert instruction(Table("ap", "ug:pl").spin(spin)).startswith(f"You spun {said}.")


def test_a_player_who_may_not_take_a_blend_is_told_to_spin_again():
    assert instruction(Table(taking=False).spin("blend")) == "Spin again!"


def test_a_turns_words_stay_in_the_news_while_the_next_player_spins():
    table = holding("cl st")
    table.join("cl", "ap")
    table.join("st", "ick")
    latest = headline(table.spin(3).view(1))
    assert (latest.news.seat, latest.words) == (0, ("clap", "stick"))
    assert NARRATOR.latest_words(table.view(1))[-1] == MadeWord(0, "stick", "ick")


def test_the_news_says_whose_blend_made_a_word():
    table = Table("ick", "ap:tr").spin("blend")
    table.play(Take(0, 1, "ap", "tr"))
    table.join("tr", "ick")
    assert headline(table.view(1)).taken_from == 1


def test_a_mistake_is_never_news():
    table = holding("tw st")
    before = headline(table.view(1))
    table.join("tw", "ap")
    assert headline(table.view(1)) == before


def test_the_news_says_why_a_turn_ended_with_no_word():
    assert headline(Table().visit(0).view(1)).news.kind == "empty-tip"
    table = holding("cl")
    table.play(TimeUp({0: None}))
    assert headline(table.view(1)).news.kind == "time-ran-out"


def test_a_hint_is_named_for_a_screen_reader_and_tells_no_more_than_it_shows():
    table = holding("tw st")
    for name in ("the ending ick", "the blend st and the ending ick"):
        table.play(AskHint(0))
        assert hint_name(table.view(0)) == name


def test_o15_a_result_shows_the_points_lost_for_endings_with_no_word():
    cards = "ap:fl,cl ick:st ot ug", "am"
    lines = NARRATOR.score_lines(Table(*cards).view(0), 0)
    assert [(line.points, line.pieces) for line in lines] == [(3, ()), (-2, ("ot", "ug"))]
    assert not NARRATOR.score_lines(Table(*cards, penalty=False).view(0), 0)
