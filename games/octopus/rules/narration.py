"""The prompts and notices of Octopus Blends."""

from games.engine.narration import LAST_ROUND, MADE_A_WORD, MadeWord, Narrator, Notice, Prompt, Tone
from games.octopus.rules.state import Hint, News, NewsKind, Step
from games.octopus.rules.view import View

WAIT = Prompt("Watch your friends play.", "eyes")
YOUR_TURN = Prompt("It is your turn!", "octopus")
TAP_AN_ENDING = Prompt("Now tap an ending.", "join")
SPIN = Prompt("Your turn! Tap the spinner.", "spinner")
MOVE = Prompt("Tap a space that glows.", "footsteps")
JOIN = Prompt("Make a word. Tap a blend.", "take", holding=TAP_AN_ENDING)
TAKE = Prompt("Take a blend from a friend.", "take")
PICK = Prompt("Pick an ending from the chest.", "chest")
_STEPS = {Step.SPIN: SPIN, Step.MOVE: MOVE, Step.JOIN: JOIN, Step.TAKE: TAKE, Step.PICK: PICK}

HINT_ONE = Prompt("Try the one with the light bulb.", "bulb")
HINT_BOTH = Prompt("Join the two cards that glow.", "bulb")
HINT_WORD = Prompt("Make this word.", "bulb")
HINT_PUT_BACK = Prompt("No word fits. Put the cards back.", "put-back")
HINT_TAKE_ANY = Prompt("No word fits. Take any blend.", "shrug")

BELOW_ZERO = Prompt("Each ending with no word costs a point. We all start below zero.", "chest")
MISSED = Prompt("That is not a word. Look at the back of the card.", "thinking")
SPIN_AGAIN = Prompt("Spin again!", "spinner")
TREASURE = Prompt("Treasure! Off you swim.", "treasure-0")
EMPTY_TIP = Prompt("No blends here. Back to the head!", "octopus")
NEW_ENDING = Prompt("You got a new ending.", "chest")
CHEST_EMPTY = Prompt("The chest is empty.", "chest")
NOTHING_TO_TAKE = Prompt("There is no blend to take.", "shrug")
TIME_IS_UP = Prompt("Time is up. You will get another turn.", "sandglass")
BLEND_TAKEN = Prompt("A friend took your blend.", "take")
BLEND_BACK = Prompt("Your blend came back!", "put-back")
_FOR_THE_MOVER = {
    NewsKind.SPIN_AGAIN: SPIN_AGAIN,
    NewsKind.TREASURE: TREASURE,
    NewsKind.EMPTY_TIP: EMPTY_TIP,
    NewsKind.DREW_ENDING: NEW_ENDING,
    NewsKind.PICKED_ENDING: NEW_ENDING,
    NewsKind.CHEST_EMPTY: CHEST_EMPTY,
    NewsKind.NOTHING_TO_TAKE: NOTHING_TO_TAKE,
    NewsKind.TIME_RAN_OUT: TIME_IS_UP,
}
_FOR_THE_OWNER = {NewsKind.TOOK_BLEND: BLEND_TAKEN, NewsKind.GAVE_BACK: BLEND_BACK}


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    if not view.my_turn:
        return WAIT
    return _hint_prompt(view.hint, view.step) if view.hint else _STEPS[view.step]


def _hint_prompt(hint: Hint, step: Step) -> Prompt:
    if hint.nothing_fits:
        return HINT_TAKE_ANY if step is Step.TAKE else HINT_PUT_BACK.pointing("put-back")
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
    """Return what has just happened, as the viewer should be told it."""
    if view.me is None:
        return []
    seat, found = view.me.seat, []
    if attempt := view.last_try:
        key = f"try-{seat}-{attempt.count}"
        right = Notice(key, MADE_A_WORD, Tone.GLAD, attempt.word)
        found.append(right if attempt.right else Notice(key, MISSED, Tone.SORRY))
    for news in view.news:
        if message := _prompt_for_news(seat, news):
            found.append(Notice(f"news-{seat}-{news.turn}-{news.kind}-{news.word}", message))
    if view.options.penalty and view.turn == 1:
        found.append(Notice("below-zero", BELOW_ZERO))
    if view.my_turn:
        found.append(Notice(f"turn-{view.turn}", YOUR_TURN))
    if view.last_round and not view.finish:
        found.append(Notice("last-round", LAST_ROUND))
    return found


def _prompt_for_news(seat: int, news: News) -> Prompt | None:
    prompts = _FOR_THE_MOVER if news.seat == seat else _FOR_THE_OWNER if news.owner == seat else {}
    message = prompts.get(news.kind)
    return message.pointing(detail=news.word) if message else None


def words(view: View) -> list[MadeWord]:
    """List every word on the players' cards, under its ending."""
    return [
        MadeWord(seat.seat, word, family=card.ending)
        for seat in view.seats
        for card in seat.cards
        for word in card.words
    ]


def progress(view: View) -> str:
    """Return how far the game has got, such as "5 blends left"."""
    left = sum(len(tip.blends) for tip in view.tips) + len(view.hand)
    return "Last round" if view.last_round else f"{left} blend{'' if left == 1 else 's'} left"


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    notices=notices,
    words=words,
    progress=progress,
    go_on=lambda view: "End this turn",
)
