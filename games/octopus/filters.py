"""Filters that arrange a view of Octopus Blends for its templates."""

from games.octopus.rules.board import HEAD, place_of
from games.octopus.rules.state import News, NewsKind, Step
from games.octopus.rules.view import CardView, View

_TREASURES = ("crown", "key", "shell", "gem", "anchor", "ring", "starfish", "coin")
_CARDS_ON_A_PHONE, _CARDS_UNDER_A_LARGE_BOARD = 10, 5


def treasure_name(tip: int) -> str:
    return _TREASURES[tip]


def space_name(view: View, space: str) -> str:
    """Describe a space for a screen reader, with all that a child who sees the board knows."""
    if space == HEAD:
        return "the head"
    tentacle, step = place_of(space)
    tip = view.board.tip_reached_from(space)
    name = f"Space {step} on the way to the {_TREASURES[tentacle]}"
    if tip is not None:
        there = f"the {_TREASURES[tip]}, with {', '.join(view.tips[tip].blends) or 'no blends'}"
        return f"The tip at {there}" if step == view.board.length else f"Treasure: go to {there}"
    return f"{name}: take an ending" if space in view.board.ending_spaces else name


def newest_word(view: View) -> News | None:
    """Return the latest word made in this turn or the one before, if any."""
    return next((news for news in reversed(view.news) if news.kind is NewsKind.MADE_WORD), None)


def just_turned(view: View) -> CardView | None:
    """Return the card that the viewer's wrong attempt has turned over in this turn."""
    attempt = view.last_try
    if not (
        view.me and view.my_turn and attempt and not attempt.right and attempt.turn == view.turn
    ):
        return None
    return next((card for card in view.me.cards if card.ending == attempt.ending), None)


def is_choosing_a_space(view: View) -> bool:
    return view.my_turn and view.step is Step.MOVE


def is_crowded(view: View) -> bool:
    """Return whether a phone must take room from the board to show all the cards."""
    cards = len(view.me.cards if view.me else ()) + len(view.hand + view.takable + view.pickable)
    return cards > (_CARDS_UNDER_A_LARGE_BOARD if is_choosing_a_space(view) else _CARDS_ON_A_PHONE)


def dashed(space: str) -> str:
    """Return a space's name in a form that suits an id or a class."""
    return space.replace(".", "-")


FILTERS = (
    dashed,
    is_choosing_a_space,
    is_crowded,
    just_turned,
    newest_word,
    space_name,
    treasure_name,
)
