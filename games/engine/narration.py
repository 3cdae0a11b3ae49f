"""The types in which a game talks to its players, and the prompts that all games share.

Each sentence is fixed, so that it can be recorded as speech.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, Self

from games.engine.protocol import SeatAttempt, ViewT


@dataclass(frozen=True)
class Prompt:
    """One short instruction, with its picture."""

    text: str
    icon: str  # in static/art/icons.svg
    detail: str = ""  # letters shown after the text
    glow: tuple[str, ...] = ()  # the pieces that it points to, by their `data-piece`
    # What the page says instead, without asking the server, once a piece is in hand or laid.
    holding: "Prompt | None" = None
    laid: "Prompt | None" = None
    alone: "Prompt | None" = None  # what a child is told instead, with only computer players

    def pointing(self, *glow: str, detail: str = "") -> Self:
        """Return a copy that makes these pieces glow."""
        return replace(self, glow=glow, detail=detail)


class Tone(StrEnum):
    """How a notice looks and sounds."""

    GLAD = "glad"
    SORRY = "sorry"
    PLAIN = "plain"


@dataclass(frozen=True)
class Notice:
    """A message about something that has just happened. A page shows each key once."""

    key: str
    prompt: Prompt
    tone: Tone = Tone.PLAIN
    word: str = ""  # only ever a real word, since it is spoken
    to: str = ""  # the name of the child whom it is for, on a tablet that several share
    lasting: bool = False  # shown even on a page that has just loaded, and until the child taps


@dataclass(frozen=True)
class MadeWord:
    """A word that a seat made, for the results screens."""

    seat: int
    word: str
    family: str = ""  # the ending that it was built on, if any
    star: bool = False  # one of those that the game was tailored to


@dataclass(frozen=True)
class ScoreLine:
    """One part of a final score, such as -2 "for endings with no word"."""

    points: int
    reason: str
    pieces: tuple[str, ...] = ()  # the letters on those that it is about


@dataclass(frozen=True, kw_only=True)
class Narrator(Generic[ViewT]):
    """Puts a game's view into words."""

    prompt: Callable[[ViewT], Prompt]
    class_prompt: Callable[[ViewT], Prompt]  # for the projector, in at most 32 letters
    notices: Callable[[ViewT], Sequence[Notice]]
    words: Callable[[ViewT], Sequence[MadeWord]]  # those known to be words, once the game is over
    progress: Callable[[ViewT], str]  # "Round 1 of 3"
    go_on: Callable[[ViewT], str]  # the label of the teacher's button that ends this phase
    # The words of the turn just played. A shared tablet shows them while it is passed on.
    latest_words: Callable[[ViewT], Sequence[MadeWord]] = lambda view: ()
    # How a seat's final score adds up, where its words alone do not show that.
    score_lines: Callable[[ViewT, int], Sequence[ScoreLine]] = lambda view, seat: ()
    # The words that may still be challenged. Nobody is told that one of them is a miss.
    unjudged: Callable[[ViewT], Sequence[str]] = lambda view: ()
    # Whether a viewer who is not waited for has something to tap, which a mend must not cover.
    may_act: Callable[[ViewT], bool] = lambda view: False
    # For a wrong join that misspells no word: one that its ending does make, or "".
    word_instead: Callable[[ViewT, SeatAttempt], str] = lambda view, tried: ""
    # Whether the viewer cannot play without sound, so that a tapped speaker works though muted.
    needs_sound: Callable[[ViewT], bool] = lambda view: False


TAP_A_PLANT = Prompt("Tap a plant to hear your words.", "hand")
SPELL_TO_GROW = Prompt("Spell some words, and your garden will grow.", "sprout")
TYPE_THE_CODE = Prompt("Tap the code from the big screen.", "tablet")
FIND_YOUR_NAME = Prompt("Tap your name.", "hand")
IS_THIS_YOU = Prompt("Is this you?", "thinking")
TAP_YOUR_PICTURES = Prompt("Tap your three secret pictures.", "hand")
ASK_YOUR_TEACHER = Prompt("Ask your teacher to let you in.", "hand")
WAIT_FOR_A_GAME = Prompt("Wait here for the next game.", "sandglass")
PICK_A_COLOR = Prompt("Sit at your table. Pick a color.", "hand")
SIT_AND_WAIT = Prompt("Sit at your table. We will start soon!", "sandglass")
GO_TO_YOUR_TABLE = Prompt("Go and sit at your table.", "footsteps")
EYES_ON_ME = Prompt("Eyes on your teacher!", "eyes")
TEAMS_PAUSED = Prompt("The game is paused.", "pause")
READ_TOGETHER = Prompt("Read the words together.", "book")
HEAR_THE_WORDS = Prompt("Here are your words. Tap one to hear it.", "book")
PASS_THE_TABLET = Prompt("Pass the tablet.", "tablet")
WATCHING = Prompt("A robot is playing for you.", "robot")
MADE_A_WORD = Prompt("You made a word!", "party")
LAST_ROUND = Prompt("This is the last round.", "flag")
YOU_WON = Prompt("You won! Look at all your words.", "trophy")
WON_ON_POINTS = Prompt("You won!", "trophy")  # with no right word to look at
WELL_PLAYED = Prompt("Good game! Look at your words.", "party")
GOOD_GAME = Prompt("Good game!", "party")
SPELL_THE_WORD = Prompt("Tap the big speaker. Spell the word.", "star")
GOT_A_STAR = Prompt("You got a star!", "star")
BONUS_WORD_WAITS = Prompt("Your bonus word can wait.", "star")
NO_BONUS_WORD = Prompt("There is no bonus word this time.", "shrug")
FOLLOW_THE_GLOW = Prompt("Tap the one that glows.", "bulb")
READY_TO_PLAY = Prompt("Now you are ready to play!", "party")
SOUND_WORKS = Prompt("Hello! The sound works.", "party")
WAIT_FOR_YOUR_TURN = Prompt("Wait for your turn.", "sandglass")
WAIT_TO_START = Prompt("We will start soon!", "sandglass")
WHICH_WORD = Prompt("Which word did you mean?", "thinking")
TAP_THE_CHECK = Prompt("Now tap the green check.", "check")
ALL_FILLED = Prompt("Now tap Done.", "check")
FIX_THE_WORD = Prompt("Fix your word. Tap a tile.", "hand", laid=ALL_FILLED)
FIX_THE_SOUND_ALIKE = replace(FIX_THE_WORD, text="That sounds like a real word. Fix it.")
FIX_THE_START = replace(FIX_THE_WORD, text="Your ending can make this word. Tap a tile.")
FIX_BY_THE_GLOW = replace(FOLLOW_THE_GLOW, laid=ALL_FILLED)
FIXED_IT = Prompt("You fixed it!", "party")
NEXT_STEP = Prompt("Tap the picture that glows.", "hand", glow=("next-step",))
STEP_DONE = Prompt("Good work! Tap the green button to go on.", "party")
DONE_FOR_TODAY = Prompt("You did it! You are done for today.", "party")
