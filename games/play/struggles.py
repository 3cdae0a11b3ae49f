"""What the teacher's private console points out: struggling students, and refused words."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from classrooms.models import Attempt
from classrooms.word_lists.rulings import lexicon_for
from games.engine.protocol import (
    Command,
    Outcome,
    Phase,
    PlayerMove,
    SeatAttempt,
    TimeUp,
)
from games.models import GameSession
from games.play.tables import LiveTable
from words.lexicon import Verdict

MIN_STREAK = 3  # setbacks in a row, before a student is pointed out
IDLE_AFTER = timedelta(minutes=2)  # at one pass, turn or word
MAX_REFUSED_WORDS = 8
WRONG, STUCK = "wrong", "stuck"


def struggling_students(tables: Sequence[LiveTable]) -> dict[int, str]:
    """A note such as "Wrong 3 times in a row" for each struggling student, by id."""
    found = {}
    for live in tables:
        for player in live.players:
            streak = live.game.setbacks.get(str(player.sitting_id), [])
            if player.student and len(streak) >= MIN_STREAK and not live.game.finished_at:
                kinds = " or ".join(kind for kind in (WRONG, STUCK) if kind in streak)
                found[player.student.pk] = f"{kinds} {len(streak)} times in a row".capitalize()
    return found


def idle_students(tables: Sequence[LiveTable], now: datetime) -> dict[int, str]:
    """A note for each student, by id, who has been at one pass, turn or word for a long time.

    With timers off, no buzzer would ever show that they are stuck.
    """
    found = {}
    for live in tables:
        since = live.game.playing_since
        if since is None or now - since < IDLE_AFTER or live.phase.led:
            continue
        for seat in live.timed_seats:
            if student := live.players[seat].student:
                minutes = (now - since) // timedelta(minutes=1)
                found[student.pk] = f"Still thinking after {minutes} minutes"
    return found


def recently_refused_words(session: GameSession) -> list[str]:
    """The latest words that the games did not accept, newest first.

    Words that the teacher has already ruled on are left out.
    """
    missed = Attempt.objects.filter(
        session_id=session.pk,
        outcome=Attempt.Outcome.WRONG,
        task__in=[Attempt.Task.SPELLING, Attempt.Task.BLEND_BUILDING],
        finished=True,
    )
    newest = missed.order_by("-pk").values_list("written", flat=True)[: MAX_REFUSED_WORDS * 5]
    lexicon = lexicon_for(session.classroom_id)
    words = [word for word in dict.fromkeys(newest) if lexicon.check(word) is Verdict.UNKNOWN]
    return words[:MAX_REFUSED_WORDS]


def record_setbacks(
    live: LiveTable, before: Phase, move: PlayerMove | Command, attempts: Sequence[SeatAttempt]
) -> None:
    """Update each student's streak of setbacks after a step. The caller saves the game.

    A setback is a wrong word, or being stuck. A right word clears the streak.
    """
    after = live.phase
    for seat in before.waiting:
        if live.players[seat].student is None:
            continue
        streak: list[str] = live.game.setbacks.setdefault(str(live.players[seat].sitting_id), [])
        outcomes = {each.outcome for each in attempts if each.seat == seat}
        is_done = after.key != before.key or seat not in after.waiting
        if Outcome.RIGHT in outcomes:
            streak.clear()
        elif isinstance(move, TimeUp) and seat in move.drafts:
            streak.append(STUCK)
        elif Outcome.WRONG in outcomes:
            streak.append(WRONG)
        elif is_done and not isinstance(move, Command) and move.seat == seat:
            # They finished with no word. Where all play at once, that is being stuck. Where
            # they take turns it is normal, so only their wrong words stay in the streak.
            streak[:] = [*streak, STUCK] if before.round.together else [WRONG] * streak.count(WRONG)
