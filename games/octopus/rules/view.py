"""Builds what one seat, or the whole room, may see of a game.

A view has no chest order, and no other seat's card backs or mistakes.
"""

from dataclasses import dataclass

from games.engine.protocol import winners
from games.octopus.rules.board import Board
from games.octopus.rules.guidance import leading_spaces
from games.octopus.rules.options import Face, Options
from games.octopus.rules.state import (
    Card,
    Finish,
    Hint,
    LastAttempt,
    Movement,
    News,
    State,
    Step,
    scores,
)


@dataclass(frozen=True)
class CardView:
    ending: str
    blends: tuple[str, ...]  # from the bottom up
    words: tuple[str, ...]  # in the same order
    turned: bool  # only ever for the viewer's own cards
    back: tuple[str, ...]


@dataclass(frozen=True)
class SeatView:
    seat: int
    space: str  # of its marker
    cards: tuple[CardView, ...]
    score: int
    is_mover: bool
    is_winner: bool


@dataclass(frozen=True)
class TipView:
    tip: int
    space: str
    blends: tuple[str, ...]


@dataclass(frozen=True)
class Takable:
    """An opponent's blend that the mover may take."""

    owner: int
    ending: str
    blend: str


@dataclass(frozen=True)
class View:
    """All that a template is told about a game."""

    options: Options
    board: Board
    turn: int  # counts from 1
    mover: int | None  # None before the deal and after the end
    step: Step
    spinner: tuple[Face, ...]
    face: int | None  # the index of the part last spun
    spin: Face | None  # what that part says
    spins: int
    movement: Movement | None
    reachable: tuple[str, ...]
    leading: tuple[str, ...]  # those of them that are on the way to blends
    tips: tuple[TipView, ...]
    chest_count: int
    hand: tuple[str, ...]  # the mover's
    from_tip: int | None  # where the hand lay, if at a tip: its cards are put back
    taken_from: int | None  # whose it was, if a player's: it is given back
    last_blend: bool  # putting it back sets it aside and ends the game
    seats: tuple[SeatView, ...]
    takable: tuple[Takable, ...]
    pickable: tuple[str, ...]
    news: tuple[News, ...]  # of this turn and the one before, oldest first
    last_round: bool
    finish: Finish | None
    winners: tuple[int, ...]  # empty until the end
    # The rest is the viewer's own, and empty for the room.
    me: SeatView | None
    my_turn: bool
    last_try: LastAttempt | None
    hint: Hint | None


def view_for(state: State, seat: int | None) -> View:
    """Return what a seat may see, or with None, what the room may."""
    turn, setup = state.turn, state.setup
    mover = None if turn.step in (Step.DEAL, Step.OVER) else turn.seat
    my_turn = seat is not None and seat == mover
    points = scores(state)
    won = winners(points) if state.finish else ()
    seats = tuple(
        SeatView(
            seat=index,
            space=player.space,
            cards=tuple(_card_view(card, own=index == seat) for card in player.cards),
            score=points[index],
            is_mover=index == mover,
            is_winner=index in won,
        )
        for index, player in enumerate(state.players)
    )
    takable = state.takable() if turn.step is Step.TAKE else []
    return View(
        options=setup.options,
        board=setup.board,
        turn=turn.number,
        mover=mover,
        step=turn.step,
        spinner=setup.spinner,
        face=state.face,
        spin=None if state.face is None else setup.spinner[state.face],
        spins=state.spins,
        movement=state.movement,
        reachable=tuple(sorted(state.reachable())),
        leading=tuple(leading_spaces(state)),
        tips=tuple(
            TipView(tip, setup.board.tip_space(tip), setup.options.in_display_order(blends))
            for tip, blends in enumerate(state.tips)
        ),
        chest_count=len(state.chest),
        hand=setup.options.in_display_order(turn.hand),
        from_tip=turn.from_tip,
        taken_from=turn.taken_from.owner if turn.taken_from else None,
        last_blend=turn.last_blend,
        seats=seats,
        takable=tuple(Takable(place.owner, ending, blend) for place, blend, ending in takable),
        pickable=tuple(sorted(set(state.chest))) if turn.step is Step.PICK else (),
        news=state.news,
        last_round=state.last_round,
        finish=state.finish,
        winners=won,
        me=None if seat is None else seats[seat],
        my_turn=my_turn,
        last_try=None if seat is None else state.players[seat].last_try,
        hint=turn.hint if my_turn else None,
    )


def _card_view(card: Card, *, own: bool) -> CardView:
    back = card.back if own else None
    return CardView(
        ending=card.ending,
        blends=card.blends,
        words=tuple(blend + card.ending for blend in card.blends),
        turned=back is not None,
        back=back or (),
    )
