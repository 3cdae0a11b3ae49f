"""Turns the bytes of an uploaded text file into text."""

from typing import NamedTuple

# Excel's plain CSV is cp1252 on Windows and Mac Roman on a Mac. Given more encodings to choose
# from, chardet often takes a short cp1252 file for one of them.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman"),
)


class DecodedText(NamedTuple):
    text: str
    is_unicode: bool  # if not, the encoding is a guess, and accented letters may be wrong


def decode_text(data: bytes) -> DecodedText | None:
    """Decode a file in any of ENCODINGS. Return None if it is not a text file."""
    import chardet  # slow to load, and seldom needed

    encoding = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False)["encoding"]
    if encoding is None:
        return None
    return DecodedText(data.decode(encoding, "replace"), encoding.startswith(("ascii", "utf")))
