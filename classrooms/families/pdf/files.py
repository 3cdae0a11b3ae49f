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


def pdf_of(student: Student, language: str | None = None) -> bytes:
    """Render one family's PDF from the stored report."""
    from classrooms.families.pdf import document  # ReportLab takes memory, so only when needed

    return document.render_pdf(student, language)


def _build_pdf(student: Student, language: str) -> bytes:
    if hasattr(student, "report") and student.report.has_failed:
        raise ValueError("The stored report could not be built, so the PDF would be out of date.")
    return pdf_of(student, language or None)


FAMILY_PDF = jobs.JobType("family-pdf", _build_pdf, inputs=inputs_of, reads_attempts=False)


def built_pdf(student: Student, language: str) -> bytes:
    """Return the PDF that Celery has built, or raise `jobs.NotReady`.

    However often it is asked for, it is built once for each change of what it shows.
    """
    return jobs.results_for(FAMILY_PDF, [student], language)[0]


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


def file_stem(student: Student, *, with_family_name: bool = True) -> str:
    """Name a PDF after its child, without the extension, in characters that any system takes."""
    whole = student.full_name if with_family_name else student.given
    kept = (
        character if unicodedata.category(character)[0] in "LMN" or character in "-’" else " "
        for character in whole.replace("'", "’")
    )
    name = " ".join("".join(kept).split()).lstrip("- ")
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip()
    return f"{name or student.pk} - Wordpods {timezone.localdate():%Y-%m-%d}"
