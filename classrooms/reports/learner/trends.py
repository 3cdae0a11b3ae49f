"""Which way the dictated attempts at one step, skill or pattern are going, if that is clear."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import accumulate
from math import comb

from classrooms.reports.learner import thresholds
from classrooms.reports.learner.statuses import Recent, Seen, Status
from classrooms.reports.learner.stored import Direction, Trend


def trend_of(
    attempts: Sequence[Seen], status: Status, as_of: date, *, is_step: bool
) -> Trend | None:
    """Return the trend of attempts that are given oldest first, and that have this status."""
    # There are many more skills and patterns than steps, and so more room for a run of luck.
    rare = thresholds.STEP_CHANGE_BY_LUCK if is_step else thresholds.SKILL_CHANGE_BY_LUCK
    likeliest: dict[Direction, date] = {}
    for luck, direction, day in sorted(_changes(attempts, status, as_of)):
        if luck <= rare:
            likeliest.setdefault(direction, day)
    if likeliest:
        direction = max(likeliest, key=likeliest.__getitem__)
        if as_of - likeliest[direction] <= thresholds.TREND_LASTS:
            return Trend(direction, likeliest[direction])
    is_lasting = status is Status.NEED or (is_step and status is Status.WATCH)
    since = _stuck_since(attempts) if is_lasting else None
    return Trend(Direction.STUCK, since) if since else None


def _changes(
    attempts: Sequence[Seen], status: Status, as_of: date
) -> Iterator[tuple[float, Direction, date]]:
    """Yield each day from which the child did otherwise, with how often luck alone gives that."""
    right = [0, *accumulate(each.right for each in attempts)]
    for at in range(len(attempts) - thresholds.CHANGE_ATTEMPTS, 0, -1):
        day, first = attempts[at].day, max(at - thresholds.BEFORE_CHANGE, 0)
        # It looks further back than a trend lasts, or an old change would get a later date.
        if as_of - day > 2 * thresholds.TREND_LASTS:
            return
        was = (right[at] - right[first]) / (at - first)
        now = (right[-1] - right[at]) / (len(attempts) - at)
        is_change = abs(now - was) >= thresholds.CHANGE_BY and day != attempts[at - 1].day
        if not is_change or max(was, now) < thresholds.DOING_WELL:
            continue
        before, after = attempts[first:at], attempts[at:]
        if now > was and _has_mended(before, after):
            yield _by_luck(better=after, worse=before), Direction.IMPROVING, day
        elif now < was and status.is_concern and _has_lost(before, after):
            yield _by_luck(better=before, worse=after), Direction.SLIPPED, day


def _by_luck(*, better: Sequence[Seen], worse: Sequence[Seen]) -> float:
    """Return how often the misses would fall this unevenly by chance: Fisher's exact test."""
    few = sum(not each.right for each in better)
    misses = few + sum(not each.right for each in worse)
    ways = sum(comb(len(better), n) * comb(len(worse), misses - n) for n in range(few + 1))
    return ways / comb(len(better) + len(worse), misses)


def _has_mended(before: Sequence[Seen], after: Sequence[Seen]) -> bool:
    """Say whether the child has right what they used to miss. An easier list is no gain."""
    weak = {each.part for each in before} - _sound_parts(before)
    # A vowel left out of a long-vowel word has no part, and any short vowel answers for it.
    again = [each for each in after if each.part in weak or "" in weak]
    right = sum(each.right for each in again)
    return right >= max(thresholds.TELLING_MISSES, thresholds.DOING_WELL * len(again))


def _has_lost(before: Sequence[Seen], after: Sequence[Seen]) -> bool:
    """Say whether the child misses what they used to have right. A harder list is no slip."""
    sound = _sound_parts(before)
    again = [each for each in after if each.part in sound]
    missed = [each for each in again if not each.right]
    return (
        len({each.word for each in missed}) >= thresholds.TELLING_MISSES
        and len(missed) >= thresholds.SECURE_LOST_SHARE * len(again)
        and sum(not each.right for each in after) >= thresholds.NEED_MISSES
    )


def _sound_parts(attempts: Sequence[Seen]) -> set[str]:
    by_part: dict[str, list[Seen]] = {}
    for each in attempts:
        by_part.setdefault(each.part, []).append(each)
    return {part for part, its in by_part.items() if _share_right(its) >= thresholds.DOING_WELL}


def _stuck_since(attempts: Sequence[Seen]) -> date | None:
    """Return the first day of the present trouble, if it has gone on for some checks."""
    trouble = _present_trouble(attempts)
    missed = [each for each in trouble if not each.right]
    if len(missed) < thresholds.STUCK_MISSES:
        return None
    is_stuck = (
        len({each.day for each in trouble}) >= thresholds.STUCK_DAYS
        and trouble[-1].day - trouble[0].day >= thresholds.STUCK_AFTER
        and missed[-1].day - missed[0].day >= thresholds.STUCK_AFTER / 2
        and Recent(attempts).share >= thresholds.SECURE_LOST_SHARE
    )
    return missed[0].day if is_stuck else None


def _present_trouble(attempts: Sequence[Seen]) -> Sequence[Seen]:
    """Return the latest attempts, back to the day that takes in most misses beyond a fair share."""
    excess, most, start = 0.0, 0.0, len(attempts)
    for at in reversed(range(len(attempts))):
        excess += (not attempts[at].right) - thresholds.WATCH_SHARE
        if excess >= most and (at == 0 or attempts[at - 1].day != attempts[at].day):
            most, start = excess, at
    # A few attempts before that are too few to say that the child ever did well.
    return attempts[start:] if start > thresholds.SECURE_ATTEMPTS else attempts


def _share_right(attempts: Sequence[Seen]) -> float:
    return sum(each.right for each in attempts) / len(attempts)
