"""The interface between one game's folder and the shared code: its `ACTIVITY`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Generic

from games.engine.narration import Narrator
from games.engine.options import DeckEditor, Setting
from games.engine.practice import Assignment, StepKind
from games.engine.protocol import (
    AnyEvent,
    AnyOptions,
    AnySetup,
    AnyState,
    AnyView,
    EventT,
    MoveT,
    OptionsT,
    PlayerMove,
    Rules,
    SetupT,
    Speller,
    StateT,
    ViewT,
)
from games.engine.tailoring import Goals, Tailored
from games.engine.tutorial import Tutorial
from words.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class Activity(Generic[OptionsT, SetupT, StateT, MoveT, EventT, ViewT]):
    """Something to play. Unless it is a GameActivity, each tablet plays it by itself."""

    code: str  # stored with each session, so it never changes
    title: str
    emblem: str  # in static/art/icons.svg
    folder: Path  # its package, whose name its templates and static files have too
    rules: Rules[OptionsT, SetupT, StateT, MoveT, EventT, ViewT]
    narrator: Narrator[ViewT]
    bot_seconds: float  # between a computer player's moves, so that children can follow them
    at_tables: bool = False  # with opponents and a winner

    filters: Sequence[Callable[..., object]] = ()  # for its .jinja templates, by their own names
    stylesheets: Sequence[str] = ()  # for live screens, in its folder's static/
    scripts: Sequence[str] = ()

    # Whether its players get bonus words, and mend their misses. Its `_play.jinja` then includes
    # `_bonus_button.jinja`.
    bonus_words: bool = False
    # Which of these words a seat could make as its move, so that one may be its bonus word.
    makeable_words: Callable[[StateT, int, frozenset[str], Lexicon], Iterable[str]] | None = None
    tailor: Callable[[OptionsT, Goals, Lexicon, Random], Tailored[OptionsT]] | None = None
    # Whether enough of the goals' words can be played for a game to be dealt from them.
    suits: Callable[[Goals, Lexicon], bool] = lambda goals, lexicon: False
    # The words that its players may see and hear, before and during a game.
    words_on_show: Callable[[OptionsT], Sequence[str]] = lambda options: ()
    # Where seats have pieces of their own: from tailored options, and each seat's weighted skills.
    tailor_seats: Callable[[OptionsT, Sequence[Mapping[str, float]]], OptionsT] | None = None
    # For a step of Today: options for one child's assignment, or None if it does not suit.
    for_practice: Callable[[Assignment, Lexicon, Random], OptionsT | None] | None = None
    step_kind: StepKind = StepKind.PLAY  # the step that it serves, if it has `for_practice`
    # For a check: the words that a seat has been asked for by this state, answered or not.
    words_asked: Callable[[StateT, int], Sequence[str]] | None = None
    # For a check: its options, with words that are chosen for each seat.
    with_own_words: Callable[[OptionsT, Sequence[Speller]], OptionsT] | None = None
    is_placement: Callable[[OptionsT], bool] | None = None
    # Whether each student goes through it alone, so that they can take turns on a tablet.
    is_self_paced: Callable[[OptionsT], bool] | None = None

    def words_in(self, stored_options: object) -> Sequence[str]:
        """Return the `words_on_show` of options as they are stored."""
        return self.words_on_show(self.rules.read_options(stored_options))

    @property
    def path(self) -> str:
        """Its folder under templates/, and the prefix of its static files' addresses."""
        return f"games/{self.folder.name}"

    @property
    def stylesheet_paths(self) -> list[str]:
        return [f"{self.path}/{name}" for name in self.stylesheets]

    @property
    def script_paths(self) -> list[str]:
        return [f"{self.path}/{name}" for name in self.scripts]


@dataclass(frozen=True, kw_only=True)
class GameActivity(Activity[OptionsT, SetupT, StateT, MoveT, EventT, ViewT]):
    """An activity that is played at tables, and that a classroom's first page offers."""

    at_tables: bool = True
    pitch: str  # one sentence, for the teacher who chooses
    gentle_means: str
    printed_means: str
    menu: tuple[Setting, ...]
    tutorial: Callable[[OptionsT], Tutorial[SetupT, MoveT, EventT]]  # one that teaches these rules
    deck: DeckEditor | None = None
    page_stylesheets: Sequence[str] = ()  # for its card on the first page, its rules and its deck
    paper_stylesheets: Sequence[str] = ()  # for its `_paper.html`
    # More context for its `_paper.html`.
    printout: Callable[[SetupT, Lexicon], Mapping[str, object]] = lambda setup, lexicon: {}

    @property
    def page_stylesheet_paths(self) -> list[str]:
        return [f"{self.path}/{name}" for name in self.page_stylesheets]

    @property
    def paper_stylesheet_paths(self) -> list[str]:
        return [f"{self.path}/{name}" for name in self.paper_stylesheets]


AnyActivity = Activity[AnyOptions, AnySetup, AnyState, PlayerMove, AnyEvent, AnyView]
AnyGame = GameActivity[AnyOptions, AnySetup, AnyState, PlayerMove, AnyEvent, AnyView]
