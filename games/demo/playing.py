"""Playing a table of the sample classroom: computer players' moves, with each student's errors."""

from collections.abc import Mapping
from dataclasses import replace

from classrooms.models import Attempt, Student
from classrooms.reports import intended_words
from games.engine.protocol import PhaseKind
from games.play.steps import Cause, apply_step, context_for, end_phase
from games.play.tables import LiveTable
from games.transactions import Change
from words.simulated_spellers import Speller


class SamplePlayers:
    """The sample students in one session. `week` counts from 0, and says what each has learned."""

    def __init__(self, change: Change, spellers: Mapping[Student, Speller], week: int) -> None:
        self._change, self._spellers, self._week = change, spellers, week
        self._meant: dict[str, str] = {}  # by misspelling

    def play(self, live: LiveTable, *, steps: int) -> None:
        """Play a table's game to its end, or for so many steps."""
        for _ in range(steps):
            if live.phase.kind is PhaseKind.PLAY:
                self._move(live)
            elif live.phase.kind is PhaseKind.BREAK:
                end_phase(self._change, live, Cause.TEACHER)

    def say_what_was_meant(self) -> None:
        """Answer "Which word did you mean?" for each misspelling in a game."""
        misses = Attempt.objects.filter(session_id=self._change.session.pk, written__in=self._meant)
        for attempt in misses.filter(task=Attempt.Task.SPELLING):
            intended_words.confirm(attempt, self._meant[attempt.written])

    def _move(self, live: LiveTable) -> None:
        player = live.players[live.phase.waiting[0]]
        context, error_rate = context_for(self._change, live, "bot"), 0.0
        if player.student:
            speller = self._spellers[player.student]

            def misspell(word: str) -> list[str]:
                written = speller.write(word, self._week, context.rng)
                if written != word:
                    self._meant[written] = word
                return [written] if written != word else []

            context = replace(context, misspell=misspell)
            error_rate = 0.1 + 0.5 * (1 - speller.chance("fl-", self._week))
        move = live.rules.bot_move(live.state, player.seat, context, error_rate)
        apply_step(self._change, live, move, Cause.COMPUTER)
