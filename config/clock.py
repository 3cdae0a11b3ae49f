"""The time by which things are deleted, which a wrong clock cannot hurry.

A clock that is a year ahead looks just like a laptop that was off for a year. So after a leap, this
time stands still until the new date has lasted a week, or the clock is put right.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from config.ops.models import ClockReading

LONGEST_STEP = timedelta(days=4)  # a long weekend is no leap
DOUBTED_FOR = timedelta(days=7)


@transaction.atomic
def trusted_now() -> datetime:
    """Record what the clock says, and return the latest time that is not in doubt."""
    now = timezone.now()
    last, _ = ClockReading.objects.select_for_update().get_or_create(
        pk=1, defaults={"seen_at": now, "trusted_at": now}
    )
    if last.leapt_at and now < last.leapt_at:  # put back, though perhaps not all the way
        last.seen_at, last.leapt_at = last.trusted_at, None
    elif last.leapt_at and now - last.leapt_at >= DOUBTED_FOR:
        last.trusted_at, last.leapt_at = last.seen_at, None
    if last.leapt_at is None:
        if now - last.seen_at > LONGEST_STEP:
            last.leapt_at = now
        else:
            last.trusted_at = now
    last.seen_at = now
    last.save()
    return last.trusted_at
