"""Each player's misses in one game, queued until they can be mended. They are no events.

A step records them here. `mending.py` says when one is shown, and takes the child's answers.
"""

from collections.abc import Iterable
from dataclasses import replace as replace_fields
from enum import StrEnum
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from classrooms.models import Attempt, Student
from classrooms.reports.intended_words import guesses_for
from classrooms.weeks.this_week import ThisWeek, week_for
from games.engine.protocol import Outcome, SeatAttempt
from games.play.bonuses import bonus_of
from games.play.tables import LiveTable
from words.lexicon import Lexicon
from words.sound_alikes import word_sounding_like
from words.sound_boxes import mending_puzzle

MOST_QUEUED = 3
MOST_UNHEEDED = 2
MISSES_AT_RANDOM = 4  # in one phase


class Kind(StrEnum):
    """How a miss came by its word."""

    MEANT = "meant"  # the game named it, or the child picks it from guesses
    SOUNDS_LIKE = "sounds-like"  # the joined cards are said as it is
    INSTEAD = "instead"  # the try was no word's misspelling, but its ending makes this one


class Miss(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A wrong try. It is stored as JSON, so a new field needs a default."""

    origin: str  # of its attempt; forms send it back
    written: str  # a mask, if it was rude by accident
    made_in: str  # its game and phase
    kind: Kind = Kind.MEANT
    ending: str = ""  # for INSTEAD, the part that stays lit
    guesses: tuple[str, ...] = ()
    word: str = ""  # "" until the child picks one of the guesses
    empty: tuple[int, ...] = ()  # the word's boxes that are to be filled
    tiles: tuple[str, ...] = ()
    is_guided: bool = False  # after a wrong mend, the right tiles glow
    solved: str = ""  # a guess that the child has since spelled, and so need not mend
    is_extra: bool = False  # not its phase's first: it ends with the phase, unless it is opened
    returns: bool = True  # its word comes back as a bonus word
    opened_in: str = ""  # the `stretch_of` the game for which it was opened

    @property
    def words(self) -> tuple[str, ...]:
        """The words whose spelling it shows."""
        return (*self.guesses, self.word) if self.word else self.guesses

    @property
    def compared(self) -> str:
        """The letters that are set against the word, for its lit boxes and its rule."""
        return self.ending or self.written


class Misses(Struct, frozen=True, omit_defaults=True):
    """One sitting's misses. It is stored as JSON, so a new field needs a default."""

    queue: tuple[Miss, ...] = ()
    latest_in: str = ""  # the `made_in` of the latest miss of a move
    latest_count: int = 0  # the misses of that phase
    shown: tuple[str, ...] = ()  # words whose spelling was given, so that a try at one is aided
    returning: dict[str, str] = {}  # words that are to come back, each with when it was mended
    unheeded: int = 0  # misses in a row that were skipped, disowned or mended wrongly

    @property
    def is_heeded(self) -> bool:
        """Whether a miss may open by itself. A child who taps at random must ask for it."""
        return self.unheeded < MOST_UNHEEDED

    def has_shown(self, word: str) -> bool:
        """Say whether the child has been, or may have been, shown how the word is spelled."""
        queued = (miss for miss in self.queue if not miss.is_extra)
        return word in self.shown or any(word in miss.words for miss in queued)


def misses_of(live: LiveTable, seat: int) -> Misses:
    return msgspec.convert(live.game.misses.get(str(live.players[seat].sitting_id), {}), Misses)


def set_misses(live: LiveTable, seat: int, misses: Misses) -> None:
    """Replace a seat's misses. The caller saves the game."""
    live.game.misses[str(live.players[seat].sitting_id)] = msgspec.to_builtins(misses)


def phase_of(live: LiveTable, key: str = "") -> str:
    """Name a phase, by default the present one, among all games."""
    return f"{live.game.pk}:{key or live.phase.key}"


def stretch_of(live: LiveTable, seat: int) -> str:
    """Name the seat's present move, or its present wait, which lasts through others' turns."""
    if seat in live.phase.waiting or live.game.finished_at:
        return phase_of(live)
    return phase_of(live, f"wait-{live.game.moves_made[seat]}")


def with_help_noted(live: LiveTable, attempt: SeatAttempt) -> SeatAttempt:
    """Return the attempt, as aided if its word was shown after an earlier miss."""
    is_shown = misses_of(live, attempt.seat).has_shown(attempt.intended or attempt.written)
    return replace_fields(attempt, aided=True) if is_shown else attempt


def record_move(
    live: LiveTable, tried: SeatAttempt, attempt: Attempt, *, phase_key: str, lexicon: Lexicon
) -> None:
    """Queue a move's miss, or settle the misses that its right word answers.

    Call it after the step. `phase_key` is of the phase that the move was made in.
    """
    seat, misses = tried.seat, misses_of(live, tried.seat)
    if tried.outcome is Outcome.RIGHT and misses != Misses():
        set_misses(live, seat, replace(settled(misses, tried.written), unheeded=0))
    if tried.outcome is not Outcome.WRONG:
        return
    made_in = phase_of(live, phase_key)
    miss = Miss(origin=attempt.origin, written=tried.written, made_in=made_in)
    week = week_of_student(attempt.student_id)
    if tried.intended:
        miss = replace(miss, word=tried.intended)
    elif not tried.blend:
        favored = frozenset(each.word for each in week.words)
        miss = replace(miss, guesses=tuple(guesses_for(attempt, lexicon, favored)))
    elif word := word_sounding_like(tried.blend, tried.given, lexicon):
        miss = replace(miss, kind=Kind.SOUNDS_LIKE, word=word)
    else:
        word = live.activity.narrator.word_instead(live.position.view(seat), tried)
        miss = replace(miss, kind=Kind.INSTEAD, word=word, ending=tried.given, returns=False)
    if not miss.words:
        return
    count = 1 + misses.latest_count * (misses.latest_in == made_in)
    misses = replace(misses, latest_in=made_in, latest_count=count)
    if count >= MISSES_AT_RANDOM:
        misses = replace(misses, unheeded=MOST_UNHEEDED)
    if count > 1:
        miss = replace(miss, is_extra=True)
    elif misses.is_heeded and _costs_nobody_time(live, seat):
        miss = replace(miss, opened_in=phase_of(live))
    set_misses(live, seat, _queued(misses, miss, week, lexicon))


def record_bonus_word(live: LiveTable, seat: int, attempt: Attempt, lexicon: Lexicon) -> None:
    """Queue a miss from the letter board. It opens at once, unless the child's turn has come."""
    miss = Miss(
        origin=attempt.origin,
        written=attempt.written,
        made_in="",
        word=attempt.intended,
        opened_in="" if seat in live.phase.waiting else stretch_of(live, seat),
    )
    week = week_of_student(attempt.student_id)
    set_misses(live, seat, _queued(misses_of(live, seat), miss, week, lexicon))


def _costs_nobody_time(live: LiveTable, seat: int) -> bool:
    """Say whether no timer runs, and no other child's turn waits for this seat's."""
    if live.game.time_allowed is not None or live.shares_tablet(seat):
        return False
    is_alone = all(each.is_computer or each.seat == seat for each in live.players)
    return is_alone or live.phase.round.together


def _queued(misses: Misses, miss: Miss, week: ThisWeek, lexicon: Lexicon) -> Misses:
    if miss.word:
        # A word that has come back once, and is missed again, is left to Today's review.
        miss = replace(miss, returns=miss.returns and miss.word not in misses.shown)
        miss = with_tiles(miss, week, lexicon)
    kept = [e for e in misses.queue if not e.is_extra and not (e.word and e.word == miss.word)]
    if len(kept) == MOST_QUEUED:
        misses = with_shown(misses, kept.pop(0).words)
    return replace(misses, queue=(*kept, miss))


def with_tiles(miss: Miss, week: ThisWeek, lexicon: Lexicon) -> Miss:
    """Return a miss whose word is known, with its boxes to empty and the tiles to fill them."""
    rng = Random(miss.origin)
    puzzle = mending_puzzle(miss.compared, miss.word, taught=week.taught, lexicon=lexicon, rng=rng)
    empty = tuple(at for at, slot in enumerate(puzzle.slots) if not slot.letters)
    return replace(miss, empty=empty, tiles=puzzle.tiles)


def settled(misses: Misses, word: str) -> Misses:
    """Return the misses once the child has spelled this word, so that none has them mend it."""
    queue = (
        replace(miss, solved=word) if word in miss.guesses else miss
        for miss in misses.queue
        if miss.word != word
    )
    shown = (miss.words for miss in misses.queue if miss.word == word)
    return with_shown(replace(misses, queue=tuple(queue)), next(shown, ()))


def with_shown(misses: Misses, words: Iterable[str]) -> Misses:
    return replace(misses, shown=tuple(dict.fromkeys((*misses.shown, *words))))


def moment_of(live: LiveTable, seat: int) -> str:
    """Name the present moment. It passes with the phase, or with the seat's next bonus word."""
    return f"{phase_of(live)}:{len(bonus_of(live, seat).done)}"


def words_due(live: LiveTable, seat: int) -> list[str]:
    """Return the missed words that may come back now, the oldest first. None was just mended."""
    now = moment_of(live, seat)
    return [word for word, since in misses_of(live, seat).returning.items() if since != now]


def note_return(live: LiveTable, seat: int, word: str, *, is_aided: bool) -> None:
    """Record that a word was given as a bonus word, so that it comes back only once."""
    misses = with_shown(misses_of(live, seat), [word] if is_aided else [])
    returning = {each: since for each, since in misses.returning.items() if each != word}
    set_misses(live, seat, replace(misses, returning=returning))


def week_of_student(student_id: int) -> ThisWeek:
    # Read afresh: a table's students are shared between threads.
    return week_for(Student.objects.select_related("classroom", "group").get(pk=student_id))
