"""The chart of skills learned, month by month, laid out once for the page's SVG and for the PDF.

Skills that were never hard are counted apart, from their first check. Otherwise every child's
chart would rise as the checks add up.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from classrooms.families.outlook import Outlook, was_hard
from classrooms.families.wording import Wording
from classrooms.reports.learner import Status
from words.skills import SKILLS

MOST_MONTHS = 12
_WIDTH, _HEIGHT, _FLOOR, _TALLEST, _WIDEST = 300, 120, 100, 82, 40
_LEAST_SCALE = 8  # skills, so that a single one does not fill the chart


@dataclass(frozen=True)
class Bar:
    label: str
    known: int
    learned: int
    left: int
    width: int
    known_height: int
    learned_height: int  # it stands on the other

    @property
    def count(self) -> int:
        return self.known + self.learned

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    @property
    def known_top(self) -> int:
        return _FLOOR - self.known_height

    @property
    def top(self) -> int:
        return self.known_top - self.learned_height


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    in_words: str
    width: int = _WIDTH
    height: int = _HEIGHT
    floor: int = _FLOOR  # from the top


def chart_of(outlook: Outlook, say: Wording) -> Chart | None:
    """Lay out a bar for each month since the first check. It takes two months and a skill."""
    days = list(_month_ends(outlook))[:MOST_MONTHS][::-1]
    counts = [Counter(_kind(code, day, outlook) for code in SKILLS) for day in days]
    most = max((each["known"] + each["learned"] for each in counts), default=0)
    if len(days) < 2 or not most:
        return None
    step, unit = _WIDTH // len(days), _TALLEST / max(most, _LEAST_SCALE)
    width = min(_WIDEST, step * 3 // 4)
    bars = [
        Bar(
            label=say.month(day),
            known=count["known"],
            learned=count["learned"],
            left=place * step + (step - width) // 2,
            width=width,
            known_height=round(unit * count["known"]),
            learned_height=round(unit * count["learned"]),
        )
        for place, (day, count) in enumerate(zip(days, counts, strict=True))
    ]
    told = (say.fill("chart_month", month=b.label, count=b.count, learned=b.learned) for b in bars)
    return Chart(bars, in_words=". ".join(told))


def _month_ends(outlook: Outlook) -> Iterator[date]:
    """Yield the day of the latest work, and then the last day of each earlier month."""
    histories, day = outlook.detail.histories.values(), outlook.last_day
    first = min((each.changes[0].day for each in histories if each.changes), default=day)
    while day >= first:
        yield day
        day = day.replace(day=1) - timedelta(days=1)


def _kind(code: str, day: date, outlook: Outlook) -> str:
    """Return "known" or "learned" for a skill that the child had on a day, and otherwise ""."""
    standing, history = outlook.learner.standing(code), outlook.history(code)
    if standing.measured:  # the teacher's word, which has no history
        return "known" if standing.status is Status.SECURE else ""
    secure = [each.day for each in history.changes if each.status is Status.SECURE]
    if not secure or day < history.changes[0].day:
        return ""
    is_learned = was_hard(code, outlook.detail, date.min, max(day, secure[0]))
    if history.status_on(day) is Status.SECURE:
        return "learned" if is_learned else "known"
    return "known" if day < secure[0] and not is_learned else ""
