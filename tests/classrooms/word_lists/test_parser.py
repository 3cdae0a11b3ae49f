import time
from contextlib import suppress
from random import Random
from string import ascii_lowercase

import pytest

from classrooms.exceptions import ServiceError
from classrooms.word_lists.parser import MAX_CHARACTERS, MAX_WORDS, read_words
from words.lexicon import Verdict, standard_lexicon

WORDS = ("ship", "chat", "bake", "this")


def read(text):
    return read_words(text, standard_lexicon())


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

    assert (reading.words, reading.sentences, reading.notes) == (WORDS, {}, ())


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

    assert reading.words == WORDS
    assert title[:5] in reading.notes[0]


def test_headings_inside_a_list_are_left_out():
    assert read("Week 3: ship, chat\nChallenge Words\nbake\nBonus: This").words == WORDS


@pytest.mark.parametrize(
    "text", ["week\nlist\nwords\ntest", "name, date, spelling, unit", "I\na\nthe\nto", "I a the to"]
)
def test_a_word_that_headings_use_can_be_a_spelling_word(text):
    assert read(text).words == tuple(text.replace(",", "").lower().split())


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

    assert reading.words == ("ship", "bake")
    assert reading.sentences == {"ship": "The ship is big.", "bake": "We are baking, at last!"}
    assert reading.notes == ()


def test_a_title_is_found_above_rows_of_words():
    assert read("Our Owl Room\nship, chat\nbake, this").words == WORDS


@pytest.mark.parametrize(
    "text",
    ["ship\tThe ship is big.\tchat\tWe chat.", "1. ship - The ship is big. 2. chat - We chat."],
)
def test_words_with_sentences_may_stand_side_by_side(text):
    assert read(text).sentences == {"ship": "The ship is big.", "chat": "We chat."}


def test_a_definition_is_not_taken_for_words_or_for_a_sentence():
    reading = read("ship - a big boat")

    assert (reading.words, reading.sentences) == (("ship",), {})
    assert "not a sentence that uses the word: “ship”" in reading.notes[0]


def test_a_word_that_the_dictionary_lacks_is_kept_and_named():
    reading = read("ship, zorp")

    assert reading.words == ("ship", "zorp")
    assert reading.notes == ("Kept, but not in the dictionary, so check the spelling: “zorp”.",)


@pytest.mark.parametrize("word", ["crap", "crap's", "ice-cream", "café", "b4", "кот", "z" * 31])
def test_a_word_that_cannot_be_used_is_left_out_and_named(word):
    reading = read(f"ship\n{word}")

    assert reading.words == ("ship",)
    assert reading.notes[0].startswith("Left out")
    assert word in reading.notes[0]


def test_a_word_refused_for_the_class_is_left_out():
    reading = read_words("ship chat", standard_lexicon().with_rulings(refused=["chat"]))

    assert reading.notes == ("Left out, because it is refused for this classroom: “chat”.",)


def test_a_rude_or_endless_sentence_is_left_out_and_its_word_kept():
    reading = read(f"ship: The ship is crap.\nchat: We chat{' and chat' * 30}.")

    assert (reading.words, reading.sentences, len(reading.notes)) == (("ship", "chat"), {}, 2)


def test_a_contraction_is_kept_with_its_sentence():
    reading = read("we’re - We’re late.\ndidn't")

    assert (reading.words, reading.notes) == (("we're", "didn't"), ())
    assert "we're" in reading.sentences


def test_a_repeated_word_is_kept_once():
    assert read("ship chat ship").words == ("ship", "chat")


@pytest.mark.parametrize("text", ["", " \n", "1. 2. 3.", "\0", "Spelling Words", "café"])
def test_a_paste_with_no_word_is_refused(text):
    with pytest.raises(ServiceError, match="no words to use"):
        read(text)


def test_a_paste_past_a_limit_is_refused():
    words = sorted(standard_lexicon().familiar)[100 : 101 + MAX_WORDS]

    assert len(read("\n".join(words[1:])).words) == MAX_WORDS
    with pytest.raises(ServiceError, match="61 words"):
        read("\n".join(words))
    with pytest.raises(ServiceError, match="too much text"):
        read("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize("piece", ["a", " ", "-", "1", "a ", "a\n", "A b\n", ": ", "a,", "•", "ﷺ"])
def test_the_longest_paste_is_answered_quickly(piece):
    began = time.process_time()
    with suppress(ServiceError):
        assert read(f"ship {piece * MAX_CHARACTERS}"[: MAX_CHARACTERS - 2] + "\tx").words
    assert time.process_time() - began < 2


def test_any_paste_gives_clean_words_or_a_refusal():
    chance = Random(7)
    pieces = [*WORDS, "The", "Week", "crap", "zorp", "1.", "é", "\0", "\ud800", "İ", "ß"]
    pieces += [*" \n\t,.:-—\"“”'()[*\\?", " ", " ", "\n"]
    for _ in range(3000):
        try:
            reading = read("".join(chance.choices(pieces, k=chance.randrange(25))))
        except ServiceError:
            continue
        assert len(set(reading.words)) == len(reading.words) > 0
        assert set(reading.sentences) <= set(reading.words)
        for word in reading.words:
            assert set(word) <= {*ascii_lowercase, "'"}
            assert standard_lexicon().check(word) is not Verdict.BLOCKED
        assert b"\0" not in "".join([*reading.notes, *reading.sentences.values()]).encode()
