"""Attributes that make an element speak when it is tapped. static/js/sound.js does the speaking."""

from functools import lru_cache

from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from words.meanings import meaning_of
from words.speech import meaning_line, recording_of, word_line


@lru_cache(maxsize=512)
def say(text: str) -> SafeString:
    return _attributes({"say": text, "clip": _clip(text)})


@lru_cache(maxsize=2048)
def hear(word: str, checked: bool = True) -> SafeString:
    """A recording or a meaning would tell a challenger that an unchecked word is a real one."""
    if not checked:
        return _attributes({"say": word})
    attributes = {"word": word}
    if meaning := meaning_of(word):
        attributes |= {
            "meaning": meaning.meaning,
            "sentence": meaning.sentence,
            "meaning-clip": _clip(meaning_line(meaning)),
        }
    return format_html("{} {}", say(word_line(word)), _attributes(attributes))


def _clip(text: str) -> str:
    recording = recording_of(text)
    return static(recording) if recording else ""


def _attributes(data: dict[str, str]) -> SafeString:
    return format_html_join(" ", 'data-{}="{}"', (item for item in data.items() if item[1]))
