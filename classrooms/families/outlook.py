"""What a family is told about a child, chosen from the model of the learner.

It is pure and has no sentences. It may say less than the model does, but never more.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from functools import cached_property

from classrooms.reports.learner import Direction, Focus, Learner, Reason, Status, Term
from classrooms.reports.learner.statuses import Miss
from classrooms.reports.learner.steps import PARENT, PARTS, STEPS, Step, rank_of, step_of
from classrooms.reports.learner.stored import Detail, History, ThenAndNow, status_on
from classrooms.reports.learner.thresholds import SHOWN_ATTEMPTS, TELLING_MISSES
from words.entries import is_blocked
from words.features import explain
from words.features.masking import is_masked, letters_to_mark
from words.lexicon import standard_lexicon
from words.skills import SKILLS

BLENDS = STEPS["blend"]
WITHOUT_A_TERM = timedelta(weeks=16)  # how far back the page looks
RECENT_MISSES = timedelta(weeks=4)
NEW_FOR = timedelta(weeks=6)  # a step, after the one before it was learned
MOST_MISSES = 3
MOSTLY_RIGHT = 0.8
NO_VOWELS_SHARE = 2 / 3  # of the latest misses in short vowels


class Level(StrEnum):
    """How well something is going, the best news first. The values name sentences."""

    LEARNED = "learned"  # it was hard this term, and is secure
    IMPROVED = "improved"
    SECURE = "secure"
    SO_FAR = "so_far"


class State(StrEnum):
    """What is to be done about something. The values name sentences."""

    SLIPPED = "slipped"
    STUCK = "stuck"
    NEED = "need"
    WATCH = "watch"
    IN_GAMES = "in_games"  # missed in play, and not shown by dictated words
    NEARLY = "nearly"
    NEXT = "next"

    @property
    def is_trouble(self) -> bool:
        return self not in (State.NEARLY, State.NEXT)


@dataclass(frozen=True)
class Strength:
    code: str  # of a step or a skill
    level: Level
    words: tuple[str, ...]

    @property
    def is_blend(self) -> bool:
        return step_of(self.code) == BLENDS

    @property
    def is_gain(self) -> bool:
        return self.level in (Level.LEARNED, Level.IMPROVED)


@dataclass(frozen=True)
class Need:
    focus: Focus
    skill: str  # to practice
    state: State
    since: date | None  # stuck or slipped
    misses: tuple[Miss, ...]  # recent ones
    lacks_vowels: bool

    @property
    def is_blend(self) -> bool:
        return self.focus.step == BLENDS

    def holds(self, code: str) -> bool:
        """Say whether a step, skill or pattern is what the need names, or is a part of it."""
        return code in self.focus.codes or (code in PARENT and self.holds(PARENT[code]))


@dataclass(frozen=True)
class Outlook:
    learner: Learner
    detail: Detail
    terms: Sequence[Term] = ()

    @property
    def last_day(self) -> date:
        return self.learner.overview.last_day or self.learner.overview.as_of

    @cached_property
    def first_day(self) -> date:
        """Return the day on which the term of the child's latest work began."""
        if begun := [term.first for term in self.terms if term.first <= self.last_day]:
            return max(begun)
        histories = self.detail.histories.values()
        checked = [each.changes[0].day for each in histories if each.changes]
        played = [each.months[0].first for each in histories if each.months]
        return max(min(checked or played, default=self.last_day), self.last_day - WITHOUT_A_TERM)

    @property
    def has_work(self) -> bool:
        return self.learner.overview.last_day is not None

    @property
    def is_checked(self) -> bool:
        """Say whether any dictated word counts."""
        return self.learner.overview.words.attempts > 0

    @cached_property
    def needs(self) -> list[Need]:
        """Return the model's advice, with the start first."""
        if not (start := self.learner.start):
            return []
        more = (self._need(each, Reason.NEED) for each in self.learner.needs if each != start)
        needs = [self._need(start, self.learner.reason)]
        needs += [each for each in more if each.misses or self._is_overruled(each.focus)]
        if self.learner.doubtful and not self.is_checked:  # then the play is in doubt too
            return [each for each in needs if self._is_overruled(each.focus)]
        return needs

    @cached_property
    def blend_need(self) -> Need | None:
        """Return the advice about blends, or else blends in reach that were missed twice lately."""
        advised = [each for each in self.needs if each.is_blend]
        watched = [
            replace(need, state=State.WATCH, since=None)
            for each in self.learner.watch
            if each.step == BLENDS and self.is_checked
            if len((need := self._need(each, Reason.WATCH)).misses) >= TELLING_MISSES
        ]
        return next(iter(advised + watched), None)

    @property
    def blends_can_wait(self) -> bool:
        """Say whether the child has an earlier step to learn."""
        return any(
            need.state in (State.STUCK, State.SLIPPED, State.NEED) or BLENDS in self.learner.later
            for need in self.needs[:1]
            if need.focus.step.rank is not None and need.focus.step.rank < (BLENDS.rank or 0)
        )

    @cached_property
    def strengths(self) -> list[Strength]:
        """Return the steps and skills that go well: the best news, then the most advanced."""
        steps = sorted(STEPS, key=rank_of)[::-1]
        codes = [code for step in steps for code in (step, *PARTS[step])]
        found = [
            Strength(code, level, self.history(code).words)
            for code in codes
            if (level := self._level(code))
        ]
        return sorted(found, key=lambda each: list(Level).index(each.level))

    @cached_property
    def heart_words(self) -> tuple[Miss, ...]:
        """Return recent misses that no pattern explains, if there are enough to need telling."""
        return self._recent(self.detail.unexplained) if self.learner.has_unexplained else ()

    @cached_property
    def pair(self) -> ThenAndNow | None:
        """Return a miss that the child has put right this term, in something that is not hard."""
        gains = {each.code for each in self.strengths if each.is_gain}
        gains.update(*(need.focus.codes for need in self.needs if need.state is State.NEARLY))
        pairs = [
            pair
            for pair in self.detail.pairs
            if pair.day >= self.first_day and is_fit_to_show(pair.then)
            if step_of(pair.skill) not in self.learner.later
            if self.learner.standing(pair.skill).status is not Status.NOT_TAUGHT
            if not any(
                need.state.is_trouble and (need.holds(pair.skill) or need.skill == pair.skill)
                for need in self._told_needs
            )
            if pair.now == pair.then.meant or self._is_clear(pair)
        ]
        return min(
            pairs, key=lambda pair: gains.isdisjoint((pair.skill, PARENT[pair.skill])), default=None
        )

    def history(self, code: str) -> History:
        return self.detail.histories.get(code) or History()

    @property
    def _told_needs(self) -> list[Need]:
        return [*self.needs, self.blend_need] if self.blend_need else self.needs

    def _need(self, focus: Focus, reason: Reason) -> Need:
        codes = (*focus.codes, focus.step.code, focus.skill)
        standings = [self.learner.standing(code) for code in codes]
        trends = (each.trend for each in standings if each.trend)
        trend = next((each for each in trends if each.direction is not Direction.IMPROVING), None)
        is_dictated = standings[0].recent.attempts > 0 and not standings[0].from_play
        is_overruled = self._is_overruled(focus)
        if reason in (Reason.NEARLY, Reason.NEXT):
            state = State(reason.value)
        elif trend and not (trend.direction is Direction.STUCK and self._is_new(focus.step)):
            state = State(trend.direction.value)
        else:
            state = State(reason.value) if is_dictated or is_overruled else State.IN_GAMES
        misses = self.history(focus.step.code).misses
        missed = [letters_to_mark(miss.written, miss.meant).lower() for miss in misses]
        bare = sum(set(written).isdisjoint("aeiouy") for written in missed)
        return Need(
            focus=focus,
            skill=self._most_missed(focus) if state is State.SLIPPED else focus.skill,
            state=state,
            since=trend.since if trend else None,
            misses=self._recent(focus.misses) if state.is_trouble else (),
            lacks_vowels=focus.codes == ("short-vowel",)
            and state in (State.NEED, State.STUCK)
            and bare >= max(TELLING_MISSES, NO_VOWELS_SHARE * len(missed)),
        )

    def _is_clear(self, pair: ThenAndNow) -> bool:
        """Say whether two different words show learning: one thing was wrong, and it was hard."""
        marks = explain(pair.then.written, pair.then.meant).marks
        wrong = {mark.skill for mark in marks if not mark.right}
        return wrong == {pair.skill} and was_hard(pair.skill, self.detail, date.min, pair.day)

    def _is_overruled(self, focus: Focus) -> bool:
        return self.learner.standing(focus.skill).overruled

    def _is_new(self, step: Step) -> bool:
        """Say whether the child has only just reached a step, and so cannot be stuck on it."""
        lately = self.last_day - NEW_FOR
        return any(
            was_hard(earlier.code, self.detail, lately, lately)
            and not self.learner.standing(earlier.code).status.is_concern
            for earlier in STEPS.values()
            if earlier.rank is not None and earlier.rank < (step.rank or 0)
        )

    def _most_missed(self, focus: Focus) -> str:
        if focus.codes != (focus.step.code,):
            return focus.skill
        skills = map(self.learner.standing, PARTS[focus.step.code])
        missed = {each.code: each.recent.missed for each in skills if each.status.is_concern}
        return max(missed, key=missed.__getitem__, default=focus.skill)

    def _recent(self, misses: Iterable[Miss]) -> tuple[Miss, ...]:
        recent = {
            miss.meant: miss
            for miss in sorted(misses, key=lambda miss: miss.day)
            if self.last_day - miss.day <= RECENT_MISSES and is_fit_to_show(miss)
        }
        return tuple(sorted(recent.values(), key=lambda miss: miss.day, reverse=True)[:MOST_MISSES])

    def _level(self, code: str) -> Level | None:
        standing = self.learner.standing(code)
        is_named = any(code in _above(own) for need in self._told_needs for own in need.focus.codes)
        # A family is not told that r-blends go well while dr and tr are missed.
        patterns = map(self.learner.standing, PARTS[code] if code in SKILLS else ())
        missed = sum(each.recent.missed for each in patterns if each.status.is_concern)
        # Nor that blends do, while those that are not yet taught are missed.
        skills = map(self.learner.standing, PARTS[code] if code in STEPS else ())
        missed += sum(each.recent.missed for each in skills if each.status is Status.NOT_TAUGHT)
        is_in_doubt = missed >= TELLING_MISSES or step_of(code) in self.learner.later
        if is_named or (is_in_doubt and not standing.overruled):
            return None
        is_new = was_hard(code, self.detail, self.first_day, self.last_day)
        if standing.status is Status.SECURE:
            return Level.LEARNED if is_new and not standing.measured else Level.SECURE
        if (
            standing.status not in (Status.ALL_RIGHT, Status.GROWING)
            or standing.from_play
            or standing.overruled
            or missed
            or any(need.holds(code) for need in self._told_needs)
        ):
            return None
        if is_new and (trend := standing.trend) and trend.direction is Direction.IMPROVING:
            return Level.IMPROVED
        right, attempts = standing.recent.right, standing.recent.attempts
        return Level.SO_FAR if right >= max(SHOWN_ATTEMPTS, MOSTLY_RIGHT * attempts) else None


def was_hard(code: str, detail: Detail, first: date, last: date) -> bool:
    """Say whether something that had never been secure was a need between two days.

    So was a skill that was missed while its step was a need.
    """

    def statuses(code: str) -> set[Status]:
        changes = (detail.histories.get(code) or History()).changes
        secure_on = min((c.day for c in changes if c.status is Status.SECURE), default=date.max)
        changed = (c.status for c in changes if first <= c.day <= min(last, secure_on))
        return {status_on(changes, first), *changed} if first < secure_on else set()

    own, step = statuses(code), statuses(step_of(code).code)
    return Status.NEED in own or (Status.WATCH in own and Status.NEED in step)


def is_fit_to_show(miss: Miss) -> bool:
    """Say whether the word meant is known, and the child did not write a rude word by accident."""
    is_misspelling = miss.meant not in ("", miss.written)
    is_rude = is_masked(miss.written) or is_blocked(miss.written, standard_lexicon())
    return is_misspelling and not is_rude


def _above(code: str) -> Iterator[str]:
    """Yield a code, and those of the skill and the step that it is a part of."""
    yield code
    if code in PARENT:
        yield from _above(PARENT[code])
