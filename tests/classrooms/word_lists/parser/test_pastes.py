"""One line, or one rule, at a time. Whole lists are in test_weekly_lists.py."""

import time
from contextlib import suppress
from random import Random

import pytest

from classrooms.list_files import UnreadableList
from classrooms.word_lists.parser import Entry, Reason, entries_in, read_text
from classrooms.word_lists.parser.reader import MAX_CHARACTERS
from classrooms.word_lists.validation import MAX_ENTRIES, entry_problem, sentence_problem
from words.entries import key_of
from words.lexicon import standard_lexicon

WORDS = ("ship", "chat", "bake", "this")


def read(text):
    return read_text(text, standard_lexicon())


def words_of(text):
    return tuple(entry.text for entry in read(text).entries)


def left_out_of(text):
    return [(each.text, each.reason) for each in read(text).left_out]


@pytest.mark.parametrize(
    "text",
    [
        "ship\nchat\nbake\nthis",
        "\ufeffship\r\n\r\nchat\r\nbake\u200b\r\nthis\u00a0\r\n",
        "ship\rchat\rbake\rthis",
        "SHIP, CHAT, BAKE, THIS",
        "Ship, Chat, Bake, This.",
        "Ship chat bake this",
        "Ship Chat Bake This",
        "ship,chat,bake,this,,",
        "ship; chat; bake; this",
        "ship\tchat\nbake\tthis",
        "ship chat bake this.",
        "ship - chat - bake - this",
        "ship/chat | bake & this",
        "ship, chat, bake, and this",
        "1. ship\n2. chat\n3) bake\n(4) this",
        "1.ship 2.chat 3.bake 4.this",
        "1. Ship 2. Chat 3. Bake 4. This",
        "1\tship\n2\tchat\n3,bake\n#4 this",
        "1 ship 2 chat 3 bake 4 this",
        "1. ship ______\n2. chat ______\n3. bake*\n4. this",
        "ship (n.)\nchat (verb)\nbake\nthis",
        "a. ship\nb. chat\nc) bake\niv. this",
        "a) ship b) chat c) bake d) this",
        "• ship\n- chat\n* bake\n\uf0b7\tthis",
        "-ship\n-chat\n-bake\n-this",
        "“ship”, ‘chat’, \"bake\", 'this'",
        "ｓｈｉｐ，chat，bake，this",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    reading = read(text)

    assert reading.entries == tuple(map(Entry, WORDS))
    assert not reading.left_out


@pytest.mark.parametrize(
    "title",
    [
        "Spelling Words",
        "SPELLING LIST #4",
        "Week 12",
        "Week of March 3",
        "Unit 2, Week 3: Digraphs",
        "This week’s words:",
        "Room 4 Owls",
        "Short a",
        "Words",
        "Word,Sentence",
        "No.\tWord\tSentence\tNotes",
        "```text",
        "Name: ________ Date: ______",
        "Study these words for Friday.",
        "Digraphs:",
    ],
)
@pytest.mark.parametrize("body", ["ship\nchat\nbake\nthis", "1. ship\n2. chat\n3. bake\n4. this"])
def test_a_title_is_left_out_and_named(title, body):
    reading = read(f"{title}\n{body}")

    assert reading.entries == tuple(map(Entry, WORDS))
    assert title[:3].strip("`") in reading.left_out[0].text


def test_headings_inside_a_list_are_left_out():
    assert words_of("Week 3: ship, chat\nChallenge Words\nbake\nBonus: This") == WORDS


@pytest.mark.parametrize(
    "text", ["week\nlist\nwords\ntest", "name, date, spelling, unit", "I\na\nthe\nto", "I a the to"]
)
def test_a_word_that_headings_use_can_be_a_spelling_word(text):
    assert words_of(text) == tuple(text.replace(",", "").split())


@pytest.mark.parametrize(
    "line",
    [
        "ship The ship is big.",
        "1. ship - The ship is big.",
        "ship—the ship is big",
        "SHIP: The ship is big.",
        "Ship. The ship is big.",
        "ship\tThe ship is big",
        'ship,"The ship is big."',
        "1,ship,The ship is big.",
        "ship (The ship is big.)",
        "ship “The ship is big.”",
        "1. ship  The ship is big.  ship",
        "ship\nThe ship is big.",
    ],
)
def test_a_line_may_carry_a_sentence_after_its_word(line):
    reading = read(f"{line}\nbake: We are baking, at last!")

    assert reading.entries == (
        Entry("ship", "The ship is big."),
        Entry("bake", "We are baking, at last!"),
    )
    assert not reading.left_out


def test_a_title_is_found_above_rows_of_words():
    assert words_of("Our Owl Room\nship, chat\nbake, this") == WORDS


@pytest.mark.parametrize(
    "text",
    ["ship\tThe ship is big.\tchat\tWe chat.", "1. ship - The ship is big. 2. chat - We chat."],
)
def test_words_with_sentences_may_stand_side_by_side(text):
    assert read(text).entries == (Entry("ship", "The ship is big."), Entry("chat", "We chat."))


def test_a_definition_is_not_taken_for_words_or_for_a_sentence():
    assert read("ship - a big boat").entries == (Entry("ship"),)
    assert left_out_of("ship - a big boat") == [("a big boat", Reason.BESIDE)]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        *((word, Reason.RUDE) for word in ("crap", "crap's")),
        *((word, Reason.NOT_LETTERS) for word in ("café", "b4", "кот")),
        ("z" * 31, Reason.TOO_LONG),
        ("Ship", Reason.REPEATED),
    ],
)
def test_a_word_that_cannot_be_used_is_left_out_with_why(word, reason):
    assert words_of(f"ship\nchat\n{word}") == ("ship", "chat")
    assert left_out_of(f"ship\nchat\n{word}") == [(word, reason)]


def test_a_word_refused_for_the_class_is_left_out():
    reading = read_text("ship, chat", standard_lexicon().with_rulings(refused=["chat"]))

    assert [(each.text, each.reason) for each in reading.left_out] == [("chat", Reason.REFUSED)]


def test_a_rude_or_endless_sentence_is_left_out_and_its_word_kept():
    reading = read(f"ship: The ship is crap.\nchat: We chat{' and chat' * 30}.")

    assert reading.entries == (Entry("ship"), Entry("chat"))
    assert [each.reason for each in reading.left_out] == [Reason.RUDE, Reason.LONG_SENTENCE]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("big\tlarge\ntiny\tsmall", "Both columns were read as words"),
        ("bed pet\nred ten", "each read as two words"),
        ("cake\nsnow globe\nsled", "read as one entry"),
        ("ARCH\nMARCH\nPORCH", "if you meant the name: “march”"),
        ("Because\nChallenge\nFriend", "If “Challenge” is a heading"),
        ("Week,Word\n1,cat\n2,ship", "“Week” names more than one list"),
        ("Week 1\tWeek 2\ncat\tship\nhat\tshop", "more than one list"),
        ("Week 1\ncat\nhat\nWeek 2\nship", "more than one list"),
    ],
)
def test_where_a_list_could_be_read_two_ways_a_note_names_the_cause(text, cause):
    assert cause in " ".join(read(text).notes)


@pytest.mark.parametrize(
    ("text", "back"),
    [
        ("cat\nhat\nbook review", ["book review"]),
        ("Word,Level\ncat,one\nhat,two", ["one", "two"]),
        ("big - large\nhot - cold", ["cold"]),
        ("cat\nhat\nbat\nWe can go.", ["We", "can", "go"]),
    ],
)
def test_what_was_left_out_gives_entries_when_it_is_put_back(text, back):
    assert [entry.text for entry in entries_in(read(text).left_out[-1])] == back


@pytest.mark.parametrize("text", ["", " \n", "1. 2. 3.", "\0", "Spelling Words", "café"])
def test_a_paste_may_have_no_entry(text):
    assert read(text).entries == ()


def test_a_paste_past_a_limit_is_refused():
    words = sorted(standard_lexicon().familiar)[100 : 101 + MAX_ENTRIES]

    assert len(words_of("\n".join(words[1:]))) == MAX_ENTRIES
    with pytest.raises(UnreadableList, match="61 words"):
        read("\n".join(words))
    with pytest.raises(UnreadableList, match="20,000 characters"):
        read("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    "piece",
    [
        "a",
        " ",
        "-",
        "1",
        "a ",
        "a\n",
        "A b\n",
        ": ",
        "a,",
        "a, ",
        "•",
        "ﷺ",
        "(",
        '"',
        "\n",
        "1. a ",
    ],
)
def test_the_longest_paste_is_answered_quickly(piece):
    began = time.process_time()
    with suppress(UnreadableList):
        read(f"ship {piece * MAX_CHARACTERS}"[: MAX_CHARACTERS - 2] + "\tx")
    assert time.process_time() - began < 5


def test_any_paste_gives_entries_that_a_list_can_hold():
    chance, lexicon = Random(7), standard_lexicon()
    pieces = [*WORDS, "The", "Week", "Word", "Sentence", "crap", "zorp", "1.", "é", "\0", "\ud800"]
    pieces += [*" \n\t,.:-—\"“”'()[*\\?|;/+=#_İß", " ", " ", "\n", "Monday", "ai", "   "]
    for _ in range(800):
        entries = read("".join(chance.choices(pieces, k=chance.randrange(25)))).entries

        assert len({key_of(entry.text) for entry in entries}) == len(entries)
        for entry in entries:
            assert not entry_problem(entry.text, lexicon)
            assert not sentence_problem(entry.sentence)
            assert b"\0" not in entry.sentence.encode()
