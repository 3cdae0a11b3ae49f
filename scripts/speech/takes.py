"""How each take of a text is spoken, and which texts are owed one."""

from dataclasses import dataclass

from speech.clip_store import ClipStore
from speech.lines import Group
from words.speech import ALONE, WORD_FIRST, WORD_LAST, WORDINGS


@dataclass(frozen=True)
class Manner:
    """Kokoro says the same input in the same way, so each take changes something."""

    speed: float  # below 1 is slower
    lead: int  # frames of silence before the speech, at 40 a second
    last: int = 12  # the most frames for the last sound
    ending: str = "."  # a word's punctuation
    wording: str = ALONE


# A word that ends an utterance is drawn out, and its vowel drifts. One that comes first is crisper.
WORD_MANNERS = (
    Manner(0.9, 14, last=8),
    Manner(1.0, 16, ending="!"),
    Manner(0.9, 11, last=8, wording=WORD_LAST),
    Manner(0.9, 14, wording=WORD_FIRST),
    Manner(0.9, 14, last=6),
    Manner(0.85, 15, wording=WORD_FIRST),
    Manner(1.0, 17, wording=WORD_FIRST),
    Manner(0.95, 13, last=6, ending="!", wording=WORD_LAST),
    Manner(0.75, 13, ending="!", wording=WORD_FIRST),
    Manner(0.8, 12, last=6, ending="!"),
    Manner(0.8, 11, wording=WORD_LAST),
    Manner(1.05, 15, ending="!", wording=WORD_FIRST),
)
SENTENCE_MANNERS = (
    *(Manner(0.88, 13), Manner(0.97, 17), Manner(0.8, 15), Manner(0.9, 19)),
    *(Manner(1.05, 16), Manner(0.75, 12), Manner(0.85, 16), Manner(1.0, 20)),
    *(Manner(0.7, 17), Manner(0.93, 11), Manner(1.1, 19), Manner(0.8, 21)),
)


@dataclass(frozen=True)
class Take:
    text: str
    manner: Manner
    group: Group

    @property
    def spoken(self) -> str:
        """What is said, which is the text under which the clip is stored."""
        return self.manner.wording.format(self.text)


def forms_of(text: str, group: Group) -> tuple[str, ...]:
    return tuple(wording.format(text) for wording in WORDINGS) if group.is_words else (text,)


def is_recorded(text: str, group: Group, store: ClipStore) -> bool:
    return any(store.row(form).file for form in forms_of(text, group))


def next_takes(group: Group, store: ClipStore, most: int) -> list[Take]:
    """The next take of each text that has no clip, and has had fewer than `most`."""
    manners = WORD_MANNERS if group.is_words else SENTENCE_MANNERS
    tried = {
        text: sum(store.row(form).takes for form in forms_of(text, group))
        for text in group.texts
        if not is_recorded(text, group, store)
    }
    return [Take(text, manners[count], group) for text, count in tried.items() if count < most]
