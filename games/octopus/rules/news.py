"""Chooses the one piece of news that a screen shows, and the words that go with it."""

from dataclasses import dataclass

from games.octopus.rules.state import News, NewsKind
from games.octopus.rules.view import View

_ROUTINE = (NewsKind.SPUN, NewsKind.SPIN_AGAIN, NewsKind.SET_ASIDE)


@dataclass(frozen=True)
class Headline:
    """What a turn is best told by."""

    news: News
    words: tuple[str, ...] = ()  # all that the turn has made
    taken_from: int | None = None  # whose blend made the word


def headline(view: View) -> Headline | None:
    """Return the news of the latest turn in which a card moved or time ran out, or else a spin.

    A turn's words come before all else in it, so they stay in view while the next player moves.
    """
    notable = [news for news in view.news if news.kind not in _ROUTINE]
    if not notable:
        spins = [news for news in view.news if news.kind is NewsKind.SPUN]
        return Headline(spins[-1]) if spins else None
    turn = [news for news in notable if news.turn == notable[-1].turn]
    if made := [news for news in turn if news.kind is NewsKind.MADE_WORD]:
        taken = (news.owner for news in turn if news.kind is NewsKind.TOOK_BLEND)
        return Headline(made[-1], tuple(news.word for news in made), next(taken, None))
    why = (news for news in turn if news.kind in (NewsKind.TIME_RAN_OUT, NewsKind.EMPTY_TIP))
    return Headline(next(why, turn[-1]))


def is_new_ending(view: View, seat: int, ending: str) -> bool:
    """Return whether the seat got this ending in this turn or the one before."""
    gains = (NewsKind.DREW_ENDING, NewsKind.PICKED_ENDING)
    return any(n.kind in gains and (n.seat, n.ending) == (seat, ending) for n in view.news)
