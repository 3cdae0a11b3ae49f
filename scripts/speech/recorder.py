"""Records takes, and passes those that the recognizer hears rightly."""

import json
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from speech.judge import Judge
from speech.pronouncer import Entry, Pronouncer, Unpronounceable
from speech.recognizer import Recognizer
from speech.takes import Take
from speech.voice import Voice
from words.speech import ALONE, WORD_FIRST, WORD_LAST

WORDING_PHONEMES = {ALONE: "{}", WORD_LAST: "ðə wˈɜɹd ɪz, {}", WORD_FIRST: "{} ɪz ðə wˈɜɹd"}


@dataclass(frozen=True)
class Outcome:
    clip: bytes | None  # None unless the take passed
    heard: str


def misaki_entries() -> dict[str, Entry]:
    """Read misaki's dictionaries as files. Importing it would need spaCy."""
    entries: dict[str, Entry] = {}
    for name in ("us_silver.json", "us_gold.json"):
        file = distribution("misaki").locate_file(f"misaki/data/{name}")
        entries |= json.loads(Path(str(file)).read_bytes())
    return entries


class Recorder:
    def __init__(self, judge: Judge, voice_file: Path) -> None:
        self._judge = judge
        self._pronouncer = Pronouncer(misaki_entries())
        self._voice = Voice(voice_file)
        self._recognizer = Recognizer("openai/whisper-small.en")
        # A weaker listener mishears more, as a child in a noisy room will. It can only veto.
        self._second_listener = Recognizer("openai/whisper-base.en")

    def record(self, takes: list[Take]) -> list[Outcome]:
        outcomes, clips = {}, {}
        for place, take in enumerate(takes):
            try:
                clips[place] = self._say(take)
            except Unpronounceable as word:
                outcomes[place] = Outcome(None, f"(no dictionary has {word})")
        for place, heard in zip(list(clips), self._recognizer.hear([*clips.values()]), strict=True):
            if not self._judge.is_right(takes[place].spoken, heard):
                outcomes[place] = Outcome(None, heard)
                del clips[place]
        for place, heard in zip(clips, self._second_listener.hear([*clips.values()]), strict=True):
            outcomes[place] = Outcome(None if self._judge.is_rude(heard) else clips[place], heard)
        return [outcomes[place] for place in range(len(takes))]

    def _say(self, take: Take) -> bytes:
        manner = take.manner
        if take.group.is_words:
            word = self._pronouncer.alone(take.text)
            phonemes = WORDING_PHONEMES[manner.wording].format(word) + manner.ending
        else:
            phonemes = self._pronouncer.sentence(take.text)
        return self._voice.say(phonemes, manner, take.group.kbps)
