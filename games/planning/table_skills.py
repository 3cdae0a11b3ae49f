"""Choosing the skills that one table practices, weighting them, and explaining the choice."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.text import get_text_list

from classrooms.reports.statuses import Status
from games.engine.tailoring import Goals
from games.planning.needs import Needs
from words.skills import SKILLS

MIN_SKILLS = 2  # besides the secure one
# Added for each student at the table, to a skill's base weight of 1.
_WEIGHT = {Status.NEEDS_HELP: 9, Status.GROWING: 2}
_SHARE_OF_MISSED_PATTERNS = 0.75
_MAX_PATTERNS_NAMED = 4


def skills_for(table: Sequence[Needs], offered: Sequence[str], grade: int) -> list[str]:
    """Choose which of the `offered` skills a table should practice.

    It takes each student's most pressing need. If those are too few, it adds skills that are
    growing or have too little evidence. Last, it adds one secure skill.
    """

    def count(skill: str, status: Status) -> int:
        return sum(each.status(skill) is status for each in table)

    def urgency(skill: str) -> tuple[int, int]:
        return count(skill, Status.NEEDS_HELP), count(skill, Status.GROWING)

    ranked = sorted(offered, key=urgency, reverse=True)
    chosen = {
        next((skill for skill in ranked if each.status(skill) is Status.NEEDS_HELP), "")
        for each in table
    } - {""}
    # A skill with too little evidence should be no harder than what these students work on.
    level = max((SKILLS[skill].grade for skill in chosen), default=grade)
    unassessed = [s for s in offered if count(s, Status.NOT_ENOUGH) and SKILLS[s].grade <= level]
    unassessed.sort(key=lambda s: (count(s, Status.NOT_ENOUGH), SKILLS[s].grade), reverse=True)
    for skill in (*(skill for skill in ranked if any(urgency(skill))), *unassessed):
        if len(chosen) < MIN_SKILLS:
            chosen.add(skill)
    secure = [s for s in offered if count(s, Status.SECURE) and not count(s, Status.NEEDS_HELP)]
    # On a tie take the latest taught, since nearly any word has the earliest.
    secure.sort(key=lambda skill: count(skill, Status.SECURE))
    chosen.update([skill for skill in secure if skill not in chosen][-1:])
    return [skill for skill in offered if skill in chosen]


def weight_of(skill: str, table: Sequence[Needs]) -> int:
    """How much a table should practice a skill. It grows with each student who needs it."""
    return 1 + sum(_WEIGHT.get(each.status(skill), 0) for each in table)


def goals_for(table: Sequence[Needs], skills: Sequence[str]) -> Goals:
    """Turn a table's skills into the weights by which a game tailors its deck or hands.

    Within a skill, most of the weight goes to the patterns that these students missed.
    """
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
    """Tell the teacher in a sentence why a table practices this skill.

    `table` has each student's needs, by name.
    """

    def having(status: Status) -> list[str]:
        return [name for name, needs in table.items() if needs.status(skill) is status]

    if names := having(Status.NEEDS_HELP):
        return (
            f"{_subject(names, 'needs', 'need')} help with it{_missed_note(skill, table, names)}."
        )
    if names := having(Status.GROWING):
        note = _missed_note(skill, table, names)
        return f"{_subject(names, 'is', 'are')} still growing in it{note}."
    if names := having(Status.SECURE):
        return f"{_subject(names, 'is', 'are')} secure in it, so it brings some easy words."
    return "Nobody here has had enough tries at it yet."


def _subject(names: Sequence[str], singular: str, plural: str) -> str:
    """Join the names, and add the verb that agrees with them."""
    return f"{get_text_list(list(names), 'and')} {singular if len(names) == 1 else plural}"


def _missed_note(skill: str, table: Mapping[str, Needs], names: Sequence[str]) -> str:
    """List the patterns that these students missed, as " (missed: gr, dr)", or return ""."""
    patterns = list(dict.fromkeys(p for name in names for p in table[name].missed.get(skill, ())))
    if not patterns or len(SKILLS[skill].patterns) == 1:
        return ""
    return f" (missed: {', '.join(patterns[:_MAX_PATTERNS_NAMED])})"
