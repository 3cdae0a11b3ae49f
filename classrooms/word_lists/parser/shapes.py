"""Says what one line could be. The layout of the whole list then settles what it is."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.heuristics import BLANK, bare, is_single, tokens
from classrooms.word_lists.parser.sentences import split_sentence
from classrooms.word_lists.validation import uses
from words.entries import MAX_WORDS

_JOINT = re.compile(
    r" ?(?::|=>?|-+>|[→~–—]+|--+|(?<= )-|-(?= |[A-Z][a-z]* )|\.{2,}|\.(?= )|[,;|]|_{2,}"
    r"|(?=[(\[])|(?<= )(?=[“\"]|/\S+/))"
)
_EARLY_SIGN = re.compile(r"(?:\S+ ){0,2}\S+?(?: ?[:=(–—]| - |- |, [A-Z])")
_BEFORE_WORDS = re.compile(r":|(?: [–—-]+|[–—]+|-(?= )) ?| (?:are|is|include)(?::| (?=\S+,))")
_BETWEEN_ENTRIES = re.compile(r"[,;/|•·▪■□●○☐☑✓★、]| [&*–—-] |[–—]")
_LAST_AND = re.compile(r",? and (?=\S+(?: \S+)?$)")
_REMARK = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")
_EQUALS = re.compile(r"=>?|-+>|→| [–—-] ")
_SENTENCE_THEN_WORD = re.compile(r"(.+[.!?][\"”]?)[ :–—-]+[(\[]?([^.!?()\[\]]+)[.)\]]?")


class Kind(Enum):
    WORD = auto()  # or a phrase that we know
    PHRASE = auto()  # words between spaces: one entry, a row of them, or a title
    SERIES = auto()  # entries between commas, slashes or the like
    PAIR = auto()  # an entry, then its sentence, a definition or a remark
    HEADING = auto()  # perhaps with words after it
    PATTERN = auto()
    PROSE = auto()


@dataclass(frozen=True)
class Shape:
    kind: Kind
    head: str = ""  # the entry, the phrase or the heading
    tail: str = ""  # what follows the head
    joint: str = ""  # the sign between the two
    pieces: tuple[str, ...] = ()  # of a series


def shape_of(text: str) -> Shape:
    pair = _pair(text)
    is_headed = pair and looks.is_heading(pair.head) and not looks.may_be_entry(pair.head)
    if pair and not is_headed and split_sentence(pair.tail, pair.head)[0]:
        return pair
    if looks.NOTHING.fullmatch(text):
        return Shape(Kind.HEADING, text)
    if looks.is_pattern(text):
        return Shape(Kind.PATTERN, text)
    if found := _word_sum(text) or _word_after_sentence(text) or _labelled(text):
        return found
    pieces = series_in(text)
    if pieces and (not pair or pair.joint in ",;|([." or _is_dashed_series(text, pieces)):
        return Shape(Kind.SERIES, pieces[0], pieces=pieces)
    if pair and _is_set_off(pair, text):
        return _contraction_first(pair)
    if looks.is_prose(text):
        return Shape(Kind.PROSE, text)
    if looks.is_heading(text):
        return Shape(Kind.HEADING, text)
    return Shape(Kind.WORD if is_single(text) else Kind.PHRASE, bare(text))


def series_in(text: str) -> tuple[str, ...]:
    """Split a series of entries. Return nothing for any other text, such as prose with commas."""
    text = _REMARK.sub("", text)
    if re.search(r"(?<!\S)/\S+/(?!\S)", text):  # a sound
        return ()
    if re.fullmatch(r"(?:\w+\. ){2,}\w+\.?", text):
        return tuple(text.split())
    if "," in text:
        text = _LAST_AND.sub(", ", text)
    pieces = [piece.strip() for piece in _BETWEEN_ENTRIES.split(text) if looks.has_letters(piece)]
    if len(pieces) < 2 or ":" in text:
        return ()
    singles = [piece for piece in pieces if is_single(piece) and not looks.is_heading(piece)]
    phrases = [piece for piece in pieces if piece not in singles]
    if any(len(tokens(piece)) > MAX_WORDS for piece in phrases) or (
        len(pieces) < 7 and re.search(r"(?i)look\W.{0,12}cover\W", text)
    ):
        return ()
    if any(map(looks.is_heading, phrases)):
        are_words = sum(each.islower() and not looks.is_pattern(each) for each in singles) > 1
        return tuple(pieces) if are_words else ()
    is_plain = not looks.is_ended(text) and not any(map(looks.has_function_word, phrases))
    return tuple(pieces) if 3 * len(phrases) < len(pieces) or is_plain else ()


def _is_dashed_series(text: str, pieces: tuple[str, ...]) -> bool:
    """Whether it is like "ship - chat - bake", and not "brave - bold, daring"."""
    are_words = all(is_single(each) and each not in looks.PARTS_OF_SPEECH for each in pieces)
    return are_words and len(pieces) > 2 and not re.search("[,:]", text)


def _pair(text: str) -> Shape | None:
    """Split a line after its first entry, at a sign or where that entry's sentence begins."""
    words = text.split(" ", MAX_WORDS + 1)
    counts = range(1, min(MAX_WORDS, len(words) - 2) + 1)
    if _EARLY_SIGN.match(text):
        counts = range(0)
    for count in sorted(counts, key=lambda n: (not looks.is_capitalized(words[n]), -n)):
        head, tail = " ".join(words[:count]), " ".join(words[count:])
        is_plain = head == bare(head) and not _JOINT.search(head) and tail[0].isalpha()
        if is_plain and _begins_sentence(head, tail):
            return Shape(Kind.PAIR, head, tail)
    start = text.find(bare(text))
    if not (joint := _JOINT.search(text, start + 1)):
        return None
    head, tail = text[: joint.start()], text[joint.end() :].strip()
    if len(tokens(head)) > MAX_WORDS or not looks.has_letters(tail) or looks.is_pattern(head):
        return None
    return Shape(Kind.PAIR, bare(head), tail, joint[0].strip() or tail[0])


def _begins_sentence(head: str, tail: str) -> bool:
    is_running = looks.is_ended(tail) or looks.has_function_word(tail)
    if tail[0].isupper() and not tail.isupper():
        is_definition = head.islower() and is_single(head) and looks.is_ended(tail)
        return is_running and (uses(tail, head) or is_definition)
    is_repeated = head in tokens(tail) and not looks.is_function_word(head)
    return is_running and head.islower() and is_repeated and not looks.is_instruction(tail)


def _is_set_off(pair: Shape, text: str) -> bool:
    """Whether the tail is about the head, though it is no sentence that uses it."""
    if looks.is_heading(pair.head) or (pair.joint == "." and looks.is_heading(text)):
        return False
    if pair.joint.startswith("_"):
        return False
    is_abbreviated = pair.joint == "." and pair.tail[0] in "([–—-"
    if pair.joint in (",", ";", ".", '"', "“") and not is_abbreviated:  # prose has these too
        return is_single(pair.head) and pair.head.islower()
    return is_single(pair.head) or not (looks.is_prose(text) and looks.is_capitalized(pair.head))


def _contraction_first(pair: Shape) -> Shape:
    """In "do not - don't", the contraction is the entry."""
    other = bare(pair.tail)
    is_contraction = len(tokens(other)) == 1 and re.search(r"\w['’]\w", other)
    if is_contraction and (" " in pair.head or pair.head.lower() == "cannot"):
        return Shape(Kind.PAIR, other, pair.head, "=")
    return pair


def _word_sum(text: str) -> Shape | None:
    """In "hop + ing = hopping", the result is the entry."""
    sides = [side.strip() for side in _EQUALS.split(text)]
    sums = [side for side in sides if re.search(r"\w-? ?\+ ?-?\w", side)]
    results = [side for side in sides if side not in sums and is_single(side)]
    return Shape(Kind.PAIR, bare(results[-1]), sums[0], "=") if sums and results else None


def _word_after_sentence(text: str) -> Shape | None:
    found = _SENTENCE_THEN_WORD.fullmatch(text[:500])
    if found and is_single(found[2]) and split_sentence(found[1], bare(found[2]))[0]:
        return Shape(Kind.PAIR, bare(found[2]), found[1], "-")
    return None


def _labelled(text: str) -> Shape | None:
    """Split "Sight words: said, was". A label of one ordinary word is left to the layout."""
    for joint in _BEFORE_WORDS.finditer(text[:300]):
        label, rest = text[: joint.start()], BLANK.sub("", text[joint.end() :]).strip(" :")
        if joint[0].strip(" :").isalpha() and not (series_in(rest) and "word" in label.lower()):
            continue
        is_named = looks.is_heading(label) or looks.is_pattern(label)
        is_open = ":" in joint[0] and (
            len(tokens(label)) > MAX_WORDS
            or (not looks.has_letters(rest) and not (label.islower() and is_single(label)))
        )
        if rest.startswith("//") or not (is_named or is_open):
            return None
        return Shape(Kind.HEADING, label, rest if looks.has_letters(rest) else "", joint[0])
    return None
