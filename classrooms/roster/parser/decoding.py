"""Turns an uploaded file's bytes into text, or says what kind of file it is instead."""

import codecs
import html
import re
import unicodedata

from classrooms.roster.parser.limits import PASTE_INSTEAD, UnreadableList
from classrooms.roster.parser.results import Notes

_SAVE_AGAIN = f"Save it as .xlsx or CSV, or {PASTE_INSTEAD}."
_OTHER_KINDS = (
    (rb"\s{0,9}%PDF-", f"This is a PDF, which cannot be read. Open it, {PASTE_INSTEAD}."),
    (
        rb"\xd0\xcf\x11\xe0",
        "This is an old Excel (.xls) or Word file, or a workbook with a password. "
        f"Save it as .xlsx or CSV without a password, or {PASTE_INSTEAD}.",
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\x00...ftyp|II\*\x00|MM\x00\*",
        "This is a picture, which cannot be read. Type the names in, one student on each line.",
    ),
    (rb"\{\\rtf", f"This is a rich text (.rtf) document. Open it, {PASTE_INSTEAD}."),
    (
        rb'\{"[^"]{0,9}":\s*"WARNING! DO NOT EDIT|\{"(url|doc_id)"',
        "This is only a shortcut to a Google file. Open it and download it as CSV.",
    ),
)
_MARKUP = re.compile(
    r'\s*(<(\?xml|!doctype|html|head|meta|body|table|style|div)\b|(\[\s*)?\{\s*"|\[\s*"[^"]*",)',
    re.IGNORECASE,
)
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_ENTITY = re.compile(r"&(?:#0?39|#x27|#\d{3}|apos|rsquo|nbsp|amp|\w(?:acute|grave|tilde|uml));")
_SAMPLE = 20_000


def decode(data: bytes, notes: Notes) -> str:
    for signature, message in _OTHER_KINDS:
        if re.match(signature, data, re.DOTALL):
            raise UnreadableList(message)
    text = _as_text(data, notes)
    if _MARKUP.match(text[:1_000]):
        raise UnreadableList(
            f"This is a web page or a data file, not a spreadsheet. Open it first. {_SAVE_AGAIN}"
        )
    return text


def _as_text(data: bytes, notes: Notes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0")
    sample = data[:_SAMPLE]
    if len(_CONTROL_BYTES.findall(sample)) > 2 + len(sample) // 50:
        raise UnreadableList(f"This file is not a spreadsheet or a text file. {_SAVE_AGAIN}")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        notes.add(
            "This file does not say how its accented letters are stored, so check them. "
            "If they look wrong, save it as “CSV UTF-8” and try again."
        )
        return _decode_legacy(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero that goes with every Latin letter.
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 5 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_legacy(data: bytes) -> str:
    """Excel's plain CSV is cp1252 on Windows and Mac Roman on a Mac."""
    sample = data[:_SAMPLE]
    encoding = min(("cp1252", "mac_roman"), key=lambda e: _oddness(sample.decode(e, "replace")))
    if len(data) > _SAMPLE:
        return data.decode(encoding, "replace")
    # Line by line, since a list pieced together from two files can be partly UTF-8.
    return "".join(_decode_line(line, encoding) for line in data.splitlines(keepends=True))


def _decode_line(line: bytes, fallback: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(fallback, "replace")


def _oddness(text: str) -> int:
    """Count the characters that are unlikely where they stand in a name."""
    odd = 0
    for before, letter, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if letter.isascii() or letter == "\xa0":
            continue
        if letter == "’":
            odd += before.islower() and not after.isupper() and after != "s"
        elif letter in "•“”–—":
            odd += before.isalpha() and after.isalpha()
        elif unicodedata.category(letter) not in ("Lu", "Ll"):
            odd += 1
        else:
            odd += before.islower() if letter.isupper() else after.isupper()
            odd += letter in "ŸŒ" or (letter == "œ" and after not in "ubdw")  # a Mac's ü, å and ú
    return odd


def without_entities(text: str) -> str:
    """Web-based systems export "O&#39;Tarrow", whose semicolon would pass for a separator."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def repair_garbled_accents(text: str, notes: Notes) -> str:
    """Undo "JosÃ©", which is UTF-8 that a spreadsheet opened as cp1252 and saved again."""
    if not re.search("[ÃÅÄ][\x80-\xbf‰‘“–œ]", text) or len(text) > 10 * _SAMPLE:
        return text
    try:
        # Windows passes on the five bytes that cp1252 leaves undefined.
        repaired = b"".join(
            letter.encode("latin-1" if letter <= "\xff" else "cp1252") for letter in text
        ).decode("utf-8")
    except UnicodeError:
        return text
    notes.add("Accented letters were garbled in this list and have been repaired, so check them.")
    return repaired
