"""The `table` of screen templates. It gives them a view of the game, never its state."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from games.engine.activity import AnyActivity
from games.engine.narration import (
    GO_TO_YOUR_TABLE,
    GOOD_GAME,
    GOT_A_STAR,
    MadeWord,
    Notice,
    Prompt,
    Tone,
)
from games.engine.protocol import (
    AnyView,
    Phase,
    PhaseKind,
    winners,
)
from games.models import GameSession, Participant, Sitting
from games.play import credit
from games.play.bonuses import bonus_of
from games.play.drafts import draft_of
from games.play.moves import token_for
from games.play.snapshots import Position
from games.play.tables import LiveTable, Player
from games.timers import deadlines

_TIME_TO_SIT_DOWN = timedelta(minutes=2)


@dataclass(frozen=True)
class Timer:
    left: float
    allowed: float
    running: bool
    held: float = 0  # seconds for which it stands still, until a shared tablet is taken


@dataclass(frozen=True, kw_only=True)
class TableContext:
    """A table as one seat sees it or, with no seat, as the whole class does."""

    activity: AnyActivity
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
    options: object = None  # as they are stored
    shared_seats: frozenset[int] = frozenset()  # once it is over: those that changed hands

    @cached_property
    def view(self) -> AnyView:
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
    def is_alone(self) -> bool:
        """Whether the viewer plays with computer players only."""
        return all(each.is_computer or each.seat == self.seat for each in self.players)

    @property
    def is_over(self) -> bool:
        return self.phase.kind is PhaseKind.OVER

    @property
    def is_break(self) -> bool:
        return self.phase.kind is PhaseKind.BREAK

    def credited(self, seat: int) -> Player:
        """Whom to name for a seat's work. One that several played is its color's team."""
        player = self.players[seat]
        is_shared = seat in self.shared_seats
        return Player(seat, player.color, Sitting.Kind.TEAM) if is_shared else player

    @property
    def winners(self) -> list[Player]:
        return [self.credited(seat) for seat in winners(self.scores)]

    @property
    def winners_to_cheer(self) -> list[Player]:
        """The winners whom the class is shown: no computer player, and none if no word was made."""
        return [player for player in self.winners if self.words and not player.is_computer]

    @property
    def best_score(self) -> int:
        return max(self.scores)

    @property
    def prompt(self) -> Prompt:
        prompt = self.activity.narrator.prompt(self.view)
        return prompt.alone if prompt.alone and self.is_alone else prompt

    @property
    def class_prompt(self) -> Prompt:
        return GOOD_GAME if self.is_over else self.activity.narrator.class_prompt(self.view)

    @property
    def notices(self) -> list[Notice]:
        return list(self.activity.narrator.notices(self.view))

    @property
    def progress(self) -> str:
        return "Finished" if self.is_over else self.activity.narrator.progress(self.view)

    @property
    def needs_sound(self) -> bool:
        return self.activity.narrator.needs_sound(self.view)

    @property
    def go_on(self) -> str:
        return self.activity.narrator.go_on(self.view)

    @cached_property
    def words_on_show(self) -> Sequence[str]:
        return self.activity.words_in(self.options) if self.options else ()

    @cached_property
    def words(self) -> list[MadeWord]:
        return list(self.activity.narrator.words(self.view))


def table_context(live: LiveTable, seat: int | None = None) -> TableContext:
    """Build a table's context for one seat, or for onlookers."""
    phase = live.phase
    return TableContext(
        activity=live.activity,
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
        options=live.table.options,
        shared_seats=credit.shared_seats(live) if phase.kind is PhaseKind.OVER else frozenset(),
    )


def notices_for(live: LiveTable, tablet_id: int) -> list[Notice]:
    """Return the notices of every seat on a tablet, which may change hands before a verdict.

    Where children or teams share it, a notice that is not for all of them names its player.
    """
    seats = live.seats_on(tablet_id)
    found = [(seat, each) for seat in seats for each in _notices_of(live, seat)]
    readers = Counter(notice.key for _, notice in found)
    notices = {}
    for seat, notice in found:
        name = live.players[seat].name if readers[notice.key] < len(seats) else ""
        notices[notice.key] = replace(notice, to=name) if name else notice
    return list(notices.values())


def _notices_of(live: LiveTable, seat: int) -> list[Notice]:
    notices = [*_where_to_sit(live, live.players[seat]), *credit.own_notices(live, seat)]
    if stars := bonus_of(live, seat).stars:
        key = f"star-{live.game.pk}-{live.players[seat].sitting_id}-{len(stars)}"
        notices.append(Notice(key, GOT_A_STAR, Tone.GLAD, stars[-1]))
    return notices


def _where_to_sit(live: LiveTable, player: Player) -> list[Notice]:
    """Name the table to a child who has just come late or been moved, until they try a word."""
    session, since = live.session, player.seated_at
    if session.is_solo or not (live.activity.at_tables and player.student and session.started_at):
        return []
    if since is None or since <= session.started_at or timezone.now() - since > _TIME_TO_SIT_DOWN:
        return []
    if live.game.finished_at or player.sitting_id in live.game.contributors:
        return []
    prompt = GO_TO_YOUR_TABLE.pointing(detail=f"Table {live.table.number}")
    return [Notice(f"table-{since.timestamp()}", prompt, lasting=True)]


def _timer(live: LiveTable, seat: int | None) -> Timer | None:
    """Return the timer, or None if there is none or it is hidden from anyone on the tablet."""
    game = live.game
    # A tablet is in sight of all who share it.
    sharing = [] if seat is None else live.seats_on(live.players[seat].tablet_id)
    students = [live.players[each].student for each in sharing]
    if any(student and student.hide_timer for student in students):
        return None
    left = deadlines.seconds_left(game, timezone.now())
    if left is None or not game.time_allowed or live.session.timers != GameSession.Timers.SHOWN:
        return None
    allowed = game.time_allowed.total_seconds()
    return Timer(min(left, allowed), allowed, game.deadline is not None, max(left - allowed, 0))


def _draft(live: LiveTable, seat: int, phase: Phase) -> dict[str, Any] | None:
    """Return the seat's stored draft for this phase, if it is still to move."""
    draft = draft_of(live, seat) if seat in phase.waiting else None
    return {**draft.move, "sequence": draft.sequence} if draft else None


def unseated_player(participant: Participant) -> Player:
    """Build a Player to show for a participant who has no seat in a game."""
    return Player(participant.color, participant.color, Sitting.Kind.STUDENT, participant.student)
