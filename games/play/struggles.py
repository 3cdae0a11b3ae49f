"""What the teacher's private console points out: who is struggling, and which words failed."""

from collections.abc import Sequence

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
from games.play.tables import LiveTable, load_tables
from words.lexicon import Verdict

SEVERAL = 3
MOST_WORDS = 8
WRONG, STUCK = "wrong", "stuck"


def struggling_students(session: GameSession) -> dict[int, str]:
    """By student id."""
    found = {}
    for live in load_tables(session, read_only=True):
        for player in live.players:
            run = live.game.setbacks.get(str(player.sitting_id), [])
            if player.student and len(run) >= SEVERAL and not live.game.finished_at:
                kinds = " or ".join(kind for kind in (WRONG, STUCK) if kind in run)
                found[player.student.pk] = f"{kinds} {len(run)} times in a row".capitalize()
    return found


def recently_refused_words(session: GameSession) -> list[str]:
    """Newest first, and only words that the teacher has not ruled on."""
    missed = Attempt.objects.filter(
        session_id=session.pk,
        outcome=Attempt.Outcome.WRONG,
        task__in=[Attempt.Task.SPELLING, Attempt.Task.BLEND_BUILDING],
        finished=True,
    )
    newest = missed.order_by("-pk").values_list("written", flat=True)[: MOST_WORDS * 5]
    lexicon = lexicon_for(session.classroom_id)
    words = [word for word in dict.fromkeys(newest) if lexicon.check(word) is Verdict.UNKNOWN]
    return words[:MOST_WORDS]


def record_setbacks(
    live: LiveTable, before: Phase, move: PlayerMove | Command, tries: Sequence[SeatAttempt]
) -> None:
    """Lengthen or end each student's run of setbacks. The caller saves the game."""
    after = live.phase
    for seat in before.waiting:
        if live.players[seat].student is None:
            continue
        run: list[str] = live.game.setbacks.setdefault(str(live.players[seat].sitting_id), [])
        outcomes = {each.outcome for each in tries if each.seat == seat}
        is_done = after.key != before.key or seat not in after.waiting
        if Outcome.RIGHT in outcomes:
            run.clear()
        elif isinstance(move, TimeUp) and seat in move.drafts:
            run.append(STUCK)
        elif Outcome.WRONG in outcomes:
            run.append(WRONG)
        elif is_done and not isinstance(move, Command) and move.seat == seat:
            # Where all play at once, each is asked for a word. A turn may well pass with none.
            run[:] = [*run, STUCK] if before.round.together else [WRONG] * run.count(WRONG)
