"""A computer player, which keeps a seat moving and spells for sample histories."""

from collections.abc import Sequence

from games.dictation.rules.state import Event, Move, Setup, Spell, Spelled, State
from games.engine.protocol import Context
from words.lexicon import Verdict


def bot_move(state: State, seat: int, context: Context, error_rate: float) -> Move:
    """Spell the present word, wrongly at `error_rate`."""
    word = state.word_for(seat)
    if context.rng.random() < error_rate:
        lexicon = context.lexicon
        wrong = [
            written
            for written in context.misspell(word.lower())
            if written and lexicon.check(written) is not Verdict.BLOCKED
        ]
        if wrong:
            return Spell(seat, context.rng.choice(wrong))
    return Spell(seat, word)


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    """Describe a whole dictation as one line of JSON."""
    written = [(event.seat, event.written) for event in events if isinstance(event, Spelled)]
    return {"seats": setup.seats, "words": setup.options.words, "written": written}
