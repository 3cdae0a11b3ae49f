"""The preview of a class list: one choice for each name in it, and for each student it lacks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from classrooms.forms import NameField
from classrooms.models import Classroom, Student
from classrooms.names import Name
from classrooms.roster.capitals import with_tidy_capitals
from classrooms.roster.class_lists import Decisions
from classrooms.roster.matches import Match, compare
from classrooms.roster.parser import MAX_STUDENTS

NEW, LEAVE_OUT = "new", "leave-out"
_ROWS = "row"


class RowForm(forms.Form):
    """One name of the list, and who it is: a new student, one who is here, or nobody."""

    given = NameField(required=False)
    family = NameField(required=False)
    who = forms.CharField(error_messages={"required": "Choose who this is."})
    # Whether the page showed it beside a classmate. A correction may have made it one's name.
    was_matched = forms.BooleanField(required=False)

    match: Match
    options: list[tuple[str, str]]

    @property
    def name(self) -> Name:
        return Name(self["given"].value() or "", self["family"].value() or "")

    @property
    def choice(self) -> str:
        return self["who"].value() or ""

    def clean(self) -> None:
        if self.choice == NEW and not self.name.given:
            self.add_error("given", "Type a first name, or leave this one out.")


RowFormSet = forms.formset_factory(
    RowForm, extra=0, max_num=MAX_STUDENTS, absolute_max=MAX_STUDENTS, validate_max=True
)


class Missing(NamedTuple):
    student: Student
    is_checked: bool  # to be archived
    may_be_listed: bool


class Preview:
    """A list beside its classroom. The page carries all of it, so the server keeps nothing."""

    def __init__(
        self, classroom: Classroom, rows: Any, notes: Sequence[str], data: QueryDict | None = None
    ) -> None:
        self.formset, self.notes = rows, notes
        self.rows: list[RowForm] = list(rows)
        self.students = {str(student.pk): student for student in classroom.students.all()}
        self.newest_id = max(map(int, self.students), default=0)
        self.to_archive: set[str] = set()
        if data is not None:
            newest = data.get("newest", "")
            self.newest_id = int(newest) if newest.isdecimal() and len(newest) < 18 else 0
            self.to_archive = set(data.getlist("archive")) & self.students.keys()
        comparison = compare([row.name for row in self.rows], list(self.students.values()))
        for row, match in zip(self.rows, comparison.matches, strict=True):
            row.match, row.options = match, self._options(row, match, comparison.unmatched)
        possible = {each for match in comparison.matches for each in match.candidates}
        self.missing = [
            Missing(each, str(each.pk) in self.to_archive, each in possible)
            for each in comparison.missing
        ]

    @classmethod
    def of_list(
        cls, classroom: Classroom, names: Sequence[Name], notes: Sequence[str]
    ) -> "Preview":
        preview = cls(classroom, _unbound_rows(names), notes)
        for row in preview.rows:
            row["who"].initial = _suggestion(row.match)
        return preview

    @classmethod
    def as_sent(cls, classroom: Classroom, data: QueryDict) -> "Preview":
        return cls(classroom, RowFormSet(data, prefix=_ROWS), data.getlist("note"), data)

    @classmethod
    def edited(cls, classroom: Classroom, data: QueryDict) -> "Preview":
        """Tidy the capitals or swap names, as the button pressed says. Her choices stay."""
        sent = cls.as_sent(classroom, data)
        names = [_edit(row, data) for row in sent.rows]
        preview = cls(classroom, _unbound_rows(names, sent.rows), sent.notes, data)
        for row, before in zip(preview.rows, sent.rows, strict=True):
            if before.choice == _suggestion(before.match):
                row["who"].initial = _suggestion(row.match)
        return preview

    @property
    def doubtful(self) -> list[RowForm]:
        return [row for row in self.rows if row.match.candidates and not row.match.is_certain]

    @property
    def new(self) -> list[RowForm]:
        return [row for row in self.rows if not row.match.candidates]

    @property
    def here(self) -> list[RowForm]:
        return [row for row in self.rows if row.match.is_certain]

    @property
    def needs_here_shown(self) -> bool:
        """Whether a row that is folded away has an error, or a choice of the teacher's own."""
        return any(row.errors or row.choice != _suggestion(row.match) for row in self.here)

    @property
    def can_tidy(self) -> bool:
        return any(with_tidy_capitals(row.name) != row.name for row in (*self.doubtful, *self.new))

    @property
    def can_swap(self) -> bool:
        return any(row.name.family for row in (*self.doubtful, *self.new))

    def decisions(self) -> Decisions | None:
        """Return what the teacher chose, or None after marking the rows that need another look."""
        is_valid = self.formset.is_valid()
        choices = [row.choice for row in self.rows]
        for row in self.rows:
            if problem := self._problem_with(row, choices):
                row.add_error("who", problem)
                is_valid = False
        if not is_valid:
            return None
        return Decisions(
            new=[row.name for row in self.rows if row.choice == NEW],
            matched={int(row.choice): row.name for row in self.rows if row.choice in self.students},
            to_archive=frozenset(map(int, self.to_archive)),
            newest_id=self.newest_id,
        )

    def _problem_with(self, row: RowForm, choices: list[str]) -> str:
        choice, same = row.choice, row.match.likeliest if row.match.is_certain else None
        is_unasked = choice == NEW and not row["was_matched"].value()
        if is_unasked and same and same.pk <= self.newest_id and str(same.pk) not in choices:
            return f"{same.full_name} is here already. Check who this is, then go on."
        if choice in ("", NEW, LEAVE_OUT):
            return ""
        if choice not in self.students:
            return "That student is no longer in this classroom. Choose again."
        if choices.count(choice) > 1:
            return f"{self.students[choice].full_name} is chosen for two names. Change one."
        if choice in self.to_archive:
            return f"{self.students[choice].full_name} is also checked to be archived."
        return ""

    def _options(
        self, row: RowForm, match: Match, unmatched: Sequence[Student]
    ) -> list[tuple[str, str]]:
        chosen = [self.students[row.choice]] if row.choice in self.students else []
        others = [each for each in (*unmatched, *chosen) if each not in match.candidates]
        return [
            *([("", "Choose…")] if match.candidates and not match.likeliest else []),
            *map(_option, match.candidates),
            (NEW, "A new student"),
            (LEAVE_OUT, "Leave out"),
            *map(_option, dict.fromkeys(others)),
        ]


def _option(student: Student) -> tuple[str, str]:
    verb = "Restore" if student.archived_at else "Same as"
    return str(student.pk), f"{verb} {student.full_name} ({student.avatar})"


def _suggestion(match: Match) -> str:
    if match.likeliest:
        return str(match.likeliest.pk)
    return "" if match.candidates else NEW


def _unbound_rows(names: Sequence[Name], chosen: Sequence[RowForm] = ()) -> Any:
    initial = [{"given": name.given, "family": name.family} for name in names]
    for values, row in zip(initial, chosen, strict=False):
        values["who"] = row.choice
    return RowFormSet(prefix=_ROWS, initial=initial)


def _edit(row: RowForm, data: QueryDict) -> Name:
    name, edit = row.name, data.get("edit")
    if edit == "capitals":
        return with_tidy_capitals(name)
    is_swapped = edit == row.prefix or (edit == "swap" and not row.match.is_certain)
    return Name(name.family, name.given) if is_swapped and name.family else name
