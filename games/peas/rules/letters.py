"""A hand or a bag is a string of letters whose order means nothing."""

VOWELS = "aeiou"

# Shown alphabetically, some hands would spell a rude word. No hand does in this order, which
# reads as a ring: the other vowels, the consonants, and round to a.
_SHOWING_ORDER = "eioubcdfghjklmnpqrstvwxyza"
_RUDE_IN_THREES = "kx"  # in any order


def holds(peas: str, wanted: str) -> bool:
    return all(wanted.count(letter) <= peas.count(letter) for letter in wanted)


def without(peas: str, taken: str) -> str:
    for letter in taken:
        peas = peas.replace(letter, "", 1)
    return peas


def together(*peas: str) -> str:
    return "".join(sorted("".join(peas)))


def addable(peas: str, hand: str) -> str:
    """Those of the peas that may join the hand, all at once."""
    for letter in _RUDE_IN_THREES:
        too_many = (peas + hand).count(letter) - 2
        peas = without(peas, letter * too_many)
    return peas


def in_showing_order(peas: str) -> tuple[str, ...]:
    return tuple(sorted(peas, key=_SHOWING_ORDER.index))
