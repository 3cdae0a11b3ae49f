"""Whom past sessions were for, so that no report says that a child missed another group's."""

from collections.abc import Collection, Set
from dataclasses import dataclass
from typing import Any

from classrooms import signals
from classrooms.models import Classroom


@dataclass(frozen=True)
class Audience:
    group_name: str = ""
    student_ids: Set[int] | None = None  # None for the whole class

    def includes(self, student_id: int) -> bool:
        return self.student_ids is None or student_id in self.student_ids


def audiences_of(classroom: Classroom, session_ids: Collection[int]) -> dict[int, Audience]:
    """Return the audience of each of these sessions, by id."""
    answers: list[tuple[Any, Any]] = signals.session_audiences.send(
        Classroom, classroom=classroom, session_ids=session_ids
    )
    narrowed = {pk: audience for _, found in answers for pk, audience in found.items()}
    return dict.fromkeys(session_ids, Audience()) | narrowed
