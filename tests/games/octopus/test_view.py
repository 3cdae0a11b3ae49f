import pytest

from games.octopus.rules.moves import AskHint, PutBack
from games.octopus.rules.state import LastAttempt
from tests.games.octopus.table import Table, holding


@pytest.mark.parametrize("viewer", [None, 1])
def test_o18_nobody_else_sees_a_wrong_attempt_a_back_or_a_hint(viewer):
    helped, quiet = holding("tw st"), holding("tw st")
    helped.join("tw", "ap")
    helped.play(AskHint(0))
    assert helped.view(viewer) == quiet.view(viewer)
    helped.play(PutBack(0))
    quiet.play(PutBack(0))
    assert helped.view(viewer) == quiet.view(viewer)


@pytest.mark.parametrize("viewer", [None, 0, 1])
def test_nobody_sees_the_order_of_the_chest(viewer):
    one, other = (Table(chest=chest).spin("ending") for chest in ("um in am", "in am um"))
    one.play(AskHint(0))
    other.play(AskHint(0))
    assert one.view(viewer) == other.view(viewer)
    assert one.view(viewer).pickable == ("am", "in", "um")


def test_choices_are_offered_only_at_their_own_step():
    view = Table("ap", "ug:pl").view(0)
    assert (view.reachable, view.takable, view.pickable, view.chest_count) == ((), (), (), 3)


def test_a_player_sees_their_own_last_attempt():
    table = holding("st tw")
    table.join("st", "ap")
    assert table.view(0).last_try == LastAttempt(1, 1, "st", "ap", right=False)
    table.join("st", "ick")
    last_try = table.view(0).last_try
    assert (last_try.count, last_try.word, last_try.right) == (2, "stick", True)


def test_the_news_covers_this_turn_and_the_one_before():
    table = Table(tips={4: "cl"}).go(2, "1.2")
    table.join("cl", "ap")
    table.spin("blend")
    assert [(news.seat, news.kind, news.word) for news in table.view().news] == [
        (0, "spun", ""),
        (0, "treasure", ""),
        (0, "made-word", "clap"),
        (0, "drew-ending", "og"),
        (1, "spun", ""),
    ]
    table = Table().idle().idle()
    assert [news.turn for news in table.view().news] == [2]
