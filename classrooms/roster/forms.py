"""Forms for a classroom's settings, and for adding, editing, moving and merging students."""

from typing import Any

from django import forms
from django.db.models import Model, QuerySet

from classrooms.forms import NameField
from classrooms.models import Classroom, Student
from classrooms.names import name_key
from classrooms.roster.avatars import AVATARS
from classrooms.roster.matches import lookalikes, name_of
from classrooms.roster.students import EDITABLE
from classrooms.sample import disable_in_sample_classroom


def _described(student: Student) -> str:
    return f"{student.full_name}, {student.avatar}{' (archived)' if student.archived_at else ''}"


class StudentField(forms.ModelChoiceField[Student]):
    def label_from_instance(self, obj: Model) -> str:
        assert isinstance(obj, Student)
        return _described(obj)


class SettingsForm(forms.ModelForm[Classroom]):
    class Meta:
        model = Classroom
        fields = ["name", "grade", "joining"]
        labels = {"name": "Classroom name", "joining": "How students sign in"}
        widgets = {"joining": forms.RadioSelect}


class NewStudentForm(forms.Form):
    given = NameField("First name")
    family = NameField("Last name", required=False)

    def __init__(self, classroom: Classroom, data: Any = None) -> None:
        super().__init__(data)
        self.classroom = classroom
        self.namesakes: list[Student] = []

    def clean(self) -> None:
        """Refuse a namesake until the teacher confirms, by sending back how many she was shown."""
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
        help_text="It helps children who cannot read yet to find their name.",
        choices=[(avatar, avatar.title()) for avatar in sorted(AVATARS)],
        widget=forms.RadioSelect,
    )

    class Meta:
        model = Student
        fields = EDITABLE

    def __init__(self, data: Any, *, instance: Student) -> None:
        super().__init__(data, instance=instance)
        disable_in_sample_classroom(self, instance.classroom, "given", "family")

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
        for name, label in {"one": "Keep this student", "other": "Apart from"}.items():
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
    """Asks where a student goes, and then whether they are a lookalike on that class's list."""

    def __init__(self, student: Student, classrooms: QuerySet[Classroom], data: Any) -> None:
        super().__init__(data)
        self.student, self.classrooms = student, classrooms
        self.same_as: Student | None = None
        self.fields["to"] = forms.ModelChoiceField(classrooms, label="Move to", empty_label=None)

    def clean(self) -> None:
        if (to := self.cleaned_data.get("to")) is None:
            return
        alike = lookalikes(name_of(self.student), list(to.students.all()))
        # The answer names its classroom, so it cannot stand for another that she then chooses.
        answers = {**{str(each.pk): each for each in alike}, f"new-in-{to.pk}": None}
        if not alike or self.data.get("same_as") in answers:
            self.same_as = answers.get(self.data.get("same_as", ""))
            return
        self.fields["same_as"] = forms.ChoiceField(
            label=f"Is this child on the list of {to.name} already?",
            help_text="If so, they become one student with all the work. It cannot be undone.",
            widget=forms.RadioSelect,
            choices=[
                (key, f"Yes, as {_described(each)}" if each else "No, this is another child")
                for key, each in answers.items()
            ],
        )
        raise forms.ValidationError(f"{to.name} has a student with a name like this.")
