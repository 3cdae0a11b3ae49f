"""Which of a child's skills a family hears about, and which to practice at home."""

from collections.abc import Sequence, Set

from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status, Strand
from classrooms.reports.summary import Summary
from words.skills import SKILLS

_GOOD_START_WORDS = 2
_GOOD_START_SHARE = 0.75
_FIRST_GAMES = (0, 1, 1, 2, 2, 2)  # by the class's grade; a game at home should be easy to win


def standings_of(summary: Summary) -> list[Standing]:
    """Pick one standing for each skill, in teaching order, so the page never contradicts itself."""
    return [
        max((summary.standing(code, strand) for strand in Strand), key=_weight) for code in SKILLS
    ]


def _weight(standing: Standing) -> tuple[bool, bool]:
    """Rank a skill's standings. Spelling comes first, so it wins a tie with word building."""
    return standing.status is Status.SECURE or _is_worked_on(standing), standing.tries > 0


def _is_worked_on(standing: Standing) -> bool:
    """Whether the child has trouble with a skill, and is not merely short of evidence."""
    if standing.status is Status.GROWING:
        return standing.measured is not None or not all(standing.recent)
    return standing.status is Status.NEEDS_HELP


def strengths(standings: Sequence[Standing], made: Set[str]) -> list[Standing]:
    """List the secure skills and then the good starts, the most advanced first."""
    secure = [each for each in standings if each.status is Status.SECURE]
    started = [
        each
        for each in standings
        if each.status is not Status.SECURE
        and not _is_worked_on(each)
        and len(made & set(each.words)) >= _GOOD_START_WORDS
        and each.recent_right >= _GOOD_START_SHARE * len(each.recent)
    ]
    return secure[::-1] + started[::-1]


def worked_on(standings: Sequence[Standing]) -> list[Standing]:
    return sorted(
        filter(_is_worked_on, standings), key=lambda each: each.status is not Status.NEEDS_HELP
    )


def to_practice(standings: Sequence[Standing], grade: int) -> list[str]:
    """Choose two skills to practice, or one if it is all that the child is working on."""
    if worked := worked_on(standings):
        return [each.code for each in worked[:2]]

    def unsuited(each: Standing) -> tuple[bool, ...]:
        return (
            each.status is Status.NOT_TAUGHT,
            each.status is Status.SECURE,
            all(each.recent),  # a miss is too little to report, but enough to choose a game by
            each.skill.grade < _FIRST_GAMES[grade],
        )

    return [each.code for each in sorted(standings, key=unsuited)[:2]]
