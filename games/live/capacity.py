"""Past its capacity the server takes no more tablets, so that the games under way stay quick."""

import logging
from itertools import starmap

from django.conf import settings

from classrooms.refusals import Refused
from games.access import JoinedTablet
from games.live import presence
from games.models import Arrival, GameSession

logger = logging.getLogger(__name__)

FULL = "Too many tablets are playing right now. Ask your teacher, or try again soon."


def admit(tablet: JoinedTablet) -> None:
    """A tablet that has been shut or put away takes no room."""
    joined = Arrival.objects.filter(
        session__status__in=GameSession.OPEN, tablet__isnull=False
    ).order_by()
    others = joined.exclude(tablet=tablet.tablet_id).values_list("session", "tablet").distinct()
    most = settings.MAX_TABLETS
    if others.count() >= most and len(presence.connected(starmap(JoinedTablet, others))) >= most:
        logger.warning("A tablet was turned away: WORDPODS_MAX_TABLETS is %s.", most)
        raise Refused(FULL)
    presence.note(tablet)  # its stream is not open yet, and a whole class may be joining
