"""Builds what a page shows of a sort."""

from dataclasses import dataclass

from games.sorting.rules.state import Stage, State
from words.sort_cards import Card, Header, LitText


@dataclass(frozen=True)
class View:
    """All that a template is told about a sort."""

    stage: Stage
    is_own_turn: bool
    headers: tuple[Header, ...]
    words: tuple[LitText, ...]  # of all the cards
    placed: tuple[Card, ...]  # the latest last
    card: Card | None
    left: int  # cards, with the one on show
    just_heard: Header | None  # the column that was tapped for its key word
    just_placed: bool
    to_tap: tuple[int, ...]  # the columns that glow

    @property
    def is_missed(self) -> bool:
        return self.stage is Stage.MISSED

    @property
    def is_sorted(self) -> bool:
        return self.stage is Stage.SORTED


def view_for(state: State, seat: int | None) -> View:
    """Return what a seat may see, or with None, what the room may."""
    options, card = state.setup.options, state.card
    placed = (options.cards[each] for each in state.placed)
    unheard = tuple(at for at in range(len(options.headers)) if at not in state.heard)
    has_just_heard = state.heard and not (state.turns or state.is_missed)
    return View(
        stage=state.stage,
        is_own_turn=seat in state.waiting,
        headers=options.headers,
        words=tuple(each.word for each in options.cards),
        placed=tuple(each for each in placed if each != card),  # or it would tell its column
        card=card,
        left=len(state.to_sort),
        just_heard=options.headers[state.heard[-1]] if has_just_heard else None,
        just_placed=bool(state.turns) and not state.is_missed,
        to_tap=(card.column,) if card and state.is_missed else unheard,
    )
