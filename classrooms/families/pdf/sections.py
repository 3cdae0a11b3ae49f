"""A family's report as ReportLab's flowables, in the order of the page."""

from collections.abc import Iterator
from typing import Any, Literal

from reportlab.graphics.shapes import Drawing, Line, Rect, String
from reportlab.lib.colors import Color
from reportlab.platypus import Flowable, Table

from classrooms.families.chart import Chart
from classrooms.families.first_screen import FirstScreen, OwnWords
from classrooms.families.parts import Part
from classrooms.families.pdf import styles
from classrooms.families.pdf.font import printable
from classrooms.families.pdf.styles import BODY, HEADING, LABEL, LEAD, SMALL, paragraph
from classrooms.families.report import FamilyReport
from classrooms.families.wording import Wording


class Comment(Flowable):
    """A PDF comment. The reader's app shows it in its own fonts, so it can be in any script."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text, self.width, self.height = text, 24, 28

    def draw(self) -> None:
        self.canv.textAnnotation(self.text, Rect=(0, 2, 24, 26), relative=1)


def flowables(report: FamilyReport, width: float) -> Iterator[Flowable]:
    say = report.say
    sample = f"· {say['sample']}" if report.student.classroom.is_sample else ""
    yield paragraph(styles.BRAND, "Wordpods", sample)
    yield from _first_screen(report.first_screen, say, width)
    if report.note:
        yield paragraph(HEADING, say["note"])
        shown, signature = printable(report.note), printable(report.signature) or ""
        note = [paragraph(BODY, shown or say["note_not_shown"]), paragraph(SMALL, signature)]
        yield _box(note if shown else [*note, Comment(report.note)], width, fill=styles.PALE_SUN)
    for part in report.parts:
        yield from _part(part, say, width)
    if report.chart:
        yield paragraph(HEADING, say["progress"])
        yield paragraph(SMALL, say.phrase("chart"))
        yield _drawing(report.chart, say, width)
    if report.game:
        yield paragraph(HEADING, say["at_home"])
        yield paragraph(styles.SUBHEADING, report.game.title)
        yield paragraph(BODY, report.game.how)
        yield paragraph(SMALL, say["at_home_about"])
    yield paragraph(styles.FOOTER, report.about)


def _first_screen(screen: FirstScreen, say: Wording, width: float) -> Iterator[Flowable]:
    yield paragraph(styles.TITLE, screen.title)
    yield paragraph(SMALL, screen.dates)
    for line in screen.lines:
        texts = [paragraph(LABEL, line.label), paragraph(LEAD, line.sentence)]
        yield _box(texts, width, edge=styles.TONES[line.tone])
    if screen.own_words:
        cells = [_own_words(each, say) for each in screen.own_words]
        fills = [styles.PALE_LEAF if each.is_right else styles.CREAM for each in screen.own_words]
        style = [("BACKGROUND", (at, 0), (at, 0), fill) for at, fill in enumerate(fills)]
        yield _row(cells, width, style)
    tonight = [paragraph(LABEL, say["tonight"]), paragraph(LEAD, screen.tonight)]
    yield _box(tonight, width, fill=styles.PALE_SEA)


def _own_words(words: OwnWords, say: Wording) -> list[Flowable]:
    meant = [paragraph(SMALL, say["meant"], words.meant)] if words.meant else []
    return [paragraph(LABEL, words.label), paragraph(styles.OWN_WORD, words.written), *meant]


def _part(part: Part, say: Wording, width: float) -> Iterator[Flowable]:
    yield paragraph(HEADING, part.title)
    yield from (paragraph(SMALL, each) for each in part.opening)
    for point in part.points:
        texts = [paragraph(styles.SUBHEADING, point.name), paragraph(BODY, point.detail)]
        if point.misses:
            missed = (f"{each.written} ({say['meant']} {each.meant})" for each in point.misses)
            texts.append(paragraph(SMALL, say["missed"], ", ".join(missed)))
        yield _box(texts, width, edge=styles.TONES[point.tone])
    yield from (paragraph(SMALL, each) for each in part.closing)


def _box(
    texts: list[Any], width: float, *, edge: Color | None = None, fill: Color | None = None
) -> Table:
    whole = (0, 0), (0, 0)
    style = ("LINEBEFORE", *whole, 3, edge, "butt") if edge else ("BACKGROUND", *whole, fill)
    return _row([texts], width, [style], padding=2 if edge else 7)


def _row(cells: list[Any], width: float, style: list[Any], padding: int = 7) -> Table:
    whole = (0, 0), (-1, -1)
    usual = [("VALIGN", *whole, "TOP"), ("LEFTPADDING", *whole, 9)]
    usual += [("TOPPADDING", *whole, padding), ("BOTTOMPADDING", *whole, padding + 2)]
    widths = [width / len(cells)] * len(cells)
    return Table([cells], colWidths=widths, style=usual + style, spaceAfter=9)


def _drawing(chart: Chart, say: Wording, width: float) -> Drawing:
    legend = 22
    scale, floor = width / chart.width, legend + chart.height - chart.floor
    drawing = Drawing(width, (chart.height + legend) * scale + 6)
    drawing.scale(scale, scale)

    def box(x: float, y: float, wide: float, high: float, color: Color) -> None:
        shape = Rect(x, y, wide, high)
        shape.setProperties({"fillColor": color, "strokeColor": None})
        drawing.add(shape)

    def label(x: float, y: float, text: str, anchor: Literal["start", "middle"] = "middle") -> None:
        shape = String(x, y, text, textAnchor=anchor, fillColor=styles.INK)
        shape.fontName, shape.fontSize = styles.REGULAR, 11
        drawing.add(shape)

    for bar in chart.bars:
        box(bar.left, floor, bar.width, bar.known_height, styles.KNOWN)
        box(bar.left, floor + bar.known_height, bar.width, bar.learned_height, styles.DEEP_LEAF)
        label(bar.middle, floor + bar.known_height + bar.learned_height + 5, str(bar.count))
        label(bar.middle, floor - 15, bar.label)
    drawing.add(Line(0, floor, chart.width, floor, strokeColor=styles.SOFT))
    for x, key, color in (
        (0, "chart_learned", styles.DEEP_LEAF),
        (150, "chart_known", styles.KNOWN),
    ):
        box(x, 4, 11, 11, color)
        label(x + 16, 6, say[key], "start")
    return drawing
