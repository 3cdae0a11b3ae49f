"""Where a session's luck comes from: deals, spins, seats and practice words."""

import secrets
from random import Random

from django.conf import settings


def new_seed() -> str:
    """Return a secret seed. Browser tests fix it, so that each plays the same game every time."""
    return settings.FIXED_SEED or secrets.token_hex(16)


def new_rng() -> Random:
    return Random(new_seed())
