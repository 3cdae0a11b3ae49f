"""Small changes to a state, each giving a new one."""

from typing import Any, TypeVar

from msgspec.structs import replace

from games.octopus.rules.state import News, NewsKind, State

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Only the first copy goes, since a deck may repeat a card."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _swap(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def with_player(state: State, seat: int, **changes: Any) -> State:
    player = replace(state.players[seat], **changes)
    return replace(state, players=_swap(state.players, seat, player))


def with_card(state: State, seat: int, index: int, **changes: Any) -> State:
    cards = state.players[seat].cards
    return with_player(state, seat, cards=_swap(cards, index, replace(cards[index], **changes)))


def with_tip(state: State, tip: int, blends: tuple[str, ...]) -> State:
    return replace(state, tips=_swap(state.tips, tip, blends))


def with_news(state: State, kind: NewsKind, seat: int, **details: Any) -> State:
    return replace(state, news=(*state.news, News(kind, state.turn.number, seat, **details)))
