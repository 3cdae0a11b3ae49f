"""A table of four made-up children who play against the bell, through the real services."""

from random import Random

from django.utils import timezone

from games.engine.protocol import PhaseKind
from games.sessions import controls
from games.timers import deadlines

# For a pass or a turn. Each child has a pace of their own, and each move differs from it.
USUAL_SECONDS = {"peas": 30, "octopus": 25}
SPREAD_OF_CHILDREN, SPREAD_OF_MOVES = 0.3, 0.4
TALLY_SECONDS = (10, 30)


def seconds_after_the_bell(driver, seed):
    """Play the session's one table to its end, and return how late that was. Early is negative."""
    rng = Random(seed)
    usual = USUAL_SECONDS[driver.session.game]
    paces = [usual * rng.lognormvariate(0, SPREAD_OF_CHILDREN) for _ in driver.children]
    while not (live := driver.tables[0]).game.finished_at:
        if live.phase.kind is PhaseKind.BREAK:
            driver.wait(rng.uniform(*TALLY_SECONDS))
            driver.end_breaks()
            continue
        takes = max(
            paces[seat] * rng.lognormvariate(0, SPREAD_OF_MOVES) for seat in live.phase.waiting
        )
        allowed = deadlines.seconds_left(live.game, timezone.now())
        if allowed is not None and takes > allowed:
            driver.wait(allowed + 1)
            continue
        driver.wait(takes, sweep=False)
        driver.do(controls.end_phases, [live.moment])  # to the bell, only its length matters
    return (live.game.finished_at - driver.session.ends_at).total_seconds()
