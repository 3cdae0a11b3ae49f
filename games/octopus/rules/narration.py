"""The prompts and notices of Octopus Blends."""

from games.engine.narration import (
    LAST_ROUND,
    MADE_A_WORD,
    WAIT_FOR_YOUR_TURN,
    MadeWord,
    Narrator,
    Notice,
    Prompt,
    ScoreLine,
    Tone,
)
from games.engine.protocol import SeatAttempt
from games.octopus.rules.state import Hint, NewsKind, Step
from games.octopus.rules.view import View
from words.pictures import picture_of

WAIT = Prompt("Watch your friends play.", "eyes", alone=WAIT_FOR_YOUR_TURN)
TAP_AN_ENDING = Prompt("Now tap an ending.", "join")
SPIN = Prompt("Your turn! Tap the spinner.", "spinner")
SPIN_AGAIN = Prompt("Spin again!", "spinner")
JOIN = Prompt("Make a word. Tap a blend.", "take", holding=TAP_AN_ENDING)
TAKE = Prompt("You spun the hand. Take a blend.", "take")
# With a deck that has single consonants, which are no blends.
JOIN_BEGINNING = Prompt("Make a word. Tap a beginning.", "take", holding=TAP_AN_ENDING)
TAKE_BEGINNING = Prompt("You spun the hand. Take a beginning.", "take")
PICK = Prompt("You spun the chest. Pick an ending.", "chest")
# Each has a name of its own, by which it is found and recorded.
MOVE_1, MOVE_2, MOVE_3, MOVE_4, MOVE_5, MOVE_6 = _MOVES = tuple(
    Prompt(f"You spun {number}. Tap a space that glows.", "footsteps") for number in range(1, 7)
)
_STEPS = {Step.SPIN: SPIN, Step.JOIN: JOIN, Step.TAKE: TAKE, Step.PICK: PICK}
_WITH_BEGINNINGS = _STEPS | {Step.JOIN: JOIN_BEGINNING, Step.TAKE: TAKE_BEGINNING}
CLASS_PLAYS = Prompt("Spin, swim and make a word!", "octopus")

HINT_ONE = Prompt("Try the one with the light bulb.", "bulb")
HINT_BOTH = Prompt("Join the two cards that glow.", "bulb")
HINT_WORD = Prompt("Make this word.", "bulb")
HINT_PUT_BACK = Prompt("No word fits. Put the cards back.", "put-back")
HINT_GIVE_BACK = Prompt("No word fits. Give the card back.", "put-back")
HINT_LAST_BLEND = Prompt("No word fits. Tap No word.", "put-back")
HINT_TAKE_ANY = Prompt("No word fits. Take any card.", "shrug")

FILL_ENDINGS = Prompt("Fill your endings! An empty ending loses a point.", "chest")
MISSED = Prompt("That is not a word. See what that ending can make.", "thinking")
TIME_IS_UP = Prompt("Time is up. You will get another turn.", "sandglass")


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    if not view.my_turn:
        return WAIT
    if view.hint:
        return _hint_prompt(view.hint, view)
    if view.step is Step.MOVE and isinstance(view.spin, int):
        return _MOVES[view.spin - 1]
    if view.step is Step.SPIN and any(news.turn == view.turn and news.spin for news in view.news):
        return SPIN_AGAIN
    return (_WITH_BEGINNINGS if view.options.has_single_consonants else _STEPS)[view.step]


def _hint_prompt(hint: Hint, view: View) -> Prompt:
    step = view.step
    if hint.nothing_fits and step is Step.TAKE:
        return HINT_TAKE_ANY
    if hint.nothing_fits:
        letting_go = HINT_PUT_BACK if view.taken_from is None else HINT_GIVE_BACK
        return (HINT_LAST_BLEND if view.last_blend else letting_go).pointing("put-back")
    if step is Step.MOVE:
        return HINT_ONE.pointing(f"space:{hint.space}")
    if step is Step.TAKE:
        return HINT_ONE.pointing(f"take:{hint.owner}:{hint.ending}:{hint.blend}")
    if step is Step.PICK:
        return HINT_ONE.pointing(f"pick:{hint.ending}")
    if not hint.blend:
        return HINT_ONE.pointing(f"ending:{hint.ending}")
    both = HINT_WORD if hint.word else HINT_BOTH
    return both.pointing(f"blend:{hint.blend}", f"ending:{hint.ending}", detail=hint.word)


def notices(view: View) -> list[Notice]:
    """Return the messages for the viewer alone. What the whole table is told is in `news`."""
    if view.me is None:
        return []
    seat, found = view.me.seat, []
    if attempt := view.last_try:
        key = f"try-{seat}-{attempt.count}"
        right = Notice(key, MADE_A_WORD, Tone.GLAD, attempt.word)
        found.append(right if attempt.right else Notice(key, MISSED, Tone.SORRY))
    for news in view.news:
        if news.kind is NewsKind.TIME_RAN_OUT and news.seat == seat:
            found.append(Notice(f"time-up-{news.turn}", TIME_IS_UP))
    if view.options.penalty and view.turn == 1:
        found.append(Notice("below-zero", FILL_ENDINGS))
    if view.last_round and not view.finish:
        found.append(Notice("last-round", LAST_ROUND))
    return found


def words(view: View) -> list[MadeWord]:
    """List every word on the players' cards, under its ending."""
    return [
        MadeWord(seat.seat, word, family=card.ending)
        for seat in view.seats
        for card in seat.cards
        for word in card.words
    ]


def latest_words(view: View) -> list[MadeWord]:
    """List the words of the turn before this one."""
    return [
        MadeWord(news.seat, news.word, family=news.ending)
        for news in view.news
        if news.kind is NewsKind.MADE_WORD and news.turn < view.turn
    ]


def score_lines(view: View, seat: int) -> list[ScoreLine]:
    """Add a seat's score up: its words, less its empty endings if those cost points (O15)."""
    cards = view.seats[seat].cards
    made = sum(len(card.words) for card in cards)
    empty = tuple(card.ending for card in cards if not card.words)
    if not (view.options.penalty and empty):
        return []
    return [
        ScoreLine(made, "for your words"),
        ScoreLine(-len(empty), "for endings with no word:", empty),
    ]


def progress(view: View) -> str:
    """Return how far the game has got, such as "5 blends left"."""
    left = sum(len(tip.blends) for tip in view.tips) + len(view.hand)
    name = "card" if view.options.has_single_consonants else "blend"
    return "Last round" if view.last_round else f"{left} {name}{'' if left == 1 else 's'} left"


def word_instead(view: View, tried: SeatAttempt) -> str:
    """Return a word from the back of the ending that was tried: best, one that the hand makes."""
    cards = [card for card in (view.me.cards if view.me else ()) if card.ending == tried.given]
    made = {word for card in cards for word in card.words}

    def merit(word: str) -> tuple[bool, bool, bool, int]:
        start = word.removesuffix(tried.given)
        shared = len(set(start) & set(tried.blend))
        return word not in made, start in view.hand, bool(picture_of(word)), shared

    return max((word for card in cards for word in card.back), key=merit, default="")


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    class_prompt=lambda view: CLASS_PLAYS,
    notices=notices,
    words=words,
    latest_words=latest_words,
    score_lines=score_lines,
    word_instead=word_instead,
    progress=progress,
    go_on=lambda view: "End this turn",
)
