"""Chooses a simulated child's moves from a screen: mostly words, sometimes mistakes."""

from collections import Counter
from functools import cache
from random import Random

from bench.screens import Fields, Screen, fields_of
from games.peas.rules.placements import placed_over
from words.lexicon import Verdict, standard_lexicon

MISTAKES = 0.2

Tap = tuple[str, Fields]  # a path below the page's own, and what is posted to it


def taps_for(screen: Screen, rng: Random) -> list[Tap]:
    """Return the taps to make in order. Should the rules refuse one move, the next is tried."""
    if screen.mend_step:
        return [_mend(screen, rng)]
    taps: list[Tap] = []
    for move in moves_for(screen, rng):
        taps += [*(("draft", draft) for draft in drafts_before(move)), ("move", move)]
    return taps


def moves_for(screen: Screen, rng: Random) -> list[Fields]:
    """Return moves to try in order, or none while others play. Only the last is sure to pass."""
    if screen.moves("build"):
        return [*_builds(screen, rng), {"type": "cant-go"}]
    if spaces := screen.moves("go"):
        rng.shuffle(spaces)
        return [
            max(spaces, key=lambda space: ", with" in space[1] and "no blends" not in space[1])[0]
        ]
    if letting_go := screen.element("put-back"):
        give_up = screen.moves("give-back" if "give-back" in letting_go["hx-vals"] else "put-back")
        return [*_joins(screen, rng), give_up[-1][0]]
    for kind in ("ate-peas", "spin", "take", "pick"):
        if buttons := screen.moves(kind):
            return [rng.choice(buttons)[0]]
    return []


def drafts_before(move: Fields) -> list[Fields]:
    """Return the drafts that a page saves on the way to a move: one for each pea that is laid."""
    letters = move.get("letters", "")
    laid = [place for place, letter in enumerate(letters) if letter.isupper()]
    return [{**move, "letters": letters[: place + 1]} for place in laid[:-1]] + [move] * bool(laid)


def word_of(move: Fields) -> str:
    is_build = move["type"] == "build"
    return str(move["letters"].lower() if is_build else move["blend"] + move["ending"])


def is_word(text: str) -> bool:
    return standard_lexicon().check(text) is Verdict.OK


def _mend(screen: Screen, rng: Random) -> Tap:
    """Choose the word that was meant, or fill its boxes: by the glow, or else by guessing."""
    if (done := screen.element("mend-done")) is None:
        buttons = screen.having("hx-post=")
        choices = [each for each in buttons if each["hx-post"].endswith("/mend/word/")]
        return "mend/word", fields_of(rng.choice(choices))
    letters = "".join(
        box["data-letters"] or box.get("data-hint") or rng.choice(screen.values("data-tile"))
        for box in screen.having("data-letters=")
    )
    return "mend/tiles", {**fields_of(done), "letters": letters}


def _builds(screen: Screen, rng: Random) -> list[Fields]:
    [beneath], hand = screen.values("data-beneath"), screen.values("data-letter")
    found = []
    if rng.random() < MISTAKES and len(hand) > 1:
        found.append((beneath + "".join(rng.sample(hand, 2)).upper(), 0))
    letters, peas = set(beneath).union(hand), Counter(hand)
    words = [word for word in _short_words() if letters.issuperset(word)]
    rng.shuffle(words)
    for word in words:
        for start in range(len(word) - len(beneath) + 1 if beneath else 1):
            placement = placed_over(word, beneath, start)
            keeps_one = not beneath or not placement.letters.isupper()
            if keeps_one and placement.peas and Counter(placement.peas) <= peas:
                found.append((placement.letters, start))
        if len(found) > 2:
            break
    return [
        {"type": "build", "letters": letters, "start": start, "beneath": beneath}
        for letters, start in found
    ]


def _joins(screen: Screen, rng: Random) -> list[Fields]:
    joins = [
        {**fields, "blend": blend}
        for blend in screen.values("data-blend")
        for fields, _ in screen.moves("join")
    ]
    rng.shuffle(joins)
    guesses = joins[:1] if rng.random() < MISTAKES else []
    return [*guesses, *(join for join in joins if is_word(word_of(join)))]


@cache
def _short_words() -> list[str]:
    familiar = standard_lexicon().familiar
    return sorted(word for word in familiar if 2 <= len(word) <= 5 and word.isalpha())
