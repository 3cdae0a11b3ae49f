"""What the pod and the peas in hand say about the word that a child meant."""

from collections import Counter

_PEA_LACKING = 0.1
_POD_IGNORED = 0.02  # the word keeps no letter of the pod's (P8)
_LETTER_LEFT_OVER = 0.05  # the word is too short to cover the pod's

# A child who lacks a pea makes do with one that can have its sound.
_STAND_INS = {"c": "ks", "k": "c", "s": "c", "z": "s", "x": "s", "q": "kc", "j": "g", "y": "ie"}


def fit(word: str, written: str, *, beneath: str, hand: str) -> float:
    """Return 1 if she could have built `word`, and less the further it was out of her reach.

    It is never 0: she may think that the word has other letters than it does.
    """
    peas = Counter(hand)
    starts = range(min(0, len(word) - len(beneath)), max(0, len(word) - len(beneath)) + 1)
    best = max(_fit_at(start, word, written, beneath, peas) for start in starts)
    return best * _LETTER_LEFT_OVER ** max(0, len(beneath) - len(word))


def _fit_at(start: int, word: str, written: str, beneath: str, peas: Counter[str]) -> float:
    under = dict(enumerate(beneath, start))
    needed = Counter(letter for at, letter in enumerate(word) if under.get(at) != letter)
    lacking = sum(
        count for letter, count in (needed - peas).items() if not _made_do(letter, word, written)
    )
    ignores_pod = bool(beneath) and needed.total() == len(word)
    return _PEA_LACKING**lacking * (_POD_IGNORED if ignores_pod else 1.0)


def _made_do(letter: str, word: str, written: str) -> bool:
    """Say whether she wrote the letter's sound another way: kat for cat, bel, duk."""
    if written.count(letter) >= word.count(letter):
        return False
    if letter * 2 in word or (letter in "ck" and "ck" in word):
        return True
    return any(written.count(other) > word.count(other) for other in _STAND_INS.get(letter, ""))
