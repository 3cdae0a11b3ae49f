"""Splitting the lobby's names into pages, so that each page can be read from the back row."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from games.views.teacher.overview import StudentRow

# In em of the projector's type. static/css/projector/lobby.css lays the cards out.
_PAGE_WIDTH = 22
_NARROWEST_CARD = 4.65
_FACE_AND_MARGINS = 2
_LETTER_WIDTH = 0.62
_ODD_WIDTHS = dict.fromkeys("ijlrtfI .-'", 0.4) | dict.fromkeys("mwMW", 0.95)
_ROWS = 2
NAMES_ON_A_CARD = 5  # where there are no tables, and so no headings


@dataclass(frozen=True)
class NameCard:
    table: int | None
    student_rows: Sequence[StudentRow]

    @property
    def width(self) -> float:
        widest = max((_width_of(row.player.name) for row in self.student_rows), default=0)
        return max(_FACE_AND_MARGINS + widest, _NARROWEST_CARD)


@dataclass(frozen=True)
class NamePage:
    cards: list[NameCard]

    @property
    def columns(self) -> int:
        """How many cards stand side by side: two if they fit, and else enough for two rows."""
        if len(self.cards) == 2 and self._width(2) <= _PAGE_WIDTH:
            return 2
        return ceil(len(self.cards) / _ROWS)

    @property
    def fits(self) -> bool:
        return self._width(self.columns) <= _PAGE_WIDTH

    def _width(self, columns: int) -> float:
        return sum(max(card.width for card in self.cards[n::columns]) for n in range(columns))


def cards_without_tables(student_rows: Sequence[StudentRow]) -> list[NameCard]:
    starts = range(0, len(student_rows), NAMES_ON_A_CARD)
    return [NameCard(None, student_rows[start : start + NAMES_ON_A_CARD]) for start in starts]


def name_pages(cards: Sequence[NameCard]) -> list[NamePage]:
    """Put as many cards on each page as their names leave room for."""
    pages: list[NamePage] = []
    for card in cards:
        fuller = NamePage([*pages[-1].cards, card]) if pages else None
        if fuller and fuller.fits:
            pages[-1] = fuller
        else:
            pages.append(NamePage([card]))
    return pages


def _width_of(name: str) -> float:
    """Estimate a name's width. If it is too low, fit.js makes that page's type a little smaller."""
    return sum(_ODD_WIDTHS.get(letter, _LETTER_WIDTH) for letter in name)
