"""The slides of Teach: five minutes on the projector, for a lesson or a teacher's own list.

Each press of Next is one slide. templates/games/teach/_slides.jinja draws each `kind`.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, pairwise
from math import inf
from random import Random
from typing import ClassVar

from words.decodable import Taught
from words.entries import is_blocked, key_of
from words.features.heart_words import TRICKY_PARTS
from words.features.homophones import shows_a_choice
from words.lessons import Lesson, SortColumn
from words.lexicon import Lexicon
from words.lists import CheckWord
from words.pattern_letters import letters_showing, sounds_at
from words.pictures import picture_of
from words.skills import SKILL_OF_PATTERN, SKILLS, Feature
from words.sort_cards import Card, Header, LitText, deal
from words.sound_boxes import MOST_BOXES, Box, boxes_holding, boxes_of, fillable
from words.sounds import Sounds
from words.word_sums import parts_summed

_EXAMPLES = 3
_MOST_BUILT, _BOXES_TO_BUILD = 5, 16  # words are built until either is reached
_MOST_HEART_WORDS = 4
_SORTED_CARDS = 6
_SHORTEST_CHAIN = 3
_LONGEST_SENTENCE = 90  # letters
# What fits a slide: so many words, or fewer where the longest has more letters than this.
_WORDS_ON_A_SLIDE = ((16, 5), (15, 9), (8, 17), (4, inf))

_HAS_PARTS = (Feature.INFLECTION, Feature.AFFIX, Feature.CONTRACTION)
_COMPOUNDS = "middle-consonant"  # the pattern of their lesson, though no one consonant matters
# A rule is written for the voice: "A, I" is one spelling, and "E, I or Y" is a choice.
_LETTER_NAMES = re.compile(r"\b([A-Z](?:, [A-Z]\b)++)(?! (?:or|and) [A-Z]\b)")
_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*")


class Step(StrEnum):
    """A part of the five minutes, as the teacher's bar names it."""

    RULE = "Rule"
    WORDS = "Words"
    BUILD = "Build"
    HEART_WORDS = "Heart"
    CHAIN = "Chain"
    SORT = "Sort"
    SENTENCE = "Read"


@dataclass(frozen=True, kw_only=True)
class Topic:
    """What is to be taught: a group's week."""

    title: str
    words: Sequence[CheckWord]
    tricky_parts: Mapping[str, tuple[int, ...]]  # of a lesson's heart words
    patterns: Sequence[str]
    lesson: Lesson | None
    model_lesson: Lesson | None  # the lesson itself, or the one that a list is about
    sort: Sequence[SortColumn]
    taught: Taught


@dataclass(frozen=True, kw_only=True)
class Slide:
    kind: ClassVar[str]

    step: Step
    heading: str  # for the class
    cue: str  # for the teacher
    says: str = ""  # spoken as it appears
    then_says: str = ""  # a sentence that tells a word from its homophones


@dataclass(frozen=True, kw_only=True)
class WordsSlide(Slide):
    kind = "words"

    words: tuple[LitText, ...]
    rule: LitText | None = None


@dataclass(frozen=True)
class ShownBox:
    box: Box
    is_filled: bool = True
    is_lit: bool = False


@dataclass(frozen=True, kw_only=True)
class BoxesSlide(Slide):
    kind = "boxes"

    word: str  # the one that is pictured, and that the speaker says
    boxes: tuple[ShownBox, ...]
    parts: tuple[str, ...] = ()  # hop + ing
    below: tuple[LitText, ...] = ()  # the whole word, its sentence, or the chain so far


@dataclass(frozen=True, kw_only=True)
class SortSlide(Slide):
    kind = "sort"

    headers: tuple[Header, ...]
    placed: tuple[Card, ...] = ()
    card: Card | None = None


@dataclass(frozen=True, kw_only=True)
class SentenceSlide(Slide):
    kind = "sentence"

    sentence: LitText


def slides_for(topic: Topic, lexicon: Lexicon) -> list[Slide]:
    """Return the slides in order. A step that has nothing true to show is left out."""
    return [
        *_rule(topic),
        *(() if topic.model_lesson else _word_lists(topic)),
        *(slide for word in _words_to_build(topic) for slide in _build(word, topic, lexicon)),
        *_heart_words(topic),
        *_chain(topic, lexicon),
        *_sort(topic, lexicon),
        *(_word_lists(topic) if topic.model_lesson else ()),
        *_sentence(topic, lexicon),
    ]


def changed_box(before: str, after: str) -> tuple[int, ...] | None:
    """Return the box of `after` that is new, () if one was taken away, or None if more changed."""
    old, new = ([box.letters for box in boxes_of(word)] for word in (before, after))
    pairs = enumerate(zip(old, new, strict=False))
    at = next((at for at, (one, other) in pairs if one != other), min(len(old), len(new)))
    if at < len(new) and new[at + 1 :] in (old[at + 1 :], old[at:]):
        return (at,)
    return () if at < len(old) and new[at:] == old[at + 1 :] else None


def _tricky_part(word: str, topic: Topic) -> tuple[int, ...]:
    if topic.lesson:
        return topic.tricky_parts.get(word, ())
    return TRICKY_PARTS.get(key_of(word), ())


def _pattern_letters(word: str, topic: Topic) -> tuple[int, ...]:
    return letters_showing(word, set(topic.patterns) - {_COMPOUNDS})


def _best_words(topic: Topic) -> list[CheckWord]:
    """Return the words that follow the rules, the most telling first.

    The first few show each pattern, then each way to spell and say it, and have pictures.
    """
    left = [each for each in topic.words if not _tricky_part(each.word, topic)]
    ways = {each.word: _ways_shown(each.word, topic) for each in left}
    if not any(ways.values()) and topic.patterns:  # homophones, which are listed in pairs
        return left
    seen: Counter[object] = Counter()
    best = []

    def staleness(each: CheckWord) -> tuple[float, float, bool]:
        shown = ways[each.word]
        return (
            min((seen[pattern] for pattern, _, _ in shown), default=inf),
            min((seen[way] for way in shown), default=inf),
            not picture_of(each.word),
        )

    while left:
        best.append(chosen := min(left, key=staleness))
        left.remove(chosen)
        seen.update(ways[chosen.word])
        seen.update(pattern for pattern, _, _ in ways[chosen.word])
    return best


def _ways_shown(word: str, topic: Topic) -> list[tuple[str, str, Sounds]]:
    """Return each of the topic's patterns that a word shows, with its letters and its sounds."""
    shown = ((pattern, letters_showing(word, {pattern})) for pattern in topic.patterns)
    return [
        (pattern, "".join(word[at] for at in places), sounds_at(word, places))
        for pattern, places in shown
        if places
    ]


def _rule(topic: Topic) -> Iterator[Slide]:
    if lesson := topic.model_lesson:
        words = (each.word for each in _best_words(topic) if len(each.word) <= MOST_BOXES)
        examples = [LitText(word, _pattern_letters(word, topic)) for word in words]
        yield WordsSlide(
            step=Step.RULE,
            heading=lesson.title,
            cue="Read the rule aloud, and have the class say it back. Tap a word to hear it.",
            says=lesson.rule,
            rule=_as_written(lesson.rule),
            words=tuple(examples[:_EXAMPLES]),
        )


def _as_written(rule: str) -> LitText:
    text, lit = "", list[int]()
    for number, piece in enumerate(_LETTER_NAMES.split(rule)):
        if number % 2:
            piece = piece.replace(", ", "").lower()
            lit += range(len(text), len(text) + len(piece))
        text += piece
    return LitText(text, tuple(lit))


def _word_lists(topic: Topic) -> Iterator[Slide]:
    words = [
        LitText(word, _tricky_part(word, topic) or _pattern_letters(word, topic))
        for word in (each.word for each in topic.words)
    ]
    longest = max((len(word.text) for word in words), default=0)
    most = next(count for count, letters in _WORDS_ON_A_SLIDE if longest <= letters)
    pages = -(-len(words) // most)
    for page in range(pages):
        yield WordsSlide(
            step=Step.WORDS,
            heading="Read our words.",
            cue="Point to each word, and read it together. Tap a word to hear it.",
            words=tuple(words[page * len(words) // pages : (page + 1) * len(words) // pages]),
        )


def _words_to_build(topic: Topic) -> Iterator[CheckWord]:
    fitting = [each for each in _best_words(topic) if len(boxes_of(each.word)) <= MOST_BOXES]
    boxes = 0
    for each in fitting[:_MOST_BUILT]:
        if boxes < _BOXES_TO_BUILD:
            yield each
        boxes += len(boxes_of(each.word))


def _build(entry: CheckWord, topic: Topic, lexicon: Lexicon) -> Iterator[Slide]:
    word, boxes = entry.word, boxes_of(entry.word)
    letters = _pattern_letters(word, topic)
    lit = boxes_holding(boxes, letters)
    parts = parts_summed(word) if _is_about_parts(topic) else ()
    sentence = entry.sentence if shows_a_choice(key_of(word)) and _fits(entry.sentence) else ""

    def slide(
        filled: int, cue: str, *below: LitText, says: str = "", then_says: str = ""
    ) -> BoxesSlide:
        return BoxesSlide(
            step=Step.BUILD,
            heading="Read the word." if below else "Say each sound.",
            cue=cue,
            says=says,
            then_says=then_says,
            word=word,
            boxes=tuple(ShownBox(box, at < filled, at in lit) for at, box in enumerate(boxes)),
            parts=() if any(is_blocked(part, lexicon) for part in parts) else parts,
            below=below,
        )

    cue = f"Say “{word}”, then stretch it out together. Ask for the first sound."
    yield slide(0, cue, says=word, then_says=sentence)
    for at in fillable(boxes):
        so_far = "".join(box.letters for box in boxes[: at + 1])
        if at + 1 == len(boxes) or not is_blocked(so_far, lexicon):  # hello never stops at hell
            yield slide(at + 1, _cue_for_box(boxes, at))
    whole = _with_word_lit(sentence, word) if sentence else LitText(word, letters)
    yield slide(len(boxes), "Sweep your hand under the boxes, and read the word.", whole, says=word)


def _cue_for_box(boxes: Sequence[Box], at: int) -> str:
    letters = boxes[at].letters
    if letters == "'":
        told = "The apostrophe has no sound."
    elif boxes[at].is_silent:
        told = f"The {letters} is silent."
    else:
        told = f"Point to {letters}, and say it together as it sounds in this word."
    return f"{told} Ask what comes next." if at + 1 < len(boxes) else told


def _is_about_parts(topic: Topic) -> bool:
    features = {SKILLS[SKILL_OF_PATTERN[pattern]].feature for pattern in topic.patterns}
    is_compounds = tuple(topic.patterns) == (_COMPOUNDS,)
    return is_compounds or not features.isdisjoint(_HAS_PARTS)


def _heart_words(topic: Topic) -> Iterator[Slide]:
    hearts = [each for each in topic.words if _tricky_part(each.word, topic)]
    for each in hearts[:_MOST_HEART_WORDS]:
        boxes = boxes_of(each.word)
        lit = boxes_holding(boxes, _tricky_part(each.word, topic))
        yield BoxesSlide(
            step=Step.HEART_WORDS,
            heading="Learn this word by heart.",
            cue="Say the word. Point to each heart, name its letters, and spell the word aloud.",
            says=each.word,
            word=each.word,
            boxes=tuple(ShownBox(box, is_lit=at in lit) for at, box in enumerate(boxes)),
            below=(_with_word_lit(each.sentence, each.word),) if _fits(each.sentence) else (),
        )


def _chain(topic: Topic, lexicon: Lexicon) -> Iterator[Slide]:
    def is_usable(word: str) -> bool:
        return not is_blocked(word, lexicon) and bool(topic.lesson or topic.taught.allows(word))

    links = topic.model_lesson.chain if topic.model_lesson else ()
    stretches = (list(words) for usable, words in groupby(links, is_usable) if usable)
    chain = max(stretches, key=len, default=[])
    if len(chain) < _SHORTEST_CHAIN:
        return

    def slide(shown: int, word: str, heading: str, cue: str, lit: Sequence[int] = ()) -> Slide:
        boxes = enumerate(boxes_of(chain[shown]))
        return BoxesSlide(
            step=Step.CHAIN,
            heading=heading,
            cue=cue,
            says=word,
            word=word,
            boxes=tuple(ShownBox(box, is_lit=at in lit) for at, box in boxes),
            below=tuple(map(LitText, chain[:shown])),
        )

    yield slide(0, chain[0], "Read the word.", "Read it together. One box will change at a time.")
    for number, (before, after) in enumerate(pairwise(chain)):
        cue = f"Say “Change {before} to {after}.” Let the class tell you how, and then go on."
        yield slide(number, after, "Listen. What will change?", cue)
        cue = "Say each sound together, and read the new word."
        yield slide(number + 1, after, "Read the new word.", cue, changed_box(before, after) or ())


def _sort(topic: Topic, lexicon: Lexicon) -> Iterator[Slide]:
    dealt = deal(
        topic.sort,
        most_cards=max(_SORTED_CARDS, 2 * len(topic.sort)),
        can_say=lambda word: True,  # if no clip can, the teacher does
        by_ear=True,
        lexicon=lexicon,
        rng=Random(topic.title),
    )
    if dealt is None:
        return
    yield SortSlide(
        step=Step.SORT,
        heading="Read the key words.",
        cue="Read each heading and its key word, and ask how they differ. Tap one to hear it.",
        headers=dealt.headers,
    )
    for number, card in enumerate(dealt.cards):
        yield SortSlide(
            step=Step.SORT,
            heading="Where does it go?",
            cue=f"Say “{card.word.text}”. Have a child tap its column, or go on to place it.",
            says=card.word.text,
            headers=dealt.headers,
            placed=dealt.cards[:number],
            card=card,
        )
    yield SortSlide(
        step=Step.SORT,
        heading="Read down each column.",
        cue="Ask what the words of each column have in common.",
        headers=dealt.headers,
        placed=dealt.cards,
    )


def _sentence(topic: Topic, lexicon: Lexicon) -> Iterator[Slide]:
    texts = topic.lesson.sentences if topic.lesson else [each.sentence for each in topic.words]
    sentences = [
        text
        for text in texts
        if _fits(text) and not any(is_blocked(word, lexicon) for word in _WORD.findall(text))
    ]
    if not sentences:
        return

    def untaught(text: str) -> int:
        words = () if topic.lesson else _WORD.findall(text)
        return sum(not topic.taught.allows(word) for word in words)

    text = min(sentences, key=untaught)
    lit = (
        word.start() + at
        for word in _WORD.finditer(text)
        for at in _pattern_letters(word[0], topic)
        if key_of(word[0]) not in topic.taught.whole_words or not topic.lesson
    )
    sentence = LitText(text, tuple(lit))
    cue = "Let the class read it in a whisper, and then aloud together."
    if untaught(text):
        cue = "Read it to the class first, since it has spellings that they have not been taught."
    yield SentenceSlide(step=Step.SENTENCE, heading="Read it.", cue=cue, sentence=sentence)
    yield SentenceSlide(
        step=Step.SENTENCE,
        heading="Listen and check.",
        cue="Read it once more together, as smoothly as talking.",
        says=text,
        sentence=sentence,
    )


def _fits(sentence: str) -> bool:
    return 0 < len(sentence) <= _LONGEST_SENTENCE


def _with_word_lit(sentence: str, word: str) -> LitText:
    found = re.search(rf"\b{re.escape(word)}\b", sentence, re.IGNORECASE)
    return LitText(sentence, tuple(range(*found.span())) if found else ())
