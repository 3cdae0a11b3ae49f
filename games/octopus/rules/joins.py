"""Words as the two cards that make them."""

import re
from collections import Counter
from functools import lru_cache

from games.octopus.rules.decks import ENDING
from games.octopus.rules.setup import BLENDS

STARTS = (
    *BLENDS,
    *("ch", "sh", "th", "wh", "ph", "kn", "wr", "qu", "dw"),
    *("scr", "shr", "spl", "spr", "squ", "str", "thr", "sch"),
)
_LONGEST_FIRST = sorted(STARTS, key=len, reverse=True)
_C = "[b-df-hj-np-tv-xz]"
_ONE_SYLLABLE = re.compile(rf"(?:s?qu|{_C}+)(y|[aeiou]{{1,2}}(?:{_C}+|y|{_C}?e|[dn]ge|o))")
_FEWEST_IN_A_FAMILY = 4

Join = tuple[str, str]  # a blend and an ending


def join_of(word: str) -> Join | None:
    for blend in _LONGEST_FIRST:
        if word.startswith(blend) and ENDING.fullmatch(ending := word[len(blend) :]):
            return blend, ending
    return None


@lru_cache(maxsize=4)
def familiar_joins(familiar: frozenset[str]) -> tuple[Join, ...]:
    """Words of one syllable whose ending is a word family. Those of "cats" and "cried" are none."""
    short = {
        word: found[1]
        for word in sorted(familiar)
        if (found := _ONE_SYLLABLE.fullmatch(word))
        and not (word.endswith("s") and word[:-1] in familiar)
        and not word.endswith("ied")
    }
    members = Counter(short.values())
    joins = filter(None, map(join_of, short))
    return tuple(join for join in joins if members[join[1]] >= _FEWEST_IN_A_FAMILY)
