"""Which files are refused, for their size or type, and what the teacher is told."""

import re
from dataclasses import dataclass

from classrooms.exceptions import ServiceError

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_INFLATED_BYTES = 10 * MEGABYTE
# Far beyond any one list. These bound the work that a small but dense file can cause.
MAX_ROWS = 2_000
MAX_COLUMNS = 1_000
MAX_CELLS = 100_000
MAX_CHARACTERS = 500_000
MAX_SHEETS = 30
_OTHER_FILE_TYPES = (
    (rb"\s{0,9}%PDF-", "This is a PDF, which cannot be read. Open it, {0.paste}."),
    (
        rb"\xd0\xcf\x11\xe0",
        "This is an old Excel (.xls) or Word file, or a workbook with a password. "
        "Save it as .xlsx or CSV without a password, or {0.paste}.",
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\x00...ftyp|II\*\x00|MM\x00\*",
        "This is a picture, which cannot be read. {0.retype}",
    ),
    (rb"\{\\rtf", "This is a rich text (.rtf) document. Open it, {0.paste}."),
    (
        rb'\{"[^"]{0,9}":\s*"WARNING! DO NOT EDIT|\{"(url|doc_id)"',
        "This is only a shortcut to a Google file. Open it and download it as CSV.",
    ),
)
_MARKUP = re.compile(
    r'\s*(<(\?xml|!doctype|html|head|meta|body|table|style|div)\b|(\[\s*)?\{\s*"|\[\s*"[^"]*",)',
    re.IGNORECASE,
)


class UnreadableList(ServiceError):
    """The list cannot be used. The message is for the teacher, and quotes nobody's name."""


@dataclass(frozen=True)
class Advice:
    """What a refusal tells the teacher to do, for one kind of list."""

    paste: str  # finishes "Open it, …"
    retype: str
    shorten: str
    file_in_archive: str  # finishes "choose the file inside that …"

    @property
    def save_again(self) -> str:
        return f"Save it as .xlsx or CSV, or {self.paste}."

    def empty(self) -> UnreadableList:
        return UnreadableList(f"This list is empty. Choose another file, or {self.paste}.")

    def too_large(self, limit: str) -> UnreadableList:
        return UnreadableList(f"This list is too large: the limit is {limit}. {self.shorten}")

    def too_many_bytes(self) -> UnreadableList:
        return self.too_large(f"{MAX_BYTES // MEGABYTE} MB")

    def too_many_cells(self) -> UnreadableList:
        return self.too_large(f"{MAX_CELLS:,} cells")


def refuse_other_file_types(data: bytes, advice: Advice) -> None:
    """Raise UnreadableList for a PDF, a picture, an old .xls and the like, naming which it is."""
    for signature, message in _OTHER_FILE_TYPES:
        if re.match(signature, data, re.DOTALL):
            raise UnreadableList(message.format(advice))


def refuse_markup(text: str, advice: Advice) -> None:
    """Raise UnreadableList for HTML, XML or JSON."""
    if _MARKUP.match(text[:1_000]):
        raise UnreadableList(
            "This is a web page or a data file, not a spreadsheet. "
            f"Open it first. {advice.save_again}"
        )
