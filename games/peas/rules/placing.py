"""Where peas may go (P2, P7, P8). Spelling is judged elsewhere."""

import re

from games.engine.protocol import Refusal
from games.peas.rules import refusals
from games.peas.rules.letters import holds
from games.peas.rules.moves import Build
from games.peas.rules.options import Setup
from games.peas.rules.pods import Pod
from games.peas.rules.state import Placement

_GAP = "_"
_NOTATION = re.compile(r"[A-Za-z]*")


def placement_of(move: Build, pod: Pod, hand: str, setup: Setup) -> Placement:
    """What the move asks for, or a refusal if it cannot be laid."""
    if move.beneath != pod.word:
        raise refusals.PodChanged
    # Empty places at either end are no gap in the word, and an empty pod has no front.
    placement = Placement(move.letters.strip(_GAP), move.start if pod.word else 0)
    if fault := fault_in(placement, pod, hand, setup):
        raise fault
    return placement


def fault_in(placement: Placement, pod: Pod, hand: str, setup: Setup) -> type[Refusal] | None:
    letters = placement.letters
    if not letters:
        return refusals.NoPeaLaid
    if _GAP in letters:
        return refusals.GapInWord
    if len(letters) > setup.pod_size:
        return refusals.TooLong
    if not _NOTATION.fullmatch(letters):
        return refusals.NotYourPeas
    if fault := _fault_in_order(placement, pod.word):
        return fault
    if not (peas := placement.peas):
        return refusals.NoPeaLaid
    if not holds(hand, peas):
        return refusals.NotYourPeas
    if len(letters) < setup.shortest_word:
        return refusals.TooShort
    for places, fault in must_keep_one_of(pod, setup):
        if all(letters[placement.start + place].isupper() for place in places):
            return fault
    if any(play.placement.word == placement.word for play in pod.ladder):
        return refusals.AlreadyMade
    return None


def must_keep_one_of(pod: Pod, setup: Setup) -> list[tuple[tuple[int, ...], type[Refusal]]]:
    """P8: groups of places that may not be wholly covered, each with its reason."""
    if not pod.ladder:
        return []
    groups: list[tuple[tuple[int, ...], type[Refusal]]] = [
        (tuple(range(len(pod.stacks))), refusals.WholeWordCovered)
    ]
    if setup.options.strict_covering:
        groups.append((pod.places_showing(len(pod.ladder) - 1), refusals.LastBuilderCovered))
        groups.append((pod.places_showing(0), refusals.FirstWordCovered))
    return groups


def placed_over(word: str, beneath: str, start: int) -> Placement:
    """The one way to make `word` with `start` peas in front, since no pea covers its twin."""
    old = " " * start + beneath.ljust(len(word))
    letters = (new if new == was else new.upper() for new, was in zip(word, old, strict=False))
    return Placement("".join(letters), start)


def _fault_in_order(placement: Placement, beneath: str) -> type[Refusal] | None:
    letters, start = placement.letters, placement.start
    room = len(letters) - len(beneath) if beneath else 0
    if not 0 <= start <= room:
        return refusals.LettersMoved
    old = (" " * start + beneath).ljust(len(letters))
    if any(new.islower() and new != was for new, was in zip(letters, old, strict=True)):
        return refusals.LettersMoved
    if any(new.isupper() and new.lower() == was for new, was in zip(letters, old, strict=True)):
        return refusals.SameLetterOnTop
    return None
