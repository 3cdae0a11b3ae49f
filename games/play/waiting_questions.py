"""Practice questions for students who are waiting for others to move.

They score nothing in the game, but each answer is stored as an attempt.
"""

from classrooms.models import Attempt
from games.engine.activity import WaitingQuestion
from games.engine.protocol import Refusal, SeatAttempt, seeded_rng
from games.models import Participant
from games.play.attempts import attempts_for
from games.play.tables import LiveTable, load_table_at
from games.transactions import Change
from words.lexicon import Lexicon


def question_for(
    live: LiveTable, seat: int, participant: Participant, lexicon: Lexicon
) -> WaitingQuestion | None:
    """The question to show a waiting student. It stays the same until it is answered.

    Return None if they must move, the session is not running, or the activity has no question.
    """
    ask = live.activity.waiting_question
    if ask is None or seat in live.phase.waiting or not live.session.is_running:
        return None
    setup = live.rules.read_setup(live.game.setup)
    rng = seeded_rng(live.game.seed, question_key(participant))
    try:
        return ask(setup, lexicon, rng)
    except LookupError:
        return None


def question_key(participant: Participant) -> str:
    """An id for the participant's current question. It seeds it, and lets an answer count once."""
    return f"question:{participant.pk}:{participant.questions_answered}"


def answer(change: Change, *, tablet_id: int, key: str, choice: str) -> SeatAttempt | None:
    """Store the answer to a waiting question, and return it. None if it is stale or invalid."""
    live = load_table_at(change.session, tablet_id)
    if live is None or (seat := live.seat_at(tablet_id)) is None:
        return None
    player = live.players[seat]
    if (participant := change.session.participants.filter(student=player.student).first()) is None:
        return None  # a team
    question = question_for(live, seat, participant, change.lexicon)
    if question is None or key != question_key(participant):
        return None
    try:
        attempt = question.attempt(seat, choice)
    except Refusal:
        return None
    Attempt.objects.bulk_create(attempts_for(change, player, attempt, key))
    participant.questions_answered += 1
    participant.save(update_fields=["questions_answered"])
    change.mark_changed(live.table.pk)
    return attempt
