"""The bars of a family's chart, laid out once for the page's SVG and for the PDF."""

from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.families.wording import Wording
from classrooms.reports.weeks import Week

MOST_WEEKS = 6
_WIDTH, _HEIGHT, _FLOOR, _TALLEST = 300, 120, 100, 82


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    left: int
    width: int
    height: int

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    @property
    def top(self) -> int:
        return _FLOOR - self.height


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    in_words: str
    width: int = _WIDTH
    height: int = _HEIGHT
    floor: int = _FLOOR  # from the top


def chart_of(weeks: Sequence[Week], say: Wording) -> Chart | None:
    """Lay out a bar for each recent week. With fewer than two weeks there is no chart."""
    weeks = weeks[-MOST_WEEKS:]
    if len(weeks) < 2 or not (most := weeks[-1].words_so_far):
        return None
    step, width = _WIDTH // len(weeks), 32
    bars = [
        Bar(
            label=say.when(week.start),
            count=week.words_so_far,
            left=place * step + (step - width) // 2,
            width=width,
            height=round(_TALLEST * week.words_so_far / most),
        )
        for place, week in enumerate(weeks)
    ]
    told = (say.fill("chart_week", day=bar.label, count=bar.count) for bar in bars)
    return Chart(bars, in_words=". ".join(told))
