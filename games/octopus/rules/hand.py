"""The part of `apply` that moves blends into and out of the mover's hand."""

from games.octopus.rules import events
from games.octopus.rules.edits import (
    with_card,
    with_news,
    with_player,
    with_tip,
    with_turn,
    without,
)
from games.octopus.rules.state import LastTry, Miss, NewsKind, State, Step


def pick_up(state: State, event: events.PickedUp) -> State:
    return with_turn(
        with_tip(state, event.tip, ()),
        step=Step.JOIN,
        hand=event.blends,
        from_tip=event.tip,
        last_blend=event.last_blend,
        hint=None,
    )


def take(state: State, event: events.Took) -> State:
    place = event.place
    stack = state.players[place.owner].cards[place.card].blends
    state = with_card(state, place.owner, place.card, blends=without(stack, event.blend))
    state = with_turn(state, step=Step.JOIN, hand=(event.blend,), taken_from=place, hint=None)
    return with_news(state, NewsKind.TOOK_BLEND, event.seat, blend=event.blend, owner=place.owner)


def make_word(state: State, event: events.WordMade) -> State:
    state = with_turn(state, hand=without(state.turn.hand, event.blend), hint=None)
    return _stack(state, event.seat, event.blend, event.card)


def miss_word(state: State, event: events.WordMissed) -> State:
    seat, blend, turn = event.seat, event.blend, state.turn
    miss = Miss(turn.number, blend, event.card)
    if miss not in state.mover.misses:
        state = with_player(state, seat, misses=(*state.mover.misses, miss))
    if blend not in turn.tried_wrongly:
        state = with_turn(state, tried_wrongly=(*turn.tried_wrongly, blend))
    state = with_card(state, seat, event.card, back=event.back)
    return _note_try(state, seat, blend, event.card, right=False)


def accept_word(state: State, event: events.WordAccepted) -> State:
    if event.from_tip is None:
        return make_word(state, events.WordMade(event.seat, event.blend, event.card))
    state = with_tip(state, event.from_tip, without(state.tips[event.from_tip], event.blend))
    return _stack(state, event.seat, event.blend, event.card)


def let_go(state: State, blend: str) -> State:
    hint = state.turn.hint
    still_true = hint if hint and hint.nothing_fits else None
    return with_turn(state, hand=without(state.turn.hand, blend), hint=still_true)


def give_back(state: State, event: events.GaveBack) -> State:
    owner = state.turn.taken_from.owner if state.turn.taken_from else None
    state = with_news(state, NewsKind.GAVE_BACK, event.seat, blend=event.blend, owner=owner)
    return return_all(state)


def return_all(state: State) -> State:
    turn = state.turn
    if place := turn.taken_from:
        stack = state.players[place.owner].cards[place.card].blends
        restored = stack[: place.depth] + turn.hand + stack[place.depth :]
        state = with_card(state, place.owner, place.card, blends=restored)
        # The card tried is out of reach now, and its twin on the board must not stand in for it.
        misses = tuple(miss for miss in state.mover.misses if miss.turn != turn.number)
        state = with_player(state, turn.seat, misses=misses)
    elif turn.from_tip is not None:
        state = with_tip(state, turn.from_tip, state.tips[turn.from_tip] + turn.hand)
    return with_turn(state, hand=())


def _stack(state: State, seat: int, blend: str, index: int) -> State:
    player = state.players[seat]
    card = player.cards[index]
    has_twin = seat == state.turn.seat and blend in state.turn.hand
    # A miss is past correcting once its ending is built on or its blend is used.
    misses = tuple(
        miss for miss in player.misses if miss.card != index and (miss.blend != blend or has_twin)
    )
    state = with_player(state, seat, misses=misses)
    state = with_card(state, seat, index, blends=(*card.blends, blend))
    state = with_news(state, NewsKind.MADE_WORD, seat, blend=blend, ending=card.ending)
    return _note_try(state, seat, blend, index, right=True)


def _note_try(state: State, seat: int, blend: str, index: int, *, right: bool) -> State:
    player = state.players[seat]
    count = player.last_try.count + 1 if player.last_try else 1
    last_try = LastTry(count, state.turn.number, blend, player.cards[index].ending, right)
    return with_player(state, seat, last_try=last_try)
