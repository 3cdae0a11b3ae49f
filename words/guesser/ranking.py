"""Ranks words by how likely a child is to mean each, and then to write what she wrote."""

import re
import unicodedata

from words.guesser.channel import Channel
from words.guesser.pod import fit
from words.guesser.vocabulary import Entry, shortlist
from words.lexicon import Lexicon, Verdict, normalize, standard_lexicon

LONGEST = 24  # characters

# Common words are written more often, but also known better, so frequency counts for less than
# its face value. In a game she picks a word to suit her peas, and it counts for still less.
_FREQUENCY_POWER = 0.7
_FREQUENCY_POWER_IN_PLAY = 0.4
_FAMILIAR = 2.0
_FAVORED = 10.0
_FAMILIAR_ZIPF = 2.8  # at least: adults seldom write of tadpoles
_HIGHEST_ZIPF = 5.5  # the commonest words are the first to be learned
_EACH_LETTER = 1.3  # long words are misspelled more often
_FAR_FETCHED = 0.02  # a word is no guess if it fits worse than this for each letter written


def guesses(
    written: str,
    *,
    lexicon: Lexicon | None = None,
    beneath: str = "",
    hand: str = "",
    favored: frozenset[str] = frozenset(),
    most: int = 3,
) -> list[str]:
    """Return up to `most` words that a child may have meant, the likeliest first.

    In Pea Pods, `beneath` is the word that was on the pod and `hand` her peas before the play.
    With either of them, only familiar words are offered. `favored` are the words that she is
    learning this week, which are likelier, and count as familiar.
    """
    if most < 1 or max(len(written), len(beneath), len(hand)) > LONGEST:
        return []
    lexicon = lexicon or standard_lexicon()
    in_play = bool(beneath or hand)
    letters, beneath, hand = _letters(written), _letters(beneath), _letters(hand)
    if not letters:
        return []

    channel = Channel(letters)
    scored = []
    for entry in shortlist(letters, lexicon):
        word = entry.word
        if word in (normalize(written), beneath) or not _may_offer(
            word, lexicon, in_play and word not in favored
        ):
            continue
        probability = channel.probability(entry.parts.split())
        if probability < _FAR_FETCHED ** (len(letters) + 1):
            continue
        if in_play:
            probability *= fit(word, letters, beneath=beneath, hand=hand)
        if word in favored:
            probability *= _FAVORED
        scored.append((-probability * _prior(entry, lexicon, in_play), word))
    return list(dict.fromkeys(word for _, word in sorted(scored)))[:most]


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", text).lower())[:LONGEST]


def _may_offer(word: str, lexicon: Lexicon, only_familiar: bool) -> bool:
    return (not only_familiar or lexicon.is_familiar(word)) and lexicon.check(word) is Verdict.OK


def _prior(entry: Entry, lexicon: Lexicon, in_play: bool) -> float:
    known = entry.word in lexicon.familiar or entry.word in lexicon.accepted
    zipf = min(max(entry.zipf, _FAMILIAR_ZIPF if known else 0), _HIGHEST_ZIPF)
    power = _FREQUENCY_POWER_IN_PLAY if in_play else _FREQUENCY_POWER
    return 10 ** (power * zipf) * _EACH_LETTER ** len(entry.word) * (_FAMILIAR if known else 1)
