"""Filters that arrange a view of Octopus Blends for its templates."""

from games.octopus.rules.board import HEAD, place_of
from games.octopus.rules.news import headline, is_new_ending
from games.octopus.rules.options import PICK_AN_ENDING, TAKE_A_BLEND, Face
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
        cards = ", ".join(view.tips[tip].blends) or f"no {view.options.card_name}s"
        there = f"the {_TREASURES[tip]}, with {cards}"
        return f"The tip at {there}" if step == view.board.length else f"Treasure: go to {there}"
    return f"{name}: take an ending" if space in view.board.ending_spaces else name


def spaces_in_order(view: View) -> list[str]:
    """Return the reachable spaces as Tab meets them: those that stand out first."""
    glowing = standing_out(view)
    return sorted(view.reachable, key=lambda space: space not in glowing)


def standing_out(view: View) -> tuple[str, ...]:
    """Return the spaces that glow for the viewer. After a hint, only its space does."""
    if not is_choosing_a_space(view):
        return ()
    return (view.hint.space,) if view.hint else view.leading


def spin_name(view: View, spin: Face) -> str:
    """Name a part of the spinner, to follow "spun"."""
    if spin == TAKE_A_BLEND:
        return "the hand" if view.options.taking else "the arrow"
    return "the chest" if spin == PICK_AN_ENDING else str(spin)


def card_name(card: CardView) -> str:
    """Describe an ending card for a screen reader."""
    made = ", ".join(reversed(card.words))
    name = f"{made}, on the ending {card.ending}" if made else f"{card.ending}, an empty ending"
    return f"{name}. It can make {', '.join(card.back)}" if card.back else name


def hint_name(view: View) -> str:
    """Name the pieces that a hint points to, for someone who cannot see them glow."""
    if (hint := view.hint) is None or hint.nothing_fits:
        return ""
    if hint.space:
        return space_name(view, hint.space)
    blend = f"the {view.options.card_name} {hint.blend}" if hint.blend else ""
    if view.step is Step.TAKE:
        return blend
    return " and ".join(filter(None, (blend, f"the ending {hint.ending}")))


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
    """Return whether an upright screen must take room from the board to show all the cards."""
    cards = len(view.me.cards if view.me else ()) + len(view.hand + view.takable + view.pickable)
    return cards > (_CARDS_UNDER_A_LARGE_BOARD if is_choosing_a_space(view) else _CARDS_ON_A_PHONE)


def dashed(space: str) -> str:
    """Return a space's name in a form that suits an id or a class."""
    return space.replace(".", "-")


FILTERS = (
    card_name,
    dashed,
    headline,
    hint_name,
    is_choosing_a_space,
    is_crowded,
    is_new_ending,
    just_turned,
    newest_word,
    space_name,
    spaces_in_order,
    spin_name,
    standing_out,
    treasure_name,
)
