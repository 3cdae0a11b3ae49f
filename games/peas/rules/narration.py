"""The prompts and notices of Pea Pods."""

from collections.abc import Iterator
from dataclasses import replace

from games.engine.narration import LAST_ROUND, MADE_A_WORD, MadeWord, Narrator, Notice, Prompt, Tone
from games.peas.rules.moves import PodChanged
from games.peas.rules.options import Checking
from games.peas.rules.state import ResultKind, Stage
from games.peas.rules.view import HintView, OwnView, TableView

TAP_TO_START = Prompt("Tap the big pea to start!", "pea")
WHO_ATE_PEAS = Prompt("Who ate peas last? Tap the big pea!", "pea", alone=TAP_TO_START)
TAP_A_PLACE = Prompt("Now tap a place for it.", "tap-place")
TAP_DONE = Prompt("Add more peas, or tap Done.", "check")
MAKE_A_WORD = Prompt(
    "Make a word. Tap one of your peas.", "tap-pea", holding=TAP_A_PLACE, laid=TAP_DONE
)
CHANGE_THE_WORD = replace(MAKE_A_WORD, text="Change the word. Tap one of your peas.")
TRY_AGAIN = replace(MAKE_A_WORD, text="Try again. Tap one of your peas.")
WAIT = Prompt("Wait for your friends.", "pass")
COUNT = Prompt("Each pea that shows is a point.", "pod")
COUNT_OR_CHALLENGE = Prompt("Not a real word? Tap its flag.", "flag")

HINT_PLACE = Prompt("Now tap a place that glows.", "tap-place")
HINT_DONE = Prompt("Now tap Done.", "check")
HINT_WHERE = Prompt("Try a pea where it glows. Then tap Done.", "bulb")
HINT_PEAS = Prompt("Try the peas that glow. Then tap Done.", "bulb")
HINT_WORD = Prompt("Make this word. Then tap Done.", "bulb")
HINT_NONE = replace(MAKE_A_WORD, text="This one is hard. You can tap I can't go.", icon="shrug")

STAR_WORD = Prompt("You made a star word!", "star")
LUCKY = Prompt("You got a new pea to help you!", "clover")
ON_THE_POD = Prompt("Your peas are on the pod.", "pod")
UPHELD = Prompt("We checked. It is a word!", "book")
CLEARED = Prompt("We checked. It is not a word.", "book")
NOT_YET = Prompt("That is not a word yet.", "thinking")
LOST = Prompt("Good try! That is not a word.", "thinking")
RETURNED = Prompt("Time is up. Your peas came back.", "sandglass")
POD_CHANGED = Prompt(PodChanged.reason, "pod")
CORRECTED = Prompt("Your teacher says it is a word!", "party")

CLASS_GETS_READY = Prompt("Get ready to make words!", "pea")
CLASS_MAKES = Prompt("Make a word with your peas.", "tap-pea")
CLASS_CHANGES = Prompt("Change it into a new word.", "pass")
CLASS_COUNTS = Prompt("Count the peas!", "pod")


def class_prompt(view: TableView) -> Prompt:
    """Return the instruction that the projector gives the whole table."""
    if view.stage is Stage.PASS:
        return CLASS_MAKES if view.pass_number == 1 else CLASS_CHANGES
    return CLASS_GETS_READY if view.stage is Stage.READY else CLASS_COUNTS


def prompt(view: TableView) -> Prompt:
    """Return the instruction that the viewer needs now."""
    me = view.me
    if view.stage is Stage.READY:
        return WHO_ATE_PEAS
    if view.stage is not Stage.PASS:
        return COUNT_OR_CHALLENGE if any(pod.can_challenge for pod in view.pods) else COUNT
    if me is None or me.done:
        return WAIT
    if me.hint:
        return _hint_prompt(me.hint)
    if me.result and me.result.this_pass and me.result.kind is ResultKind.TRY_AGAIN:
        return TRY_AGAIN
    return CHANGE_THE_WORD if me.pod.word else MAKE_A_WORD


def _hint_prompt(hint: HintView) -> Prompt:
    if not hint.found:
        return HINT_NONE.pointing("cant-go")
    glow = [f"place:{place}" for place in hint.places] + [f"pea:{pea}" for pea in hint.peas]
    line = HINT_WORD if hint.word else HINT_PEAS if hint.peas else HINT_WHERE
    holding = HINT_PLACE.pointing(detail=hint.word)
    return replace(line.pointing(*glow, detail=hint.word), holding=holding, laid=HINT_DONE)


def notices(view: TableView) -> list[Notice]:
    """Return what has just happened, as the viewer should be told it."""
    found = list(_own_notices(view, view.me)) if view.me else []
    for pod in view.pods:
        if challenge := pod.challenge:
            key = f"challenge-{view.round}-{pod.index}-{challenge.builder}"
            found.append(Notice(key, UPHELD if challenge.upheld else CLEARED, word=challenge.word))
    if _is_last_of_several(view) and view.stage is not Stage.OVER:
        found.append(Notice("last-round", LAST_ROUND))
    return found


def _is_last_of_several(view: TableView) -> bool:
    return view.is_last_round and not view.is_only_round


def _own_notices(view: TableView, me: OwnView) -> Iterator[Notice]:
    if result := me.result:
        key = f"result-{me.seat}-{result.count}"
        match result.kind:
            case ResultKind.MADE if view.checking is Checking.CHALLENGE:
                yield Notice(key, ON_THE_POD)
            case ResultKind.MADE:
                is_star = any(made.star and made.word == result.word for made in me.words)
                yield Notice(key, STAR_WORD if is_star else MADE_A_WORD, Tone.GLAD, result.word)
            case ResultKind.CORRECTED:
                yield Notice(key, CORRECTED, Tone.GLAD, result.word)
            case ResultKind.LOST:
                yield Notice(key, LOST, Tone.SORRY)
            case ResultKind.TRY_AGAIN:
                yield Notice(key, NOT_YET, Tone.SORRY)
            case ResultKind.RETURNED:
                yield Notice(key, RETURNED)
    if me.lucky_pea:
        lucky = LUCKY.pointing(detail=me.lucky_pea.got)
        yield Notice(f"lucky-{me.seat}-{view.round}-{view.pass_number}", lucky)


def progress(view: TableView) -> str:
    """Return how far the game has got, such as "Round 1 of 3"."""
    rounds = "Last round" if _is_last_of_several(view) else f"Round {view.round} of {view.rounds}"
    return f"{rounds}, word {view.pass_number}" if view.stage is Stage.PASS else rounds


def go_on(view: TableView) -> str:
    """Return the label of the teacher's button that ends this phase."""
    if view.stage is Stage.READY:
        return "Start round 1"
    if view.stage is Stage.PASS:
        return "Pass the pods"
    return "Show the winners" if view.is_last_round else "Next round"


def unjudged(view: TableView) -> list[str]:
    """Return the round's words that stand unchecked, which only Challenge has."""
    pods = () if view.stage is Stage.OVER else view.pods
    return [rung.word for pod in pods for rung in pod.ladder if not rung.checked]


NARRATOR: Narrator[TableView] = Narrator(
    prompt=prompt,
    class_prompt=class_prompt,
    notices=notices,
    words=lambda view: [MadeWord(made.seat, made.word, star=made.star) for made in view.words],
    progress=progress,
    go_on=go_on,
    unjudged=unjudged,
    may_act=lambda view: any(pod.can_challenge for pod in view.pods),
)
