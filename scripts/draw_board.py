"""Draw the Octopus Blends board, and the style sheet that places things on it.

    python scripts/draw_board.py

Writes board.svg and board-places.css in games/octopus/static/. The pictures on the spaces are
copied from static/art/icons.svg, so run this again after changing a treasure or the chest.
"""

import math
import re
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

STATIC = Path(__file__).resolve().parent.parent / "static"
GAME = STATIC.parent / "games" / "octopus" / "static"

# Points are complex numbers, measured from the middle of the board, with y pointing down.
SIZE = 1000
MIN_SPACING = 80
BUTTON_RADIUS = 38
TIP_RADIUS = 42
PILE_WIDTH, PILE_HEIGHT = 160, 64
MARKER_WIDTH = 64
HEAD_SPOTS = (-97 - 36j, -36 - 86j, 36 - 86j, 97 - 36j)

SLIDES = ((0, 1), (2, 3), (4, 5), (6, 7))
SLIDE_SPACE = 3
TIP = 6
CHESTS = ((0, 2), (2, 2), (4, 2), (6, 2))
TREASURES = {(1, 2): 4, (3, 2): 6, (5, 2): 0, (7, 2): 2, (0, 4): 3, (2, 4): 5, (4, 4): 7, (6, 4): 1}

INK, CREAM, SAND, SUN, CORAL = "#24324a", "#fffaf0", "#f6dfa4", "#ffd24d", "#ff8a75"
LEAF, DEEP_LEAF, PALE_LEAF, SEA = "#5cb85c", "#2e7d3e", "#e3f4d7", "#bfe9f5"
SKIN, SKIN_LIGHT, SUCKER, SAND_EDGE = "#b48be8", "#cdb0f3", "#f1e6ff", "#dfbd6b"

# One tentacle, reaching down and curling right; the other seven are its reflections.
SPACES = (75 + 180j, 99 + 259j, 90 + 341j, 100 + 422j, 177 + 452j, 250 + 404j)
SUCKER_RADII = (33, 35, 31, 34, 26)
# Its middle line, with the half-width at each point. The end wraps around the treasure.
SPINE = (
    (36 + 100j, 60),
    (SPACES[0], 52),
    (SPACES[1], 48),
    (SPACES[2] - 2, 45),
    (SPACES[3] + 4 - 2j, 43),
    (SPACES[4], 35),
    (250 + 460j, 23),
    (295 + 436j, 16),
    (303 + 391j, 13),
    (277 + 358j, 10),
    (238 + 353j, 8),
    (214 + 365j, 6),
    (197 + 358j, 5),
    (197 + 343j, 3),
)
# Piles are wider than they are tall, so upright and sideways tentacles need different places.
UPRIGHT_PILE = 403 + 422j
SIDEWAYS_PILE = 258 + 246j
BUBBLES = ((-262, -4, 11), (-232, 8, 6), (6, -250, 10), (-7, -222, 6), (462, 4, 13), (486, -18, 6))


@dataclass(frozen=True)
class Tentacle:
    """One reflection of the model tentacle."""

    sideways: bool
    x_sign: int
    y_sign: int

    def mirror(self, point: complex) -> complex:
        return complex(point.real * self.x_sign, point.imag * self.y_sign)

    def place(self, point: complex) -> complex:
        return self.mirror(complex(point.imag, point.real) if self.sideways else point)

    def space(self, number: int) -> complex:
        return self.place(SPACES[number - 1])

    @property
    def pile(self) -> complex:
        return self.mirror(SIDEWAYS_PILE if self.sideways else UPRIGHT_PILE)

    @property
    def transform(self) -> str:
        return f"matrix({pair(self.place(1))} {pair(self.place(1j))} 0 0)"


# Clockwise, starting just left of twelve o'clock.
TENTACLES = (
    Tentacle(False, -1, -1),
    Tentacle(False, 1, -1),
    Tentacle(True, 1, -1),
    Tentacle(True, 1, 1),
    Tentacle(False, 1, 1),
    Tentacle(False, -1, 1),
    Tentacle(True, -1, 1),
    Tentacle(True, -1, -1),
)
CENTERS = {
    (index, number): tentacle.space(number)
    for index, tentacle in enumerate(TENTACLES)
    for number in range(1, TIP + 1)
}


def distance_to_pile(point: complex, pile: complex) -> float:
    offset = point - pile
    return math.hypot(
        max(abs(offset.real) - PILE_WIDTH / 2, 0), max(abs(offset.imag) - PILE_HEIGHT / 2, 0)
    )


def check_spacing() -> None:
    """Fail if buttons, markers or piles laid on the board would collide or leave it."""
    for (a, here), (b, there) in combinations(CENTERS.items(), 2):
        assert abs(here - there) >= MIN_SPACING, f"spaces {a} and {b} are too close"
    for space, center in CENTERS.items():
        assert max(abs(center.real), abs(center.imag)) + BUTTON_RADIUS <= SIZE / 2, space
        for spot in HEAD_SPOTS:
            assert abs(center - spot) >= BUTTON_RADIUS + MARKER_WIDTH / 2, space
    for here, there in combinations(HEAD_SPOTS, 2):
        assert abs(here - there) >= MARKER_WIDTH, "waiting markers overlap"
    for index, tentacle in enumerate(TENTACLES):
        pile = tentacle.pile
        assert abs(pile.real) + PILE_WIDTH / 2 <= SIZE / 2, f"pile {index} is off the board"
        assert abs(pile.imag) + PILE_HEIGHT / 2 <= SIZE / 2, f"pile {index} is off the board"
        gaps = {space: distance_to_pile(center, pile) for space, center in CENTERS.items()}
        assert min(gaps.values()) >= BUTTON_RADIUS, f"pile {index} covers a space"
        assert gaps[index, TIP] == min(gaps.values()), f"pile {index} is not nearest its own tip"


def pair(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def circle(center: complex, radius: int, attributes: str) -> str:
    return f'<circle cx="{center.real:.0f}" cy="{center.imag:.0f}" r="{radius}" {attributes}/>'


def tangents(points: list[complex]) -> list[complex]:
    """Unit vectors along a smooth line through the points."""
    steps = [(b - a) / abs(b - a) for a, b in pairwise(points)]
    sums = [a + b for a, b in pairwise([steps[0], *steps, steps[-1]])]
    return [direction / abs(direction) for direction in sums]


def curve(points: list[complex]) -> str:
    """Path commands for a smooth line that is already at the first point."""
    commands = []
    for (a, leaving), (b, arriving) in pairwise(zip(points, tangents(points), strict=True)):
        reach = abs(b - a) * 0.35
        commands.append(f"C{pair(a + leaving * reach)} {pair(b - arriving * reach)} {pair(b)}")
    return "".join(commands)


def tentacle_outline() -> str:
    normals = [direction * 1j for direction in tangents([point for point, _ in SPINE])]
    ribs = [(point, normal * width) for (point, width), normal in zip(SPINE, normals, strict=True)]
    out = [point + rib for point, rib in ribs]
    back = [point - rib for point, rib in reversed(ribs)]
    return f"M{pair(out[0])}{curve(out)}A1 1 0 0 0 {pair(back[0])}{curve(back)}"


def definitions() -> str:
    sprite = (STATIC / "art" / "icons.svg").read_text(encoding="utf-8")
    pictures = re.findall(r'<symbol id="(?:treasure-\d|chest)".*?</symbol>', sprite, re.DOTALL)
    assert len(pictures) == len(TENTACLES) + 1, "icons.svg lacks a treasure or the chest"
    arm = f'<path id="arm" d="{tentacle_outline()}"/>'
    return f"<defs>{''.join(pictures)}{arm}</defs>"


def sandbank(tentacle: Tentacle) -> str:
    """One patch of sand under both a tip and its pile, to show that they belong together."""
    tip, pile = tentacle.space(TIP), tentacle.pile
    width, height = PILE_WIDTH + 24, PILE_HEIGHT + 28
    corner = pile - complex(width, height) / 2

    def shapes(attributes: str) -> str:
        return (
            f'<g {attributes}>{circle(tip, 88, "")}<rect x="{corner.real:.0f}" '
            f'y="{corner.imag:.0f}" width="{width}" height="{height}" rx="30"/></g>'
        )

    return shapes(f'stroke="{SAND_EDGE}" stroke-width="7"') + shapes(f'fill="{SAND}" stroke="none"')


def slide(start: complex, end: complex) -> str:
    """A leafy ribbon that loops around a sucker at each end."""
    half = round(abs(end - start) / 2)
    turn = 90 if start.real == end.real else 0
    leaves = "M-24-12q-22-24-4-46q22 20 4 46M4-10q-2-30 26-36q6 28-26 36"
    ribbon = f"M-{half} 0q{half // 2}-18 {half} 0t{half} 0"
    return (
        f'<g transform="translate({pair((start + end) / 2)})rotate({turn})" fill="{LEAF}">'
        f'<path d="{leaves}"/><path d="{leaves}" transform="scale(-1)"/>'
        f'<path d="{ribbon}" fill="none" stroke-width="46"/>'
        f"{circle(-half, 40, '')}{circle(half, 40, '')}"
        f'<g fill="none"><path d="{ribbon}" stroke="{LEAF}" stroke-width="37"/>'
        f'<path d="M-40-8Q-20-8 0 0T40 8M-31-17l-10 9 10 9M31-1l10 9-10 9" stroke="{CREAM}"/>'
        "</g></g>"
    )


def picture(name: str, center: complex, size: int) -> str:
    corner = center - complex(size, size) / 2
    return (
        f'<use href="#{name}" x="{corner.real:.0f}" y="{corner.imag:.0f}" '
        f'width="{size}" height="{size}"/>'
    )


def sucker(index: int, number: int) -> str:
    center = CENTERS[index, number]
    if number == TIP:
        rim = circle(center, TIP_RADIUS, f'fill="{SUN}" stroke-width="4.5"')
        disc = circle(center, TIP_RADIUS - 8, f'fill="{CREAM}" stroke="none"')
        return rim + disc + picture(f"treasure-{index}", center, 64)
    radius = SUCKER_RADII[number - 1]
    if (index, number) in CHESTS:
        return circle(center, radius, f'fill="{SEA}"') + picture("chest", center, 52)
    if (index, number) in TREASURES:
        name = f"treasure-{TREASURES[index, number]}"
        return circle(center, radius, f'fill="{CREAM}"') + picture(name, center, 54)
    fill, ring = (PALE_LEAF, "#b5dfa5") if number == SLIDE_SPACE else (SUCKER, "#dbc6f8")
    return circle(center, radius, f'fill="{fill}"') + circle(
        center, radius // 2, f'stroke="{ring}" stroke-width="5"'
    )


def head() -> str:
    spots = "".join(circle(spot, 27, "") for spot in HEAD_SPOTS)
    eyes = "".join(
        f'<ellipse cx="{48 * side}" cy="30" rx="28" ry="32" fill="#fff"/>'
        + circle(complex(44 * side, 33), 18, f'fill="{INK}"')
        + circle(complex(44 * side - 7, 25), 7, 'fill="#fff" stroke="none"')
        + circle(complex(44 * side + 8, 42), 3, 'fill="#fff" stroke="none"')
        + f'<ellipse cx="{92 * side}" cy="70" rx="19" ry="13" fill="#ff9ecb" stroke="none"/>'
        for side in (-1, 1)
    )
    return (
        f'<path d="M0-146C92-146 148-84 148 4S88 142 0 142-148 92-148 4-92-146 0-146Z" '
        f'fill="{SKIN}"/><g fill="{SKIN_LIGHT}" stroke="none">{spots}</g>'
        f'<path d="M-108-78q12-20 30-32" stroke="{SUCKER}" stroke-width="9"/>{eyes}'
        f'<path d="M-30 78q30 10 60 0c-2 46-58 46-60 0Z" fill="{INK}"/>'
        f'<path d="M-16 103q16-16 32 0q-16 14-32 0" fill="{CORAL}" stroke="none"/>'
    )


def board() -> str:
    bubbles = "".join(circle(complex(x, y), radius, "") for x, y, radius in BUBBLES)
    arms = "".join(f'<use href="#arm" transform="{arm.transform}"/>' for arm in TENTACLES)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}">',
        definitions(),
        f'<g transform="translate({SIZE // 2} {SIZE // 2})" fill="none" stroke="{INK}" '
        'stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round">',
        f'<g fill="#fff" fill-opacity=".4" stroke="#fff" stroke-width="3">{bubbles}</g>',
        *(sandbank(tentacle) for tentacle in TENTACLES),
        # Outlines first and fills second, so that the arms merge into one body.
        f'<g stroke-width="9">{arms}</g><g fill="{SKIN}" stroke="none">{arms}</g>',
        *(slide(CENTERS[a, SLIDE_SPACE], CENTERS[b, SLIDE_SPACE]) for a, b in SLIDES),
        f'<g stroke-width="3">{"".join(sucker(*space) for space in CENTERS)}</g>',
        head(),
        "</g></svg>",
    ]
    return "\n".join(lines) + "\n"


def places() -> str:
    centers = {f"at-{index}-{number}": center for (index, number), center in CENTERS.items()}
    centers["at-head"] = 0j
    centers |= {f"at-head-{seat}": spot for seat, spot in enumerate(HEAD_SPOTS)}
    centers |= {f"pile-{index}": tentacle.pile for index, tentacle in enumerate(TENTACLES)}
    rules = [
        f".{name}{{left:{50 + 100 * at.real / SIZE:g}%;top:{50 + 100 * at.imag / SIZE:g}%}}"
        for name, at in centers.items()
    ]
    return "\n".join(["/* Centers on board.svg. Written by scripts/draw_board.py. */", *rules, ""])


def main() -> None:
    check_spacing()
    (GAME / "board.svg").write_text(board(), encoding="utf-8")
    (GAME / "board-places.css").write_text(places(), encoding="utf-8")


if __name__ == "__main__":
    main()
