"""Shortens each name to the least that tells it from classmates' names."""

from collections import Counter
from collections.abc import Sequence

from classrooms.names import Name, fold, name_key


def namesake_numbers(names: Sequence[Name]) -> list[int]:
    """Number the children whose whole names match, in the order given. The rest get 0."""
    return _numbers([fold(name_key(name.given, name.family)) for name in names])


def short_names(names: Sequence[Name]) -> list[str]:
    parts = [(_folded(name.given), _folded(name.family)) for name in names]
    shown = [_shorten(name, parts) for name in names]
    # Again and again, since a teacher may herself have typed "Maya 1".
    while any(numbers := _numbers([_folded(text) for text in shown])):
        shown = [f"{text} {n}" if n else text for text, n in zip(shown, numbers, strict=True)]
    return shown


def _folded(text: str) -> str:
    return fold(name_key(text))


def _numbers(keys: Sequence[str]) -> list[int]:
    totals = Counter(keys)
    return [
        keys[: place + 1].count(key) if totals[key] > 1 else 0 for place, key in enumerate(keys)
    ]


def _shorten(name: Name, everyone: Sequence[tuple[str, str]]) -> str:
    own_given, own_family = _folded(name.given), _folded(name.family)
    rivals = {family for given, family in everyone if given == own_given} - {own_family}
    if not rivals:
        return name.given
    for length in range(1, len(name.family)):
        start = name.family[:length]
        if start[-1].isalpha() and not any(rival.startswith(_folded(start)) for rival in rivals):
            return f"{name.given} {start}."
    return str(name)
