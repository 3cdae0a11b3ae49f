"""Challenging an opponent's word (P16)."""

from games.engine.protocol import Context, NotNow, Refusal
from games.peas.rules.events import WordChallenged
from games.peas.rules.moves import Challenge
from games.peas.rules.options import Checking
from games.peas.rules.pods import newest_built
from games.peas.rules.refusals import AlreadyChecked, OwnWord, TooLateToChallenge
from games.peas.rules.state import Fate, State
from words.lexicon import Verdict


def challenge(state: State, move: Challenge, context: Context) -> WordChallenged:
    number = _open_to_challenge(state, move)
    upheld = context.lexicon.check(move.word) is Verdict.OK
    return WordChallenged(move.seat, number, upheld)


def is_allowed(state: State, move: Challenge) -> bool:
    try:
        _open_to_challenge(state, move)
    except Refusal:
        return False
    return True


def _open_to_challenge(state: State, move: Challenge) -> int:
    if state.setup.options.checking is not Checking.CHALLENGE or not state.in_round:
        raise NotNow
    number = newest_built(state, move.pod)
    if number is None:
        raise NotNow
    play = state.plays[number]
    if play.fate is not Fate.STANDING or play.placement.word != move.word:
        raise TooLateToChallenge
    if play.seat == move.seat:
        raise OwnWord
    if play.checked:
        raise AlreadyChecked
    return number
