"""Reads a screen's HTML as far as playing needs. Patterns, as a parser would be the bottleneck."""

import html
import json
import re
from functools import cached_property
from math import inf
from typing import Any

Element = dict[str, str]
Fields = dict[str, Any]

_ATTRIBUTE = re.compile(r'\s([\w-]+)(?:="([^"]*)")?')
_VERSION = re.compile(r'data-version="(\d+)"')


class Screen:
    def __init__(self, text: str) -> None:
        self.text = text
        if (version := _VERSION.search(text)) is None:
            raise ValueError(f"This is no screen: {text[:300]}")
        self.version = int(version[1])

    @cached_property
    def token(self) -> str:
        return html.unescape(self.text.partition(' data-token="')[2].partition('"')[0])

    @cached_property
    def moment(self) -> str:
        """`game:phase`, or "" away from a table. Unlike `phase`, a mend does not hide it."""
        return ":".join(self.token.split(":")[:2])

    @property
    def game(self) -> str:
        return self.token.partition(":")[0]

    @cached_property
    def mend_step(self) -> str:
        """What names the step of a mend that is on show, or "" if none is."""
        return self.having('id="mend-')[0]["id"] if self.phase == "mend" else ""

    @cached_property
    def refresh_seconds(self) -> float:
        """How often its page polls even while the stream is well."""
        return float(next(iter(self.values("data-refresh")), inf))

    @cached_property
    def phase(self) -> str:
        return self.values("data-phase")[0]

    def having(self, marker: str) -> list[Element]:
        """The attributes of each element whose tag holds `marker`."""
        found = []
        for match in re.finditer(re.escape(marker), self.text):
            if not self.text[match.start() - 1].isspace():
                continue
            start = self.text.rfind("<", 0, match.start())
            tag = self.text[start : self.text.find(">", match.start())]
            found.append({name: html.unescape(value) for name, value in _ATTRIBUTE.findall(tag)})
        return found

    def element(self, name: str) -> Element | None:
        return next(iter(self.having(f'id="{name}"')), None)

    def values(self, attribute: str) -> list[str]:
        return [element[attribute] for element in self.having(f"{attribute}=")]

    def moves(self, kind: str) -> list[tuple[Fields, str]]:
        """The fields and the label of each button that makes this kind of move."""
        buttons = [
            (fields_of(each), each.get("aria-label", "")) for each in self.having("data-move")
        ]
        return [(fields, label) for fields, label in buttons if fields["type"] == kind]

    @cached_property
    def is_paused(self) -> bool:
        return self.element("paused") is not None

    @property
    def is_over(self) -> bool:
        return 'id="result"' in self.text

    @property
    def seconds_left(self) -> float:
        return float(self.values("data-left")[0])

    @property
    def notice(self) -> str:
        """The notice that only the sender of a request was shown."""
        return self.text.partition('id="response-notice"')[2]


def fields_of(button: Element) -> Fields:
    return dict(json.loads(button.get("hx-vals", "{}")))
