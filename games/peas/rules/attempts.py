"""Turns events into spelling attempts, for the reports."""

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.peas.rules.events import Event, WordPlayed
from games.peas.rules.hints import THE_WORD
from games.peas.rules.state import State, pod_in_front_of
from words.features.masking import masked


def attempts_in(state: State, event: Event) -> list[SeatAttempt]:
    """Return the attempt that an event records, if any, given the state before it."""
    if not isinstance(event, WordPlayed):
        return []
    seat = state.seats[event.seat]
    written = event.placement.word
    hint = seat.turn.hint
    told = hint.placement.word if hint and hint.placement and hint.step == THE_WORD else ""
    return [
        SeatAttempt(
            seat=event.seat,
            task=Task.SPELLING,
            written=written,
            outcome=Outcome.RIGHT if event.right else Outcome.WRONG,
            laid=event.placement.laid,
            finished=event.finished,
            first_try=not seat.turn.tried,
            aided=seat.turn.aided or _is_try_at(state.setup.options.words, event),
            intended=told if told == written else "",
            given=pod_in_front_of(state, event.seat).word,
            choices=tuple(seat.hand),
        )
    ]


def _is_try_at(words_on_show: tuple[str, ...], event: WordPlayed) -> bool:
    """Say whether a play may have been copied from the list.

    Near misses are included: with only the right ones left out, a good speller would look weak.
    """
    written = event.placement.word
    if event.right:
        return written in words_on_show
    return any(masked(written, word) for word in words_on_show)
