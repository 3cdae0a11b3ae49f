"""Drafts: moves that a player has begun but not sent, kept for a reload and for the buzzer.

They are in `Game.drafts`, by sitting, so that a seat's next player never gets one.
"""

from typing import Any

import msgspec

from games.models import Game, Sitting
from games.play.tables import LiveTable


class Draft(msgspec.Struct, frozen=True):
    phase: str
    sequence: int  # orders a player's drafts, which may arrive out of order
    move: dict[str, Any]  # in its game's format


def draft_of(live: LiveTable, seat: int) -> Draft | None:
    """Return the seat's draft, if it has one for the current phase."""
    stored = live.game.drafts.get(str(live.players[seat].sitting_id))
    return Draft(**stored) if stored and stored["phase"] == live.phase.key else None


def set_draft(game: Game, sitting_id: int, draft: Draft) -> None:
    """Replace a sitting's draft, unless that is a later one. The caller saves the game."""
    stored = game.drafts.get(str(sitting_id))
    if stored is None or stored["sequence"] < draft.sequence:
        game.drafts[str(sitting_id)] = msgspec.to_builtins(draft)


def drop_draft(live: LiveTable, seat: int, kind: str) -> None:
    """Forget the seat's draft, if it is of this kind of move. The caller saves the game."""
    if (draft := draft_of(live, seat)) and draft.move["type"] == kind:
        del live.game.drafts[str(live.players[seat].sitting_id)]


def hand_on_draft(old: Sitting, new: Sitting | None) -> None:
    """Give a sitting's draft to the next sitting in its seat, or with None delete it."""
    for game in Game.objects.filter(table=old.table_id, finished_at=None).only("drafts"):
        if stored := game.drafts.pop(str(old.pk), None):
            game.drafts |= {str(new.pk): stored} if new else {}
            game.save(update_fields=["drafts"])
