"""Builds the next state from an event. Nothing here judges or looks anything up."""

from functools import reduce
from typing import TypeVar, assert_never

from msgspec.structs import replace

from games.octopus.rules import events
from games.octopus.rules.board import HEAD, Path
from games.octopus.rules.events import Event
from games.octopus.rules.state import (
    Card,
    LastAttempt,
    Miss,
    Movement,
    News,
    NewsKind,
    Player,
    State,
    Step,
    Turn,
)

T = TypeVar("T")


def apply(state: State, event: events.Event) -> State:
    """Return the state after one event."""
    match event:
        case events.Dealt():
            return _deal(state, event)
        case events.Spun(seat, face, spin, step):
            state = replace(state, face=face, spins=state.spins + 1)
            return _with_news(_with_turn(state, step=step), NewsKind.SPUN, seat, spin=spin)
        case events.Moved(seat, path):
            return _move_marker(state, seat, path, same_movement=False)
        case events.TreasureFound(seat, tip):
            state = _move_marker(
                state, seat, (state.setup.board.tip_space(tip),), same_movement=True
            )
            return _with_news(state, NewsKind.TREASURE, seat, tip=tip)
        case events.WentHome(seat):
            # At an empty tip the marker turns round without stopping.
            return _move_marker(state, seat, (HEAD,), same_movement=state.turn.step is Step.MOVE)
        case events.PickedUp():
            return _pick_up(state, event)
        case events.Took():
            return _take(state, event)
        case events.WordMade():
            return _make_word(state, event)
        case events.WordMissed():
            return _miss_word(state, event)
        case events.WordAccepted():
            return _accept_word(state, event)
        case events.LaidAtTip(blend=blend, tip=tip):
            return _with_tip(_remove_from_hand(state, blend), tip, (*state.tips[tip], blend))
        case events.GaveBack():
            return _give_back(state, event)
        case events.SetAside(seat, blend):
            state = replace(_remove_from_hand(state, blend), set_aside=(*state.set_aside, blend))
            return _with_news(state, NewsKind.SET_ASIDE, seat, blend=blend)
        case events.HandReturned():
            return _return_hand(state)
        case events.EndingGained():
            return _gain_ending(state, event)
        case events.Hinted(hint=hint):
            return _with_turn(state, hint=hint, hinted=True)
        case events.Announced(seat, kind, tip):
            return _with_news(state, kind, seat, tip=tip)
        case events.TurnPassed(to):
            return _pass_turn(state, to)
        case events.LastRoundCalled():
            return replace(state, last_round=True)
        case events.Ended(finish):
            return replace(
                state, finish=finish, turn=Turn(state.turn.number, state.turn.seat, Step.OVER)
            )
        case _:
            assert_never(event)


def _deal(state: State, event: events.Dealt) -> State:
    return replace(
        state,
        players=tuple(Player(cards=tuple(map(Card, endings))) for endings in event.endings),
        tips=event.tips,
        chest=event.chest,
        first_seat=event.first_seat,
        turn=Turn(1, event.first_seat, Step.SPIN),
    )


def _move_marker(state: State, seat: int, path: Path, *, same_movement: bool) -> State:
    latest = state.movement
    if latest and same_movement:
        movement = replace(latest, path=latest.path + path)
    else:
        count = latest.count + 1 if latest else 1
        movement = Movement(count, seat, (state.players[seat].space, *path))
    return _with_player(replace(state, movement=movement), seat, space=path[-1])


def _gain_ending(state: State, event: events.EndingGained) -> State:
    state = replace(state, chest=_without(state.chest, event.ending))
    state = _with_player(state, event.seat, cards=(*state.mover.cards, Card(event.ending)))
    kind = NewsKind.PICKED_ENDING if event.chosen else NewsKind.DREW_ENDING
    return _with_news(state, kind, event.seat, ending=event.ending)


def _pass_turn(state: State, to: int) -> State:
    number = state.turn.number
    misses = tuple(miss for miss in state.mover.misses if miss.turn == number)
    return replace(
        _with_player(state, state.turn.seat, misses=misses),
        turn=Turn(number + 1, to, Step.SPIN),
        news=tuple(news for news in state.news if news.turn == number),
    )


def _pick_up(state: State, event: events.PickedUp) -> State:
    return _with_turn(
        _with_tip(state, event.tip, ()),
        step=Step.JOIN,
        hand=event.blends,
        from_tip=event.tip,
        last_blend=event.last_blend,
        hint=None,
    )


def _take(state: State, event: events.Took) -> State:
    place = event.place
    stack = state.players[place.owner].cards[place.card].blends
    state = _with_card(state, place.owner, place.card, blends=_without(stack, event.blend))
    state = _with_turn(state, step=Step.JOIN, hand=(event.blend,), taken_from=place, hint=None)
    return _with_news(state, NewsKind.TOOK_BLEND, event.seat, blend=event.blend, owner=place.owner)


def _make_word(state: State, event: events.WordMade) -> State:
    state = _with_turn(state, hand=_without(state.turn.hand, event.blend), hint=None)
    return _stack_blend(state, event.seat, event.blend, event.card)


def _miss_word(state: State, event: events.WordMissed) -> State:
    seat, blend, turn = event.seat, event.blend, state.turn
    miss = Miss(turn.number, blend, event.card)
    if miss not in state.mover.misses:
        state = _with_player(state, seat, misses=(*state.mover.misses, miss))
    if blend not in turn.tried_wrongly:
        state = _with_turn(state, tried_wrongly=(*turn.tried_wrongly, blend))
    state = _with_card(state, seat, event.card, back=event.back)
    return _record_attempt(state, seat, blend, event.card, right=False)


def _accept_word(state: State, event: events.WordAccepted) -> State:
    if event.from_tip is None:
        return _make_word(state, events.WordMade(event.seat, event.blend, event.card))
    state = _with_tip(state, event.from_tip, _without(state.tips[event.from_tip], event.blend))
    return _stack_blend(state, event.seat, event.blend, event.card)


def _remove_from_hand(state: State, blend: str) -> State:
    hint = state.turn.hint
    still_true = hint if hint and hint.nothing_fits else None
    return _with_turn(state, hand=_without(state.turn.hand, blend), hint=still_true)


def _give_back(state: State, event: events.GaveBack) -> State:
    owner = state.turn.taken_from.owner if state.turn.taken_from else None
    state = _with_news(state, NewsKind.GAVE_BACK, event.seat, blend=event.blend, owner=owner)
    return _return_hand(state)


def _return_hand(state: State) -> State:
    """Put every blend in the mover's hand back where it came from."""
    turn = state.turn
    if place := turn.taken_from:
        stack = state.players[place.owner].cards[place.card].blends
        restored = stack[: place.depth] + turn.hand + stack[place.depth :]
        state = _with_card(state, place.owner, place.card, blends=restored)
        # The card tried is out of reach now, and its twin on the board must not stand in for it.
        misses = tuple(miss for miss in state.mover.misses if miss.turn != turn.number)
        state = _with_player(state, turn.seat, misses=misses)
    elif turn.from_tip is not None:
        state = _with_tip(state, turn.from_tip, state.tips[turn.from_tip] + turn.hand)
    return _with_turn(state, hand=())


def _stack_blend(state: State, seat: int, blend: str, index: int) -> State:
    player = state.players[seat]
    card = player.cards[index]
    has_twin = seat == state.turn.seat and blend in state.turn.hand
    # A miss is past correcting once its ending is built on or its blend is used.
    misses = tuple(
        miss for miss in player.misses if miss.card != index and (miss.blend != blend or has_twin)
    )
    state = _with_player(state, seat, misses=misses)
    state = _with_card(state, seat, index, blends=(*card.blends, blend))
    state = _with_news(state, NewsKind.MADE_WORD, seat, blend=blend, ending=card.ending)
    return _record_attempt(state, seat, blend, index, right=True)


def _record_attempt(state: State, seat: int, blend: str, index: int, *, right: bool) -> State:
    player = state.players[seat]
    count = player.last_try.count + 1 if player.last_try else 1
    last_try = LastAttempt(count, state.turn.number, blend, player.cards[index].ending, right)
    return _with_player(state, seat, last_try=last_try)


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Remove the first copy of an item. A deck may repeat a card."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _replace_at(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _with_turn(state: State, **changes: object) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def _with_player(state: State, seat: int, **changes: object) -> State:
    player = replace(state.players[seat], **changes)
    return replace(state, players=_replace_at(state.players, seat, player))


def _with_card(state: State, seat: int, index: int, **changes: object) -> State:
    cards = state.players[seat].cards
    return _with_player(
        state, seat, cards=_replace_at(cards, index, replace(cards[index], **changes))
    )


def _with_tip(state: State, tip: int, blends: tuple[str, ...]) -> State:
    return replace(state, tips=_replace_at(state.tips, tip, blends))


def _with_news(state: State, kind: NewsKind, seat: int, **details: object) -> State:
    news = replace(News(kind, state.turn.number, seat), **details)
    return replace(state, news=(*state.news, news))


def advance(state: State, events: list[Event]) -> State:
    """Apply events to a state, in order."""
    return reduce(apply, events, state)
