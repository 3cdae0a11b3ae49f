"""Builds a deck for a teacher's goals, with no rude pair and no card that fits nothing."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from msgspec.structs import replace

from games.engine.practice import Assignment
from games.engine.skill_words import likely_words, places_of
from games.engine.tailoring import Goals, Tailored, is_enough, why_unplayable
from games.engine.taught_words import taught_words_of
from games.octopus.rules.clashes import (
    Join,
    agreeing_with_first,
    is_best_avoided,
    is_clash,
    most_without_clash,
)
from games.octopus.rules.decks import (
    CONSONANTS,
    ENDING,
    MOST_BLENDS,
    MOST_ENDINGS,
    MOST_KS,
    is_familiar_word,
)
from games.octopus.rules.options import BLENDS, GENTLE, Options
from words.decodable import Taught
from words.features.patterns import targets_of
from words.lexicon import Lexicon

_USUAL_STARTS = (*BLENDS, *CONSONANTS)
STARTS = (
    *_USUAL_STARTS,
    *("ch", "sh", "th", "wh", "ph", "kn", "wr", "qu", "dw"),
    *("scr", "shr", "spl", "spr", "squ", "str", "thr", "sch"),
)
_LONGEST_FIRST = sorted(STARTS, key=len, reverse=True)
_C = "[b-df-hj-np-tv-xz]"
_ONE_SYLLABLE = re.compile(rf"(?:s?qu|y|{_C}+)(y|[aeiou]{{1,2}}(?:{_C}+|y|{_C}?e|[dn]ge|o))")
_FEWEST_IN_A_FAMILY = 4
ENDINGS = 16  # fewer than the box has, so that fewer are left bare
MOST_COPIES = 6
_MOST_COPIES_FOR_A_WEEK = 9  # so that a week of dr and tr is mostly those
_MOST_ENDING_COPIES = 4
FEWEST_KINDS = 6  # of blends, so that there is always something to tell apart
_JITTER = 1.2  # so that the same goals give a new deck on another day
SHORT_GAME_BLENDS = 16


def join_of(word: str) -> Join | None:
    """Split a word into a blend and an ending, or return None if no two cards make it."""
    for blend in _LONGEST_FIRST:
        if word.startswith(blend) and ENDING.fullmatch(ending := word[len(blend) :]):
            return blend, ending
    return None


@lru_cache(maxsize=4)
def familiar_joins(familiar: frozenset[str]) -> tuple[Join, ...]:
    """Split the one-syllable words whose ending is a word family: not "cats" or "cried"."""
    short = {
        word: found[1]
        for word in sorted(familiar)
        if (found := _ONE_SYLLABLE.fullmatch(word))
        and not (word.endswith("s") and word[:-1] in familiar)
        and not word.endswith("ied")
    }
    members = Counter(short.values())
    joins = filter(None, map(join_of, short))
    return tuple(join for join in joins if members[join[1]] >= _FEWEST_IN_A_FAMILY)


@dataclass(frozen=True)
class _Need:
    """One goal that the deck should serve, with its share of the cards."""

    joins: list[Join]  # the words that would meet it
    weight: float = 1


class _DeckBuilder:
    """Chooses cards one by one, each for the need that is furthest behind its share."""

    def __init__(
        self,
        listed: list[Join],
        known: list[Join],
        plain: list[Join],
        needs: list[_Need],
        lexicon: Lexicon,
        rng: Random,
    ) -> None:
        self.lexicon, self.rng = lexicon, rng
        self.fillers = [_Need(plain), _Need([*known, *listed])]  # for when every need is met
        self.joins = {*known, *listed}
        self.astray = self.joins.difference(*(need.joins for need in needs))
        self.blends = Counter(dict.fromkeys((blend for blend, _ in listed), 1))
        self.endings = list(dict.fromkeys(ending for _, ending in listed))

    def add_blends(self, needs: list[_Need], size: int, most_copies: int) -> None:
        served = [0] * len(needs)
        while room := size - self.blends.total():
            most = 1 if room <= FEWEST_KINDS - len(self.blends) else most_copies
            blend = self._next_card(needs, served, partial(self._blend_for, most))
            # Early in kindergarten, fewer kinds than that have been taught.
            blend = blend or self._next_card(needs, served, partial(self._blend_for, size))
            if blend is None:
                return
            self.blends[blend] += 1
            self._add_ending_for(blend, needs)

    def add_endings(self, needs: list[_Need]) -> None:
        served = [0] * len(needs)
        while len(self.endings) < ENDINGS:
            ending = self._next_card(needs, served, self._ending_for)
            self.endings.append(ending or self.rng.choice(self.endings))

    def cards(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return tuple(sorted(self.blends.elements())), tuple(sorted(self.endings))

    def _next_card(
        self, needs: list[_Need], served: list[int], choose: Callable[[_Need], str | None]
    ) -> str | None:
        for index in sorted(range(len(needs)), key=lambda i: (served[i] + 0.5) / needs[i].weight):
            if card := choose(needs[index]):
                served[index] += 1
                return card
        return next(filter(None, map(choose, self.fillers)), None)

    def _blend_for(self, most_copies: int, need: _Need) -> str | None:
        words = Counter(blend for blend, _ in need.joins if self.blends[blend] < most_copies)
        if self.blends["k"] >= MOST_KS:
            del words["k"]

        def suits(blend: str) -> bool:
            is_clean = blend in self.blends or not any(
                is_best_avoided(blend, ending, self.lexicon) for ending in self.endings
            )
            endings = (ending for its, ending in need.joins if its == blend)
            may_add = len(self.endings) < MOST_ENDINGS
            can_fit = may_add and any(self._is_clean(ending, blend) for ending in endings)
            return is_clean and (can_fit or self._count_fits(blend) > 0)

        return self._best({b: count / (1 + self.blends[b]) for b, count in words.items()}, suits)

    def _add_ending_for(self, blend: str, needs: list[_Need]) -> None:
        """Add an ending that a new blend fits, before a later blend can rule that out."""
        if not self._count_fits(blend):
            choices = (
                _Need([j for j in n.joins if j[0] == blend]) for n in (*needs, *self.fillers)
            )
            self.endings.append(next(filter(None, map(self._ending_for, choices))))

    def _ending_for(self, need: _Need) -> str | None:
        """Choose the ending that most cards fit, favoring blends that fit little so far.

        A pattern such as ck has few endings, so they come again before any that lacks it.
        """
        worth = {
            blend: n / (1 + self._count_fits(blend)) ** 0.5 for blend, n in self.blends.items()
        }
        wanted: dict[str, float] = {}
        for blend, ending in need.joins:
            if blend in worth and self.endings.count(ending) < _MOST_ENDING_COPIES:
                wanted[ending] = wanted.get(ending, 0) + worth[blend]
        for ending in wanted:
            others = sum(worth[blend] for blend in worth if (blend, ending) in self.joins)
            # The words that miss every need take cards from those that meet one.
            astray = sum(worth[b] for b in worth if (b, ending) in self.astray)
            copies = self.endings.count(ending)
            wanted[ending] = (wanted[ending] + others) / (1 + astray) / (1 + copies) ** 2
        return self._best(wanted, self._is_clean)

    def _best(self, worth: dict[str, float], suits: Callable[[str], bool]) -> str | None:
        ranked = sorted(worth, key=lambda card: -worth[card] * self.rng.uniform(1, _JITTER))
        return next(filter(suits, ranked), None)

    def _is_clean(self, ending: str, *more: str) -> bool:
        """Return whether an ending is not rude, by itself or behind any blend."""
        blends = more if ending in self.endings else ("", *self.blends, *more)
        return not any(is_best_avoided(blend, ending, self.lexicon) for blend in blends)

    def _count_fits(self, blend: str) -> int:
        return sum((blend, ending) in self.joins for ending in self.endings)


def tailor(options: Options, goals: Goals, lexicon: Lexicon, rng: Random) -> Tailored[Options]:
    """Return options with a deck for the goals, and the goals that were left out."""
    size = SHORT_GAME_BLENDS if options.short else MOST_BLENDS
    listed, left_out = _split_listed_words(goals, size, lexicon)
    chosen = replace(options, words=tuple(map("".join, listed)), taught=taught_words_of(goals))
    known = _known_joins(goals, lexicon)
    needs = [_Need(listed, max(goals.skills.values(), default=1))] if listed else []
    for skill, weight in goals.skills.items():
        if not (joins := _joins_for(skill, known, lexicon)):
            left_out.append((skill, "No word that two cards make practices it."))
        elif weight > 0:
            needs.append(_Need(_simplest_joins(joins, skill, goals), weight))
    if not needs:
        return Tailored(options, tuple(left_out))
    plain = _simplest_joins(known, "", goals)
    if all(len(blend) > 1 for need in needs for blend, _ in need.joins):
        plain = [join for join in plain if len(join[0]) > 1]  # blends are told apart from blends
    deck = _DeckBuilder(listed, known, plain, needs, lexicon, rng)
    deck.add_blends(needs, size, _MOST_COPIES_FOR_A_WEEK if goals.taught else MOST_COPIES)
    deck.add_endings(needs)
    blends, endings = deck.cards()
    return Tailored(replace(chosen, blends=blends, endings=endings), tuple(left_out))


def suits(goals: Goals, lexicon: Lexicon) -> bool:
    """Say whether cards make enough of the words, on endings that make other words too.

    Goals with no words need a playable skill.
    """
    if not goals.words:
        known = _known_joins(goals, lexicon)
        return any(_joins_for(skill, known, lexicon) for skill in goals.skills)
    listed, _ = _split_listed_words(goals, SHORT_GAME_BLENDS, lexicon)
    return is_enough(sum(_is_family(ending, lexicon) for _, ending in listed), goals)


def for_practice(assignment: Assignment, lexicon: Lexicon, rng: Random) -> Options | None:
    """Return a short, gentle game with no timer, or None if the child's words do not suit it."""
    if not suits(assignment.goals, lexicon):
        return None
    return tailor(replace(GENTLE, short=True, seconds=None), assignment.goals, lexicon, rng).options


def _known_joins(goals: Goals, lexicon: Lexicon) -> list[Join]:
    """Return the familiar words that the taught patterns spell. Heart words are no families."""
    taught = taught_words_of(goals)
    by_rule = replace(taught, whole_words="") if taught else None
    return [
        join
        for join in familiar_joins(lexicon.familiar)
        if is_familiar_word(word := "".join(join), lexicon)
        and (by_rule is None or by_rule.allows(word))
    ]


def _is_family(ending: str, lexicon: Lexicon) -> bool:
    return sum(lexicon.is_familiar(start + ending) for start in STARTS) > 1


def _joins_for(skill: str, joins: Iterable[Join], lexicon: Lexicon) -> list[Join]:
    likely = likely_words(skill, lexicon.familiar)
    return [join for join in joins if (word := "".join(join)) in likely and places_of(skill, word)]


def _simplest_joins(joins: list[Join], skill: str, goals: Goals) -> list[Join]:
    """Prefer words with nothing untaught, and no unusual start unless that is the skill."""
    usual = [j for j in joins if j[0] in _USUAL_STARTS or 0 in places_of(skill, "".join(j))]
    taught = [
        join
        for join in usual
        if not any(places_of(untaught, "".join(join)) for untaught in goals.untaught)
    ]
    return taught or usual or joins


def _split_listed_words(
    goals: Goals, size: int, lexicon: Lexicon
) -> tuple[list[Join], list[tuple[str, str]]]:
    """Return the most words that one deck can hold, and the others with the reason for each."""
    fitting: list[Join] = []
    left_out = []
    for word in dict.fromkeys(goals.words):
        join = join_of(word)
        reason = why_unplayable(word, lexicon) or _why_not_in_deck(join, fitting, size, lexicon)
        if not reason and goals.taught and _is_heart_word(word, goals.taught):
            reason = "Heart words belong to no word family. They suit Pea Pods."
        if reason:
            left_out.append((word, reason))
        elif join:
            fitting.append(join)
    held = most_without_clash(agreeing_with_first(fitting, lexicon), lexicon)
    # It names no other card, since a child might read it and work the word out.
    clashes = "The cards would also spell a rude or refused word."
    return held, left_out + [("".join(join), clashes) for join in fitting if join not in held]


def _is_heart_word(word: str, taught: Taught) -> bool:
    """Say whether a word of the week needs a pattern that has not been taught."""
    return any(target.pattern not in taught.patterns for target in targets_of(word))


def _why_not_in_deck(join: Join | None, others: list[Join], size: int, lexicon: Lexicon) -> str:
    if join is None:
        return "Two cards can’t make it, as d + uck make duck. It may suit Pea Pods."
    if is_clash("", join[1], lexicon):
        return "Its ending card would read as a rude or refused word."
    blends, endings = map(set, zip(*others, join, strict=True))
    if len(blends) > size or len(endings) > MOST_ENDINGS:
        return "The deck has no room for more cards."
    return ""
