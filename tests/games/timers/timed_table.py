"""A table of four made-up children who play against the bell, through the real services."""

from random import Random

from django.utils import timezone

from games.engine.protocol import PhaseKind
from games.sessions import controls
from games.timers import deadlines

# For a pass or a turn. Each child has a pace of their own, and each go differs from it.
USUAL_SECONDS = {"peas": 30, "octopus": 25}
SPREAD_OF_CHILDREN, SPREAD_OF_GOES = 0.3, 0.4
TALLY_SECONDS = (10, 30)


def seconds_after_the_bell(lesson, seed):
    """Plays the lesson's one table to its end. Below zero, it finished early."""
    chance = Random(seed)
    usual = USUAL_SECONDS[lesson.session.game]
    paces = [usual * chance.lognormvariate(0, SPREAD_OF_CHILDREN) for _ in lesson.children]
    while not (live := lesson.tables[0]).game.finished_at:
        if live.phase.kind is PhaseKind.BREAK:
            lesson.wait(chance.uniform(*TALLY_SECONDS))
            lesson.end_breaks()
            continue
        takes = max(
            paces[seat] * chance.lognormvariate(0, SPREAD_OF_GOES) for seat in live.phase.waiting
        )
        allowed = deadlines.seconds_left(live.game, timezone.now())
        if allowed is not None and takes > allowed:
            lesson.wait(allowed + 1)
            continue
        lesson.wait(takes, sweep=False)
        lesson.do(controls.end_moments, [live.moment])  # to the bell, only its length matters
    return (live.game.finished_at - lesson.session.ends_at).total_seconds()
