"""The forms about classrooms and students."""

from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from typing import Any

from django import forms
from django.db.models import Model, QuerySet

from classrooms.forms import NameField
from classrooms.models import Classroom, Student
from classrooms.names import Name, name_key
from classrooms.roster.avatars import AVATARS
from classrooms.roster.parser import (
    MAX_BYTES,
    MAX_STUDENTS,
    Layout,
    Reading,
    UnreadableList,
    read_file,
    read_text,
)
from classrooms.roster.students import EDITABLE

# As text it is a third larger, and must still fit in a request.
_MOST_BYTES_CARRIED = 4 * 1024 * 1024


class StudentField(forms.ModelChoiceField[Student]):
    def label_from_instance(self, obj: Model) -> str:
        assert isinstance(obj, Student)
        return f"{obj.full_name}, {obj.avatar}{' (archived)' if obj.archived_at else ''}"


class SettingsForm(forms.ModelForm[Classroom]):
    class Meta:
        model = Classroom
        fields = ["name", "grade", "joining"]
        labels = {"name": "Classroom name", "joining": "How students sign in"}
        widgets = {"joining": forms.RadioSelect}

    def __init__(self, data: Any, *, instance: Classroom) -> None:
        super().__init__(data, instance=instance)
        for field in self.fields.values():
            field.disabled = instance.is_sample


class NewStudentForm(forms.Form):
    given = NameField("First name")
    family = NameField("Last name", required=False)

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        super().__init__(data)
        self.classroom = classroom
        self.namesakes: list[Student] = []

    def clean(self) -> None:
        """The teacher says yes to a namesake by sending back how many she was shown."""
        key = name_key(self.cleaned_data.get("given", ""), self.cleaned_data.get("family", ""))
        everyone = [] if self.errors else list(self.classroom.students.all())
        self.namesakes = [each for each in everyone if name_key(each.given, each.family) == key]
        if self.namesakes and self.data.get("namesakes") != str(len(self.namesakes)):
            raise forms.ValidationError("This classroom has a student with that name already.")


class StudentForm(forms.ModelForm[Student]):
    given = NameField("First name")
    family = NameField("Last name", required=False)
    avatar = forms.ChoiceField(
        label="Animal",
        help_text="Children who cannot read yet find their name by it.",
        choices=[(avatar, avatar.title()) for avatar in sorted(AVATARS)],
        widget=forms.RadioSelect,
    )

    class Meta:
        model = Student
        fields = EDITABLE

    def __init__(self, data: Any, *, instance: Student) -> None:
        super().__init__(data, instance=instance)
        for name in ("given", "family"):
            self.fields[name].disabled = instance.classroom.is_sample

    def clean_avatar(self) -> str:
        avatar: str = self.cleaned_data["avatar"]
        given = name_key(self.cleaned_data.get("given", ""))
        others = self.instance.classroom.students.enrolled().exclude(pk=self.instance.pk)
        if any(name_key(other.given) == given for other in others.filter(avatar=avatar)):
            raise forms.ValidationError("A classmate with the same first name has that animal.")
        return avatar


class PairForm(forms.Form):
    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        super().__init__(data)
        for name, label in {"one": "Keep", "other": "Apart from"}.items():
            self.fields[name] = StudentField(
                classroom.students.enrolled(), label=label, empty_label="Choose…"
            )


class MergeForm(forms.Form):
    def __init__(self, kept: Student, data: Any) -> None:
        super().__init__(data)
        others = kept.classroom.students.exclude(pk=kept.pk)
        self.fields["duplicate"] = StudentField(
            others, label="The duplicate", empty_label="Choose…"
        )


class MoveForm(forms.Form):
    def __init__(self, classrooms: QuerySet[Classroom], data: Any) -> None:
        super().__init__(data)
        self.classrooms = classrooms
        self.fields["to"] = forms.ModelChoiceField(classrooms, label="Move to", empty_label=None)


@dataclass(frozen=True)
class Source:
    """A list as it came. The preview page carries it back, so the server keeps nothing."""

    text: str
    data: bytes | None

    def read(self, layout: Layout | None = None) -> Reading:
        return read_text(self.text, layout) if self.data is None else read_file(self.data, layout)

    @property
    def carried(self) -> dict[str, str]:
        """The hidden fields of a ListForm that hold it. None do, if it is too large."""
        if self.data is None:
            return {"names": self.text}
        fits = len(self.data) <= _MOST_BYTES_CARRIED
        return {"carried": b64encode(self.data).decode()} if fits else {}


class ListForm(forms.Form):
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
    source: Source
    reading: Reading | None = None

    def clean(self) -> None:
        if self.has_error("names") or self.has_error("file"):
            return
        self.source = Source(self.cleaned_data["names"], self._file_data())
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


class NewClassroomForm(ListForm):
    name = forms.CharField(
        label="Classroom name",
        max_length=60,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )
    grade = forms.TypedChoiceField(choices=Classroom.Grade.choices, coerce=int, initial=1)

    may_be_empty = True


class LayoutForm(forms.Form):
    family_first = forms.BooleanField(label="Whole names start with the last name", required=False)

    def __init__(self, reading: Reading, data: Any = None) -> None:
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


class RowForm(forms.Form):
    add = forms.BooleanField(required=False)
    given = NameField(required=False)
    family = NameField(required=False)

    def clean(self) -> None:
        if self.cleaned_data["add"] and self.cleaned_data.get("given") == "":
            self.add_error("given", "Type a first name, or uncheck this student.")

    @property
    def name(self) -> Name:
        return Name(self.cleaned_data["given"], self.cleaned_data["family"])


Rows = forms.formset_factory(
    RowForm, extra=0, max_num=MAX_STUDENTS, absolute_max=MAX_STUDENTS, validate_max=True
)
