"""Pausing a session that can reach none of its tablets, as when the room's Wi-Fi fails.

Silence from a single table is no such sign: its tablets may be asleep, and it gets its buzzer.
"""

from dataclasses import dataclass
from datetime import datetime

from games.access import JoinedTablet
from games.models import Game, GameSession
from games.realtime import presence
from games.timers import deadlines
from games.transactions import edit_session

# Checks are counted, not seconds, so that a server's own sleep or restart is no silence.
SILENT_CHECKS = 10


@dataclass
class _Silence:
    since: datetime
    checks: int = 0


class CutOffWatch:
    """Follows how long each session with a running timer has been silent."""

    def __init__(self) -> None:
        self._silences: dict[int, _Silence] = {}

    def check(self) -> None:
        """Pause each session that has been silent for too long. Call it once a second."""
        acted_at = _sessions_with_timers()
        before, self._silences = self._silences, {}
        for session_id, heard_at in presence.last_heard(acted_at).items():
            since = max(heard_at, acted_at[session_id])
            silence = before.get(session_id)
            if silence is None or silence.since != since:
                silence = _Silence(since)
            silence.checks += 1
            if silence.checks > SILENT_CHECKS:
                _pause_if_cut_off(session_id, since)
            else:
                self._silences[session_id] = silence


def _pause_if_cut_off(session_id: int, since: datetime) -> None:
    """Pause as of the last sign of life, if tablets at several tables had been listening."""
    with edit_session(session_id, automatic=True) as change:
        session = change.session
        joined = session.participants.exclude(tablet=None).values_list("tablet", "table")
        tables = {JoinedTablet(session_id, tablet): table for tablet, table in joined if table}
        lost = {tables[tablet] for tablet in presence.have_listened(tables)}
        is_silent = max([session.acted_at, *presence.last_heard([session_id]).values()]) <= since
        if session.is_running and is_silent and len(lost) > 1:
            deadlines.pause(session, at=since, reason=GameSession.PauseReason.CUT_OFF)
            change.mark_changed()


def _sessions_with_timers() -> dict[int, datetime]:
    """The `acted_at`, by id, of each session in which a timer is running."""
    playing = GameSession.objects.filter(status=GameSession.Status.PLAYING, paused=False)
    timed = Game.objects.filter(table__session__in=playing.exclude(mode=GameSession.Mode.SOLO))
    timed = timed.filter(deadline__isnull=False).order_by().distinct()
    return dict(timed.values_list("table__session", "table__session__acted_at"))
