"""Every number behind a status. Pages explain themselves from these, and docs/reports.md has
the simulation that they were tuned by."""

RECENT = 7  # a status looks at this many of the latest tries, and of the latest dictated ones

SECURE_RIGHT = 6
SECURE_WORDS = 3
SECURE_DAYS = 2
SECURE_DICTATED = 2  # in spelling, since children choose easy words for themselves

GROWING_TRIES = 5

# So many recent misses lower a status by one step. A slip or two is only a slip.
TELLING_MISSES = 3
HELP_WORDS = 2  # one hard word, missed again and again, is no pattern
