"""The words that a session is set up with: a list, patterns, or cards of the teacher's own."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

import msgspec

from classrooms.models import Classroom, Teacher, WordList
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.services import lists_for
from games.chance import new_seed
from games.engine.activity import AnyGame
from games.engine.options import DeckEditor, Preview
from games.engine.protocol import (
    MAX_SEATS,
    AnyOptions,
)
from games.engine.tailoring import Goals
from words.entries import key_of
from words.lexicon import normalize
from words.skills import SKILLS

MAX_TEXT_LENGTH = 400
MAX_PATTERNS = 24
_PATTERN = re.compile(r"-?[a-z]{1,5}")


class WordChoice:
    """Apply the form's list, patterns and cards to `options`. With none, they stay as given."""

    def __init__(
        self,
        data: Mapping[str, Any],
        *,
        activity: AnyGame,
        options: AnyOptions,
        classroom: Classroom,
        teacher: Teacher,
    ) -> None:
        self.activity, self.options, self._data = activity, options, data
        self.lists = lists_for(classroom, teacher).select_related("classroom")
        self.seed = self._text("seed") or new_seed()[:8]  # so she plays the deck she saw
        self.focus = self._text("focus") if activity.deck else ""
        self.problem = ""
        self.preview: Preview | None = None
        self._lexicon = lexicon_for(classroom.pk)
        self._left_out: dict[str, str] = {}
        self.word_list = self._chosen_list()
        # The games have no capitals, but she reads her words as she wrote them.
        self._as_written = {key_of(w): w for w in (self.word_list.words if self.word_list else ())}
        self._words = tuple(self._as_written)
        self._tailor()
        self.is_tailored = self.options != options
        if activity.deck:
            self._edit_deck(activity.deck)

    @property
    def left_out(self) -> dict[str, list[str]]:
        """The words and patterns that the game cannot hold, grouped by reason."""
        by_reason = defaultdict(list)
        for name, reason in self._left_out.items():
            by_reason[reason].append(self._as_written.get(name, name))
        return dict(by_reason)

    @property
    def held(self) -> list[str]:
        """The chosen words and patterns that the game does hold."""
        patterns = self.word_list.skills if self.word_list else ()
        wished = (*(SKILLS[code].title for code in patterns), *self._words)
        return [self._as_written.get(name, name) for name in wished if name not in self._left_out]

    @property
    def warning(self) -> str:
        """What is left out, as text. The form sends it back to show that the teacher saw it."""
        return " ".join(self._left_out)

    @property
    def is_ready(self) -> bool:
        return not self.problem and self.warning in ("", self._data.get("warned"))

    def _text(self, name: str) -> str:
        return str(self._data.get(name, ""))[: MAX_TEXT_LENGTH + 1].strip()

    def _chosen_list(self) -> WordList | None:
        if not (wanted := self._text("list")):
            return None
        found = next((each for each in self.lists if str(each.pk) == wanted), None)
        if found is None:
            self.problem = "That list is no longer here. Choose another, or play with no list."
        return found

    def _tailor(self) -> None:
        patterns = [_as_pattern(piece) for piece in _split_items(self.focus)]
        if len(patterns) > MAX_PATTERNS or not all(map(_PATTERN.fullmatch, patterns)):
            self.problem = f"Type up to {MAX_PATTERNS} patterns of one to five letters each."
            return
        skills = [*(self.word_list.skills if self.word_list else ()), *patterns]
        if self.activity.tailor and (self._words or skills):
            goals = Goals(self._words, dict.fromkeys(skills, 1))
            tailored = self.activity.tailor(self.options, goals, self._lexicon, Random(self.seed))
            self.options = tailored.options
            for name, reason in tailored.left_out:
                is_skill = name in SKILLS and name not in self._words
                self._left_out[SKILLS[name].title if is_skill else name] = reason

    def _edit_deck(self, deck: DeckEditor) -> None:
        """Use the cards that the teacher typed. Untouched ones follow the other choices."""
        setup = self.activity.rules.set_up(self.options, MAX_SEATS)
        cards = {kind: tuple(getattr(setup, kind)) for kind in deck.kinds}
        texts = {kind: " ".join(cards[kind]) for kind in deck.kinds}
        self.offered = " / ".join(texts.values())
        typed = {kind: self._text(kind) for kind in deck.kinds}
        edited = {
            kind: tuple(p.strip("-") for p in _split_items(text)) for kind, text in typed.items()
        }
        offered_before = str(self._data.get("offered", ""))
        self.is_edited = offered_before not in ("", " / ".join(map(" ".join, edited.values())))
        if self.is_edited:
            cards, texts, self.offered = edited, typed, offered_before
            self.options = msgspec.structs.replace(self.options, **edited)
        self.cards = [(kind, label, texts[kind]) for kind, label in deck.kinds.items()]
        try:
            deck.check(cards)
        except ValueError as error:
            self.problem = str(error)
        else:
            self._preview_deck(deck, cards)

    def _preview_deck(self, deck: DeckEditor, cards: dict[str, tuple[str, ...]]) -> None:
        # The class knows the words on its own list.
        knowing = replace(self._lexicon, familiar=self._lexicon.familiar.union(self._words))
        self.preview = deck.preview(cards, knowing)
        made = {word for words in self.preview.words.values() for word in words}
        for word in self._words:
            if word in made:
                self._left_out.pop(word, None)
            else:
                self._left_out.setdefault(word, "These cards cannot make it.")


def _split_items(text: str) -> list[str]:
    return re.findall(r"[^\s,;]*[^\s,;-][^\s,;]*", re.sub("[–—_]", "-", normalize(text)))


def _as_pattern(piece: str) -> str:
    """Normalize a typed pattern. One that starts with a vowel is a family, and gets a dash."""
    piece = piece.rstrip("-")
    return f"-{piece}" if len(piece) > 1 and piece[0] in "aeiou" else piece
