"""The state after an event. Nothing is judged or looked up here, so old games replay alike."""

from typing import assert_never

from msgspec.structs import replace

from games.octopus.rules import events, hand
from games.octopus.rules.board import HEAD, Path
from games.octopus.rules.edits import with_news, with_player, with_tip, with_turn, without
from games.octopus.rules.state import Card, Movement, NewsKind, Player, State, Step, Turn


def apply(state: State, event: events.Event) -> State:
    match event:
        case events.Dealt():
            return _deal(state, event)
        case events.Spun(seat, face, spin, step):
            state = replace(state, face=face, spins=state.spins + 1)
            return with_news(with_turn(state, step=step), NewsKind.SPUN, seat, spin=spin)
        case events.Moved(seat, path):
            return _hop(state, seat, path, same_movement=False)
        case events.TreasureFound(seat, tip):
            state = _hop(state, seat, (state.setup.board.tip_space(tip),), same_movement=True)
            return with_news(state, NewsKind.TREASURE, seat, tip=tip)
        case events.WentHome(seat):
            # At an empty tip the marker turns round without stopping.
            return _hop(state, seat, (HEAD,), same_movement=state.turn.step is Step.MOVE)
        case events.PickedUp():
            return hand.pick_up(state, event)
        case events.Took():
            return hand.take(state, event)
        case events.WordMade():
            return hand.make_word(state, event)
        case events.WordMissed():
            return hand.miss_word(state, event)
        case events.WordAccepted():
            return hand.accept_word(state, event)
        case events.LaidAtTip(blend=blend, tip=tip):
            return with_tip(hand.let_go(state, blend), tip, (*state.tips[tip], blend))
        case events.GaveBack():
            return hand.give_back(state, event)
        case events.SetAside(seat, blend):
            state = replace(hand.let_go(state, blend), set_aside=(*state.set_aside, blend))
            return with_news(state, NewsKind.SET_ASIDE, seat, blend=blend)
        case events.HandReturned():
            return hand.return_all(state)
        case events.EndingGained():
            return _gain_ending(state, event)
        case events.Hinted(hint=hint):
            return with_turn(state, hint=hint, hinted=True)
        case events.Announced(seat, kind, tip):
            return with_news(state, kind, seat, tip=tip)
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


def _hop(state: State, seat: int, path: Path, *, same_movement: bool) -> State:
    latest = state.movement
    if latest and same_movement:
        movement = replace(latest, path=latest.path + path)
    else:
        count = latest.count + 1 if latest else 1
        movement = Movement(count, seat, (state.players[seat].space, *path))
    return with_player(replace(state, movement=movement), seat, space=path[-1])


def _gain_ending(state: State, event: events.EndingGained) -> State:
    state = replace(state, chest=without(state.chest, event.ending))
    state = with_player(state, event.seat, cards=(*state.mover.cards, Card(event.ending)))
    kind = NewsKind.PICKED_ENDING if event.chosen else NewsKind.DREW_ENDING
    return with_news(state, kind, event.seat, ending=event.ending)


def _pass_turn(state: State, to: int) -> State:
    number = state.turn.number
    misses = tuple(miss for miss in state.mover.misses if miss.turn == number)
    return replace(
        with_player(state, state.turn.seat, misses=misses),
        turn=Turn(number + 1, to, Step.SPIN),
        news=tuple(news for news in state.news if news.turn == number),
    )
