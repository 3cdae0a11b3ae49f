"""Records takes of one text, until the recognizer hears one rightly."""

from dataclasses import dataclass
from itertools import cycle

from speech.judge import Judge
from speech.lines import Group
from speech.recognizer import Recognizer
from speech.voice import Voice

# Each take's stretch (above 1 is slower) and noise. Slow comes first, for young listeners.
SENTENCE_SETTINGS = ((1.15, 0.33), (1.05, 0.33), (1.25, 0.5), (1.1, 0.1), (1.0, 0.67), (1.3, 0.33))
WORD_SETTINGS = ((1.3, 0.33), (1.15, 0.67), (1.1, 0.33), (1.4, 0.5), (1.0, 0.67))


@dataclass(frozen=True)
class Outcome:
    clip: bytes | None
    takes: int
    heard: str  # in the last take


def _with_last_word_set_off(text: str) -> str:
    carrier, _, word = text.rstrip(".").rpartition(" ")
    return f"{carrier}: {word}!"


class Recorder:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._voice = Voice()
        self._recognizer = Recognizer("openai/whisper-small")
        # A weaker listener mishears more, as a child in a noisy room will. It can only veto.
        self._second_listener = Recognizer("openai/whisper-base")

    def record(self, text: str, group: Group) -> Outcome:
        # Punctuation changes the delivery and not the words, so it varies from take to take too.
        scripts = cycle((_with_last_word_set_off(text), text) if group.one_word else (text,))
        settings = cycle(WORD_SETTINGS if group.one_word else SENTENCE_SETTINGS)
        heard = ""
        for take in range(1, group.takes + 1):
            stretch, noise = next(settings)
            clip = self._voice.say(next(scripts), stretch=stretch, noise=noise, kbps=group.kbps)
            heard = self._recognizer.hear(clip)
            if self._judge.is_right(text, heard):
                heard = self._second_listener.hear(clip)
                if not self._judge.is_rude(heard):
                    return Outcome(clip, take, heard)
        return Outcome(None, group.takes, heard)
