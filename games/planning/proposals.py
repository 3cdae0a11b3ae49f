"""Proposing a session from the class's reports, and opening it once the teacher agrees."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import combinations
from random import Random

from django.db import transaction

from classrooms.models import Classroom, Student
from classrooms.reports.judgments import untaught_for, untaught_in
from classrooms.reports.services import class_reports
from classrooms.word_lists.rulings import lexicon_for
from games.engine.activity import AnyGame
from games.engine.protocol import (
    MAX_SEATS,
    AnyOptions,
)
from games.engine.tailoring import Goals, Tailored
from games.models import GameSession
from games.planning.groups import tables_for
from games.planning.needs import needs_of
from games.planning.table_skills import goals_for, own_skills, reason_for, skills_for, weight_of
from games.seating import planned_tables
from games.seating.plan import SeatingPlan
from games.seating.vacancies import kept_apart_in
from games.sessions import lifecycle
from words.skills import SKILLS, Skill


@dataclass(frozen=True)
class ProposedTable:
    """One table of a proposal: its students, what they will practice, and why."""

    number: int
    students: list[Student]
    skills: list[str]
    suggested: list[str]  # the skills that the reports ask for
    reasons: list[tuple[Skill, str]]
    options: AnyOptions
    problem: str  # why the table cannot be played as it is, or ""

    @property
    def has_blend_cards(self) -> bool:
        return bool(getattr(self.options, "blends", ()))


class Planner:
    """Proposes tables and tailored options for a classroom's present students.

    The same seed gives the same tables and decks, so that what the teacher saw is what opens.
    """

    def __init__(
        self, classroom: Classroom, activity: AnyGame, options: AnyOptions, seed: int
    ) -> None:
        self.classroom, self.activity, self.options, self.seed = classroom, activity, options, seed
        self.lexicon, self.apart = lexicon_for(classroom.pk), kept_apart_in(classroom.pk)
        self.untaught = untaught_in(classroom)
        present = set(classroom.students.present().values_list("pk", flat=True))
        self.reports = class_reports(classroom)
        self.students = {r.student.pk: r.student for r in self.reports if r.student.pk in present}
        self.absent = [r.student for r in self.reports if r.student.pk not in present]
        self.needs = {r.student.pk: needs_of(r.learner, classroom.grade) for r in self.reports}

    @cached_property
    def offered(self) -> list[str]:
        """The skills that have been taught, and that this game can practice."""
        taught = [code for code in SKILLS if code not in self.untaught]
        left_out = dict(self._tailor(Goals(skills=dict.fromkeys(taught, 1)), 0).left_out)
        return [code for code in taught if code not in left_out]

    def grouped(self, *, mixed: bool) -> dict[int, int]:
        """Group the students by need, and return each one's table number, by id."""
        needs = {pk: self.needs[pk] for pk in self.students}
        tables = tables_for(needs, self.apart, Random(self.seed), mixed=mixed)
        return {pk: number for number, table in enumerate(tables, 1) for pk in table}

    def tables(
        self, numbers: Mapping[int, int], skills: Mapping[int, Sequence[str]]
    ) -> list[ProposedTable]:
        """Build the proposal from table numbers by student id, and skills by table number.

        A student with no number sits wherever there is room. A table that is missing from `skills`
        gets the suggested ones.
        """
        plan = SeatingPlan(apart=self.apart)
        for pk in sorted(self.students, key=lambda pk: pk not in numbers):
            if pk in numbers:
                plan.put((pk,), numbers[pk])
            else:
                plan.place((pk,))
        return [
            self._table(number, [pk for (pk,) in parties], skills.get(number))
            for number, parties in sorted(plan.tables.items())
        ]

    @transaction.atomic
    def open(self, tables: Sequence[ProposedTable], *, now: datetime) -> GameSession:
        """Open a session, and store these tables as its plan."""
        session = lifecycle.open_session(
            classroom=self.classroom,
            game=self.activity.code,
            options=self.options,
            now=now,
            mode=GameSession.Mode.CLASS,
            seating=GameSession.Seating.PLANNED,
        )
        for table in tables:
            own = {student.pk: self._own_goals(student, table).skills for student in table.students}
            planned_tables.add_table(session, table.number, table.options, own)
        return session

    def _table(self, number: int, ids: list[int], chosen: Sequence[str] | None) -> ProposedTable:
        """Build one table, with the skills that the teacher chose, or with None the suggested."""
        students, needs = [self.students[pk] for pk in ids], [self.needs[pk] for pk in ids]
        suggested = skills_for(needs, self.offered, own_pieces=bool(self.activity.tailor_seats))
        skills = suggested if chosen is None else [s for s in self.offered if s in chosen]
        untaught = self.untaught.union(*map(untaught_for, students))
        goals = replace(goals_for(needs, skills), untaught=untaught)
        heaviest_first = sorted(skills, key=lambda skill: -weight_of(skill, needs))
        named = {student.short_name: self.needs[student.pk] for student in students}
        return ProposedTable(
            number=number,
            students=students,
            skills=skills,
            suggested=suggested,
            reasons=[(SKILLS[code], reason_for(code, named)) for code in heaviest_first],
            options=self._tailor(goals, number).options,
            problem=self._problem(students),
        )

    def _own_goals(self, student: Student, table: ProposedTable) -> Goals:
        """Weight a table's skills for one seat. What the teacher added is for every seat."""
        needs = self.needs[student.pk]
        suited = own_skills(needs, table.skills)
        skills = [code for code in table.skills if code in suited or code not in table.suggested]
        return goals_for([needs], skills)

    def _tailor(self, goals: Goals, number: int) -> Tailored[AnyOptions]:
        assert self.activity.tailor, "only a game that can be tailored is planned"
        return self.activity.tailor(
            self.options, goals, self.lexicon, Random(f"{self.seed}:{number}")
        )

    def _problem(self, students: list[Student]) -> str:
        """Tell the teacher why these students cannot share a table, or return ""."""
        if len(students) > MAX_SEATS:
            return f"A table has room for {MAX_SEATS}. Move someone to another table."
        for one, other in combinations(students, 2):
            if frozenset((one.pk, other.pk)) in self.apart:
                return f"{one.short_name} and {other.short_name} are kept apart. Move one of them."
        return ""
