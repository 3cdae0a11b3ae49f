"""Dealing a game from a group's week, or from an earlier one where the week does not suit it."""

from collections import defaultdict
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

    def explanation(self, activity: AnyGame) -> str:
        """Tell the teacher how the game differs from the week, if it does."""
        if not self.week.is_planned:
            return "No words are chosen for this week, so this is the usual game."
        if not self.suits:
            instead = f"it reviews “{self.reviews}”" if self.reviews else "this is the usual game"
            return f"This week’s words don’t suit {activity.title}, so {instead}."
        by_reason = defaultdict(list)
        for word, reason in self.left_out.items():
            by_reason[reason].append(word)
        return " ".join(f"Left out: {', '.join(words)}. {why}" for why, words in by_reason.items())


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


def deal_each_group(
    activity: AnyGame, options: AnyOptions, classroom: Classroom, rng: Random
) -> list[Deal]:
    """Deal for each group that has students, or for the first while the class has none."""
    groups = list(classroom.groups.all())
    if len(groups) > 1:
        groups = [group for group in groups if members_of(group).exists()] or groups[:1]
    return [deal(activity, options, week_of(group), rng) for group in groups]


def notes_on(deals: Sequence[Deal], activity: AnyGame) -> dict[str, str]:
    """Return a session's two notes. The public one never says what one group among several has."""
    if len(deals) == 1:
        [only] = deals
        private = only.explanation(activity)
        # Heart words are left out too often to be news.
        words = ", ".join(word for word in only.left_out if word not in only.week.tricky_parts)
        short = words and f"Left out of this game: {words}."
        return {"note": short if only.suits else private, "private_note": private}
    explained = {each.week.group.name: each.explanation(activity) for each in deals}
    lines = [f"{name}: {text}" for name, text in explained.items() if text]
    note = "Some tables have other words than this week’s. The teacher’s view says why."
    suits_all = all(each.suits for each in deals)
    return {"note": "" if suits_all else note, "private_note": "\n".join(lines)}


@transaction.atomic
def open_dealt(
    activity: AnyGame, deals: Sequence[Deal], rng: Random, *, now: datetime, **choices: Any
) -> GameSession:
    """Open a session of these deals. With several, each group has tables of its own.

    `choices` are further arguments of `open_session`.
    """
    # A table that was not planned gets the game that every child can play.
    easiest = min(deals, key=lambda each: len(each.week.taught.patterns))
    choices |= {"seating": GameSession.Seating.PLANNED} if len(deals) > 1 else {}
    choices |= notes_on(deals, activity)
    session = lifecycle.open_session(
        classroom=easiest.week.group.classroom,
        game=activity.code,
        options=easiest.options,
        now=now,
        **choices,
    )
    if len(deals) > 1:
        _plan_tables(session, deals, rng)
    return session


def _plan_tables(session: GameSession, deals: Sequence[Deal], rng: Random) -> None:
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
