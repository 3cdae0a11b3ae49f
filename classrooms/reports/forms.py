"""Forms that filter a report by dates or skill, and that set a teacher's judgments."""

from datetime import date
from typing import Any

from django import forms

from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.statuses import Status, Strand
from words.skills import SKILLS

_SKILLS = [(code, skill.title) for code, skill in SKILLS.items()]
_INVALID_DATE = "Give a date such as 2026-09-30."
_YEARS = range(2000, 3000)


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
            self.add_error("end", "The last day cannot come before the first.")
        return self.cleaned_data

    @property
    def period(self) -> Period:
        if not self.is_valid():
            return ALL_TIME
        return Period(self.cleaned_data["start"], self.cleaned_data["end"])


class SkillForm(forms.Form):
    strand = forms.TypedChoiceField(choices=[(each, each.label) for each in Strand], coerce=Strand)
    skill = forms.ChoiceField(choices=_SKILLS)


class OverruleForm(SkillForm):
    status = forms.TypedChoiceField(
        choices=[(each, each.label) for each in Status if each.is_verdict],
        coerce=Status,
        required=False,
        empty_value=None,
    )


class UntaughtForm(forms.Form):
    untaught = forms.MultipleChoiceField(choices=_SKILLS, required=False)
