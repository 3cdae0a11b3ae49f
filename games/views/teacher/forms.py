"""The form that sets a session up."""

from collections.abc import Mapping
from typing import Any

from django import forms
from msgspec.structs import replace

from games.engine.activity import AnyGame
from games.engine.protocol import (
    MAX_SEATS,
    MIN_SEATS,
    AnyOptions,
)
from games.models import GameSession
from games.timers.bell import MOST_MINUTES
from games.views.presets import preset_options

_SEATS = range(MIN_SEATS, MAX_SEATS + 1)


class SessionForm(forms.Form):
    """A session's settings. A blank field follows the preset, so one tap can start a game."""

    players = forms.ChoiceField(
        label="Who plays",
        help_text="Computer players fill the empty seats, so no child plays alone.",
        required=False,
        choices=[
            (f"class-{MIN_SEATS}", "Students on tablets"),
            *(
                (f"class-{n}", f"Students on tablets, with tables filled to {n}")
                for n in _SEATS[1:]
            ),
            *((f"teams-{n}", f"{n} teams on the projector, with no tablets") for n in _SEATS),
        ],
    )
    seating = forms.ChoiceField(
        label="How to seat the students", required=False, choices=GameSession().seatings
    )
    minutes = forms.IntegerField(
        label="Minutes until the bell",
        required=False,
        min_value=1,
        max_value=MOST_MINUTES,
        help_text="Counted from when you press Start. Leave it empty for no limit.",
    )
    hints = forms.ChoiceField(required=False, choices=[("on", "On"), ("off", "Off")])

    def __init__(self, data: Mapping[str, Any] | None, *, activity: AnyGame, preset: str) -> None:
        super().__init__(data)
        self._activity = activity
        self._preset = preset_options(activity, preset)
        for setting in activity.menu:
            self.fields[setting.name] = forms.ChoiceField(
                label=setting.label,
                required=False,
                choices=[(str(value), label) for value, label in setting.choices.items()],
                initial=str(getattr(self._preset, setting.name)),
            )

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[setting.name] for setting in self._activity.menu]

    def options(self) -> AnyOptions:
        """Return the preset with the chosen rules. The form need not be valid, as in a preview."""
        changed = {
            setting.name: value
            for setting in self._activity.menu
            for value in setting.choices
            if str(value) == self.data.get(setting.name)
        }
        return replace(self._preset, **changed)

    def session_choices(self) -> dict[str, Any]:
        data = self.cleaned_data
        mode, _, seats = (data["players"] or f"class-{MIN_SEATS}").partition("-")
        return {
            "mode": mode,
            "least_seats": int(seats),
            "seating": data["seating"] or GameSession.Seating.RANDOM,
            "minutes": data["minutes"],
            "hints": data["hints"] != "off",
        }
