"""The animals in static/art/avatars.svg."""

from collections import Counter

AVATARS = (
    "fox", "panda", "owl", "frog", "lion", "rabbit", "koala", "penguin", "tiger", "bear",
    "cat", "dog", "mouse", "elephant", "giraffe", "zebra", "turtle", "whale", "crab", "bee",
    "ladybug", "duck", "chick", "sheep", "horse", "deer", "raccoon", "hedgehog", "otter", "seal",
    "fish", "parrot", "butterfly", "snail", "crocodile", "llama", "sloth", "bat", "squirrel",
    "dinosaur",
)  # fmt: skip


def least_used(in_use: Counter[str]) -> str:
    """Return the animal that fewest classmates have. Children who cannot read find theirs by it."""
    return min(AVATARS, key=lambda avatar: in_use[avatar])
