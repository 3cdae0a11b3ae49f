"""Filters that arrange a view of Pea Pods for its templates."""

from games.engine.narration import Notice, Tone
from games.peas.rules.narration import POD_CHANGED, RETURNED
from games.peas.rules.state import ResultKind
from games.peas.rules.view import PlaceView, PodView, RungView, SeatView, TableView


def builder_key(view: TableView, phase_key: str) -> str:
    """Return a key that changes when a draft must go: a new pod, new peas, or a word sent back."""
    me = view.me
    assert me, "only a seat builds"
    result = me.result
    attempts = (
        result.count if result and result.this_pass and result.kind is ResultKind.TRY_AGAIN else 0
    )
    return f"{phase_key}:{me.seat}:{me.pod.word}:{''.join(me.hand)}:{me.done}:{attempts}"


def places_within(pod: PodView, size: int) -> list[tuple[int, PlaceView | None]]:
    """List every place that a word could reach. 0 is the pod's first letter, -1 is in front."""
    room = size - len(pod.places) if pod.places else 0
    filled = dict(enumerate(pod.places))
    return [(number, filled.get(number)) for number in range(-room, size)]


def place_name(number: int, word: str) -> str:
    """Name a place on the pod that holds `word`, for screen readers."""
    if not word:
        return f"Place {number + 1}"
    if 0 <= number < len(word):
        return f"On top of {word[number]}, letter {number + 1}"
    side, distance = ("front of", -number) if number < 0 else ("back of", number - len(word) + 1)
    return f"In {side} {word}" if distance == 1 else f"{distance} places in {side} {word}"


def pod_held_by(view: TableView, seat: int) -> PodView:
    return next(pod for pod in view.pods if pod.holder == seat)


def ladders(view: TableView) -> list[PodView]:
    """Return the pods that have words, the one with the most checked words first."""
    return sorted(
        (pod for pod in view.pods if pod.ladder),
        key=lambda pod: (-sum(rung.checked for rung in pod.ladder), pod.ladder[0].word),
    )


def ladder_number(view: TableView, number: int) -> PodView | None:
    """Return one of `ladders`, or None if there is no such number."""
    return dict(enumerate(ladders(view))).get(number)


def up_to(rungs: tuple[RungView, ...], step: int) -> tuple[RungView, ...]:
    """Return the rungs as far as this step, counted from 0."""
    return rungs[: step + 1]


def lost_draft_notices(view: TableView) -> tuple[Notice, Notice]:
    """Return what a page says if laid peas go unjudged: the pass is over, or the pod changed."""
    return Notice("", RETURNED), Notice("", POD_CHANGED, Tone.SORRY)


def peas_showing(view: TableView) -> int:
    return sum(seat.tally for seat in view.seats)


def round_leaders(view: TableView) -> list[SeatView]:
    """Return the seats with the most peas showing, or none if no pea shows."""
    best = max(seat.tally for seat in view.seats)
    return [seat for seat in view.seats if best and seat.tally == best]


FILTERS = (
    builder_key,
    ladder_number,
    ladders,
    lost_draft_notices,
    peas_showing,
    place_name,
    places_within,
    pod_held_by,
    round_leaders,
    up_to,
)
