"""The status that pages and exports show, so that all of them say the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from classrooms.reports.learner import Direction, Judgments, Learner, Standing, Status
from classrooms.reports.learner.steps import BLENDS, PARENT, PARTS, STEPS, step_of, title_of
from words.skills import SKILLS


class Verdict(StrEnum):
    """A status, or what stands in for one that lies far from the child's level."""

    SECURE = "secure"
    ALL_RIGHT = "all-right-so-far"
    GROWING = "growing"
    WATCH = "watch"
    NEED = "needs-help"
    LATER = "for-later"
    KNOWN = "taken-as-known"
    TOO_FEW = "not-checked"
    NOT_TAUGHT = "not-yet-taught"

    @property
    def label(self) -> str:
        return "Probably known" if self is Verdict.KNOWN else self.replace("-", " ").capitalize()


VERDICT_OF_STATUS = {status: Verdict[status.name] for status in Status}


@dataclass(frozen=True)
class News:
    """A step, skill or pattern that is improving, is stuck or has slipped."""

    title: str
    direction: Direction
    since: date


def name_of(codes: Sequence[str]) -> str:
    """Name a step, a skill or some patterns. A single letter says little without its skill."""
    *first, last = titles = [title_of(code) for code in codes]
    name = f"{', '.join(first)} and {last}" if first else last
    is_letter = any(len(title.strip("-")) == 1 for title in titles)
    return f"{title_of(PARENT[codes[0]])}: {name.replace('-', '')}" if is_letter else name


def verdict_of(learner: Learner, standing: Standing) -> Verdict:
    """Return the verdict on one of the learner's standings in spelling."""
    if standing.known and standing.status is Status.TOO_FEW:
        return Verdict.KNOWN
    if standing.code == "blend" and _is_only_ng(learner, standing):
        return Verdict.TOO_FEW
    can_wait = not standing.overruled and not learner.is_in_reach(standing.code)
    if standing.status.is_concern and can_wait:
        return Verdict.LATER
    return VERDICT_OF_STATUS[standing.status]


def _is_only_ng(learner: Learner, step: Standing) -> bool:
    """Say whether the step of blends goes well on ng alone, which is learned with it."""
    if step.overruled or step.status not in (Status.SECURE, Status.ALL_RIGHT, Status.GROWING):
        return False
    is_tried = any(learner.standing(blend).recent.attempts for blend in BLENDS)
    return step.recent.attempts > 0 and not is_tried


def past_verdict(learner: Learner, code: str, status: Status, then: Judgments) -> Verdict:
    """Return the verdict on an earlier status. What is too hard today was so then."""
    skills = PARTS[code] if code in STEPS else (code if code in SKILLS else PARENT[code],)
    is_shown = status is Status.SECURE or (then.from_lessons and status is Status.ALL_RIGHT)
    if then.untaught >= set(skills) and not is_shown:
        return Verdict.NOT_TAUGHT
    return verdict_of(learner, Standing(code, status))


def step_verdict(learner: Learner, code: str) -> Verdict:
    """Return the verdict on a step, in which a need of one part outweighs the pooled count."""
    for verdict, focuses in (Verdict.NEED, learner.needs), (Verdict.WATCH, learner.watch):
        if any(focus.step.code == code for focus in focuses):
            return verdict
    return verdict_of(learner, learner.standing(code))


def news_of(learner: Learner) -> list[News]:
    """List what has changed within the child's reach: slips first, then stalls, then gains."""
    trends = {
        code: trend
        for code, trend in learner.trends.items()
        if trend.direction is Direction.IMPROVING or learner.is_in_reach(code)
    }
    for code in (code for focus in learner.needs for code in focus.codes):
        is_told = not trends.keys().isdisjoint((PARENT.get(code), step_of(code).code))
        if not is_told and (trend := learner.standing(code).trend):
            trends[code] = trend
    # Three or more skills of one step that go the same way are told as one.
    alike: dict[tuple[str, Direction], list[str]] = {}
    for code, trend in trends.items():
        alike.setdefault((step_of(code).code, trend.direction), []).append(code)
    news = []
    for (step, direction), codes in alike.items():
        if sum(PARENT.get(code) == step for code in codes) > 2:
            news.append(News(title_of(step), direction, min(trends[c].since for c in codes)))
        else:
            news += [News(name_of([code]), direction, trends[code].since) for code in codes]
    return sorted(news, key=lambda each: list(Direction).index(each.direction))
