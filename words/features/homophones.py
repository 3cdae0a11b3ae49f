"""Words that sound alike, so that only their meaning tells which to write."""

from words.listfile import read_list

_SETS = [entry.split("/") for entry in read_list("homophones.txt")]
_OTHERS = {
    word.strip("()"): {other.strip("()") for other in words if other != word}
    for words in _SETS
    for word in words
}
_CHOICES = {word for words in _SETS for word in words if not word.startswith("(")}


def homophones_of(word: str) -> list[str]:
    """Return the other words that sound like it: there and they're, for their."""
    return sorted(_OTHERS.get(word, ()))


def shows_a_choice(word: str) -> bool:
    """Say whether spelling the word right shows that it is told from its homophones."""
    return word in _CHOICES
