"""Every number behind a statement about a child. See docs/developers/learner-model.md."""

from datetime import timedelta

# Which attempts are recent
RECENT = 10  # the latest so many, with the rest of the day on which they begin
FORGOTTEN_AFTER = timedelta(weeks=16)  # before the latest attempt at the same thing
HALF_WEIGHT_AFTER = timedelta(weeks=2)

# Statuses. A share is the weighted share of the recent attempts that were missed.
TELLING_MISSES = 2  # in as many words: one slip, or one hard word, shows nothing
WATCH_SHARE = 1 / 4
NEED_MISSES = 3
NEED_SHARE = 2 / 5
NEED_PLAIN_SHARE = 1 / 3  # with no weights
RECOVERED_SHARE = 1 / 5
RECOVERED_RIGHT = 3
SECURE_ATTEMPTS = 6
SECURE_WORDS = 3
SECURE_ONE_MISS_IN = 10
SECURE_LOST_SHARE = 1 / 3
SECURE_WITH_ITS_SKILL = 2  # attempts at a pattern, with no miss
STALE_AFTER = timedelta(weeks=4)

# Trends
DOING_WELL = 3 / 4  # right
CHANGE_BY = 1 / 4
CHANGE_ATTEMPTS = 3  # since the change
BEFORE_CHANGE = 24  # attempts
STEP_CHANGE_BY_LUCK = 1 / 20
SKILL_CHANGE_BY_LUCK = 1 / 50
STUCK_MISSES = 4
STUCK_DAYS = 3  # with attempts
STUCK_AFTER = timedelta(days=12)  # three weekly checks, though one may be held early
TIME_TO_CATCH_UP = timedelta(weeks=6)  # from a gain, before a later step is called stuck
TREND_LASTS = timedelta(weeks=9)

# Advice
MORE_NEEDS = 2
UNMET_SHARE = 1 / 3  # a step to watch with fewer misses is met if the next one is
SHOWN_ATTEMPTS = 3  # a step with fewer has not been checked
WELL_BELOW = 2  # ranks in the order of learning
MOST_PATTERNS_NAMED = 3
RECENT_WORDS = 30
UNEXPLAINED_SHARE = 1 / 5

# Doubtful answers
LONG_ANSWER = 3  # letters
DOUBTFUL_RUN = 4
DOUBTFUL_SHARE = 2 / 5
SAME_ANSWER = 3
TELLING_BONUS_WORDS = 3  # fewer in a game neither raise a flag nor end one

# How much a stored report keeps
HISTORY = timedelta(weeks=53)
MOST_CHECKS = 60
MOST_TERMS = 12
MOST_EXAMPLES = 6
MOST_EXAMPLES_IN_OVERVIEW = 3
MOST_LISTED = 24
MOST_WORDS_MADE = 300
