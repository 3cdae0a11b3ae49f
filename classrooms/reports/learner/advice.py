"""The cheap step: from a stored overview and the teacher's judgments to where a child starts."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from math import inf

from msgspec.structs import replace

from classrooms.reports.learner import thresholds
from classrooms.reports.learner.judgments import Judgments, Strand, judged
from classrooms.reports.learner.statuses import Miss, Status
from classrooms.reports.learner.steps import (
    NG_AND_NK,
    PARENT,
    PARTS,
    STEPS,
    Step,
    is_strand,
    rank_of,
    step_of,
    title_of,
)
from classrooms.reports.learner.stored import Detail, Direction, Overview, Standing, Trend
from words.skills import SKILLS

Standings = Mapping[str, Standing]


class Reason(StrEnum):
    """Why a child starts where they do, or has nowhere to start."""

    NEED = "need"
    WATCH = "watch"  # missed, but not yet often enough to be sure
    NEARLY = "nearly"  # it was a need, and is not yet secure
    NEXT = "next"  # nothing is missed, and this comes next: check it, or teach it
    NO_EVIDENCE = "no-evidence"
    UNEXPLAINED = "unexplained"  # many words are missed in ways that no skill explains
    TAUGHT_IS_MET = "taught-is-met"
    ALL_MET = "all-met"


@dataclass(frozen=True)
class Focus:
    """Something to work on or to watch, named at the level at which it differs from its parent."""

    step: Step
    skill: str  # to practice, even where the whole step is meant
    codes: tuple[str, ...]  # what to name: the step, or the skill, or some patterns of that skill
    misses: tuple[Miss, ...] = ()  # recent ones

    @property
    def title(self) -> str:
        *first, last = map(title_of, self.codes)
        return f"{', '.join(first)} and {last}" if first else last


@dataclass(frozen=True)
class Learner:
    """One child as every page should show them. Only `start` and `needs` are advice."""

    overview: Overview
    spelling: Standings
    building: Standings
    start: Focus | None
    reason: Reason
    needs: tuple[Focus, ...]  # the start, if it is a need, and at most two more
    watch: tuple[Focus, ...]  # to ask about again; never above an unmet step
    later: tuple[Step, ...]  # missed, but above an unmet step
    unchecked: tuple[Step, ...]  # below the start, with too few attempts to be sure of
    known_to: float  # what has this rank or a lower one is well below the child's level
    ceiling: float = inf  # the rank of the first unmet step
    in_order: Focus | None = None  # the start, or what comes next if the start is a strand
    is_ahead: bool = False  # the start is real, but their lessons have not reached it

    @property
    def level(self) -> int | None:
        """Return the rank at which the child works, or None if the attempts do not show it."""
        if self.reason in (Reason.NO_EVIDENCE, Reason.UNEXPLAINED):
            return None
        return rank_of(self.in_order.skill) if self.in_order else max(map(rank_of, STEPS))

    def is_in_reach(self, code: str) -> bool:
        """Say whether a step, skill or pattern lies above no unmet step."""
        return rank_of(code) <= self.ceiling

    def standing(self, code: str, strand: Strand = Strand.SPELLING) -> Standing:
        """Return the standing of any step, skill or pattern, tried or not."""
        if strand is Strand.BUILDING:
            return self.building.get(code) or Standing(code)
        standing = self.spelling.get(code) or Standing(code)
        return replace(standing, known=True) if self._is_known(standing) else standing

    @property
    def doubtful(self) -> bool:
        return any(not flag.counted for flag in self.overview.flags)

    @property
    def has_unexplained(self) -> bool:
        """Say whether so many words are missed with no pattern wrong that a page must say so."""
        return _has_unexplained(self.overview)

    @property
    def trends(self) -> dict[str, Trend]:
        """Return the trends of the steps, and of the skills whose step has none, by code."""
        found = {code: each.trend for code, each in self.spelling.items() if each.trend}
        return {
            code: found[code]
            for code in (*STEPS, *SKILLS)
            if code in found and PARENT.get(code) not in found
        }

    def learned(self, detail: Detail) -> dict[str, date]:
        """Return each skill that is secure, with the day since which it has been, oldest first.

        The number of them up to each day is the family's chart. A skill that has slipped is not
        among them, and one that only the teacher calls secure has the overview's day.
        """
        days = {
            code: _secure_since(each, detail) or self.overview.as_of
            for code, each in self.spelling.items()
            if code in SKILLS and each.status is Status.SECURE
        }
        return dict(sorted(days.items(), key=lambda item: item[1]))

    def _is_known(self, standing: Standing) -> bool:
        rank, parent = step_of(standing.code).rank, self.spelling.get(PARENT.get(standing.code, ""))
        return (
            standing.status in (Status.TOO_FEW, Status.ALL_RIGHT)
            and not standing.recent.missed
            and rank is not None
            and rank <= self.known_to
            and (parent is None or parent.status in _UNDOUBTED)
        )


_UNDOUBTED = (Status.SECURE, Status.ALL_RIGHT, Status.TOO_FEW)
_NOTHING_MISSED = (Reason.NEXT, Reason.TAUGHT_IS_MET, Reason.ALL_MET)
_NO_JUDGMENTS = Judgments()


def judge(overview: Overview, judgments: Judgments = _NO_JUDGMENTS) -> Learner:
    """Apply the teacher's judgments to what was measured, and pick where the child starts.

    Lessons say what a group has had, and not what a child knows. So they hide no skill that the
    child has shown or that the teacher has set, and a start that lies past them comes next.
    """
    if not judgments.from_lessons:
        return _judge(overview, judgments)
    real = _judge(overview, Judgments(judgments.overrules))
    set_by_hand = {code for _, code in judgments.overrules}
    untaught = judgments.untaught - _shown_skills(real) - set_by_hand
    learner = _judge(overview, Judgments(judgments.overrules, untaught))
    learner = dataclasses.replace(learner, spelling=_partly_learned(learner, real))
    if learner.reason in _NOTHING_MISSED and _starts_past(real, judgments.untaught):
        return dataclasses.replace(
            learner,
            start=real.start,
            in_order=real.start,
            reason=Reason.NEXT,
            unchecked=(),
            is_ahead=True,
        )
    return learner


def _partly_learned(learner: Learner, real: Learner) -> Standings:
    """Return the standings, with a step as growing if it is right only in the part taught."""
    growing = {
        code: replace(whole, status=Status.GROWING, measured=whole.status, trend=None, misses=())
        for code in STEPS
        if (whole := real.standing(code)).status.is_concern
        if _status(code, learner.spelling) in (Status.SECURE, Status.ALL_RIGHT)
    }
    return {**learner.spelling, **growing}


def _shown_skills(learner: Learner) -> set[str]:
    """Return the skills that were dictated and never missed, in the steps that are met."""
    return {
        each.code
        for step in _met(learner.spelling)
        for each in _parts(step.code, learner.spelling)
        if each.recent.attempts and not (each.recent.missed or each.from_play)
    }


def _starts_past(learner: Learner, untaught: Set[str]) -> bool:
    """Say whether dictated words show every step up to a start that has not been taught."""
    start = learner.start
    if start is None or start.skill not in untaught or is_strand(start.skill) or learner.unchecked:
        return False
    if learner.reason is Reason.NEXT:  # nothing is missed, so only a step learned early shows it
        steps = (step for step in _met(learner.spelling) if step.rank is not None)
        return any(untaught >= set(PARTS[step.code]) for step in steps)
    standing = learner.standing(start.step.code)
    return standing.recent.attempts > 0 and not standing.from_play


def _judge(overview: Overview, judgments: Judgments) -> Learner:
    spelling = judged(overview.spelling, Strand.SPELLING, judgments)
    building = judged(overview.building, Strand.BUILDING, judgments)
    basis = _with_building(spelling, building)
    met = _met(basis)
    unmet = [step for step in STEPS.values() if step not in met and _is_in_doubt(step, basis)]
    ceiling = min((step.rank for step in unmet if step.rank is not None), default=inf)
    in_reach = [step for step in STEPS.values() if rank_of(step.code) <= ceiling]
    shown = [s.rank for s in in_reach if s.rank is not None and s in met]
    known_to = max(shown, default=-1) - thresholds.WELL_BELOW

    concerns = [each for step in in_reach for each in _concerns(step, basis)]
    concerns = [(focus, status) for focus, status in concerns if rank_of(focus.skill) <= ceiling]
    needs = [focus for focus, status in concerns if status is Status.NEED]
    watch = [focus for focus, status in concerns if status is Status.WATCH]
    unchecked = [
        step
        for step in in_reach
        if step.rank is not None and step.rank > known_to and step.rank not in shown
        if step not in unmet and _status(step.code, basis) is not Status.NOT_TAUGHT
    ]
    in_order, reason = _start(
        [step for step in unmet if step.rank is not None and step in in_reach],
        [focus for focus in needs if not is_strand(focus.skill)],
        [focus for focus in watch if not is_strand(focus.skill)],
        unchecked,
        basis,
    )
    start = in_order
    if reason in _NOTHING_MISSED and needs:  # a strand is the start only if no step is missed
        start, reason = needs[0], Reason.NEED
    elif reason in _NOTHING_MISSED and _has_unexplained(overview):
        start, reason = None, Reason.UNEXPLAINED
    spelling = _with_fair_trends(spelling, ceiling, overview.as_of)
    more = [focus for focus in needs if focus != start][: thresholds.MORE_NEEDS]
    return Learner(
        overview=overview,
        spelling=spelling,
        building=building,
        start=start,
        reason=reason,
        needs=(start, *more) if start and reason is Reason.NEED else tuple(more),
        watch=tuple(watch),
        later=tuple(step for step in unmet if step not in in_reach),
        unchecked=tuple(s for s in unchecked if start and (s.rank or 0) < (start.step.rank or 0)),
        known_to=known_to,
        ceiling=ceiling,
        in_order=in_order,
    )


def _secure_since(standing: Standing, detail: Detail) -> date | None:
    history = None if standing.measured else detail.histories.get(standing.code)
    return history.changes[-1].day if history and history.changes else None


def _with_fair_trends(spelling: Standings, ceiling: float, as_of: date) -> dict[str, Standing]:
    """Nobody is stuck on what they were not ready for, and a change there may well be luck."""
    gains = [
        (rank_of(code), trend.since)
        for code in (*STEPS, *SKILLS)
        if code in spelling and not is_strand(code) and (trend := spelling[code].trend)
        if trend.direction is Direction.IMPROVING and rank_of(code) <= ceiling
    ]

    def fair(standing: Standing, trend: Trend) -> Trend | None:
        rank = rank_of(standing.code)
        if trend.direction is not Direction.STUCK:
            is_gain = trend.direction is Direction.IMPROVING
            is_step = standing.code in STEPS and not is_strand(standing.code)
            is_unsure = standing.status != Status.SECURE if is_gain else not is_step
            return None if is_unsure and rank > ceiling else trend
        ready = max((day for earlier, day in gains if earlier < rank), default=date.min)
        if rank > ceiling or as_of - ready < thresholds.TIME_TO_CATCH_UP:
            return None
        return Trend(Direction.STUCK, max(trend.since, ready))

    return {
        code: replace(each, trend=fair(each, each.trend)) if each.trend else each
        for code, each in spelling.items()
    }


def _with_building(spelling: Standings, building: Standings) -> Standings:
    """Add what cards can say: a skill to watch, or a need if the teacher says so."""
    basis = dict(spelling)
    for code, cards in building.items():
        if code in SKILLS and cards.status is Status.NEED:
            if cards.overruled:
                basis[code] = cards
            elif _status(code, spelling) in (Status.TOO_FEW, Status.ALL_RIGHT):
                basis[code] = replace(cards, status=Status.WATCH, misses=())
    return basis


def _status(code: str, standings: Standings) -> Status:
    return standings[code].status if code in standings else Status.TOO_FEW


def _parts(code: str, standings: Standings) -> list[Standing]:
    return [standings[part] for part in PARTS[code] if part in standings]


def _is_telling(standing: Standing) -> bool:
    return standing.status is Status.NEED or (
        standing.status is Status.WATCH and standing.recent.missed >= thresholds.TELLING_MISSES
    )


def _is_in_doubt(step: Step, standings: Standings) -> bool:
    pooled = standings.get(step.code) or Standing(step.code)
    skills = _parts(step.code, standings)
    return _is_telling(pooled) or pooled.recovering or any(s.status is Status.NEED for s in skills)


def _met(standings: Standings) -> set[Step]:
    """Return the steps that dictated words, or the teacher, have shown to be met."""
    met: set[Step] = set()
    for step in reversed(STEPS.values()):
        pooled = standings.get(step.code) or Standing(step.code)
        is_checked = pooled.recent.attempts >= thresholds.SHOWN_ATTEMPTS and not pooled.from_play
        is_right = pooled.status in (Status.ALL_RIGHT, Status.GROWING) and is_checked
        if (is_right or pooled.status is Status.SECURE) and not _is_in_doubt(step, standings):
            met.add(step)
        elif is_checked and _has_only_slips(pooled, standings):
            following = [s for s in STEPS.values() if s.rank == (step.rank or 0) + 1]
            # Few lists go past endings, so the step after those is seldom there to vouch.
            is_last = step.rank is None or step.rank >= rank_of("inflection")
            if is_last or met.intersection(following):
                met.add(step)
    return met


def _has_only_slips(pooled: Standing, standings: Standings) -> bool:
    """Say whether a step is to watch for no more misses than a hurried child makes."""
    return (
        pooled.status is Status.WATCH
        and pooled.recent.missed < thresholds.UNMET_SHARE * pooled.recent.attempts
        and not (pooled.recovering or pooled.trend)
        and all(each.status is not Status.NEED for each in _parts(pooled.code, standings))
    )


def _start(
    unmet: list[Step],
    needs: list[Focus],
    watch: list[Focus],
    unchecked: list[Step],
    standings: Standings,
) -> tuple[Focus | None, Reason]:
    if unmet:
        if own := [focus for focus in needs if focus.step == unmet[0]]:
            return own[0], Reason.NEED
        if _status(unmet[0].code, standings) is Status.WATCH:
            return next(focus for focus in watch if focus.step == unmet[0]), Reason.WATCH
        return _whole(unmet[0], standings), Reason.NEARLY
    if needs:
        return needs[0], Reason.NEED
    if all(each.status in (Status.TOO_FEW, Status.NOT_TAUGHT) for each in standings.values()):
        return None, Reason.NO_EVIDENCE
    has_dictation = any(each.recent.attempts and not each.from_play for each in standings.values())
    if watch and not has_dictation:
        return watch[0], Reason.WATCH
    if unchecked:
        if own := [focus for focus in watch if focus.step == unchecked[0]]:
            return own[0], Reason.WATCH
        if unchecked[0] is next(iter(STEPS.values())):  # a few words, which show no level at all
            return None, Reason.NO_EVIDENCE
        return _whole(unchecked[0], standings), Reason.NEXT
    for each in standings.values():
        if each.overruled and each.status is Status.GROWING and not is_strand(each.code):
            return Focus(step_of(each.code), each.code, (each.code,)), Reason.NEARLY
    is_all_taught = all(each.status is not Status.NOT_TAUGHT for each in standings.values())
    return None, Reason.ALL_MET if is_all_taught else Reason.TAUGHT_IS_MET


def _concerns(step: Step, standings: Standings) -> Iterator[tuple[Focus, Status]]:
    """Yield what is a need or to watch in a step: the step itself, or else its parts."""
    pooled = standings.get(step.code) or Standing(step.code)
    skills = sorted(_parts(step.code, standings), key=_worst_first)
    missed = [each for each in skills if each.status.is_concern]
    is_narrow = _stand_apart(missed, skills, most=2) or (
        len(missed) == 1 and _patterns_apart(missed[0], standings)
    )
    # After a slip in several skills, the others' old successes do not show that they have held.
    has_slipped = pooled.trend and pooled.trend.direction is Direction.SLIPPED and len(missed) > 1
    if pooled.status.is_concern and (has_slipped or not is_narrow):
        has_need = any(each.status is Status.NEED for each in missed)
        yield _whole(step, standings), Status.NEED if has_need else pooled.status
        skills = [each for each in skills if each.overruled and each.status is Status.NEED]
    for skill in skills:
        telling = list(filter(_is_telling, _parts(skill.code, standings)))
        if skill.status.is_concern:
            status = Status.NEED if pooled.status is Status.NEED and skill is missed[0] else None
            named = telling if _patterns_apart(skill, standings) else [skill]
        elif telling:
            named, status = telling, None
        else:
            continue
        is_need = any(each.status is Status.NEED for each in (skill, *named))
        codes, misses = tuple(each.code for each in named), _newest(named)
        yield (
            Focus(step, skill.code, codes, misses),
            status or (Status.NEED if is_need else Status.WATCH),
        )


def _patterns_apart(skill: Standing, standings: Standings) -> bool:
    patterns = _parts(skill.code, standings)
    missed = list(filter(_is_telling, patterns))
    return not skill.overruled and _stand_apart(missed, patterns, thresholds.MOST_PATTERNS_NAMED)


def _stand_apart(missed: list[Standing], siblings: list[Standing], most: int) -> bool:
    """Say whether a few parts hold the misses, while the others are shown to be mostly right."""
    others = [each.recent for each in siblings if each not in missed and not each.from_play]
    right, attempts = sum(each.right for each in others), sum(each.attempts for each in others)
    return (
        0 < len(missed) <= most
        and attempts >= thresholds.SHOWN_ATTEMPTS
        and attempts - right < thresholds.RECOVERED_SHARE * attempts
    )


def _whole(step: Step, standings: Standings) -> Focus:
    """Name a whole step, with its first skill that is a need, or else missed, or not secure."""

    def readiness(code: str) -> tuple[bool, ...]:
        status = _status(code, standings)
        return (
            status is Status.NOT_TAUGHT,
            status is not Status.NEED,
            not status.is_concern,
            status is Status.SECURE,
        )

    misses = standings[step.code].misses if step.code in standings else ()
    skill = min(PARTS[step.code], key=readiness)
    tried = [each.code for each in _parts(step.code, standings) if each.recent.attempts]
    is_only_ng = tried == [skill] == [NG_AND_NK]  # "Blends" would name what nobody has asked
    return Focus(step, skill, (skill if is_only_ng else step.code,), misses)


def _worst_first(standing: Standing) -> tuple[bool, bool, int]:
    return standing.status is not Status.NEED, not standing.overruled, -standing.recent.missed


def _newest(standings: Iterable[Standing]) -> tuple[Miss, ...]:
    misses = (miss for each in standings for miss in each.misses)
    return tuple(sorted(misses, key=lambda miss: miss.day, reverse=True))


def _has_unexplained(overview: Overview) -> bool:
    least = max(thresholds.TELLING_MISSES, thresholds.UNEXPLAINED_SHARE * overview.words.attempts)
    return overview.unexplained >= least
