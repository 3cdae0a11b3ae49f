"""Which texts are recorded, and in what order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import zip_longest
from pkgutil import walk_packages

from games.catalog import CATALOG
from games.engine.narration import Prompt
from games.engine.protocol import Refusal
from games.octopus.rules.options import BLENDS, ENDINGS
from words.lexicon import Lexicon, Verdict
from words.lists import words_for
from words.meanings import all_meanings
from words.skills import SKILLS
from words.speech import meaning_line, word_line


@dataclass(frozen=True)
class Group:
    name: str
    takes: int  # how many to try before giving up
    kbps: int
    one_word: bool = False  # the text is a carrier for its last word


# At 24 kbps the encoder drops the hiss above 6 kHz that tells s from f. A long sentence can
# spare that; a word that a child must spell cannot.
PHRASES = Group("phrases", takes=12, kbps=32)
DECK = Group("deck", takes=12, kbps=32, one_word=True)
MEANINGS = Group("meanings", takes=4, kbps=24)
LISTS = Group("lists", takes=3, kbps=32, one_word=True)
FAMILIAR = Group("familiar", takes=4, kbps=32, one_word=True)
GROUPS = (PHRASES, DECK, MEANINGS, LISTS, FAMILIAR)


def game_phrases() -> list[str]:
    """Every prompt and every refusal's reason that a module of the rules defines."""
    phrases = set()
    for name in _modules_of_the_rules():
        for value in vars(import_module(name)).values():
            if isinstance(value, Prompt):
                phrases.add(value.text)
            elif isinstance(value, type) and issubclass(value, Refusal):
                phrases.add(value.reason)
    return sorted(phrases)


def _modules_of_the_rules() -> Iterator[str]:
    for package in ("engine", *(activity.folder.name for activity in CATALOG.values())):
        name = f"games.{package}"
        yield from (each.name for each in walk_packages(import_module(name).__path__, f"{name}."))


def wanted_lines(
    phrases: list[str], lexicon: Lexicon, frequency: Callable[[str], float]
) -> dict[str, Group]:
    """Every text that should have a clip, the most needed first."""

    def allowed(word: str) -> bool:
        return lexicon.check(word) is Verdict.OK

    deck = [blend + ending for blend in BLENDS for ending in ENDINGS if allowed(blend + ending)]
    meanings = all_meanings()
    explained = [word for word in (*deck, *meanings) if word in meanings and allowed(word)]
    # From each skill's list in turn, so that a run that is cut short serves them all.
    rows = zip_longest(*map(words_for, SKILLS))
    listed = [each.word for row in rows for each in row if each and allowed(each.word)]
    short = [word for word in lexicon.familiar if 2 <= len(word) <= 4 and allowed(word)]
    short.sort(key=lambda word: (word not in meanings, len(word), -frequency(word), word))

    wanted: dict[str, Group] = {}
    for group, texts in (
        (PHRASES, phrases),
        (DECK, [word_line(word) for word in deck]),
        (MEANINGS, [meaning_line(meanings[word]) for word in explained]),
        (LISTS, [word_line(word) for word in listed]),
        (FAMILIAR, [word_line(word) for word in short]),
    ):
        for text in texts:
            wanted.setdefault(text, group)
    return wanted
