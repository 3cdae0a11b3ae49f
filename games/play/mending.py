"""Mending a miss during a game: which word was meant, its rule, and tiles for the wrong part.

It is outside the rules and the scores, and a mend is stored as no attempt.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from classrooms.models import Attempt
from classrooms.reports import intended_words
from games.engine import narration
from games.engine.narration import Notice, Prompt, Tone
from games.engine.protocol import PhaseKind
from games.play.misses import (
    Kind,
    Miss,
    Misses,
    misses_of,
    moment_of,
    phase_of,
    set_misses,
    settled,
    stretch_of,
    week_of_student,
    with_shown,
    with_tiles,
)
from games.play.tables import LiveTable, Player
from games.transactions import TableChange
from words.dictation import Line
from words.features.heart_words import TRICKY_PARTS
from words.features.masking import is_masked, letters_to_mark
from words.lexicon import Lexicon, Verdict
from words.pattern_rules import rule_for_miss
from words.sound_boxes import Puzzle, boxes_of, puzzle_of

_PROMPTS = {
    Kind.MEANT: narration.FIX_THE_WORD,
    Kind.SOUNDS_LIKE: narration.FIX_THE_SOUND_ALIKE,
    Kind.INSTEAD: narration.FIX_THE_START,
}


@dataclass(frozen=True)
class Mend:
    """A miss that a tablet shows, or offers with a button."""

    player: Player
    miss: Miss
    is_open: bool
    is_in_move: bool  # the game is waiting for this player
    shared_by: str  # the player's name, if others use the tablet too

    @classmethod
    def of(cls, live: LiveTable, seat: int, miss: Miss, *, is_open: bool) -> "Mend":
        player = live.players[seat]
        name = player.name if live.shares_tablet(seat) else ""
        return cls(player, miss, is_open, seat in live.phase.waiting, name)

    @property
    def prompt(self) -> Prompt:
        if not self.miss.word:
            return narration.WHICH_WORD
        return narration.FIX_BY_THE_GLOW if self.miss.is_guided else _PROMPTS[self.miss.kind]

    @property
    def written(self) -> str:
        """The try, or "" if it was rude by accident."""
        return "" if is_masked(self.miss.written) else self.miss.written

    @property
    def spoken_word(self) -> Line:
        return Line.of_word(self.miss.word)

    @property
    def rule(self) -> str:
        return rule_for_miss(letters_to_mark(self.miss.compared, self.miss.word), self.miss.word)

    @property
    def puzzle(self) -> Puzzle:
        miss, tricky = self.miss, TRICKY_PARTS.get(self.miss.word, ())
        boxes = boxes_of(miss.word)
        return puzzle_of(boxes, miss.empty, miss.tiles, tricky=tricky, guided=miss.is_guided)


def mend_on(live: LiveTable, tablet_id: int) -> Mend | None:
    """Return the miss that a tablet shows or offers now. With none queued, it makes no query."""
    mends = list(_mends(live, _seats_in_turn(live, tablet_id)))
    return next((mend for mend in mends if mend.is_open), next(iter(mends), None))


def _seats_in_turn(live: LiveTable, tablet_id: int) -> list[int]:
    """Return the seats that may use the tablet for a mend now, its holder first."""
    seats = sorted(live.seats_on(tablet_id), key=live.must_take_tablet)
    if live.phase.kind is not PhaseKind.PLAY:
        return seats
    if (due := live.seat_at(tablet_id)) in live.phase.waiting:
        return [seat for seat in seats if seat == due]
    return [seat for seat in seats if not live.must_take_tablet(seat)]


def _mends(live: LiveTable, seats: list[int]) -> Iterator[Mend]:
    for seat in seats:
        misses = misses_of(live, seat)
        is_in_move = seat in live.phase.waiting
        # In a move it tells what can be made, as a hint does.
        if not misses.queue or (is_in_move and not live.session.hints):
            continue
        narrator, view = live.activity.narrator, live.position.view(seat)
        is_idle = not (is_in_move or live.game.finished_at or narrator.may_act(view))
        opens_itself = is_idle and misses.is_heeded
        for miss in _fit_to_show(live, seat, misses)[:: -1 if is_in_move else 1]:
            is_asked_for = miss.opened_in == stretch_of(live, seat)
            is_of_this_move = is_in_move and miss.made_in == phase_of(live)
            if is_asked_for or is_of_this_move or not (is_in_move or miss.is_extra):
                yield Mend.of(live, seat, miss, is_open=is_asked_for or opens_itself)


def _fit_to_show(live: LiveTable, seat: int, misses: Misses) -> list[Miss]:
    """Leave out what may still be challenged, and what the teacher has since ruled on."""
    unjudged = live.activity.narrator.unjudged(live.position.view(seat))
    if not (judged := [miss for miss in misses.queue if miss.written not in unjudged]):
        return []
    return [miss for miss in judged if _still_stands(miss, live.lexicon)]


def _still_stands(miss: Miss, lexicon: Lexicon) -> bool:
    verdict = lexicon.check(miss.written)
    # On the letter board, a real word in place of the given one is a miss too.
    is_miss = verdict is Verdict.UNKNOWN or (verdict is Verdict.OK and not miss.made_in)
    return is_miss and all(lexicon.check(word) is Verdict.OK for word in miss.words)


def open_mend(change: TableChange, *, tablet_id: int, key: str) -> None:
    """Open the miss that a button offered. A stale key changes nothing, here and below."""
    if found := _find(change, tablet_id, key):
        live, mend = found
        opened_in = stretch_of(live, mend.player.seat)
        _update(change, live, mend, replace(mend.miss, opened_in=opened_in, is_extra=False))


def choose_word(change: TableChange, *, tablet_id: int, key: str, word: str) -> Notice | None:
    """Store which of the guesses the child meant, or with "" that they meant none of them."""
    if (found := _find(change, tablet_id, key)) is None:
        return None
    live, mend = found
    if mend.miss.word or word not in ("", *mend.miss.guesses):
        return None
    if attempt := Attempt.objects.filter(origin=mend.miss.origin).first():
        intended_words.confirm(attempt, word or None)
    if attempt is None or not word:
        _close(change, live, mend, is_heeded=False)
        return None
    if word == mend.miss.solved:
        _close(change, live, mend, is_heeded=True)
        return Notice("", narration.FIXED_IT, Tone.GLAD, word, to=mend.shared_by)
    week = week_of_student(attempt.student_id)
    _update(change, live, mend, with_tiles(replace(mend.miss, word=word), week, change.lexicon))
    return None


def check_tiles(change: TableChange, *, tablet_id: int, key: str, letters: str) -> Notice | None:
    """Close a miss that is mended rightly. Otherwise make its right tiles glow."""
    found = _find(change, tablet_id, key)
    if found is None or not found[1].miss.word:
        return None
    live, mend = found
    if letters != mend.miss.word:
        _update(change, live, mend, replace(mend.miss, is_guided=True))
        return None
    _close(change, live, mend, is_heeded=not mend.miss.is_guided)
    return Notice("", narration.FIXED_IT, Tone.GLAD, letters, to=mend.shared_by)


def skip(change: TableChange, *, tablet_id: int, key: str) -> None:
    if found := _find(change, tablet_id, key):
        _close(change, *found, is_heeded=False)


def _find(change: TableChange, tablet_id: int, key: str) -> tuple[LiveTable, Mend] | None:
    """Find a miss of a player on this tablet. An answer counts even if their turn has just come."""
    live = change.live
    for seat in () if change.session.paused else live.seats_on(tablet_id):
        for miss in _fit_to_show(live, seat, misses_of(live, seat)):
            if miss.origin == key:
                return live, Mend.of(live, seat, miss, is_open=True)
    return None


def _update(change: TableChange, live: LiveTable, mend: Mend, miss: Miss) -> None:
    misses = misses_of(live, mend.player.seat)
    queue = tuple(miss if each.origin == miss.origin else each for each in misses.queue)
    _save(change, live, mend.player.seat, replace(misses, queue=queue))


def _close(change: TableChange, live: LiveTable, mend: Mend, *, is_heeded: bool) -> None:
    """Take a miss off the queue. Its words count as shown, and the one meant comes back."""
    seat, miss = mend.player.seat, mend.miss
    misses = misses_of(live, seat)
    returning = {miss.word: moment_of(live, seat)} if miss.word and miss.returns else {}
    misses = replace(
        with_shown(misses, miss.words),
        queue=tuple(each for each in misses.queue if each.origin != miss.origin),
        returning=misses.returning | returning,
        unheeded=0 if is_heeded else misses.unheeded + 1,
    )
    _save(change, live, seat, settled(misses, miss.word) if miss.word and is_heeded else misses)


def _save(change: TableChange, live: LiveTable, seat: int, misses: Misses) -> None:
    set_misses(live, seat, misses)
    live.game.save(update_fields=["misses"])
    change.mark_changed(live.table.pk)
