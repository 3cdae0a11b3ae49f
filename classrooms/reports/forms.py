"""Forms that filter a report by dates or skill, and that set a teacher's judgments and terms."""

from datetime import date
from itertools import pairwise
from typing import Any

from django import forms

from classrooms.reports.learner import Status, Strand, Term, thresholds
from classrooms.reports.learner.steps import PARENT, STEPS
from classrooms.reports.periods import ALL_TIME, Period
from words.skills import SKILLS

_SKILLS = [(code, skill.title) for code, skill in SKILLS.items()]
_INVALID_DATE = "Give a date such as 2026-09-30."
_YEARS = range(2000, 3000)
_BACKWARDS = "The last day cannot come before the first."

OVERRULES = (Status.SECURE, Status.GROWING, Status.NEED)


def _validate_year(day: date) -> None:
    if day.year not in _YEARS:
        raise forms.ValidationError(_INVALID_DATE)


def _date_field(label: str) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        validators=[_validate_year],
        error_messages={"invalid": _INVALID_DATE},
        widget=forms.DateInput({"type": "date"}),
    )


class PeriodForm(forms.Form):
    start = _date_field("From")
    end = _date_field("To")

    def clean(self) -> dict[str, Any]:
        start, end = self.cleaned_data.get("start"), self.cleaned_data.get("end")
        if start and end and end < start:
            self.add_error("end", _BACKWARDS)
        return self.cleaned_data

    @property
    def period(self) -> Period:
        if not self.is_valid():
            return ALL_TIME
        return Period(self.cleaned_data["start"], self.cleaned_data["end"])


class SkillForm(forms.Form):
    strand = forms.TypedChoiceField(choices=[(each, each.label) for each in Strand], coerce=Strand)
    skill = forms.ChoiceField(choices=[(code, code) for code in (*STEPS, *PARENT)])


class OverruleForm(SkillForm):
    skill = forms.ChoiceField(choices=_SKILLS)
    status = forms.TypedChoiceField(
        choices=[(each, each.label) for each in OVERRULES],
        coerce=Status,
        required=False,
        empty_value=None,
    )


class UntaughtForm(forms.Form):
    untaught = forms.MultipleChoiceField(choices=_SKILLS, required=False)


class TermForm(forms.Form):
    """One term. A row without a name and dates is no term."""

    name = forms.CharField(label="Name", max_length=40, required=False)
    first = _date_field("First day")
    last = _date_field("Last day")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and any(data.values()):
            for name in [name for name, value in data.items() if not value]:
                self.add_error(name, "Fill this in, or empty the whole row.")
            if not self.errors and data["last"] < data["first"]:
                self.add_error("last", _BACKWARDS)
        return data


class BaseTermFormSet(forms.BaseFormSet):  # type: ignore[type-arg]
    default_error_messages = {
        "missing_management_form": "Part of the form was lost. Open this page again.",
        "too_many_forms": "A class can have up to %(num)d terms.",
    }

    @property
    def terms(self) -> list[Term]:
        rows = (form.cleaned_data for form in self.forms)
        return sorted((Term(**row) for row in rows if row.get("name")), key=lambda t: t.first)

    def clean(self) -> None:
        for earlier, later in pairwise([] if any(self.errors) else self.terms):
            if later.first <= earlier.last:
                raise forms.ValidationError(f"{later.name} begins before {earlier.name} has ended.")


TermFormSet = forms.formset_factory(
    TermForm,
    BaseTermFormSet,
    extra=2,
    max_num=thresholds.MOST_TERMS,
    absolute_max=2 * thresholds.MOST_TERMS,
    validate_max=True,
)
