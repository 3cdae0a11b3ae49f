"""Draw a plant from the layers in static/art/plants.svg. Its look says nothing of its pattern."""

from hashlib import sha256

from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from classrooms.garden.plants import Plant, Size

KINDS = ("daisy", "tulip", "pea", "bush", "cactus", "tree")
VISITORS = ("butterfly", "bee", "ladybug", "bird")
SPROUTS, COLORS = 3, 6
_STAGES = {
    Size.SPROUT: "a sprout",
    Size.YOUNG: "growing",
    Size.LEAFY: "big and leafy",
    Size.FRUITING: "full grown",
}


def draw_plant(plant: Plant) -> SafeString:
    """Return a plant's SVG. Effort adds leaves, a visitor and fruit; only spelling adds flowers."""
    kind, size = _kind(plant), plant.size
    layers = {
        f"sprout-{_lot(plant, 'sprout', SPROUTS)}": size is Size.SPROUT,
        f"{kind}-more": size >= Size.LEAFY,
        kind: size >= Size.YOUNG,
        f"{kind}-fruit": size is Size.FRUITING,
        f"{kind}-flower": plant.has_flower,
    }
    visitor = [VISITORS[_lot(plant, "visitor", len(VISITORS))]] if size >= Size.LEAFY else []
    return format_html(
        '<svg class="plant-art is-{} color-{}" viewBox="0 0 100 130" aria-hidden="true">'
        '{}<g class="growth">{}</g><g class="visitor color-{}">{}</g></svg>',
        size.name.lower(),
        _lot(plant, "flower", COLORS),
        _uses(["soil"]),
        _uses([name for name, is_shown in layers.items() if is_shown]),
        _lot(plant, "wings", COLORS),
        _uses(visitor),
    )


def describe_plant(plant: Plant) -> str:
    """Say what is drawn: "Tulip, growing, in flower"."""
    flower = ", in flower" if plant.has_flower else ""
    return f"{_kind(plant).capitalize()}, {_STAGES[plant.size]}{flower}"


def _kind(plant: Plant) -> str:
    return KINDS[_lot(plant, "kind", len(KINDS))]


def _lot(plant: Plant, choice: str, count: int) -> int:
    """Pick one of `count`, always the same for a plant."""
    return sha256(f"{choice} {plant.code} {plant.number}".encode()).digest()[0] % count


def _uses(names: list[str]) -> SafeString:
    sheet = static("art/plants.svg")
    return format_html_join("", '<use href="{}#{}"></use>', ((sheet, name) for name in names))
