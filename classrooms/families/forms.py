"""The forms about sharing with families."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from django import forms

from classrooms.families.parent_links import DEFAULT_LABEL
from classrooms.families.parent_pages import page_of
from classrooms.models import ParentPage, Student
from classrooms.names import clean_cell
from classrooms.sample import disable_in_sample_classroom

LONGEST_NOTE = 600  # so that a printed page holds it
LONGEST_LABEL = 30


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """Normalize spaces and line breaks. A break counts as one character, as in the browser."""
        lines = (" ".join(line.split()) for line in (super().to_python(value) or "").splitlines())
        return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


class LabelField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_cell(super().to_python(value) or "")


class PageForm(forms.Form):
    language = forms.ChoiceField(
        label="Family’s language", choices=ParentPage.Language.choices, widget=forms.RadioSelect
    )
    note = NoteField(
        label="Your note",
        required=False,
        max_length=LONGEST_NOTE,
        help_text=f"Up to {LONGEST_NOTE} characters. It is not translated. Do not name classmates.",
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )

    def __init__(self, student: Student, data: Any = None) -> None:
        page = page_of(student)
        super().__init__(data, initial={"language": page.language, "note": page.note})
        disable_in_sample_classroom(self, student.classroom, "note")


class LinkForm(forms.Form):
    label = LabelField(
        label="Who is it for?",
        required=False,
        max_length=LONGEST_LABEL,
        widget=forms.TextInput(
            {"placeholder": DEFAULT_LABEL, "autocomplete": "off", "dir": "auto"}
        ),
        help_text="Give each adult their own link. Type a name such as Dad or Grandma.",
    )

    def __init__(self, student: Student, data: Any = None) -> None:
        super().__init__(data)
        disable_in_sample_classroom(self, student.classroom, "label")

    def clean_label(self) -> str:
        return self.cleaned_data["label"] or DEFAULT_LABEL


class LanguagesForm(forms.Form):
    """A field for each student, named by their id."""

    def __init__(self, students: Sequence[Student], data: Any = None) -> None:
        super().__init__(data)
        for student in students:
            self.fields[str(student.pk)] = forms.ChoiceField(
                choices=ParentPage.Language.choices,
                required=False,  # they may have joined since the page was rendered
                initial=page_of(student).language,
                widget=forms.Select({"aria-label": f"Language for {student.full_name}"}),
            )
