"""Storing drafts: moves that a player has begun but not sent. A seat has at most one."""

from typing import Any

from django.db.models import QuerySet

from classrooms import prepared
from games.models import Draft, Game


def drafts_of(game: Game) -> list[Draft]:
    return _drafts_in_game(game.pk)


def save_draft(game: Game, *, seat: int, phase: str, sequence: int, move: dict[str, Any]) -> None:
    """Store a seat's draft. One whose `sequence` is not above the stored one's is ignored."""
    draft = Draft(game_id=game.pk, seat=seat, phase=phase, sequence=sequence, move=move)
    earlier = next((each for each in drafts_of(game) if each.seat == seat), None)
    if earlier is None:
        prepared.insert([draft])
    elif earlier.sequence < sequence:
        draft.pk = earlier.pk
        prepared.update(draft, but=("game", "seat"))


def delete_drafts(game: Game) -> None:
    prepared.delete(drafts_of(game))


def delete_draft(game: Game, *, seat: int, kind: str) -> None:
    """Delete the seat's draft, if it is a draft of this kind of move."""
    prepared.delete(
        [each for each in drafts_of(game) if (each.seat, each.move["type"]) == (seat, kind)]
    )


@prepared.Query
def _drafts_in_game(game_id: int) -> QuerySet[Draft]:
    return Draft.objects.filter(game=game_id)
