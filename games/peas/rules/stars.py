"""Star words: the teacher's own, and those in which a player lays a skill that she chose."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from games.engine.skill_words import likely_words, places_of
from games.peas.rules.finder import placements_among
from games.peas.rules.options import Options, Setup, Weights
from games.peas.rules.pods import Pod
from games.peas.rules.state import Placement
from words.lexicon import Lexicon

LONGEST_FOR_A_SKILL = 7  # letters; a child would not find a longer word unless it was taught


def lays(skill: str, placement: Placement) -> bool:
    return not places_of(skill, placement.word).isdisjoint(placement.laid)


def is_star(placement: Placement, options: Options) -> bool:
    return placement.word in options.words or any(
        lays(skill, placement) for skill, _ in options.skills
    )


def star_placements(
    pod: Pod, hand: str, setup: Setup, lexicon: Lexicon, rank: Callable[[str], float] = len
) -> Iterator[Placement]:
    """Every legal way to make a star word, the lowest in `rank` first."""
    options = setup.options
    if words := _likely_stars(options.words, options.skills, lexicon.familiar):
        for placement in placements_among(words, pod, hand, setup, lexicon, rank):
            if is_star(placement, options):
                yield placement


@lru_cache(maxsize=128)
def _likely_stars(
    words: tuple[str, ...], skills: Weights, familiar: frozenset[str]
) -> frozenset[str]:
    likely = (word for skill, _ in skills for word in likely_words(skill, familiar))
    return frozenset((*words, *(word for word in likely if len(word) <= LONGEST_FOR_A_SKILL)))
