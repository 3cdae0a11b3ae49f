"""Counts a run's taps and errors, and keeps how long each tap took."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from games.timers.expiry import percentile

TapKind = Literal["move", "draft", "other"]  # the others are refused moves, and mends


@dataclass
class Metrics:
    is_measuring: bool = False  # errors count even while it is not
    counts: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    failed: Counter[TapKind] = field(default_factory=Counter)
    _tap_ms: dict[TapKind, list[float]] = field(default_factory=lambda: defaultdict(list))
    _printed: set[str] = field(default_factory=set)

    @property
    def taps(self) -> int:
        return sum(map(len, self._tap_ms.values()))

    def count(self, what: str) -> None:
        self.counts[what] += self.is_measuring

    def record_tap(self, kind: TapKind, seconds: float, *, failed: bool = False) -> None:
        """Keep a tap's time. That of a failed one runs until it was given up on."""
        self._tap_ms[kind].append(1000 * seconds)
        self.failed[kind] += failed

    def succeeded(self, kind: TapKind) -> int:
        return len(self._tap_ms[kind]) - self.failed[kind]

    def percentile_ms(self, kind: TapKind, percent: float) -> float | None:
        return percentile(sorted(self._tap_ms[kind]), percent)

    def record_error(self, kind: str, detail: str) -> None:
        self.errors[kind] += 1
        if (line := f"Error: {kind}: {detail}") not in self._printed:
            self._printed.add(line)
            print(line, file=sys.stderr)

    @contextmanager
    def recording_errors(self, kind: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:  # which includes a time-out
            self.record_error(kind, repr(error))
