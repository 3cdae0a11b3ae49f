"""The words that a session is set up with: a week, a list, patterns, or her own cards."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any

import msgspec

from classrooms.models import Classroom, Group, Teacher, WordList
from classrooms.weeks.this_week import ThisWeek, week_of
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
from games.models import GameSession
from games.planning import week_games
from games.planning.week_games import Deal
from games.sessions import lifecycle
from words.entries import key_of
from words.lexicon import normalize
from words.skills import SKILLS

MAX_TEXT_LENGTH = 400
MAX_PATTERNS = 24
EACH_GROUPS_WEEK = "weeks"  # a value of the form's `list`, as are "week-ID" and a list's id
_PATTERN = re.compile(r"-?[a-z]{1,5}")


class WordChoice:
    """Apply the form's words, patterns and cards to `options`. With none, they stay as given."""

    def __init__(
        self,
        data: Mapping[str, Any],
        *,
        activity: AnyGame,
        options: AnyOptions,
        classroom: Classroom,
        teacher: Teacher,
        group: Group | None = None,
    ) -> None:
        self.activity, self.options, self._data = activity, options, data
        self.lists = lists_for(classroom, teacher).select_related("classroom")
        self.seed = self._text("seed") or new_seed()[:8]  # so she plays the deck she saw
        self.focus = self._text("focus") if activity.deck else ""
        self.problem = ""
        self.preview: Preview | None = None
        self._lexicon = lexicon_for(classroom.pk)
        self._left_out: dict[str, str] = {}
        self.classroom, self.group, self.groups = classroom, group, list(classroom.groups.all())
        self.weeks = {f"week-{w.group.pk}": w for w in map(week_of, self.groups) if w.is_planned}
        self.source = self._source()
        self.week: ThisWeek | None = self.weeks.get(self.source)
        self.deals: list[Deal] = []
        self.word_list = None if self.week or self.is_for_each_group else self._chosen_list()
        # The games have no capitals, but she reads her words as she wrote them.
        self._as_written = {key_of(word): word for word in self._chosen_words()}
        self._words = tuple(self._as_written)
        self.is_edited = False
        if self.is_for_each_group:
            self.deals = week_games.deal_each_group(activity, options, classroom, Random(self.seed))
        elif self.week and not self.focus:
            self._deal(self.week)
        else:
            self._tailor()
        self.is_tailored = self.is_for_each_group or self.options != options
        if self.has_deck and activity.deck:
            self._edit_deck(activity.deck)

    @property
    def is_for_each_group(self) -> bool:
        return self.source == EACH_GROUPS_WEEK

    @property
    def has_deck(self) -> bool:
        """Whether there is one deck, which she can edit."""
        return self.activity.deck is not None and not self.is_for_each_group

    @property
    def explanations(self) -> list[tuple[Deal, str]]:
        """How each deal differs from its week, unless `left_out` tells that."""
        deals = (each for each in self.deals if self.is_for_each_group or not each.suits)
        return [(each, each.explanation(self.activity)) for each in deals]

    def open(self, *, now: datetime, **choices: Any) -> GameSession:
        """Open a session with these words. `choices` are further arguments of `open_session`."""
        if self.is_for_each_group:
            rng = Random(self.seed)
            return week_games.open_dealt(self.activity, self.deals, rng, now=now, **choices)
        return lifecycle.open_session(
            classroom=self.classroom,
            game=self.activity.code,
            options=self.options,
            now=now,
            **choices,
        )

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

    def _source(self) -> str:
        """Return the chosen words' value. Where one group plays, each group's week is its own."""
        source, playing = self._text("list"), [self.group] if self.group else self.groups
        if source == EACH_GROUPS_WEEK and len(playing) == 1:
            return its if (its := f"week-{playing[0].pk}") in self.weeks else ""
        return source

    def _chosen_words(self) -> list[str]:
        if self.week:
            return [each.word for each in self.week.words]
        return self.word_list.words if self.word_list else []

    def _deal(self, week: ThisWeek) -> None:
        dealt = week_games.deal(self.activity, self.options, week, Random(self.seed))
        self.deals, self.options = [dealt], dealt.options
        self._left_out = {key_of(word): reason for word, reason in dealt.left_out.items()}
        if not dealt.suits:
            self._words = tuple(self.activity.words_on_show(dealt.options))

    def _chosen_list(self) -> WordList | None:
        if not self.source:
            return None
        found = next((each for each in self.lists if str(each.pk) == self.source), None)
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
