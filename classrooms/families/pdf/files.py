"""Each child's PDF, and the whole class's in one zip."""

import io
import unicodedata
from collections.abc import Sequence
from zipfile import ZipFile

from django.utils import timezone

from classrooms.families.report import inputs_of
from classrooms.models import Student
from classrooms.reports import jobs

_LONGEST_NAME_BYTES = 100


def pdf_of(student: Student) -> bytes:
    """Render one family's PDF from the stored report."""
    from classrooms.families.pdf import document  # ReportLab takes memory, so only when needed

    return document.render_pdf(student)


def _build_pdf(student: Student, _parameters: str) -> bytes:
    if hasattr(student, "report") and student.report.has_failed:
        raise ValueError("The stored report could not be built, so the PDF would be out of date.")
    return pdf_of(student)


FAMILY_PDF = jobs.JobType("family-pdf", _build_pdf, inputs=inputs_of, reads_attempts=False)


def zip_of(students: Sequence[Student]) -> bytes:
    """Pack the PDFs that Celery has built, or raise `jobs.NotReady`. The zip is never stored."""
    pdfs = jobs.results_for(FAMILY_PDF, students)
    content = io.BytesIO()
    taken: set[str] = set()
    with ZipFile(content, "w") as archive:
        for student, pdf in zip(students, pdfs, strict=True):
            stem = file_stem(student)
            while stem.casefold() in taken:
                stem += f" ({student.pk})"
            taken.add(stem.casefold())
            archive.writestr(f"{stem}.pdf", pdf)
    return content.getvalue()


def file_stem(student: Student) -> str:
    """Name a PDF after its child, without the extension, in characters that any system takes."""
    kept = (
        character if unicodedata.category(character)[0] in "LMN" or character in "-’" else " "
        for character in student.full_name.replace("'", "’")
    )
    name = " ".join("".join(kept).split()).lstrip("- ")
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip()
    return f"{name or student.pk} - Wordpods {timezone.localdate():%Y-%m-%d}"
