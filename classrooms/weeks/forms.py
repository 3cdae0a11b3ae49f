"""The form that names a classroom's groups and puts its students in them."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.forms import BoundField

from classrooms.forms import NameField
from classrooms.models import Classroom, Group, Student


class GroupsForm(forms.Form):
    """A group or a student that was added after the page was drawn is left as it is."""

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        self.groups = list(classroom.groups.all())
        self.students = list(classroom.students.enrolled())
        stored: dict[str, Any] = {f"name-{each.pk}": each.name for each in self.groups}
        for each in self.students:
            stored[f"group-{each.pk}"] = each.group_id or self.groups[0].pk
            if data is None or f"group-{each.pk}" not in data:  # a cleared box sends nothing
                stored[f"short-{each.pk}"] = each.short_list
        super().__init__(None if data is None else stored | data.dict(), initial=stored)
        for number, group in enumerate(self.groups, start=1):
            self.fields[f"name-{group.pk}"] = NameField(
                f"Group {number}", max_length=Group.MAX_NAME_LENGTH
            )
        for each in self.students:
            self.fields[f"group-{each.pk}"] = forms.TypedChoiceField(
                choices=[(group.pk, group.name) for group in self.groups],
                coerce=int,
                widget=forms.RadioSelect,
                error_messages={"invalid_choice": "That group has been deleted. Choose another."},
            )
            self.fields[f"short-{each.pk}"] = forms.BooleanField(required=False)

    def clean(self) -> None:
        seen = set()
        for field in (f"name-{group.pk}" for group in self.groups):
            if (name := self.cleaned_data.get(field, "").casefold()) and name in seen:
                self.add_error(field, "Another group has this name.")
            seen.add(name)

    def group_rows(self) -> Iterator[tuple[Group, BoundField, int]]:
        """Yield each group, the field for its name, and how many students it has."""
        stored = [self.initial[f"group-{each.pk}"] for each in self.students]
        for group in self.groups:
            yield group, self[f"name-{group.pk}"], stored.count(group.pk)

    def student_rows(self) -> Iterator[tuple[Student, BoundField, BoundField]]:
        for each in self.students:
            yield each, self[f"group-{each.pk}"], self[f"short-{each.pk}"]

    def names(self) -> dict[Group, str]:
        return {group: self.cleaned_data[f"name-{group.pk}"] for group in self.groups}

    def changed_students(self) -> list[Student]:
        """Return the students whose group or shorter list was changed, with the new values set."""
        changed = []
        for each in self.students:
            if {f"group-{each.pk}", f"short-{each.pk}"} & set(self.changed_data):
                each.group_id = self.cleaned_data[f"group-{each.pk}"]
                each.short_list = self.cleaned_data[f"short-{each.pk}"]
                changed.append(each)
        return changed
