"""The events of Pea Pods, each with its outcome. They are stored: never rename a tag or field."""

from msgspec import Struct

from games.peas.rules.state import Fate, Placement


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    """A round starts: unplayed peas go back in the bags, and these come out."""

    hands: tuple[str, ...]


class TimerTurned(_Event, frozen=True, tag="timer-turned"):
    seat: int


class PassBegan(_Event, frozen=True, tag="pass-began"):
    number: int


class PeaSwapped(_Event, frozen=True, tag="pea-swapped"):
    seat: int
    gave: str
    got: str


class HintGiven(_Event, frozen=True, tag="hint-given"):
    seat: int
    step: int
    placement: Placement | None


class WordPlayed(_Event, frozen=True, tag="word-played"):
    seat: int
    placement: Placement
    right: bool  # the dictionary's verdict, told or not
    checked: bool  # the table has been told that it is a word
    fate: Fate
    finished: bool  # by Done, not by the buzzer
    star: bool = False


class CouldNotGo(_Event, frozen=True, tag="could-not-go"):
    seat: int


class TimeRanOut(_Event, frozen=True, tag="time-ran-out"):
    """The buzzer found nothing that could be judged."""

    seat: int
    peas_returned: bool


class WordChallenged(_Event, frozen=True, tag="word-challenged"):
    seat: int
    play: int  # its place among the round's plays
    upheld: bool  # the word stands


class PlayCorrected(_Event, frozen=True, tag="play-corrected"):
    play: int  # its place among the round's plays


class WordApproved(_Event, frozen=True, tag="word-approved"):
    """A word that stood unchecked is a word: the teacher accepted it, or the game is ending."""

    word: str


class TallyBegan(_Event, frozen=True, tag="tally-began"):
    pass


class RoundScored(_Event, frozen=True, tag="round-scored"):
    points: tuple[int, ...]


class LastRoundCalled(_Event, frozen=True, tag="last-round-called"):
    round: int


class GameEnded(_Event, frozen=True, tag="game-ended"):
    pass


Event = (
    Dealt
    | TimerTurned
    | PassBegan
    | PeaSwapped
    | HintGiven
    | WordPlayed
    | CouldNotGo
    | TimeRanOut
    | WordChallenged
    | PlayCorrected
    | WordApproved
    | TallyBegan
    | RoundScored
    | LastRoundCalled
    | GameEnded
)
