"""Choosing the few words that the projector celebrates when a session ends."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from classrooms.word_lists.rulings import lexicon_for
from games.engine.narration import MadeWord
from games.engine.protocol import seeded_rng
from games.models import Game, GameSession
from games.play.loading import with_players
from games.play.tables import LiveTable, Player
from games.views.table_context import table_context
from words.lexicon import Lexicon, Verdict
from words.pictures import picture_of

WORDS_AT_A_TIME = 3
MOST_WORDS = 12


@dataclass(frozen=True)
class CreditedWord:
    """A word, with the child or the team that made it."""

    made: MadeWord
    player: Player
    table: int


@dataclass(frozen=True)
class Celebration:
    word_count: int  # the different words that the class made
    words: list[CreditedWord]


def celebration_of(session: GameSession) -> Celebration:
    """Count the session's words and choose some. A reload chooses the same ones."""
    lexicon = lexicon_for(session.classroom_id)
    games = list(Game.objects.filter(table__session=session).select_related("table").order_by("pk"))
    made = _words_in(with_players(session, games))
    words = [each for each in made if lexicon.check(each.made.word) is Verdict.OK]
    count = len({each.made.word for each in words})
    rng = seeded_rng(games[0].seed if games else "", "celebration")
    return Celebration(count, choose_words(words, lexicon, rng))


def choose_words(
    words: Sequence[CreditedWord], lexicon: Lexicon, rng: Random
) -> list[CreditedWord]:
    """Draw children by lot, from each table in turn, and take the best word of each.

    So a child with one word has the same chance as a neighbor with ten. Nobody gets a second word,
    unless too few children made any to fill the screen.
    """

    def merit(each: CreditedWord) -> tuple[bool, bool, bool, int]:
        word = each.made.word
        return each.made.star, lexicon.is_familiar(word), bool(picture_of(word)), len(word)

    tables: dict[int, dict[Player, list[CreditedWord]]] = defaultdict(lambda: defaultdict(list))
    for each in sorted(words, key=merit, reverse=True):
        tables[each.table][each.player].append(each)
    drawn = [rng.sample(list(players.values()), len(players)) for players in tables.values()]
    rng.shuffle(drawn)
    in_turn = list(filter(None, chain.from_iterable(zip_longest(*drawn))))

    chosen: dict[str, CreditedWord] = {}
    for most in (MOST_WORDS, *[WORDS_AT_A_TIME] * WORDS_AT_A_TIME):
        for own in in_turn:
            best = next((each for each in own if each.made.word not in chosen), None)
            if best and len(chosen) < most:
                chosen[best.made.word] = best
    return list(chosen.values())


def _words_in(games: Sequence[LiveTable]) -> Iterator[CreditedWord]:
    """Yield the words of these games, except computer players'."""
    for live in games:
        table = table_context(live)
        for made in table.words:
            if not (player := table.credited(made.seat)).is_computer:
                yield CreditedWord(made, player, table.number)
