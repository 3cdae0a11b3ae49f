"""The form that confirms an erasure."""

from django import forms


class EraseForm(forms.Form):
    confirmed = forms.BooleanField(
        label="I understand that this cannot be undone",
        error_messages={"required": "Check this box to go on."},
    )
