"""What `assess` prints: the model of a learner, in the features that `words explain` names."""

from collections.abc import Sequence

from msgspec import Struct

from classrooms.reports.learner import (
    Direction,
    Focus,
    Learner,
    Reason,
    Row,
    Standing,
    Status,
    judge,
    measure,
)
from classrooms.reports.learner.steps import BLENDS, PARTS, STEPS, step_of, title_of
from words.skills import SKILLS, Feature

_CONCERNS = {Status.NEED: "need", Status.WATCH: "watch"}


class Assessment(Struct, frozen=True):
    """Its fields are public: see docs/api.md."""

    student: str
    start: Feature | None
    needs: list[Feature]
    watch: list[Feature]
    secure: list[Feature]
    blends: dict[str, str]
    trends: dict[Feature, Direction]
    doubtful: bool


def assess(student: str, rows: Sequence[Row]) -> Assessment:
    """Assess a student as of the last of their rows."""
    learner = judge(measure(rows, as_of=max(row.day for row in rows)).overview)
    # The reports also point to what comes next, but nothing there is known to be missed.
    start = learner.start if learner.reason is not Reason.NEXT else None
    needs = _features(learner.needs)
    doubts = [focus for focus in learner.watch if not _is_one_slip(focus, learner)]
    watch = [feature for feature in _features(doubts) if feature not in needs]
    unmet = {*needs, *watch, *_features([start] if start else [])}
    return Assessment(
        student=student,
        start=_feature(start.codes[0], start.skill) if start else None,
        needs=needs,
        watch=watch,
        secure=[f for f in Feature if f not in unmet and _is_secure(learner.standing(f.value))],
        blends={
            title_of(code): _blend_status(standing)
            for code in BLENDS
            if (standing := learner.standing(code)).recent.attempts
        },
        trends=_trends(learner),
        doubtful=learner.doubtful,
    )


def _feature(code: str, skill: str) -> Feature:
    """Name a step, or a part of one. The harder consonants belong to more than one feature."""
    step = step_of(code)
    is_own = step.code == step.feature and code != "-ng"  # it is learned with the blend -nk
    return step.feature if is_own else SKILLS[skill].feature


def _features(focuses: Sequence[Focus]) -> list[Feature]:
    return list(dict.fromkeys(_feature(focus.codes[0], focus.skill) for focus in focuses))


def _is_one_slip(focus: Focus, learner: Learner) -> bool:
    return len(focus.misses) == 1 and learner.standing(focus.step.code).status is Status.SECURE


def _is_secure(standing: Standing) -> bool:
    return standing.status is Status.SECURE or (standing.known and standing.recent.attempts > 0)


def _blend_status(standing: Standing) -> str:
    return _CONCERNS.get(standing.status) or ("secure" if _is_secure(standing) else "growing")


def _trends(learner: Learner) -> dict[Feature, Direction]:
    """Give each feature its step's trend, or else that of the first of its skills to have one."""
    trends: dict[Feature, Direction] = {}
    for code, trend in learner.trends.items():
        skill = PARTS[code][0] if code in STEPS else code
        trends.setdefault(_feature(code, skill), trend.direction)
    return trends
