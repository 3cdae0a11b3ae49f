"""What templates are told about a table. They get views of it, never its state."""

from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from games.catalog import Activity
from games.engine.narration import Cue, MadeWord, Prompt
from games.engine.protocol import Phase, PhaseKind, winners
from games.models import GameSession
from games.play.moves import token_for
from games.play.snapshots import Position
from games.play.tables import LiveTable, Player
from games.timers import deadlines


@dataclass(frozen=True)
class Timer:
    left: float
    allowed: float
    running: bool


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A table as one seat sees it, or with no seat, as the room does."""

    entry: Activity
    key: str  # names this game within a page
    number: int
    players: tuple[Player, ...]
    position: Position
    seat: int | None = None
    timer: Timer | None = None
    moment: str = ""
    token: str = ""
    draft: dict[str, Any] | None = None
    hints: bool = False

    @cached_property
    def view(self) -> Any:
        return self.position.view(self.seat)

    @property
    def phase(self) -> Phase:
        return self.position.phase

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def me(self) -> Player | None:
        return None if self.seat is None else self.players[self.seat]

    @cached_property
    def colors(self) -> tuple[int, ...]:
        return tuple(player.color for player in self.players)

    @property
    def is_over(self) -> bool:
        return self.phase.kind is PhaseKind.OVER

    @property
    def is_break(self) -> bool:
        return self.phase.kind is PhaseKind.BREAK

    @property
    def winners(self) -> list[Player]:
        return [self.players[seat] for seat in winners(self.scores)]

    @property
    def best_score(self) -> int:
        return max(self.scores)

    @property
    def prompt(self) -> Prompt:
        return self.entry.narrator.prompt(self.view)

    @property
    def cues(self) -> list[Cue]:
        return list(self.entry.narrator.cues(self.view))

    @property
    def progress(self) -> str:
        return "Finished" if self.is_over else self.entry.narrator.progress(self.view)

    @property
    def go_on(self) -> str:
        return self.entry.narrator.go_on(self.view)

    @cached_property
    def words(self) -> list[MadeWord]:
        return list(self.entry.narrator.words(self.view))


def scene_of(live: LiveTable, seat: int | None = None) -> Scene:
    phase = live.phase
    return Scene(
        entry=live.entry,
        key=f"game-{live.game.pk}",
        number=live.table.number,
        players=live.players,
        position=live.position,
        seat=seat,
        timer=_timer(live, seat),
        moment=live.moment,
        token="" if seat is None else token_for(live, seat),
        draft=None if seat is None else _draft(live, seat, phase),
        hints=live.session.hints,
    )


def cues_on(live: LiveTable, device: int) -> list[Cue]:
    """For every seat on the device, since it has moved on by the time a word is judged."""
    narrator = live.entry.narrator
    views = [live.position.view(seat) for seat in live.seats_on(device)]
    return list({cue.key: cue for view in views for cue in narrator.cues(view)}.values())


def _timer(live: LiveTable, seat: int | None) -> Timer | None:
    game = live.game
    # A tablet is in sight of all who share it.
    sharing = [] if seat is None else live.seats_on(live.players[seat].device)
    students = [live.players[each].student for each in sharing]
    if any(student and student.hide_timer for student in students):
        return None
    left = deadlines.seconds_left(game, timezone.now())
    if left is None or not game.time_allowed or live.session.timers != GameSession.Timers.SHOWN:
        return None
    return Timer(left, game.time_allowed.total_seconds(), running=game.deadline is not None)


def _draft(live: LiveTable, seat: int, phase: Phase) -> dict[str, Any] | None:
    if seat not in phase.waiting:
        return None
    draft = next(
        (each for each in live.drafts if (each.seat, each.phase) == (seat, phase.key)), None
    )
    return {**draft.move, "sequence": draft.sequence} if draft else None
