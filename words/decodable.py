"""Decide whether a child who has had some lessons can spell a word, letter by letter.

The reports' patterns leave letters unmarked (the n of lunch, the i of ring) and pass over others
inside a wide mark. So a word must pass twice: each of its patterns is taught, and each letter that
no pattern marks has a plain sound that is taught. Anything else is refused.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from words.entries import key_of, parts_of
from words.features.contractions import as_contraction
from words.features.graphemes import Grapheme, split
from words.features.homophones import shows_a_choice
from words.features.patterns import targets_of
from words.lessons import Lesson
from words.skills import SKILL_OF_PATTERN
from words.sounds import Sounds, sounds_of

BLENDS = {"l-blends", "r-blends", "s-blends", "final-blends"}
_BY_HEART = {"tricky-part", "rare-spelling"}  # knowing one such word helps with no other
# The patterns that teach a letter's sound, where they are not the letter at either end of a word.
TAUGHT_BY = {
    ("c", ("S",)): "soft-c",
    ("g", ("JH",)): "soft-g",
    ("s", ("Z",)): "-se",
    ("qu", ("K", "W")): "qu-",
}


def patterns_of(word: str) -> set[str]:
    """Return the patterns that an entry shows."""
    patterns = {target.pattern for part in parts_of(word) for target in targets_of(part)}
    return patterns | {"sound-alike"} if shows_a_choice(key_of(word)) else patterns


@dataclass(frozen=True)
class Taught:
    """The patterns that a child has been taught, and the words that were taught whole."""

    patterns: frozenset[str] = frozenset()
    whole_words: frozenset[str] = frozenset()  # without capitals

    def after(self, lesson: Lesson) -> "Taught":
        hearts = {heart.word.lower() for heart in lesson.heart_words}
        return Taught(self.patterns | set(lesson.patterns), self.whole_words | hearts)

    def after_list(self, entries: Collection[str], patterns: Iterable[str] = ()) -> "Taught":
        """Add a teacher's own list: its words, and the patterns that follow a rule in them."""
        shown = {pattern for entry in entries for pattern in patterns_of(entry)}.union(patterns)
        return Taught(
            self.patterns | (shown - _BY_HEART), self.whole_words.union(map(key_of, entries))
        )

    def allows(self, entry: str) -> bool:
        """Say whether an entry needs only what has been taught."""
        return key_of(entry) in self.whole_words or not any(map(self.untaught, parts_of(entry)))

    def untaught(self, word: str) -> list[str]:
        """Return what the word needs that has not been taught."""
        word = word.lower()
        if word in self.whole_words:
            return []
        if (contraction := as_contraction(word)) and not contraction.base:
            ending = contraction.ending.pattern if contraction.ending else "possessive"
            return self.untaught(contraction.first) + sorted({ending} - self.patterns)
        targets = targets_of(word)
        if not targets:
            return ["no known pronunciation"]
        needs = [target.pattern for target in targets if target.pattern not in self.patterns]
        marked = {at for target in targets for at in target.span}
        unmarked = set(range(len(word))) - marked
        if not unmarked:
            return needs
        readings = [self._unexplained(word, said, unmarked) for said in sounds_of(word)]
        return needs + min(readings, key=len, default=[word])

    def _unexplained(self, word: str, sounds: Sounds, unmarked: set[int]) -> list[str]:
        graphemes = split(word, sounds)
        if not graphemes:
            return [word]
        return [
            each.letters
            for at, each in enumerate(graphemes)
            if unmarked.intersection(each.span) and not self._explains(graphemes, at)
        ]

    def _explains(self, graphemes: tuple[Grapheme, ...], at: int) -> bool:
        each, before, after = graphemes[at], graphemes[:at][-1:], graphemes[at + 1 : at + 2]
        if not each.is_regular:
            return False
        if each.is_vowel:  # only as part of a chunk: ring, bank
            is_chunk = any(one.letters in ("ng", "nk") for one in after)
            return is_chunk and each.letters in self.patterns
        is_in_blend = any(one.sounds and not one.is_vowel for one in (*before, *after))
        if is_in_blend and not {SKILL_OF_PATTERN[one] for one in self.patterns} >= BLENDS:
            return False
        if special := TAUGHT_BY.get(each[:2]):
            return special in self.patterns
        return not self.patterns.isdisjoint({f"{each.letters}-", f"-{each.letters}"})
