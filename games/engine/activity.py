"""What a game offers to children who are waiting."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from games.engine.protocol import Try
from words.lexicon import Lexicon


@dataclass(frozen=True)
class Practice:
    question: Callable[[Any, Lexicon, Random], Any]  # from a set-up; LookupError if it has none
    answer: Callable[[Any, int, str], Try]  # a question, a seat and its choice; or a Refusal
