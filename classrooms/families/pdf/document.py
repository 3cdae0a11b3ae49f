"""A family's PDF: one page as wide as a phone and as long as it needs, so it reads by scrolling."""

import io
import threading

from reportlab.pdfgen.canvas import Canvas

from classrooms.families.pdf import sections, styles
from classrooms.families.pdf.font import printable
from classrooms.families.report import family_report
from classrooms.models import Student

WIDTH, MARGIN = 306, 20  # in points
_INSIDE = WIDTH - 2 * MARGIN
_ENDLESS = 1e6

_render_lock = threading.Lock()  # ReportLab's fonts keep state while they are embedded


def render_pdf(student: Student, language: str | None) -> bytes:
    report = family_report(student, language, name=printable(student.given) or "")
    content = io.BytesIO()
    with _render_lock:
        story = list(sections.flowables(report, _INSIDE))
        bottoms, bottom, gap = [], float(MARGIN), 0.0
        for flowable in story:
            top = bottom + max(gap, flowable.getSpaceBefore())
            bottom, gap = top + flowable.wrap(_INSIDE, _ENDLESS)[1], flowable.getSpaceAfter()
            bottoms.append(bottom)
        height = bottom + MARGIN
        canvas = Canvas(
            content,
            pagesize=(WIDTH, height),
            initialFontName=styles.REGULAR,  # type: ignore[arg-type]  # the stubs say a number
            lang=report.say.language,
        )
        canvas.setTitle(report.say["page_title"])
        canvas.setAuthor("Wordpods")
        canvas.setSubject("")
        for flowable, bottom in zip(story, bottoms, strict=True):
            flowable.drawOn(canvas, MARGIN, height - bottom)
        canvas.save()
    return content.getvalue()
