"""A family's report as ReportLab's flowables, in the order of the page."""

from collections.abc import Iterator, Sequence

from reportlab.graphics.shapes import Drawing, Line, Rect, String
from reportlab.platypus import Flowable

from classrooms.families.chart import Chart
from classrooms.families.pdf import styles
from classrooms.families.pdf.font import printable
from classrooms.families.pdf.styles import BODY, HEADING, SMALL, SUBHEADING, paragraph
from classrooms.families.report import FamilyReport, Point
from classrooms.families.report_words import WordLists
from classrooms.families.wording import Run, Wording
from classrooms.reports.counts import Blend


def flowables(report: FamilyReport, width: float) -> Iterator[Flowable]:
    say = report.say
    yield paragraph(styles.BRAND, "Wordpods")
    yield paragraph(styles.TITLE, say["title" if say.name else "title_unnamed"])
    yield paragraph(
        SMALL, say["sample"] if report.student.classroom.is_sample else "", report.about
    )
    if report.note:
        yield paragraph(HEADING, say["note"])
        yield paragraph(styles.NOTE, printable(report.note) or say["note_not_shown"])
        yield paragraph(SMALL, report.signature)
    if report.has_activity:
        yield paragraph(HEADING, say["can_do"])
        yield paragraph(BODY, report.so_far)
        yield from _points(report.strengths)
        yield paragraph(HEADING, say["working_on"])
        yield from _points(report.worked_on) or [paragraph(BODY, report.nothing_worked_on)]
    yield paragraph(HEADING, say["at_home"])
    yield paragraph(SMALL, say["at_home_about"])
    for number, game in enumerate(report.games, 1):
        yield paragraph(SUBHEADING, f"{number}.", game.title)
        yield paragraph(SMALL, game.skill)
        yield paragraph(BODY, game.how)
    yield from _progress(report, width)
    yield from _words(report.words, say)


def _points(points: Sequence[Point]) -> list[Flowable]:
    return [
        paragraph(style, text)
        for point in points
        for style, text in ((SUBHEADING, point.skill), (BODY, point.detail))
    ]


def _progress(report: FamilyReport, width: float) -> Iterator[Flowable]:
    if report.chart or report.first_week:
        yield paragraph(HEADING, report.say["progress"])
    if report.chart:
        yield paragraph(SMALL, report.say["chart"])
        yield _drawing(report.chart, width)
    elif report.first_week:
        yield paragraph(BODY, report.first_week)
    for skill in report.newly_secure:
        yield paragraph(BODY, report.say["newly_secure"], skill)


def _drawing(chart: Chart, width: float) -> Drawing:
    scale, floor = width / chart.width, chart.height - chart.floor
    drawing = Drawing(width, chart.height * scale + 6)
    drawing.scale(scale, scale)
    for bar in chart.bars:
        box = Rect(bar.left, floor, bar.width, bar.height)
        box.setProperties({"fillColor": styles.LEAF, "strokeColor": None})
        drawing.add(box)
        for text, y in ((str(bar.count), floor + bar.height + 5), (bar.label, floor - 15)):
            label = String(bar.middle, y, text, textAnchor="middle", fillColor=styles.INK)
            label.fontName, label.fontSize = styles.REGULAR, 12
            drawing.add(label)
    drawing.add(Line(0, floor, chart.width, floor, strokeColor=styles.SOFT))
    return drawing


def _words(words: WordLists, say: Wording) -> Iterator[Flowable]:
    if words.made.shown:
        yield paragraph(HEADING, say["words"])
        yield paragraph(BODY, ", ".join(words.made.shown), words.made.more)
        yield paragraph(SMALL, words.spelling_figure)
    if words.missed.shown:
        missed = (
            f"{written} ({say['meant']} {meant})" if meant else written
            for written, meant in words.missed.shown
        )
        yield paragraph(HEADING, say["missed"])
        yield paragraph(SMALL, say["missed_about"])
        yield paragraph(BODY, ", ".join(missed), words.missed.more)
    if words.blends.shown:
        yield paragraph(HEADING, say["blends"])
        yield paragraph(SMALL, words.blends_about)
        for blend in words.blends.shown:
            yield paragraph(styles.LISTED, Run(f"{blend.blend}:", True), _with(blend, say))
        yield paragraph(SMALL, words.blend_figure)


def _with(blend: Blend, say: Wording) -> str:
    tried = f"({say['blend_tried']} {', '.join(blend.missed)})" if blend.missed else ""
    return f"{', '.join(blend.made)} {tried}".strip() or say["blend_seen"]
