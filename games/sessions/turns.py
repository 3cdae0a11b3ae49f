"""A class with few tablets takes a self-paced check in turns, each child passing the tablet on."""

from collections import Counter

from django.db.models import Q

from games import audience
from games.models import GameSession, Participant

# With tablets for this share of the class, those who have not joined are taken to be away.
_ENOUGH_TABLETS = 3 / 4


def someone_awaits_a_turn(session: GameSession) -> bool:
    """Whether the session should stay open for students who have yet to get a tablet."""
    if not session.is_self_paced or session.is_solo or session.locked or not session.code:
        return False
    due = audience.students_due(session)
    interrupted = audience.unfinished(session.participants.filter(tablet=None))
    had_a_turn = session.participants.exclude(pk__in=interrupted)
    if not due.exclude(pk__in=had_a_turn.values("student")).exists():
        return False
    if session.makes_up_id:
        return session.participants.exclude(tablet=None).count() < _ENOUGH_TABLETS * due.count()
    # Groups share the room's tablets, so every session that has run beside this one counts.
    beside = GameSession.objects.filter(
        Q(ended_at=None) | Q(ended_at__gt=session.created_at), classroom=session.classroom_id
    )
    with_tablet = Participant.objects.filter(session__in=beside).exclude(tablet=None)
    # A tablet counts for the children who share it in its latest session.
    sharing = Counter(with_tablet.order_by("pk").values_list("tablet", "session"))
    seats = {tablet_id: count for (tablet_id, _), count in sharing.items()}
    return sum(seats.values()) < _ENOUGH_TABLETS * session.classroom.students.present().count()
