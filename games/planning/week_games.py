"""Dealing a game from a group's week, or from an earlier one where the week does not suit it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from random import Random
from typing import Any

from django.db import transaction

from classrooms.models import Classroom, Group
from classrooms.weeks.groups import members_of
from classrooms.weeks.lesson_order import lessons_of
from classrooms.weeks.this_week import ThisWeek, week_of
from classrooms.word_lists.rulings import lexicon_for
from games.engine.activity import AnyGame
from games.engine.protocol import AnyOptions
from games.engine.tailoring import Goals
from games.models import GameSession
from games.seating import planned_tables
from games.seating.plan import SeatingPlan
from games.seating.vacancies import kept_apart_in
from games.sessions import lifecycle
from words.entries import key_of

_WEEKS_TO_REVIEW = 4  # one is drawn from the latest that suit, so that it is not always the same


@dataclass(frozen=True)
class Deal:
    """A game's options for one group."""

    week: ThisWeek
    options: AnyOptions
    suits: bool  # it is dealt from the week's own words
    left_out: Mapping[str, str]  # those words that it cannot hold, as written, and why
    reviews: str = ""  # the title of the earlier week or lesson that it is dealt from instead


def goals_of(week: ThisWeek) -> Goals:
    """Return the week's words and patterns, and what the group has been taught."""
    words = tuple(dict.fromkeys(key_of(each.word) for each in week.words))
    return Goals(words, dict.fromkeys(week.patterns, 1), taught=week.taught)


def deal(activity: AnyGame, options: AnyOptions, week: ThisWeek, rng: Random) -> Deal:
    """Tailor the options to the week, else to an earlier one. Failing both, they stay as given."""
    if not (activity.tailor and week.is_planned):
        return Deal(week, options, suits=False, left_out={})
    goals, lexicon = goals_of(week), lexicon_for(week.group.classroom_id)
    if activity.suits(goals, lexicon):
        tailored = activity.tailor(options, goals, lexicon, rng)
        held, reasons = activity.words_on_show(tailored.options), dict(tailored.left_out)
        keys = {each.word: key_of(each.word) for each in week.words}
        left_out = {word: reasons.get(key, "") for word, key in keys.items() if key not in held}
        return Deal(week, tailored.options, suits=True, left_out=left_out)
    suitable = (each for each in _earlier_goals(week) if activity.suits(each[1], lexicon))
    if not (choices := list(islice(suitable, _WEEKS_TO_REVIEW))):
        return Deal(week, options, suits=False, left_out={})
    title, goals = rng.choice(choices)
    options = activity.tailor(options, goals, lexicon, rng).options
    return Deal(week, options, suits=False, left_out={}, reviews=title)


def _earlier_goals(week: ThisWeek) -> Iterator[tuple[str, Goals]]:
    """Yield the group's earlier weeks, then the lessons that it knows, each latest first."""
    for count in reversed(range(1, len(week.weeks))):
        earlier = replace(week, weeks=week.weeks[:count])
        words = tuple(key_of(each.word) for each in earlier.words)
        yield earlier.title, Goals(words, dict.fromkeys(earlier.patterns, 1), taught=week.taught)
    for lesson in reversed(lessons_of(week.group.classroom)):
        if week.taught.patterns.issuperset(lesson.patterns):
            words = tuple(map(key_of, filter(week.taught.allows, lesson.words)))
            yield lesson.title, Goals(words, dict.fromkeys(lesson.patterns, 1), taught=week.taught)


def groups_to_deal(classroom: Classroom) -> list[Group]:
    """Return the groups that have students, or the first group while the class has none."""
    groups = list(classroom.groups.all())
    return [group for group in groups if members_of(group).exists()] or groups[:1]


def deal_groups(
    activity: AnyGame, options: AnyOptions, groups: Sequence[Group], rng: Random
) -> list[Deal]:
    return [deal(activity, options, week_of(group), rng) for group in groups]


@transaction.atomic
def open_for_groups(
    deals: Sequence[Deal], rng: Random, *, game: str, now: datetime, **choices: Any
) -> GameSession:
    """Open a whole class's session, in which each group has tables of its own, dealt for it.

    `choices` are further fields of GameSession.
    """
    # A table that was not planned gets the game that every child can play.
    easiest = min(deals, key=lambda each: len(each.week.taught.patterns))
    session = lifecycle.open_session(
        classroom=easiest.week.group.classroom,
        game=game,
        options=easiest.options,
        now=now,
        **choices | {"mode": GameSession.Mode.CLASS, "seating": GameSession.Seating.PLANNED},
    )
    present = set(session.classroom.students.present().values_list("pk", flat=True))
    apart = kept_apart_in(session.classroom_id)
    tables = [
        (each.options, students)
        for each in deals
        for students in _tables_of(each.week.group, present, apart, rng)
    ]
    rng.shuffle(tables)  # so that a table's number says nothing of its group
    tables.sort(key=lambda table: present.isdisjoint(table[1]))
    for number, (options, students) in enumerate(tables, 1):
        planned_tables.add_table(session, number, options, {pk: {} for pk in students})
    return session


def _tables_of(
    group: Group, present: set[int], apart: frozenset[frozenset[int]], rng: Random
) -> list[list[int]]:
    """Seat a group at random. A student who is marked absent has a seat too, in case they come."""
    members = list(members_of(group).values_list("pk", flat=True))
    plan = SeatingPlan({0: [(pk,) for pk in members if pk in present]}, apart)
    plan.shuffle(rng)
    for pk in members:
        if pk not in present:
            plan.place((pk,))
    return [[pk for (pk,) in parties] for parties in plan.tables.values() if parties]
