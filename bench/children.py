"""A simulated child: what they tap next, and whether they leave it until the last seconds."""

import time
from enum import Enum, auto
from random import Random

from bench.clients import Answer, Tablet
from bench.moves import Tap, taps_for
from bench.screens import Fields


class Pace(Enum):
    STEADY = auto()
    LAST_SECONDS = auto()
    RUNS_OUT = auto()  # lays peas, but hands nothing in


PACES_IN_A_PASS = {Pace.STEADY: 0.52, Pace.LAST_SECONDS: 0.4, Pace.RUNS_OUT: 0.08}
# A table sends nothing while one child dawdles over a turn, so more of them would lighten the load.
PACES_IN_A_TURN = {Pace.STEADY: 0.98, Pace.RUNS_OUT: 0.02}


class Child:
    def __init__(self, tablet: Tablet, rng: Random, *, mends: bool) -> None:
        self.tablet, self._rng, self._mends = tablet, rng, mends
        self.moment, self.pace = "", Pace.STEADY
        self.buzzer_at: float | None = None
        self._planned_for: tuple[str, str] | None = None
        self._taps: list[Tap] = []
        self._awaited: Answer | None = None

    def notice_new_phase(self) -> bool:
        """If the screen shows a new phase, choose a pace for it and return True."""
        screen = self.tablet.screen
        if screen.moment == self.moment:
            return False
        self.moment, self.pace, self.buzzer_at = screen.moment, Pace.STEADY, None
        if screen.values("data-left"):
            self.buzzer_at = time.monotonic() + screen.seconds_left
            paces = PACES_IN_A_PASS if screen.values("data-beneath") else PACES_IN_A_TURN
            [self.pace] = self._rng.choices(list(paces), list(paces.values()))
        return True

    @property
    def is_hurrying(self) -> bool:
        """Whether their next tap is one for the last seconds."""
        return self.pace is Pace.LAST_SECONDS and not self.tablet.screen.mend_step

    @property
    def can_tap(self) -> bool:
        screen = self.tablet.screen
        if screen.is_paused or (screen.mend_step and not self._mends):
            return False
        self._plan()
        if self._awaited or not self._taps:
            return False
        return not (self.pace is Pace.RUNS_OUT and self._taps[0][0] == "move")

    def tap(self) -> tuple[str, Answer]:
        """Make the next tap, and return its path and its answer to come."""
        path, fields = self._taps.pop(0)
        answer = self.tablet.tap(path, fields)
        if path != "draft":
            self._awaited = answer
        return path, answer

    def spare_draft(self) -> Fields | None:
        """Return a draft that can be sent at any time without changing the game."""
        taps = taps_for(self.tablet.screen, self._rng)
        return next((fields for path, fields in taps if path == "draft"), None)

    def _plan(self) -> None:
        screen = self.tablet.screen
        if self._awaited and self._awaited.done():
            self._awaited = None
            if not self._taps:  # the last one changed nothing, so they think again
                self._planned_for = None
        if (screen.token, screen.mend_step) != self._planned_for:
            self._planned_for, self._awaited = (screen.token, screen.mend_step), None
            self._taps = taps_for(screen, self._rng)
