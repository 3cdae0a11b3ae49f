"""Options that deal hands for a teacher's words and skills."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from games.engine.skill_words import has_words
from games.engine.tailoring import Goals, Tailored, why_unplayable
from games.peas.rules.letters import addable
from games.peas.rules.options import POD_SIZE, SHORTEST_WORD, Options
from words.lexicon import Lexicon


def tailor(options: Options, goals: Goals, lexicon: Lexicon, rng: Random) -> Tailored[Options]:
    """The hands are drawn as the game goes, so this needs no chance of its own."""
    faults = {word: why_unplayable(word, lexicon) or _fault_in_size(word) for word in goals.words}
    words = tuple(word for word, fault in faults.items() if not fault)
    left_out = [(word, fault) for word, fault in faults.items() if fault]
    skills = []
    for skill, weight in goals.skills.items():
        if not has_words(skill, lexicon.familiar):
            left_out.append((skill, "No word that children know practices it."))
        elif weight > 0:
            skills.append((skill, float(weight)))
    return Tailored(replace(options, words=words, skills=tuple(skills)), tuple(left_out))


def tailor_seats(options: Options, seats: Sequence[Mapping[str, float]]) -> Options:
    """Deal each seat for its own player. What is a star word for one is so for all."""
    skills = dict(options.skills)
    for own in seats:
        skills = {**own, **skills}
    by_seat = tuple(tuple(own.items()) or options.skills for own in seats)
    return replace(options, skills=tuple(skills.items()), skills_by_seat=by_seat)


def _fault_in_size(word: str) -> str:
    if len(word) > POD_SIZE:
        return f"A pod holds only {POD_SIZE} letters."
    if len(word) < SHORTEST_WORD:
        return f"A word on a pod has at least {SHORTEST_WORD} letters."
    return "" if addable(word, "") == word else "A hand never holds three k’s or three x’s."
