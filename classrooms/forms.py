"""Form helpers that every feature shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.forms import BaseForm
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, QueryDict

from classrooms.exceptions import ServiceError
from classrooms.names import MAX_NAME_LENGTH, clean_cell


def data_for_action(request: HttpRequest, action: str) -> QueryDict | None:
    """Return the POST data if the button pressed names this action. For pages of several forms."""
    return request.POST if request.POST.get("action") == action else None


@contextmanager
def service_errors_on(form: BaseForm) -> Iterator[None]:
    """Show a ServiceError from the block as an error of the form."""
    try:
        yield
    except ServiceError as refusal:
        form.add_error(None, str(refusal))


class FormRenderer(TemplatesSetting):
    form_template_name = "forms/_form.html"
    field_template_name = "forms/_field.html"


class NameField(forms.CharField):
    """A cleaned name of a student, a list or the like."""

    def __init__(
        self, label: str | None = None, *, required: bool = True, max_length: int = MAX_NAME_LENGTH
    ) -> None:
        super().__init__(
            label=label,
            required=required,
            max_length=max_length,
            error_messages={"required": "Type a name."},
            widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false", "dir": "auto"}),
        )

    def to_python(self, value: Any) -> str:
        return clean_cell(super().to_python(value) or "")  # not cut short, but refused
