"""Which texts are recorded, in what order, and how each is tried."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

from games.catalog import CATALOG
from games.engine.narration import Prompt
from games.engine.protocol import Refusal
from games.octopus.rules.options import BLENDS, ENDINGS
from words.dictation import sounds_like_another
from words.lessons import all_lessons
from words.lexicon import Lexicon, Verdict
from words.listfile import read_list
from words.lists import DATA, all_sentences, sentence_for, words_for
from words.meanings import all_meanings
from words.pattern_rules import all_rules
from words.placement import FORMS, placement_words
from words.skills import SKILLS
from words.speech import meaning_line, spoken_form

FAMILIAR_WORDS = 4600  # the commonest are wanted, with those of earlier groups among them


@dataclass(frozen=True)
class Group:
    name: str
    texts: list[str]
    first_takes: int  # tried before the next group begins
    takes: int  # tried in all, once every group has had its first takes
    is_words: bool = False
    # At 24 kbps the encoder drops the hiss above 6 kHz that tells s from f. A long sentence can
    # spare that; a word that a child must spell cannot.
    kbps: int = 32


def wanted_groups(lexicon: Lexicon) -> list[Group]:
    """Everything that should have a clip, the most needed first. A text is in one group only."""
    groups: list[Group] = []

    def add(name: str, texts: Iterable[str], first: int, most: int, **options: Any) -> None:
        taken = {text for group in groups for text in group.texts}
        new = [text for text in dict.fromkeys(texts) if text and text not in taken]
        groups.append(Group(name, new, first, most, **options))

    def add_words(name: str, entries: Iterable[str], first: int, most: int) -> None:
        spoken = map(spoken_form, entries)
        allowed = (each for each in spoken if lexicon.check(each) is not Verdict.BLOCKED)
        add(name, allowed, first, most, is_words=True)

    add("phrases", game_phrases(), 12, 12)
    add("rules", all_rules().values(), 4, 12)
    add_words("deck", deck_words(lexicon), 12, 12)
    add_words("lists", list_words(), 12, 12)
    homophones_first = sorted(list_words(), key=sounds_like_another, reverse=True)
    add("list-sentences", map(sentence_for, homophones_first), 3, 8, kbps=24)
    add_words("sight", sight_words(), 4, 12)
    add_words("homophones", homophones(), 4, 12)
    for_lessons = set(lesson_words()) - {*list_words(), *homophones(), *all_meanings()}
    sentences = (text for word, text in all_sentences().items() if word not in for_lessons)
    add("sentences", sentences, 2, 8, kbps=24)
    add_words("familiar", commonest(lexicon)[:FAMILIAR_WORDS], 1, 4)
    add("meanings", map(meaning_line, all_meanings().values()), 1, 4, kbps=24)
    add_words("lesson-words", lesson_words(), 4, 12)
    add("lessons", lesson_lines(), 2, 8, kbps=24)
    return groups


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


def deck_words(lexicon: Lexicon) -> list[str]:
    made = (blend + ending for blend in BLENDS for ending in ENDINGS)
    return [word for word in made if lexicon.check(word) is Verdict.OK]


def list_words() -> list[str]:
    """The words of the placement forms and of the built-in lists."""
    lists = [*map(placement_words, FORMS), *map(words_for, SKILLS)]
    return list(dict.fromkeys(each.word for words in lists for each in words))


def lesson_words() -> list[str]:
    parts = ((*each.dictated_words, *each.sort_words, *each.chain) for each in all_lessons())
    return [word.lower() for words in parts for word in words]


def lesson_lines() -> Iterator[str]:
    """Each lesson's spoken rule, its words' dictation sentences and its own sentences."""
    for lesson in all_lessons():
        yield from (lesson.rule, *map(sentence_for, lesson.dictated_words), *lesson.sentences)


def sight_words() -> list[str]:
    text = Path(__file__).with_name("sight-words.txt").read_text(encoding="utf-8")
    lines = (line for line in text.splitlines() if line and not line.startswith("#"))
    by_heart = (word.replace("(", "").replace(")", "") for word in read_list("heart-words.txt"))
    return [entry for line in lines for entry in line.split(", ")] + sorted(by_heart)


def homophones() -> list[str]:
    sets = read_list("homophones.txt")
    return sorted(word.strip("()") for words in sets for word in words.split("/"))


def commonest(lexicon: Lexicon) -> list[str]:
    """The familiar words, those most likely to be on a list or made in a game first."""
    lines = (DATA / "guessable.tsv").read_text(encoding="ascii").splitlines()
    zipf = {word: float(value) for word, value, *_ in (line.split("\t") for line in lines)}

    def rank(word: str) -> tuple[float, str]:
        # The frequencies are of adults' text. Children's words are shorter, and lists favor
        # "pumpkin" over "companies".
        plural = word.endswith("s") and any(
            base in lexicon.familiar for base in (word[:-1], word[:-2], f"{word[:-3]}y")
        )
        return 0.15 * len(word) + 0.8 * plural - zipf.get(word, 2.0), word

    return sorted(lexicon.familiar, key=rank)
