"""Forms for importing a class list: paste or upload it, and choose its columns."""

from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from typing import Any

from django import forms

from classrooms.models import Classroom
from classrooms.roster.parser import (
    MAX_BYTES,
    Layout,
    ParsedList,
    UnreadableList,
    read_file,
    read_text,
)

# As text it is a third larger, and must still fit in a request.
_MAX_HIDDEN_FILE_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True)
class ListSource:
    """A list as it was sent. The preview page carries it back, so the server keeps nothing."""

    text: str
    data: bytes | None

    def read(self, layout: Layout | None = None) -> ParsedList:
        return read_text(self.text, layout) if self.data is None else read_file(self.data, layout)

    @property
    def hidden_fields(self) -> dict[str, str]:
        """The hidden fields of a ClassListForm that hold the list. Empty if it is too large."""
        if self.data is None:
            return {"names": self.text}
        fits = len(self.data) <= _MAX_HIDDEN_FILE_BYTES
        return {"carried": b64encode(self.data).decode()} if fits else {}


class ClassListForm(forms.Form):
    names = forms.CharField(
        label="Students",
        required=False,
        strip=False,
        help_text="Paste or type their names, one on each line. First names are enough.",
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocomplete": "off"}),
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        allow_empty_file=True,
        help_text="Excel (.xlsx), CSV or text, up to 5 MB. Only the names are kept.",
    )

    may_be_empty = False
    source: ListSource
    reading: ParsedList | None = None

    def clean(self) -> None:
        if self.has_error("names") or self.has_error("file"):
            return
        self.source = ListSource(self.cleaned_data["names"], self._file_data())
        is_pasted, is_file = bool(self.source.text.strip()), self.source.data is not None
        if is_pasted and is_file:
            self.add_error("file", "Either paste the names or choose a file, but not both.")
        elif is_pasted or is_file:
            try:
                self.reading = self.source.read()
            except UnreadableList as refusal:
                self.add_error("file" if is_file else "names", str(refusal))
        elif not self.may_be_empty:
            self.add_error("names", "Paste some names, or choose a file.")

    def _file_data(self) -> bytes | None:
        if upload := self.cleaned_data["file"]:
            return bytes(upload.read(MAX_BYTES + 1))
        try:
            return b64decode(self.data.get("carried", "")) or None
        except ValueError as error:
            raise forms.ValidationError("That file did not arrive. Choose it again.") from error


class NewClassroomForm(ClassListForm):
    name = forms.CharField(
        label="Classroom name",
        max_length=60,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )
    grade = forms.TypedChoiceField(choices=Classroom.Grade.choices, coerce=int, initial=1)

    may_be_empty = True


class LayoutForm(forms.Form):
    family_first = forms.BooleanField(label="Whole names start with the last name", required=False)

    def __init__(self, reading: ParsedList, data: Any = None) -> None:
        super().__init__(data, prefix="layout", initial=asdict(reading.layout))
        labels = {"given": "First names", "family": "Last names", "whole": "Or whole names"}
        for name, label in labels.items():
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=[("", "No column"), *enumerate(reading.columns or ["The list"])],
                coerce=int,
                empty_value=None,
                required=False,
            )

    def clean(self) -> None:
        if self.cleaned_data.get("family") is not None and self.cleaned_data.get("given") is None:
            self.add_error("family", "Choose the first names too, or no column here.")
        elif None not in (self.cleaned_data.get("given"), self.cleaned_data.get("whole")):
            self.add_error("whole", "Choose either first names or whole names.")
