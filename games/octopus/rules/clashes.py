"""Keeps pairs of cards that spell something rude out of a built deck."""

from collections.abc import Sequence

from games.octopus.rules.decks import is_rude
from words.lexicon import Lexicon

Join = tuple[str, str]  # a blend and an ending

# Both lists are model-written. The dictionary blocks none of these, since a child who writes one
# is most likely misspelling. But a deck would lay it in front of a whole table.
_SLURS_AND_SLANG = {
    *("cack", "coc", "cok", "cuck", "dix", "fap", "feck"),
    *("gimp", "jew", "jiz", "mong", "poof", "poon", "thot"),
}
_DISTRACTING = {
    *("bong", "bum", "butt", "cox", "dink", "dong", "dope", "dumb", "gay", "git", "ho", "hoe"),
    *("hump", "kill", "kink", "muff", "nad", "nob", "pee", "poo", "poop", "puss", "slag", "sod"),
    *("spunk", "suck", "teat", "vape", "wang", "wee"),
}


def is_clash(blend: str, ending: str, lexicon: Lexicon) -> bool:
    """Say whether two cards may never be in one built deck."""
    return blend + ending in _SLURS_AND_SLANG or is_rude(blend, ending, lexicon)


def is_best_avoided(blend: str, ending: str, lexicon: Lexicon) -> bool:
    """Say whether two cards may share a deck only if the teacher's own words need both."""
    return blend + ending in _DISTRACTING or is_clash(blend, ending, lexicon)


def agreeing_with_first(joins: Sequence[Join], lexicon: Lexicon) -> list[Join]:
    """Leave out the words that clash with the first, which is usually the week's key word."""
    return [
        (blend, ending)
        for blend, ending in joins
        if not (is_clash(blend, joins[0][1], lexicon) or is_clash(joins[0][0], ending, lexicon))
    ]


def most_without_clash(joins: Sequence[Join], lexicon: Lexicon) -> list[Join]:
    """Return the largest set of these words whose cards never clash. Earlier words win a tie."""
    endings = {ending for _, ending in joins}
    barred = {
        blend: clashing
        for blend in dict(joins)
        if (clashing := {ending for ending in endings if is_clash(blend, ending, lexicon)})
    }
    best: list[Join] = []

    def search(kept: list[Join]) -> None:
        """Settle the first clash both ways: keep its blend, or else keep the endings."""
        nonlocal best
        if len(kept) <= len(best):
            return
        left = {ending for _, ending in kept}
        blend = next((its for its, _ in kept if not left.isdisjoint(barred.get(its, ()))), None)
        if blend is None:
            best = kept
            return
        ways = [j for j in kept if j[1] not in barred[blend]], [j for j in kept if j[0] != blend]
        for way in sorted(ways, key=lambda way: [join not in way for join in kept]):
            search(way)

    search(list(joins))
    return best
