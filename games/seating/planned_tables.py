"""A session's planned tables: who is expected at each, and the options tailored for them."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec
from django.db.models import QuerySet

from games.audience import students_due
from games.engine.protocol import AnyOptions
from games.models import GameSession, PlannedSeat, PlannedTable, Table

Seating = GameSession.Seating
Skills = Mapping[str, float]  # a weight for each skill or pattern


def add_table(
    session: GameSession, number: int, options: object, students: Mapping[int, Skills]
) -> None:
    """Store a planned table and its seats. `students` has each one's skill weights, by id."""
    table = session.planned_tables.create(number=number, options=msgspec.to_builtins(options))
    PlannedSeat.objects.bulk_create(
        PlannedSeat(table=table, student_id=student_id, skills=dict(skills))
        for student_id, skills in students.items()
    )


def copy(earlier: GameSession, session: GameSession) -> None:
    """Plan `session` with the tables of `earlier`, as they were actually played.

    Students who were planned but did not join keep their seats.
    """
    seats = {seat.student_id: seat for seat in _seats(earlier).select_related("table")}
    numbers = {student_id: seat.table.number for student_id, seat in seats.items()}
    numbers |= earlier.participants.exclude(table=None).values_list("student", "table__number")
    options = dict(earlier.planned_tables.values_list("number", "options"))
    options |= earlier.tables.values_list("number", "options")
    enrolled = set(session.classroom.students.enrolled().values_list("pk", flat=True))
    for number, table_options in options.items():
        students: dict[int, Skills] = {
            student_id: seats[student_id].skills if student_id in seats else {}
            for student_id in numbers
            if numbers[student_id] == number and student_id in enrolled
        }
        add_table(session, number, table_options, students)


def table_numbers(session: GameSession) -> dict[int, int]:
    """The planned table number of each student who is due, by id.

    It is empty if there is no plan, or the teacher has switched to random or last time's tables.
    """
    if session.seating not in (Seating.PLANNED, Seating.BY_HAND):
        return {}
    due = students_due(session)
    return dict(_seats(session).filter(student__in=due).values_list("student", "table__number"))


def count_expected_at(table: Table) -> int:
    """How many students who are planned for this table have not joined yet."""
    numbers = table_numbers(table.session)
    came = set(table.session.participants.values_list("student", flat=True)) if numbers else set()
    return sum(
        number == table.number and student not in came for student, number in numbers.items()
    )


def options_at(session: GameSession, number: int) -> object:
    """The stored options for the numbered table: its planned ones, or else the session's."""
    planned = session.planned_tables.filter(number=number).first()
    return planned.options if planned else session.options


def apply_planned_options(table: Table) -> None:
    """Give a table the options that were planned for most of the students who sit at it.

    So a tailored deck follows its students if the teacher moves them.
    """
    seats = _seats(table.session).filter(student__participants__table=table).select_related("table")
    if plans := Counter[PlannedTable](seat.table for seat in seats):
        table.options = max(
            plans, key=lambda each: (plans[each], each.number == table.number)
        ).options
        table.save(update_fields=["options"])


def options_for_seats(
    table: Table, options: AnyOptions, students: Sequence[int | None]
) -> AnyOptions:
    """Tailor a game's options to each seat's student, if the activity and the plan allow it.

    `students` has an id for each seat, or None for a seat with no student.
    """
    tailor_seats = table.activity.tailor_seats
    skills_by_student = dict(
        _seats(table.session).filter(student__in=students).values_list("student", "skills")
    )
    if tailor_seats is None or not any(skills_by_student.values()):
        return options
    return tailor_seats(
        options, [skills_by_student.get(student_id or 0, {}) for student_id in students]
    )


def _seats(session: GameSession) -> QuerySet[PlannedSeat]:
    return PlannedSeat.objects.filter(table__session=session)
