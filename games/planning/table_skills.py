"""What one table should practice, and how much of each."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.text import get_text_list

from classrooms.reports.statuses import Status
from games.engine.tailoring import Goals
from games.planning.needs import Needs
from words.skills import SKILLS

FEWEST_TO_PRACTICE = 2  # besides the secure one
# For each student at the table. Whatever else the teacher chose has a weight of 1.
_WEIGHT = {Status.NEEDS_HELP: 9, Status.GROWING: 2}
_SHARE_OF_MISSED_PATTERNS = 0.75
_MOST_PATTERNS = 4


def skills_for(table: Sequence[Needs], offered: Sequence[str], grade: int) -> list[str]:
    """Each student's most pressing need, then what is growing or unmet, and one secure skill."""

    def count(skill: str, status: Status) -> int:
        return sum(each.status(skill) is status for each in table)

    def urgency(skill: str) -> tuple[int, int]:
        return count(skill, Status.NEEDS_HELP), count(skill, Status.GROWING)

    ranked = sorted(offered, key=urgency, reverse=True)
    chosen = {
        next((skill for skill in ranked if each.status(skill) is Status.NEEDS_HELP), "")
        for each in table
    } - {""}
    # An unmet skill should be no harder than what these students are working on.
    level = max((SKILLS[skill].grade for skill in chosen), default=grade)
    unmet = [s for s in offered if count(s, Status.NOT_ENOUGH) and SKILLS[s].grade <= level]
    unmet.sort(key=lambda s: (count(s, Status.NOT_ENOUGH), SKILLS[s].grade), reverse=True)
    for skill in (*(skill for skill in ranked if any(urgency(skill))), *unmet):
        if len(chosen) < FEWEST_TO_PRACTICE:
            chosen.add(skill)
    secure = [s for s in offered if count(s, Status.SECURE) and not count(s, Status.NEEDS_HELP)]
    # The latest taught, since nearly any word has the earliest.
    secure.sort(key=lambda skill: count(skill, Status.SECURE))
    chosen.update([skill for skill in secure if skill not in chosen][-1:])
    return [skill for skill in offered if skill in chosen]


def weight_of(skill: str, table: Sequence[Needs]) -> int:
    return 1 + sum(_WEIGHT.get(each.status(skill), 0) for each in table)


def goals_for(table: Sequence[Needs], skills: Sequence[str]) -> Goals:
    """Within a skill, most of the weight goes to the patterns that these students missed."""
    weights: dict[str, float] = {}
    for skill in skills:
        weight = weight_of(skill, table)
        missed = Counter(pattern for each in table for pattern in each.missed.get(skill, ()))
        share = _SHARE_OF_MISSED_PATTERNS if missed else 0
        weights[skill] = weight * (1 - share)
        for pattern, students in missed.items():
            weights[pattern] = weight * share * students / missed.total()
    return Goals(skills=weights)


def reason_for(skill: str, table: Mapping[str, Needs]) -> str:
    """`table` has each student's needs, by name."""

    def having(status: Status) -> list[str]:
        return [name for name, needs in table.items() if needs.status(skill) is status]

    if names := having(Status.NEEDS_HELP):
        return f"{_who(names, 'needs', 'need')} help with it{_missed(skill, table, names)}."
    if names := having(Status.GROWING):
        return f"{_who(names, 'is', 'are')} still growing in it{_missed(skill, table, names)}."
    if names := having(Status.SECURE):
        return f"{_who(names, 'is', 'are')} secure in it, so it brings some easy words."
    return "Nobody here has had enough tries at it yet."


def _who(names: Sequence[str], singular: str, plural: str) -> str:
    return f"{get_text_list(list(names), 'and')} {singular if len(names) == 1 else plural}"


def _missed(skill: str, table: Mapping[str, Needs], names: Sequence[str]) -> str:
    patterns = list(dict.fromkeys(p for name in names for p in table[name].missed.get(skill, ())))
    if not patterns or len(SKILLS[skill].patterns) == 1:
        return ""
    return f" (missed: {', '.join(patterns[:_MOST_PATTERNS])})"
