"""Each player's bonus words and stars in one game. They are kept beside it, and are no events."""

from dataclasses import replace as replace_fields

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.play.tables import LiveTable
from words.features.masking import masked


class Bonus(Struct, frozen=True, omit_defaults=True):
    """One sitting's bonus words. It is stored as JSON, so a new field needs a default."""

    word: str = ""  # to spell on the letter board; it waits through the player's turns
    open_in: str = ""  # the wait during which the letter board is on show
    done: tuple[str, ...] = ()  # spelled or skipped on the letter board
    move_word: str = ""  # to make with the game's own pieces
    move_in: str = ""  # the key of the phase for which that was offered
    stars: tuple[str, ...] = ()  # the words that earned one


def bonus_of(live: LiveTable, seat: int) -> Bonus:
    return msgspec.convert(live.game.bonuses.get(str(live.players[seat].sitting_id), {}), Bonus)


def set_bonus(live: LiveTable, seat: int, bonus: Bonus) -> None:
    """Replace a seat's bonus. The caller saves the game."""
    live.game.bonuses[str(live.players[seat].sitting_id)] = msgspec.to_builtins(bonus)


def with_word_meant(live: LiveTable, attempt: SeatAttempt) -> SeatAttempt:
    """Return a move's attempt, naming the bonus word if it was a try at that. Award its star.

    Another real word, or letters unlike the bonus word, are the player's own idea.
    """
    bonus = bonus_of(live, attempt.seat)
    if attempt.task is not Task.SPELLING or bonus.move_in != live.phase.key:
        return attempt
    word = bonus.move_word
    if attempt.outcome is Outcome.RIGHT and attempt.written == word:
        set_bonus(live, attempt.seat, replace(bonus, move_in="", stars=(*bonus.stars, word)))
    elif attempt.outcome is Outcome.RIGHT or masked(attempt.written, word) is None:
        return attempt
    return replace_fields(attempt, intended=word)
