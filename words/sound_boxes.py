"""Cut an entry into sound boxes, choose the tiles to fill them with, and find a miss's wrong boxes.

A box holds the letters of one sound: sh-i-p, s-t-o-p, n-igh-t. What the lessons teach as a unit
has one box too: x, qu, nk, -le, -ed, -tion. A silent letter has a box of its own.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from random import Random

from words.decodable import Taught
from words.entries import is_blocked
from words.features.alignment import VOWELS, align
from words.features.graphemes import split
from words.features.masking import letters_to_mark
from words.lexicon import Lexicon
from words.sounds import sounds_of

MOST_BOXES = 12  # more do not fit a phone

# These are one tile however the sounds fall: the ck of sickness, and the ere of there.
_UNITS = re.compile(
    r"ck|(?<=..)[ts](?:ion|ure)|(?:ure|ere|ear)(?=s?$)|(?<=^h)ear(?=t)|(?<=^h)ou(?=r)|^ou(?=r)"
    r"|(?:(?<=.[sxz])|(?<=.[cs]h))es$|(?<=..[td])ed$"
)
# For a word whose sounds are not known.
_BY_LOOKS = re.compile(
    r"^(?:kn|wr)|mb$|(?<=[^aeiou])le$|[aio]re$|tch|dge|igh|air|e[ae]r|[cpstw]h|ck|qu|n[gk]"
    r"|[aeiou]r(?![aeiouyr])|a[iuwy]|e[aewy]|o[aiouwy]|[iu]e$|([bcdfglmnprstz])\1|."
)
_SILENT_E = re.compile(r"[aeiouy][^aeiou]+(e)s?$")
# Tiles that children take for one another, the likeliest first. Model-written.
_MIX_UPS = """
a e u, e i a, i e a, o u a, u o a, y e i, b d p, d b t, p b d, t d p, c k s, k c ck, ck k c,
g j k, j g ch, f v th, v f b, m n b, n m ng, l r w, r w l, w r wh, h ch wh, s z c, z s zz, x ck s,
qu k c, sh ch s, ch sh tch, th f sh, wh w h, ph f v, ng n nk, nk ng n, tch ch sh, dge j g,
kn n, wr r, gn n, mb m, le l, ed t d, es s, ai ay a, ay ai a, ee ea e, ea ee e, ey y ee, ie igh i,
igh ie i, oa ow o, ow oa ou, oe ow o, ue ew oo, ui oo ue, ew ue oo, oo u ew, ou ow o, oi oy, oy oi,
aw au o, au aw o, ar or r, or ar ore, ore or oar, oar or ore, er ir ur, ir er ur, ur er ir,
air are, are air, ear eer, eer ear, tion sion, sion tion, ture sure, sure ture
"""
_MISTAKEN_FOR = {tile: others for tile, *others in map(str.split, _MIX_UPS.split(","))}
_LETTERS = "abcdefghijklmnoprstuvwyz"
_TAUGHT_WITH = {"es": "-s/-es", "ow": "-ow"}  # where the pattern is not named after the tile


@dataclass(frozen=True)
class Box:
    """The letters of one box, as the entry has them."""

    letters: str
    is_silent: bool = False

    @property
    def is_gap(self) -> bool:
        """Say whether it is a space or a hyphen, which no tile stands for."""
        return self.letters in (" ", "-")


@dataclass(frozen=True)
class Slot:
    """A box as a screen shows it. An empty one does not tell its letters."""

    letters: str = ""
    is_silent: bool = False
    is_gap: bool = False
    is_tricky: bool = False  # to be learned by heart
    hint: str = ""  # of an empty box: the tile that glows for it


@dataclass(frozen=True)
class Puzzle:
    """Boxes, and the tiles to fill the empty ones with. `parts/_sound_boxes.jinja` draws it."""

    slots: tuple[Slot, ...]
    tiles: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def boxes_of(entry: str) -> tuple[Box, ...]:
    """Return the boxes of a tidy entry. Their letters, joined, are the entry."""
    pieces = re.findall("[A-Za-z]+(?=n't)|[A-Za-z]+|.", entry)
    return tuple(box for piece in pieces for box in _boxes_of_piece(piece))


def _boxes_of_piece(piece: str) -> Iterator[Box]:
    word = piece.lower()
    if len(word) == 1 or word in ("ll", "re", "ve"):  # as in we'll
        yield Box(piece)
        return
    ways = (split(word, sounds) for sounds in sounds_of(word))
    if graphemes := next(filter(None, ways), ()):
        cuts = {each.start for each in graphemes}
        silent = {each.start for each in graphemes if not each.sounds}
    else:
        cuts = {each.start() for each in _BY_LOOKS.finditer(word)}
        silent = {each.start(1) for each in _SILENT_E.finditer(word)}
    units = [each.span() for each in _UNITS.finditer(word)]
    if word.endswith("ed") and len(word) - 2 in silent:
        units.append((len(word) - 2, len(word)))
    for start, end in units:
        cuts = cuts - set(range(start, end)) | {start, end}
        silent.discard(start)
    for start, end in pairwise(sorted(cuts | {len(word)})):
        yield Box(piece[start:end], start in silent)


def fillable(boxes: Sequence[Box]) -> tuple[int, ...]:
    """Return the indexes of the boxes that take a tile."""
    return tuple(at for at, box in enumerate(boxes) if not box.is_gap)


def boxes_holding(boxes: Sequence[Box], letters: Collection[int]) -> tuple[int, ...]:
    """Return the indexes of the boxes that hold any of these letters of the entry."""
    return tuple(at for at, span in enumerate(_spans(boxes)) if any(i in letters for i in span))


def _spans(boxes: Sequence[Box]) -> list[range]:
    ends = accumulate((len(box.letters) for box in boxes), initial=0)
    return [range(start, end) for start, end in pairwise(ends)]


def missed_boxes(written: str, intended: str) -> tuple[int, ...]:
    """Return the indexes of the boxes to empty after a miss. The others were right, and stay lit.

    Any miss empties at least one. `written` may be a mask (words.features.masking).
    """
    if written == intended:
        return ()
    boxes = boxes_of(intended)
    spans, meant = _spans(boxes), intended.lower()
    if written.lower() == meant:
        wrong = {at for at, letter in enumerate(written) if letter != intended[at]}
        return boxes_holding(boxes, wrong)
    alignment = align(letters_to_mark(written.lower(), meant), meant)
    missed = set()
    for at, span in enumerate(spans):
        if any(alignment.stands_for(i) != meant[i] for i in span):
            missed.add(at)
        if any(map(alignment.added_before, span[1:])):
            missed.add(at)
    for at, start in enumerate([*(span.start for span in spans), len(meant)]):
        if added := alignment.added_before(start):
            missed.add(_box_of_added(added, at, boxes, missed))
    # A missed space is mended by the box after it.
    return tuple(sorted({at + boxes[at].is_gap for at in missed})) or fillable(boxes)


def _box_of_added(added: str, at: int, boxes: Sequence[Box], missed: Collection[int]) -> int:
    """Return which neighbor of the cut before box `at` the added letters were a try at."""

    def likeness(index: int) -> tuple[bool, ...]:
        letters = boxes[index].letters.lower()
        joined = letters + added if index < at else added + letters
        is_same_kind = (letters[0] in VOWELS) == (added[0] in VOWELS)
        return joined in _MISTAKEN_FOR or added in letters, index in missed, is_same_kind

    return max((index for index in (at - 1, at) if 0 <= index < len(boxes)), key=likeness)


def safely_emptied(boxes: Sequence[Box], empty: Collection[int], lexicon: Lexicon) -> list[int]:
    """Return the boxes to empty: these, unless a rude word would be on show or there to be made.

    The f, a and g of flag are not left standing, and the four tiles of hits are not all handed out.
    """
    chosen = sorted(empty)
    for at in fillable(boxes):
        kept = "".join(box.letters for index, box in enumerate(boxes) if index not in chosen)
        if chosen and kept and at not in chosen and is_blocked(kept, lexicon):
            chosen = sorted([*chosen, at])
    while len(chosen) > 1 and _fills_rudely(boxes, chosen, lexicon):
        chosen.pop(0)
    return chosen


def _fills_rudely(boxes: Sequence[Box], empty: Sequence[int], lexicon: Lexicon) -> bool:
    entry = "".join(box.letters for box in boxes).lower()
    tiles = [boxes[at].letters.lower() for at in empty]
    shape = ["" if at in empty else box.letters.lower() for at, box in enumerate(boxes)]
    terms = (term for term in _terms_in(entry, lexicon) if len(term) == len(entry))
    return any(term != entry and _fills(term, shape, tiles) for term in terms)


def _fills(term: str, shape: Sequence[str], tiles: Sequence[str]) -> bool:
    """Say whether tiles in a shape's empty places can spell the term."""
    if not shape:
        return not term
    if shape[0]:
        return term.startswith(shape[0]) and _fills(term[len(shape[0]) :], shape[1:], tiles)
    return any(
        _fills(term[len(tile) :], shape[1:], [*tiles[:at], *tiles[at + 1 :]])
        for at, tile in enumerate(tiles)
        if term.startswith(tile)
    )


def _terms_in(letters: str, lexicon: Lexicon) -> list[str]:
    have = set(letters)
    return [term for term in (*lexicon.rude, *lexicon.refused) if have.issuperset(term)]


def _rude_words(tiles: Sequence[str], most: int, lexicon: Lexicon) -> set[str]:
    """Return the rude words that up to `most` of these tiles can spell."""
    return {
        term
        for term in _terms_in("".join(tiles), lexicon)
        if any(_fills(term, [""] * count, tiles) for count in range(1, most + 1))
    }


def tiles_for(
    boxes: Sequence[Box],
    empty: Collection[int],
    *,
    wrong: int,
    taught: Taught | None,
    lexicon: Lexicon,
    rng: Random,
    clear_of_doubt: bool = False,
) -> tuple[str, ...]:
    """Return the empty boxes' tiles and up to `wrong` others, shuffled.

    A wrong tile has been taught (with no `taught`, any has), and helps to spell no rude word.
    It is a likely mix-up, unless `clear_of_doubt`: a beginner's c is not set against k.
    """
    own = [boxes[at].letters for at in sorted(empty)]
    in_play = [box.letters.lower() for box in boxes]
    rude_already = _rude_words(in_play, len(boxes), lexicon)
    tiles = list(own)
    for tile in _wrong_tiles([each.lower() for each in own], rng, clear_of_doubt):
        if len(tiles) == len(own) + wrong:
            break
        if tile in map(str.lower, tiles) or not _is_taught(tile, taught):
            continue
        if _rude_words([*in_play, tile], len(boxes), lexicon) <= rude_already:
            in_play.append(tile)
            # One capital among small letters would give itself away.
            tiles.append(tile.capitalize() if len(own) == 1 and own[0].istitle() else tile)
    for _ in range(20):
        rng.shuffle(tiles)
        row = "".join(tiles)
        if "".join(own) not in row and not any(t in row for t in _terms_in(row, lexicon)):
            break
    return tuple(tiles)


def _wrong_tiles(own: Sequence[str], rng: Random, clear_of_doubt: bool) -> list[str]:
    """Return candidates: each tile's likeliest mix-up, then the next ones, then any letter."""
    # A team of letters is likelier to be missed than a vowel, and a vowel than a consonant.
    hardest_first = sorted(rng.sample(own, len(own)), key=lambda t: (len(t) < 2, t not in VOWELS))
    mix_ups = list(map(_mix_ups_of, hardest_first))
    likely = [others[rank] for rank in range(2) for others in mix_ups if rank < len(others)]
    letters = rng.sample(_LETTERS, len(_LETTERS))
    is_vowel = any(tile[0] in VOWELS for tile in own[:1])
    letters.sort(key=lambda letter: (letter in VOWELS) != is_vowel)
    if clear_of_doubt:
        return [each for each in letters if each not in likely and each not in "".join(own)]
    return likely + letters


def _mix_ups_of(tile: str) -> list[str]:
    if len(tile) == 2 and tile[0] == tile[1] and tile not in _MISTAKEN_FOR:
        return [tile[0]]
    return _MISTAKEN_FOR.get(tile, [])


def _is_taught(tile: str, taught: Taught | None) -> bool:
    if taught is None:
        return True
    names = {tile, f"{tile}-", f"-{tile}", _TAUGHT_WITH.get(tile, tile)}
    return not taught.patterns.isdisjoint(names)


def puzzle_of(
    boxes: Sequence[Box],
    empty: Collection[int] = (),
    tiles: Sequence[str] = (),
    *,
    tricky: Collection[int] = (),
    guided: bool = False,
) -> Puzzle:
    """Return what a screen shows. With no empty box, that is the whole word.

    `tricky` has indexes of the entry's letters. If `guided`, the right tile glows for each box.
    """
    hearts = boxes_holding(boxes, tricky)
    slots = (
        Slot(
            letters="" if at in empty else box.letters,
            is_silent=box.is_silent,
            is_gap=box.is_gap,
            is_tricky=at in hearts,
            hint=box.letters if guided and at in empty else "",
        )
        for at, box in enumerate(boxes)
    )
    return Puzzle(tuple(slots), tuple(tiles))


def mending_puzzle(
    written: str,
    intended: str,
    *,
    taught: Taught | None,
    lexicon: Lexicon,
    rng: Random,
    tricky: Collection[int] = (),
    guided: bool = False,
) -> Puzzle:
    """Return a miss with its wrong boxes emptied, and two wrong tiles among the right ones."""
    boxes = boxes_of(intended)
    empty = safely_emptied(boxes, missed_boxes(written, intended), lexicon)
    tiles = tiles_for(boxes, empty, wrong=2, taught=taught, lexicon=lexicon, rng=rng)
    return puzzle_of(boxes, empty, tiles, tricky=tricky, guided=guided)
