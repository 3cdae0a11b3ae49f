"""Seeded fuzzing: whatever comes in, out comes a sound ParsedList or an UnreadableList."""

import io
import random
import zipfile
from pathlib import Path

from classrooms.names import clean_name
from classrooms.roster.parser import MAX_STUDENTS, Layout, UnreadableList, read_file, read_text

SAMPLES = Path(__file__).parent / "samples"
PIECES = [
    *',;|\t\n\n\n\r"" .-:()[]<>@#•&/\x00\u202e\u0301\u200d\ud800\xa0林、🌟“',
    *("Maya", "Ash", "van", "Jr.", " and ", "1.", "12", "   ", ", ", "M", "Ã©", "sep=;", "Room 4"),
    *("Name", "First", "Last", "Student", "Role", "teacher", "Apellido materno", "ID", "Grade"),
]


def check(read, source, layout=None):
    try:
        reading = read(source, layout)
    except UnreadableList:
        return
    assert 0 < len(reading.names) <= MAX_STUDENTS
    for name in reading.names:
        assert name.given
        assert (name.given, name.family) == (clean_name(name.given), clean_name(name.family))
    "".join(reading.notes + reading.columns).encode()  # a page must be able to show them


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 5)):
        start = chance.randrange(len(data) + 1)
        piece = chance.choice(PIECES).encode(errors="replace")
        data[start : start + chance.randrange(6)] = chance.choice([piece, chance.randbytes(2), b""])
    return bytes(data)


def test_jumbled_pastes():
    chance = random.Random(1)
    for _ in range(1_000):
        text = "".join(chance.choices(PIECES, k=chance.randrange(40)))
        columns = chance.choices([None, None, 0, 1, 2], k=3)
        check(read_text, text, chance.choice([None, None, Layout(*columns, chance.random() < 0.5)]))


def test_damaged_files():
    chance = random.Random(2)
    for path in sorted(SAMPLES.glob("[a-z]*.[cptx]*")):
        for _ in range(15):
            check(read_file, damaged(path.read_bytes(), chance))


def test_sound_archives_of_damaged_xml():
    chance = random.Random(3)
    with zipfile.ZipFile(SAMPLES / "title-row.xlsx") as source:
        parts = {path: source.read(path) for path in source.namelist()}
    for _ in range(40):
        victim, file = chance.choice(list(parts)), io.BytesIO()
        with zipfile.ZipFile(file, "w") as target:
            for path, xml in parts.items():
                target.writestr(path, damaged(xml, chance) if path == victim else xml)
        check(read_file, file.getvalue())


def test_every_line_of_a_plain_list_is_a_student_or_is_named_in_a_note():
    chance = random.Random(4)
    words = "Maya Tobin Zoë Ash Quill van Jr Given Name First Last Student Class Page Nina Boys"
    for _ in range(250):
        lines = [
            " ".join(chance.choices(words.split(), k=chance.randint(1, 2))) for _ in range(6)
        ] + ["Niamh Wren"]
        reading = read_text("\n".join(lines))
        kept = [sorted(str(name).split()) for name in reading.names]
        for number, line in enumerate(lines, start=1):
            is_named = any(f"“{line}” (line {number})" in note for note in reading.notes)
            assert is_named or sorted(line.split()) in kept, lines
