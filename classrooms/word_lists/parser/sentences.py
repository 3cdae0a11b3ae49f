"""Finds an entry's sentence in the text beside it, which may hold a definition or remarks too."""

import re

from classrooms.word_lists.parser.heuristics import (
    BLANK,
    QUOTES,
    has_function_word,
    has_letters,
    is_capitalized,
    is_ended,
    tokens,
)
from classrooms.word_lists.validation import MAX_SENTENCE_LENGTH, uses

_JOINTS = " ,;:|=~–—-"
_WRAPPED = re.compile(r'["“‘(\[]((?:[^"“”()]|"")+)["”’)\]]\.?')
_LABEL = re.compile(r"\(?(?:(?:example|sample)? ?sentence|example|ex|e\.g)[.:]+ ", re.IGNORECASE)
_PART_OF_SPEECH = re.compile(
    r"[(\[](?:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?[)\]]|^(?:n|v|adj|adv)\.(?= |$)"
)
# Where a definition or a remark may end, and an example begin.
_BEFORE_EXAMPLE = re.compile(
    rf"(?<=[.;:)\]/]) (?=[{QUOTES}(]?[A-Z])|(?<=[)\]/]) ?[:–—-]+ | [|–—-]+ | (?=[\"“(][A-Z])"
    rf"| (?=(?i:{_LABEL.pattern}))"
)
_DEFINITION = re.compile(r"[^A-Z\"“‘]|(?:To|An?|Not|Very|Having|Being|Full|Some(?:one|thing)) ")


def split_sentence(text: str, entry: str) -> tuple[str, str]:
    """Return the sentence that uses the entry, and the rest of the text. Either may be empty."""
    text = _PART_OF_SPEECH.sub("", text).strip(_JOINTS)
    if len(text) < 3 * MAX_SENTENCE_LENGTH:
        for gap in _BEFORE_EXAMPLE.finditer(text):
            before, after = text[: gap.start()], text[gap.end() :]
            is_quoted = is_ended(before) and _WRAPPED.fullmatch(after)
            is_set_off = gap[0].strip() or _LABEL.match(after) or is_quoted
            is_remark = _WRAPPED.fullmatch(before) or not uses(before, entry)
            is_example = is_remark and (is_set_off or _DEFINITION.match(before))
            if is_example and (sentence := _as_sentence(after, entry)):
                return sentence, unwrapped(before)
    if sentence := _as_sentence(text, entry):
        return sentence, ""
    return "", unwrapped(text) if has_letters(text) else ""


def unwrapped(text: str) -> str:
    """Return text without the quotes or brackets around it."""
    text = text.strip(_JOINTS)
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[1].replace('""', '"') if wrapped else text


def finished(sentence: str) -> str:
    """Give a sentence its capital and its period."""
    return sentence[:1].upper() + sentence[1:] + ("" if is_ended(sentence) else ".")


def _as_sentence(text: str, entry: str) -> str:
    text = unwrapped(text)
    if label := _LABEL.match(text):
        text = unwrapped(text[label.end() :])
    # A script for a test says the word once more.
    text = re.sub(rf"(?i)(?<=[.!?\"”])[ –—-]+\(?{re.escape(entry)}[.)]*$", "", text)
    text = unwrapped(text).replace("*", "")
    if len(BLANK.findall(text)) == 1 and is_ended(text):
        text = BLANK.sub(lambda _: entry, text)
    words = tokens(text)
    is_list = all(uses(word, entry) for word in words) or len(words) == text.count(",") + 1
    is_running = is_ended(text) or is_capitalized(text) or has_function_word(text) or len(words) > 2
    is_sentence = len(words) > len(tokens(entry)) and is_running and (is_ended(text) or not is_list)
    return finished(text) if is_sentence and uses(text, entry) else ""
