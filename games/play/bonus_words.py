"""Bonus words: optional spoken words in a game, which earn a star and no points.

A player who waits spells one on a letter board. One who must move may hear one that their pieces
can make. Either way the word meant is known, which a game's own words never tell for sure.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from classrooms.reports.learner.bonus_words import easiest_words, recorded_words
from classrooms.reports.queue import queue_reports
from games.engine.protocol import Outcome, PhaseKind, SeatAttempt, Task
from games.engine.spelling import mark_spelling
from games.play import misses
from games.play.attempts import attempts_for
from games.play.bonuses import Bonus, bonus_of, set_bonus
from games.play.tables import LiveTable
from games.transactions import TableChange
from words.dictation import Script, can_dictate, script_for
from words.lexicon import Lexicon, Verdict, standard_lexicon
from words.pictures import picture_of


@dataclass(frozen=True)
class Offer:
    """The bonus word that a player may ask for now, or has asked for."""

    key: str  # forms send it back, so that each counts once, and for the child it was shown to
    seat: int
    is_move: bool  # made with the game's pieces, and not on the letter board
    word: str  # "" until it is asked for. A page gets only its clips and picture.
    is_open: bool

    @property
    def script(self) -> Script:
        return script_for(self.word)

    @property
    def picture(self) -> str | None:
        return picture_of(self.word)


def offer_to(live: LiveTable, seat: int | None) -> Offer | None:
    """Return what the seat is offered now, if anything. It makes no query."""
    session, phase = live.session, live.phase
    if seat is None or not live.activity.bonus_words or live.players[seat].student is None:
        return None
    if session.muted or session.ended_at or phase.kind is PhaseKind.BREAK:
        return None
    bonus = bonus_of(live, seat)
    if seat in phase.waiting:
        word = bonus.move_word if bonus.move_in == phase.key else ""
        # It tells what can be made, as a hint does.
        if not session.hints or not (word or any(_makeable(live, seat, easiest_words()))):
            return None
        return Offer(f"{_owner(live, seat)}-{phase.key}", seat, True, word, is_open=bool(word))
    if phase.kind is PhaseKind.OVER and (live.shares_tablet(seat) or session.is_solo):
        return None  # those who share look at the results together, and one alone waits for nobody
    is_open = bool(bonus.word) and bonus.open_in == _wait(live, seat)
    return Offer(_board_key(live, seat), seat, False, bonus.word, is_open)


def candidates(live: LiveTable, offer: Offer, lexicon: Lexicon) -> list[str]:
    """Return the words that could be given for an offer."""
    bonus = bonus_of(live, offer.seat)
    words = frozenset(recorded_words())
    if offer.is_move:
        return list(_makeable(live, offer.seat, words, lexicon))
    return [word for word in words.difference(bonus.done) if lexicon.check(word) is Verdict.OK]


def returning_word(live: LiveTable, offer: Offer, earlier: Iterable[str], lexicon: Lexicon) -> str:
    """Return a missed word that can be given for an offer, or "".

    This game's come first, and then those of `earlier` games that this one has not asked for.
    """
    own, done = misses.misses_of(live, offer.seat), bonus_of(live, offer.seat).done
    others = (word for word in earlier if word not in done and not own.has_shown(word))
    words = [
        word
        for word in (*misses.words_due(live, offer.seat), *others)
        if word.isalpha() and can_dictate(word) and lexicon.check(word) is Verdict.OK
    ]
    if offer.is_move:
        fitting = set(_makeable(live, offer.seat, frozenset(words), lexicon))
        words = [word for word in words if word in fitting]
    return next(iter(words), "")


def give(
    change: TableChange, *, tablet_id: int, key: str, word: str, is_aided: bool = False
) -> None:
    """Take up the offer with this word, unless it has one already. A stale key changes nothing.

    It `is_aided` if the child was shown its spelling in another game that day.
    """
    live = change.live
    offer = offer_to(live, live.seat_at(tablet_id)) if change.session.is_running else None
    if offer is None or offer.key != key or offer.is_open:
        return
    bonus = bonus_of(live, offer.seat)
    if offer.is_move:
        bonus = replace(bonus, move_word=word, move_in=live.phase.key)
    else:
        bonus = replace(bonus, word=bonus.word or word, open_in=_wait(live, offer.seat))
    misses.note_return(live, offer.seat, word, is_aided=is_aided)
    _save(change, live, offer.seat, bonus)


def put_away(change: TableChange, *, tablet_id: int, key: str, skip: bool) -> None:
    """Close the letter board. Its word waits, unless it is skipped, which is no miss."""
    if found := _asked(change, tablet_id, key):
        live, seat = found
        bonus = bonus_of(live, seat)
        _save(change, live, seat, _after_word(bonus) if skip else replace(bonus, open_in=""))


def answer(change: TableChange, *, tablet_id: int, key: str, letters: str) -> None:
    """Store what was spelled on the letter board. A miss is queued for mending.

    It counts even if the player's turn has just come. Raises a Refusal if it is no answer.
    """
    if (found := _asked(change, tablet_id, key)) is None:
        return
    live, seat = found
    bonus = bonus_of(live, seat)
    written, right = mark_spelling(letters, bonus.word, change.lexicon)
    tried = SeatAttempt(
        seat=seat,
        task=Task.DICTATION,
        written=written,
        outcome=Outcome.RIGHT if right else Outcome.WRONG,
        laid=tuple(range(len(written))),
        aided=bonus.word in live.activity.words_in(live.table.options),  # it has been on show
        intended=bonus.word,
    )
    tried = misses.with_help_noted(live, tried)
    [attempt] = attempts_for(change, live.players[seat], tried, f"bonus:{key}")
    attempt.bonus = attempt.practice = True
    attempt.save()
    if not right:
        misses.record_bonus_word(live, seat, attempt, change.lexicon)
    stars = (*bonus.stars, bonus.word) if right else bonus.stars
    _save(change, live, seat, replace(_after_word(bonus), stars=stars))
    if live.game.finished_at:
        queue_reports([attempt.student_id])


def _asked(change: TableChange, tablet_id: int, key: str) -> tuple[LiveTable, int] | None:
    """Find the seat on this tablet whose letter board has this key, and a word."""
    live = change.live
    for seat in live.seats_on(tablet_id) if change.session.is_running else ():
        if live.players[seat].student and _board_key(live, seat) == key:
            return (live, seat) if bonus_of(live, seat).word else None
    return None


def _makeable(
    live: LiveTable, seat: int, words: frozenset[str], lexicon: Lexicon | None = None
) -> Iterable[str]:
    find = live.activity.makeable_words
    return find(live.state, seat, words, lexicon or standard_lexicon()) if find else ()


def _after_word(bonus: Bonus) -> Bonus:
    return replace(bonus, word="", open_in="", done=(*bonus.done, bonus.word))


def _owner(live: LiveTable, seat: int) -> str:
    return f"{live.game.pk}-{live.players[seat].sitting_id}"


def _board_key(live: LiveTable, seat: int) -> str:
    return f"{_owner(live, seat)}-{len(bonus_of(live, seat).done)}"


def _wait(live: LiveTable, seat: int) -> str:
    """Name the seat's present wait. It lasts until their next move, or the end of the game."""
    return "over" if live.game.finished_at else str(live.game.moves_made[seat])


def _save(change: TableChange, live: LiveTable, seat: int, bonus: Bonus) -> None:
    set_bonus(live, seat, bonus)
    live.game.save(update_fields=["bonuses", "misses"])
    change.mark_changed(live.table.pk)
