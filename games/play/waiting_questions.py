"""Quick questions for those who wait. They score nothing, and are stored as practice."""

from typing import Any

import msgspec

from classrooms.models import Attempt
from games.engine.protocol import Refusal, Try, chance_for
from games.models import Arrival
from games.play.attempts import attempts_for
from games.play.tables import LiveTable, load_table_at
from games.transactions import Change
from words.lexicon import Lexicon


def question_for(live: LiveTable, seat: int, arrival: Arrival, lexicon: Lexicon) -> Any:
    """The same question until it is answered; None when there is something better to do."""
    practice = live.entry.practice
    if practice is None or seat in live.phase.waiting or not live.session.is_running:
        return None
    setup = msgspec.convert(live.game.setup, live.rules.setup_type)
    chance = chance_for(live.game.seed, question_key(arrival))
    try:
        return practice.question(setup, lexicon, chance)
    except LookupError:
        return None


def question_key(arrival: Arrival) -> str:
    return f"question:{arrival.pk}:{arrival.questions_answered}"


def answer(change: Change, *, device: int, key: str, choice: str) -> Try | None:
    live = load_table_at(change.session, device)
    practice = live.entry.practice if live else None
    if live is None or practice is None or (seat := live.seat_at(device)) is None:
        return None
    player = live.players[seat]
    if (arrival := change.session.arrivals.filter(student=player.student).first()) is None:
        return None  # a team
    question = question_for(live, seat, arrival, change.lexicon)
    if question is None or key != question_key(arrival):
        return None
    try:
        tried = practice.answer(question, seat, choice)
    except Refusal:
        return None
    Attempt.objects.bulk_create(attempts_for(change, player, tried, key))
    arrival.questions_answered += 1
    arrival.save(update_fields=["questions_answered"])
    change.touch(live.table.pk)
    return tried
