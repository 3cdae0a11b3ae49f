"""What a dictated word shows about its speller."""

from collections.abc import Sequence

from games.dictation.rules.events import Event, Spelled
from games.dictation.rules.state import Setup, State
from games.engine.protocol import Outcome, SeatAttempt, Task


def tries(state: State, event: Event) -> list[SeatAttempt]:
    if not isinstance(event, Spelled):
        return []
    turn = state.seats[event.seat].turn
    return [
        SeatAttempt(
            seat=event.seat,
            task=Task.DICTATION,
            written=event.written,
            outcome=Outcome.RIGHT if event.right else Outcome.WRONG,
            laid=tuple(range(len(event.written))),
            finished=event.finished,
            first_try=not turn.missed,
            aided=turn.missed or turn.peeks > 0,
            intended=state.word,
        )
    ]


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    written = [(event.seat, event.written) for event in events if isinstance(event, Spelled)]
    return {"seats": setup.seats, "words": setup.options.words, "written": written}
