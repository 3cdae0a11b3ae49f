"""What changes when the teacher accepts a word."""

from games.engine.protocol import Context
from games.peas.rules.apply import apply
from games.peas.rules.events import Event, PlayCorrected, WordApproved
from games.peas.rules.placing import fault_in
from games.peas.rules.pods import newest_built, pod_at
from games.peas.rules.state import Fate, State
from words.lexicon import Verdict


def accept_word(state: State, word: str, context: Context) -> list[Event]:
    if not state.in_round or context.lexicon.check(word) is Verdict.BLOCKED:
        return []
    events: list[Event] = []
    if any(not play.checked and play.placement.word == word for play in state.words):
        events.append(WordApproved(word))
    # Oldest first: if two seats tried the word on one pod, it goes to the one who thought of it.
    for number, play in enumerate(state.plays):
        if play.placement.word == word and _can_be_corrected(state, number):
            events.append(PlayCorrected(number))
            state = apply(state, events[-1])
    return events


def _can_be_corrected(state: State, number: int) -> bool:
    play = state.plays[number]
    newest = newest_built(state, play.pod)
    if play.fate is Fate.STANDING or (newest is not None and newest > number):
        return False
    pod = pod_at(state, play.pod)
    # Returned peas may have gone into another word since. Lost ones cannot have.
    peas = state.seats[play.seat].hand if play.fate is Fate.RETURNED else play.placement.peas
    return pod.word == play.beneath and not fault_in(play.placement, pod, peas, state.setup)
