"""Counts a run's taps, errors and move times."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass
class Metrics:
    is_measuring: bool = False  # errors count even while it is not
    taps: int = 0
    drafts: int = 0
    move_ms: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    def record_error(self, what: str) -> None:
        if not self.errors[what]:
            print(f"Error: {what}", file=sys.stderr)
        self.errors[what] += 1

    @contextmanager
    def recording_errors(self, what: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:  # which includes a time-out
            self.record_error(f"{what}: {error!r}")
