"""What a class hears for a word or a sentence: its teacher's recording, or else a built-in clip."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from django.templatetags.static import static
from django.urls import reverse

from classrooms.models import Recording
from classrooms.tokens import hashed
from classrooms.word_lists.recordings import Kind
from words.dictation import Line, Script, sounds_like_another
from words.lists import CheckWord, sentence_for


@dataclass(frozen=True)
class Voice:
    """One classroom's recordings. With none, it is the built-in voice."""

    tokens: Mapping[str, str] = field(default_factory=dict)  # by the key of their text

    @property
    def version(self) -> str:
        """A name that changes whenever a recording does. It is empty while there are none."""
        return hashed(" ".join(sorted(self.tokens.values())))[:16] if self.tokens else ""

    def own_address(self, key: str) -> str:
        return reverse("recording", args=[self.tokens[key]]) if key in self.tokens else ""

    def address_of(self, line: Line | None) -> str:
        """Return the address of the clip to play, or "" if there is none."""
        if line is None:
            return ""
        return self.own_address(line.key) or (static(line.clip) if line.clip else "")

    def can_say(self, entry: str) -> bool:
        return bool(self.address_of(Line.of_word(entry)))

    def dictation(self, script: Script | None) -> list[str]:
        """Return the addresses to play in turn: word, sentence, word, or the word alone."""
        if script is None or not (word := self.address_of(script.word)):
            return []
        sentence = self.address_of(script.sentence)
        return [word, sentence, word] if sentence else [word]


BUILT_IN = Voice()


def voice_of(classroom_id: int) -> Voice:
    recordings = Recording.objects.filter(classroom=classroom_id).order_by()
    return Voice(dict(recordings.values_list("key", "token")))


@lru_cache(maxsize=128)
def voice_at(classroom_id: int, version: str) -> Voice:
    """Return `voice_of` for live screens, which know its version and so need no query."""
    return voice_of(classroom_id) if version else BUILT_IN


@dataclass(frozen=True)
class ShownLine:
    """A word or a sentence on a teacher's page, with what tablets would play for it."""

    kind: Kind
    text: str
    address: str
    token: str  # of her own recording, if there is one

    @classmethod
    def of(cls, kind: Kind, text: str, voice: Voice) -> "ShownLine":
        line = Line.of_word(text) if kind is Kind.WORD else Line.of_sentence(text)
        return cls(kind, text, voice.address_of(line), voice.tokens.get(line.key, ""))


@dataclass(frozen=True)
class ShownEntry:
    word: ShownLine
    sentence: ShownLine | None

    @property
    def is_silent(self) -> bool:
        return not self.word.address

    @property
    def lacks_her_sentence(self) -> bool:
        """Whether she wrote a sentence, and tablets cannot say it."""
        if self.sentence is None or self.sentence.address:
            return False
        return self.sentence.text != sentence_for(self.word.text)

    @property
    def is_unclear(self) -> bool:
        """Whether it sounds like another word, and no spoken sentence tells them apart."""
        is_told = self.sentence is not None and bool(self.sentence.address)
        return not is_told and sounds_like_another(self.word.text)


def shown_entries(words: Iterable[CheckWord], voice: Voice) -> list[ShownEntry]:
    return [
        ShownEntry(
            ShownLine.of(Kind.WORD, each.word, voice),
            ShownLine.of(Kind.SENTENCE, each.sentence, voice) if each.sentence else None,
        )
        for each in words
    ]


@dataclass(frozen=True)
class Gaps:
    """The entries that tablets could not dictate in full, for a set-up page to offer to record."""

    entries: list[ShownEntry]

    @classmethod
    def of(cls, words: Iterable[CheckWord], classroom_id: int) -> "Gaps":
        shown = shown_entries(words, voice_of(classroom_id))
        return cls([e for e in shown if e.is_silent or e.lacks_her_sentence or e.is_unclear])

    @property
    def silent(self) -> list[str]:
        return [each.word.text for each in self.entries if each.is_silent]

    @property
    def without_sentence(self) -> list[str]:
        return [each.word.text for each in self.entries if each.lacks_her_sentence]

    @property
    def unclear(self) -> list[str]:
        return [each.word.text for each in self.entries if each.is_unclear]

    @property
    def warnings(self) -> list[str]:
        """The entries that she may go on with. A form sends them back to show that she saw them."""
        return list(dict.fromkeys(self.without_sentence + self.unclear))
