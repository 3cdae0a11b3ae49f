"""Cut a contraction into its first word and its ending: did and n't."""

import re
from typing import NamedTuple

from words.features.bases import Base
from words.features.targets import Target
from words.skills import Feature
from words.sounds import sounds_of

_CONTRACTION = re.compile(r"([a-z]+?)(n't|'(?:s|ll|re|ve|m|d))")
# After any other word, 's may show owning.
TAKES_IS = ("he", "she", "it", "that", "there", "here", "what", "where", "who", "how", "let")
_CHANGED = ("can't", "don't", "won't")  # the n is heard in the first word


class Contraction(NamedTuple):
    first: str
    base: Base | None  # where the first word is not said as it is alone
    ending: Target | None  # none for a possessive


def as_contraction(word: str) -> Contraction | None:
    found = _CONTRACTION.fullmatch(word)
    if not found:
        return None
    first, ending = found.groups()
    base = None
    if word in _CHANGED:
        first = word[:3]
        base = Base(first, sounds_of(word)[0][:3])
    target = Target(Feature.CONTRACTION, ending, tuple(range(len(first), len(word))))
    return Contraction(first, base, target if ending != "'s" or first in TAKES_IS else None)
