"""A class with few tablets takes a self-paced check in turns, each child passing the tablet on."""

from games.models import GameSession
from games.sessions import make_ups

# With tablets for this share of the class, those who have not joined are taken to be away.
_ENOUGH_TABLETS = 3 / 4


def someone_awaits_a_turn(session: GameSession) -> bool:
    """Whether the session should stay open for students who have yet to get a tablet."""
    if not session.is_self_paced or session.is_solo or session.locked or not session.code:
        return False
    due_ids = set(make_ups.students_due(session).values_list("pk", flat=True))
    tablets = dict(session.participants.values_list("student", "tablet"))
    with_tablet = sum(tablet is not None for tablet in tablets.values())
    return bool(due_ids - tablets.keys()) and with_tablet < _ENOUGH_TABLETS * len(due_ids)
