"""Choosing the skills that one table practices, weighting them, and explaining the choice."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.text import get_text_list

from classrooms.reports.learner.steps import is_strand, rank_of
from games.engine.tailoring import Goals
from games.planning.needs import Needs, Urgency
from words.skills import SKILLS

MIN_SKILLS = 2  # besides the secure one
# Added for each student at the table, to a skill's base weight of 1.
_WEIGHT = {Urgency.NEED: 9, Urgency.WATCH: 2}
_SHARE_OF_MISSED_PATTERNS = 0.75
_MAX_PATTERNS_NAMED = 4


def skills_for(table: Sequence[Needs], offered: Sequence[str], *, own_pieces: bool) -> list[str]:
    """Choose which of the `offered` skills a table should practice.

    It takes each student's most pressing skill, then others until there are two, and last a secure
    one. Unless each seat has its `own_pieces`, all are in reach of everyone at the table.
    """
    shared = [skill for skill in offered if all(each.can_reach(skill) for each in table)]
    chosen = {_most_pressing(each, offered if own_pieces else shared) for each in table} - {""}

    def urgency(skill: str) -> tuple[int, int]:
        return sum(each.urgency(skill) ** 2 for each in table), rank_of(skill)

    for skill in sorted(shared, key=urgency, reverse=True):
        if len(chosen) < MIN_SKILLS and any(each.urgency(skill) for each in table):
            chosen.add(skill)
    secure = [
        skill
        for skill in shared
        if skill not in chosen and any(skill in each.secure for each in table)
        if all(each.urgency(skill) is not Urgency.NEED for each in table)
    ]
    # On a tie take the latest taught, since nearly any word has the earliest.
    secure.sort(key=lambda skill: (sum(skill in each.secure for each in table), rank_of(skill)))
    if secure and (len(chosen) < MIN_SKILLS or _is_near(secure[-1], table)):
        chosen.add(secure[-1])
    return [skill for skill in offered if skill in chosen]


def _most_pressing(needs: Needs, skills: Sequence[str]) -> str:
    """Return the first of the skills that is wanted, or else the hardest up to their level."""
    wanted = (skill for skill in needs.wanted if skill in skills)
    easier = [s for s in reversed(skills) if rank_of(s) <= needs.level and not is_strand(s)]
    return next(wanted, "") or max(easier, key=rank_of, default="")


def _is_near(skill: str, table: Sequence[Needs]) -> bool:
    return any(each.is_near(skill) for each in table)


def own_skills(needs: Needs, skills: Sequence[str]) -> list[str]:
    """Return those of a table's skills that suit one seat: none too hard, and none far too easy."""
    suited = [s for s in skills if needs.can_reach(s) and (needs.urgency(s) or needs.is_near(s))]
    return suited or [skill for skill in skills if needs.can_reach(skill)]


def weight_of(skill: str, table: Sequence[Needs]) -> int:
    """How much a table should practice a skill. It grows with each student who needs it."""
    return 1 + sum(_WEIGHT.get(each.urgency(skill), 0) for each in table)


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

    def having(urgency: Urgency) -> list[str]:
        return [name for name, needs in table.items() if needs.urgency(skill) is urgency]

    if names := having(Urgency.NEED):
        note = _missed_note(skill, table, names)
        return f"{_subject(names, 'needs', 'need')} help with it{note}."
    if names := having(Urgency.WATCH):
        note = _missed_note(skill, table, names)
        return f"{_subject(names, 'is', 'are')} not yet sure of it{note}."
    if names := [name for name, needs in table.items() if skill in needs.secure]:
        return f"{_subject(names, 'is', 'are')} secure in it, so it adds some easy words."
    if names := having(Urgency.NEXT):
        return f"It is at the level of {get_text_list(list(names), 'and')}."
    if names := [name for name, needs in table.items() if not needs.can_reach(skill)]:
        return f"{_subject(names, 'has', 'have')} an earlier skill to learn first."
    return "Nobody here has been missing it."


def _subject(names: Sequence[str], singular: str, plural: str) -> str:
    """Join the names, and add the verb that agrees with them."""
    return f"{get_text_list(list(names), 'and')} {singular if len(names) == 1 else plural}"


def _missed_note(skill: str, table: Mapping[str, Needs], names: Sequence[str]) -> str:
    """List the patterns that these students missed, as " (missed: gr, dr)", or return ""."""
    patterns = list(dict.fromkeys(p for name in names for p in table[name].missed.get(skill, ())))
    if not patterns or len(SKILLS[skill].patterns) == 1:
        return ""
    return f" (missed: {', '.join(patterns[:_MAX_PATTERNS_NAMED])})"
