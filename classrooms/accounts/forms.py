"""Forms for signing in, one's own account, invitations and running the school."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest

from classrooms import access
from classrooms.accounts import staff, throttle
from classrooms.accounts.throttle import Secret
from classrooms.models import Membership, School, Teacher
from classrooms.names import clean_cell


class EmailField(forms.EmailField):
    def __init__(self, *, autocomplete: str = "username", **options: Any) -> None:
        widget = forms.EmailInput({"autocomplete": autocomplete, "autocapitalize": "none"})
        super().__init__(label="Email", max_length=254, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


class TeacherNameField(forms.CharField):
    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "name"})
        super().__init__(label="Your name", max_length=80, widget=widget)

    def to_python(self, value: Any) -> str:
        return clean_cell(super().to_python(value) or "")


def _new_password(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=200,
        help_text="At least 8 characters. A few words together work well.",
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


@contextmanager
def _password_throttle(request: HttpRequest, email: str) -> Iterator[None]:
    """Refuse after too many wrong passwords, and count a ValidationError as one more."""
    try:
        throttle.check(request, Secret.PASSWORD, email)
        yield
    except throttle.TooManyGuesses as refusal:
        raise forms.ValidationError(str(refusal)) from refusal
    except forms.ValidationError:
        throttle.record_failure(request, Secret.PASSWORD, email)
        raise


class SignInForm(AuthenticationForm):
    request: HttpRequest
    username = EmailField()
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That email and password do not match. Check both and try again.",
    }

    def clean(self) -> dict[str, Any]:
        with _password_throttle(self.request, self.cleaned_data.get("username", "")):
            return super().clean()


class AccountForm(forms.Form):
    name = TeacherNameField()
    email = EmailField(help_text="You sign in with it.")
    password = _new_password("Password")


class NameForm(forms.Form):
    name = TeacherNameField()


class EmailForm(forms.Form):
    email = EmailField()


class ResetForm(forms.Form):
    password = _new_password("New password")


class PasswordForm(forms.Form):
    current = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    password = _new_password("New password")

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean_current(self) -> None:
        teacher = access.teacher_of(self.request)
        with _password_throttle(self.request, teacher.email):
            if not teacher.check_password(self.cleaned_data["current"]):
                raise forms.ValidationError("That is not your current password.")


class InviteForm(forms.Form):
    email = EmailField(autocomplete="off")


class ClassroomInviteForm(InviteForm):
    role = forms.ChoiceField(
        choices=[
            (Membership.Role.CO_TEACHER, "Co-teacher: runs games, and sees and changes everything"),
            (Membership.Role.SPECIALIST, "Specialist: can only read reports"),
        ],
        initial=Membership.Role.CO_TEACHER,
        widget=forms.RadioSelect,
    )


class RetentionForm(forms.Form):
    days = forms.TypedChoiceField(
        label="Keep archived records for", choices=School.Retention.choices, coerce=int
    )


class _TeacherField(forms.ModelChoiceField[Teacher]):
    def label_from_instance(self, teacher: Teacher) -> str:
        return f"{teacher.name} ({teacher.email})"


class TransferClassroomsForm(forms.Form):
    def __init__(self, owner: Teacher, data: Any) -> None:
        super().__init__(data)
        owned = {str(each.pk): each for each in staff.classrooms_owned(owner)}
        # Not a model field, which would hand a huge number to the database.
        self.fields["classrooms"] = forms.TypedMultipleChoiceField(
            choices=[(key, each.name) for key, each in owned.items()],
            coerce=owned.__getitem__,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Choose at least one classroom."},
        )
        self.fields["to"] = _TeacherField(
            Teacher.objects.real().filter(is_active=True).exclude(pk=owner.pk),
            label="New teacher",
            empty_label="Choose a teacher",
        )
