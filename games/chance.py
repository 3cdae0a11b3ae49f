"""Where a session's luck comes from: deals, spins, seats and practice words."""

from random import Random
from secrets import token_hex

from django.conf import settings


def new_seed() -> str:
    """Return a secret seed. Browser tests fix it, so that each plays the same game every time."""
    return settings.FIXED_SEED or token_hex(16)


def new_rng() -> Random:
    return Random(new_seed())
