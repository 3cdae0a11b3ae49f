"""Builds a deck from a teacher's wishes, with no rude pair and no card that fits nothing."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from games.engine.skill_words import likely_words, places_of
from games.engine.tailoring import Goals, Tailored, why_unplayable
from games.octopus.rules.choosing import Deck, Need
from games.octopus.rules.decks import MOST_BLENDS, MOST_ENDINGS, is_rude
from games.octopus.rules.fits import is_familiar_word
from games.octopus.rules.joins import Join, familiar_joins, join_of
from games.octopus.rules.setup import BLENDS, Options
from words.lexicon import Lexicon

SHORT_GAME_BLENDS = 16


def tailor(options: Options, goals: Goals, lexicon: Lexicon, rng: Random) -> Tailored[Options]:
    size = SHORT_GAME_BLENDS if options.short else MOST_BLENDS
    listed, left_out = _listed(goals.words, size, lexicon)
    known = [j for j in familiar_joins(lexicon.familiar) if is_familiar_word("".join(j), lexicon)]
    needs = [Need(listed, max(goals.skills.values(), default=1))] if listed else []
    for skill, weight in goals.skills.items():
        if not (joins := _joins_for(skill, known, lexicon)):
            left_out.append((skill, "No word that starts with a blend practices it."))
        elif weight > 0:
            needs.append(Need(_plainest(joins, skill, goals), weight))
    if not needs:
        return Tailored(options, tuple(left_out))
    deck = Deck(listed, known, _plainest(known, "", goals), lexicon, rng)
    deck.add_blends(needs, size)
    deck.add_endings(needs)
    blends, endings = deck.cards()
    return Tailored(replace(options, blends=blends, endings=endings), tuple(left_out))


def _joins_for(skill: str, joins: Iterable[Join], lexicon: Lexicon) -> list[Join]:
    likely = likely_words(skill, lexicon.familiar)
    return [join for join in joins if (word := "".join(join)) in likely and places_of(skill, word)]


def _plainest(joins: list[Join], skill: str, goals: Goals) -> list[Join]:
    """If possible, words with nothing untaught, and no unusual start unless that is the skill."""
    usual = [join for join in joins if join[0] in BLENDS or 0 in places_of(skill, "".join(join))]
    taught = [
        join
        for join in usual
        if not any(places_of(untaught, "".join(join)) for untaught in goals.untaught)
    ]
    return taught or usual or joins


def _listed(
    words: Iterable[str], size: int, lexicon: Lexicon
) -> tuple[list[Join], list[tuple[str, str]]]:
    held: list[Join] = []
    left_out = []
    for word in dict.fromkeys(words):
        join = join_of(word)
        if fault := why_unplayable(word, lexicon) or _fault_in_deck(join, held, size, lexicon):
            left_out.append((word, fault))
        elif join:
            held.append(join)
    return held, left_out


def _fault_in_deck(join: Join | None, held: list[Join], size: int, lexicon: Lexicon) -> str:
    if join is None:
        return "It is not a blend or a digraph followed by an ending of up to five letters."
    if is_rude("", join[1], lexicon):
        return "Its ending card would show a word that is never shown."
    blends, endings = map(set, zip(*held, join, strict=True))
    if len(blends) > size or len(endings) > MOST_ENDINGS:
        return "The deck has no room for more cards."
    for other in held:
        if is_rude(join[0], other[1], lexicon) or is_rude(other[0], join[1], lexicon):
            return f"With the cards for “{''.join(other)}”, it makes a word that is never shown."
    return ""
