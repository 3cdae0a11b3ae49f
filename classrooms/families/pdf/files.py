"""Each child's PDF, and the whole class's in one zip."""

import io
import unicodedata
from collections.abc import Iterable
from zipfile import ZipFile

from django.utils import timezone

from classrooms.models import Student

_LONGEST_NAME_BYTES = 100


def pdf_of(student: Student) -> bytes:
    from classrooms.families.pdf import document  # ReportLab takes memory, so only when needed

    return document.draw(student)


def zip_of(students: Iterable[Student]) -> bytes:
    content = io.BytesIO()
    taken: set[str] = set()
    with ZipFile(content, "w") as archive:
        for student in students:
            stem = stem_of(student)
            while stem.casefold() in taken:
                stem += f" ({student.pk})"
            taken.add(stem.casefold())
            archive.writestr(f"{stem}.pdf", pdf_of(student))
    return content.getvalue()


def stem_of(student: Student) -> str:
    """It names the child, so that the right file goes to the right family. Any system takes it."""
    kept = (
        character if unicodedata.category(character)[0] in "LMN" or character in "-’" else " "
        for character in student.full_name.replace("'", "’")
    )
    name = " ".join("".join(kept).split()).lstrip("- ")
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip()
    return f"{name or student.pk} - Wordpods {timezone.localdate():%Y-%m-%d}"
