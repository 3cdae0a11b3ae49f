"""Takes off the capitals that come from a list's styling, and keeps those that belong to a word."""

import re
from collections.abc import Sequence

from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.line_reader import Found
from classrooms.word_lists.parser.phrases import usual_form
from classrooms.word_lists.parser.results import quoted
from words.entries import key_of, tidy, with_usual_capitals
from words.sounds import sounds_of

_PLANETS = looks.word_set("mercury venus earth mars jupiter saturn uranus neptune pluto")
_PLACES = looks.word_set("china turkey chile japan canada mexico france spain india italy")
_OCEANS = looks.word_set("pacific arctic atlantic indian antarctic")
_TITLES = looks.word_set("mr mrs ms miss dr")
# Some of each group are ordinary words too. They are names where others of the group are listed.
_GROUPS = (looks.MONTHS, _PLANETS, _PLACES, _OCEANS, _TITLES)
_INITIALS = looks.word_set("USA UK DVD CD PE OK")


def restyle(found: Sequence[Found]) -> tuple[list[str], list[str]]:
    """Return each entry as it should be spelled, and notes on those that could go either way."""
    texts = [tidy(each.text) for each in found]
    keys = set(map(key_of, texts))
    ordinary = [(each, text) for each, text in zip(found, texts, strict=True) if _is_ordinary(text)]
    are_names = 3 * sum(
        looks.is_name(t) and with_usual_capitals(t).islower() for t in texts
    ) >= 2 * len(texts)
    capitalized = [text for _, text in ordinary if text[0].isupper()]
    is_styled = bool(capitalized) and 3 * len(capitalized) >= 2 * len(ordinary) and not are_names
    is_upper = 2 * sum(map(str.isupper, texts)) > len(texts)
    sections: dict[int, list[bool]] = {}
    for each, text in ordinary:
        sections.setdefault(each.section, []).append(text[0].isupper())
    styled_sections = {n for n, have in sections.items() if len(have) > 1 and all(have)}

    spelled, doubtful = [], []
    for each, text in zip(found, texts, strict=True):
        is_shouted = text.isupper() and (
            is_upper or looks.is_in_dictionary(text) or looks.is_name(text)
        )
        is_first = (each.opens_row or each is found[0]) and _is_ordinary(text) and not are_names
        is_styling = is_styled or each.section in styled_sections or is_shouted or is_first
        if text.islower() or text in _INITIALS or not is_styling:
            spelled.append(text)
            continue
        plain = _as_in_sentence(text, each.sentence) or _unstyled(text, keys)
        if plain in looks.MONTHS | _PLANETS | _PLACES and not each.sentence:
            doubtful.append(plain)
        spelled.append(plain)
    note = f"Capitals were taken off. Put one back if you meant the name: {quoted(doubtful)}."
    return spelled, [note] if doubtful else []


def _is_ordinary(text: str) -> bool:
    """Whether it has a capital only if the list's styling gave it one."""
    key = key_of(text)
    if any(key in group for group in _GROUPS) or text in _INITIALS:
        return False
    is_known = looks.is_in_dictionary(key) or usual_form(key) or ("'" in key and sounds_of(key))
    return bool(is_known) and _unstyled(text, set()).islower()


def _as_in_sentence(text: str, sentence: str) -> str:
    """Return the entry as its own sentence writes it, if it is not that sentence's first word."""
    found = re.search(rf"(?i)(?<=[\w,] ){re.escape(text)}\b", tidy(sentence))
    is_telling = found and not found[0].isupper() and not sentence.istitle()
    return (
        found[0] if found and is_telling and (found[0].islower() or not _is_ordinary(text)) else ""
    )


def _unstyled(text: str, keys: set[str]) -> str:
    key = key_of(text)
    if phrase := usual_form(text):
        return phrase
    if (usual := with_usual_capitals(text)) != key and " " not in key:
        return usual
    is_among_its_kind = any(key in group and len(keys & group) > 1 for group in _GROUPS)
    if is_among_its_kind or any(map(looks.is_name, key.split())):
        words = [
            word if looks.is_function_word(word) else word.capitalize() for word in key.split()
        ]
        return " ".join(words) if text.isupper() else text
    return usual
