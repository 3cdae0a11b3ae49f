"""Cut a word into the letter groups that spell its sounds: sh-i-p, n-igh-t."""

import re
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from words.sounds import VOWEL_SOUNDS, Sounds

_TABLE = """
b B, c K, c S, d D, f F, g G, g JH, h HH, j JH, k K, l L, m M, n N, p P, r R, s S, s Z, t T, v V,
w W, x K S, x G Z,
y Y, z Z, qu K W, bb B, cc K, dd D, ff F, gg G, ll L, mm M, nn N, pp P, rr R, ss S,
tt T, zz Z, ck K, sh SH, ch CH, th TH, th DH, wh W, ph F, ng NG, nk NG K, tch CH, dge JH, dg JH,
kn N, wr R, gn N, mb M, le AH L, a AE, e EH, i IH, o AA, o AO, u AH, a EY, e IY, i AY, o OW, u UW,
u Y UW, y AY, y IY, ai EY, ay EY, ee IY, ea IY, ey IY, ie AY, ie IY, igh AY, oa OW, oe OW, ow OW,
ue UW, ue Y UW, ui UW, ar AA R, er ER, ir ER, or AO R, ur ER, air EH R, are EH R, ear IH R,
ear IY R, eer IH R, eer IY R, oar AO R, ore AO R, ire AY ER, ire AY R, oi OY, oy OY, ou AW, ow AW,
oo UW, oo UH, aw AO, aw AA, au AO, au AA, ew UW, ew Y UW
"""
REGULAR = frozenset(
    (letters, tuple(sounds)) for letters, *sounds in map(str.split, _TABLE.split(","))
)
_VOWEL_LETTERS = re.compile(r"[aeiouy]+(?:gh|w|r)?")
_SILENT_E = re.compile(r"(?<=[^aeiou])e(?![aeiouy])")
_SILENCE = (2, "e", ())


class Grapheme(NamedTuple):
    letters: str
    sounds: Sounds
    start: int

    @property
    def span(self) -> tuple[int, ...]:
        return tuple(range(self.start, self.start + len(self.letters)))

    @property
    def is_regular(self) -> bool:
        return (self.letters, self.sounds) in REGULAR

    @property
    def is_vowel(self) -> bool:
        return not VOWEL_SOUNDS.isdisjoint(self.sounds)

    @property
    def is_silent_e(self) -> bool:
        return self.letters == "e" and not self.sounds


def _oddness(grapheme: Grapheme) -> int | None:
    """Say how unusual a spelling is, or None if those letters cannot spell those sounds."""
    letters, sounds, _ = grapheme
    if grapheme.is_regular:
        return 1
    if (letters, sounds) == ("re", ("ER",)):  # centre
        return 5
    if grapheme.is_vowel:
        if not _VOWEL_LETTERS.fullmatch(letters) or (letters[-1] == "r") != (sounds[-1] == "ER"):
            return 20 * len(sounds) if len(letters) == 1 else None
        return 5 * len(sounds)
    if letters in ("ch", "gh", "wh", "th", "ti", "ci", "si", "ss") and len(sounds) == 1:
        return 5
    if len(letters) == 1:
        return 20 if letters in "aeiou" else 6 + 6 * (len(sounds) == 2)
    return None


@lru_cache(maxsize=2048)
def _ways(letters: str, sounds: Sounds) -> tuple[tuple[int, str, Sounds], ...]:
    """Return how the first of these letters can spell the first of these sounds, with the cost."""
    return tuple(
        (cost, letters[:size], sounds[:said])
        for size in range(1, len(letters) + 1)
        for said in range(len(sounds) + 1)
        if (cost := _oddness(Grapheme(letters[:size], sounds[:said], 0)))
    )


def split(word: str, sounds: Sounds) -> tuple[Grapheme, ...]:
    """Return the least unusual way in which the letters spell the sounds, or () if none."""
    paths: list[tuple[int, tuple[Grapheme, ...], int, int]] = [(0, (), 0, 0)]
    reached = set()
    while paths:
        so_far, path, at, heard = heappop(paths)
        if (at, heard) == (len(word), len(sounds)):
            return path
        if (at, heard) in reached:
            continue
        reached.add((at, heard))
        ways = _ways(word[at : at + 4], sounds[heard : heard + 2])
        for cost, letters, said in (*ways, _SILENCE) if _SILENT_E.match(word, at) else ways:
            longer = (*path, Grapheme(letters, said, at))
            heappush(paths, (so_far + cost, longer, at + len(letters), heard + len(said)))
    return ()
