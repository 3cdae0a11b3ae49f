"""The board, and the routes along it. A space is "head" or "tentacle.step", such as "2.4"."""

from collections.abc import Collection, Iterator

from msgspec import Struct

HEAD = "head"

Path = tuple[str, ...]


def space_at(tentacle: int, step: int) -> str:
    return f"{tentacle}.{step}"


def place_of(space: str) -> tuple[int, int]:
    """Return the tentacle and the step of any space but the head."""
    tentacle, step = space.split(".")
    return int(tentacle), int(step)


class Board(Struct, frozen=True):
    """The layout of the octopus: its tentacles, slides and special spaces."""

    tentacles: int
    length: int  # steps count from 1, and the last is the tip
    slides: tuple[tuple[str, str], ...]
    ending_spaces: tuple[str, ...]
    treasures: tuple[tuple[str, int], ...]  # a space, and the tentacle whose tip it leads to

    def tip_space(self, tentacle: int) -> str:
        return space_at(tentacle, self.length)

    def tip_reached_from(self, space: str) -> int | None:
        """Return the tip whose blends are picked up by landing here, directly or by treasure."""
        tentacle, step = place_of(space)
        return tentacle if step == self.length else dict(self.treasures).get(space)


def routes(board: Board, start: str, spin: int, occupied: Collection[str]) -> dict[str, Path]:
    """Return each space that a move can end on (O6 to O8), with the hops that lead there.

    There always is one, since no marker rests on a tip and the way outward is never barred.
    """
    across = dict(board.slides) | {end: other_end for other_end, end in board.slides}

    def onward(space: str, headings: tuple[int, ...], seen: set[int]) -> Iterator[_Hop]:
        if space == HEAD:
            yield from ((other, 1, (1,)) for other in range(board.tentacles) if other not in seen)
            return
        tentacle, step = place_of(space)
        yield from ((tentacle, step + heading, (heading,)) for heading in headings)
        if space in across and (far_end := place_of(across[space]))[0] not in seen:
            yield *far_end, _EITHER_WAY

    found: dict[str, Path] = {}

    def walk(space: str, headings: tuple[int, ...], seen: set[int], left: int, path: Path) -> None:
        for tentacle, step, next_headings in onward(space, headings, seen):
            there = space_at(tentacle, step) if step else HEAD
            now_seen = seen | {tentacle}
            if there == HEAD:
                walk(there, next_headings, now_seen, left, (*path, there))
            elif there in occupied:
                walk(there, next_headings, now_seen, left, path)
            elif left > 1 and step < board.length:
                walk(there, next_headings, now_seen, left - 1, (*path, there))
            elif there not in found or len(path) + 1 < len(found[there]):
                found[there] = (*path, there)

    walk(start, _EITHER_WAY, set() if start == HEAD else {place_of(start)[0]}, spin, ())
    return found


# A tentacle, a step on it (0 for the head), and the ways that the move may go on from there.
_Hop = tuple[int, int, tuple[int, ...]]
_EITHER_WAY = (1, -1)
