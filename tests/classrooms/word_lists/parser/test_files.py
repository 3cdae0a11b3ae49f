"""Word lists in files. The class lists' tests cover encodings and damaged workbooks."""

import pytest

from classrooms.list_files import MAX_BYTES, UnreadableList
from classrooms.word_lists.parser import Entry, read_file
from tests.classrooms.roster.parser.lists import workbook
from words.lexicon import standard_lexicon

ENTRIES = (Entry("didn't", "No, I didn’t go."), Entry("ice cream"), Entry("true", "It is true."))


def read(data):
    return read_file(data, standard_lexicon())


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_is_read_with_any_separator_and_encoding(separator, encoding):
    rows = [
        "Week 4~",
        "~",
        "Word~Sentence",
        'didn’t~"No, I didn’t go."',
        "ice cream~",
        "TRUE~It is true.",
    ]

    assert read("\r\n".join(rows).replace("~", separator).encode(encoding)).entries == ENTRIES


def test_a_stray_tab_or_tag_in_a_sentence_does_not_change_the_columns():
    reading = read(b"No.,Word,Sentence\n1,ship,The <b>ship</b>\tis big.\n2,shop,")

    assert reading.entries == (Entry("ship", "The ship is big."), Entry("shop"))


def test_a_workbook_is_read_wherever_its_table_begins():
    rows = [
        [None, "Spelling, week 4"],
        [],
        [None, "No.", "Sentence", "Word"],
        [None, 1, "No, I didn’t\ngo.", "didn’t"],
        [None, 2, None, "ice cream"],
        [None, 3, "It is true.", True],
    ]

    assert read(workbook(Words=rows)).entries == ENTRIES


def test_the_sheet_that_was_read_is_named_when_there_are_others():
    reading = read(workbook(About=[["Type a list on each sheet."]], One=[["cat"]], Two=[["dog"]]))

    assert reading.entries == (Entry("cat"),)
    assert "Only the sheet “One” was read" in reading.notes[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF.*copy the words"),
        (b"\x89PNG\r\n", "picture.*Type the words"),
        (b"", "empty"),
        (b"cat\n" * 5000, "60 words"),
        (b"a" * MAX_BYTES, "20,000 characters"),
        (b"a" * (MAX_BYTES + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableList, match=cause):
        read(data)
