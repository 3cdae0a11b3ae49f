"""A child who plays whole games on a tablet, and keeps their own record of every move."""

import asyncio
from dataclasses import dataclass, replace

from bench.moves import moves_for
from games.play.moves import Paused


@dataclass(frozen=True, order=True)
class Turn:
    """What a token says: this is the seat's move of that number."""

    game: int
    seat: int
    number: int

    @classmethod
    def of(cls, token):
        game, *_, seat, number = token.split(":")
        return cls(int(game), int(seat), int(number))


class Child:
    def __init__(self, student_id, tablet, chance, *, seconds_to_think=0.1, daydreams=0.0):
        self.student_id, self.tablet = student_id, tablet
        self.moves = {}  # by Turn: the moves that they were told had counted
        self.answers_lost = 0  # of those, the ones that only a later screen told them of
        self._chance, self._seconds_to_think, self._daydreams = chance, seconds_to_think, daydreams
        self._token, self._ideas = None, []
        self._unsure = None

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(self.tablet.listen())
            while True:
                self.tablet.changed.clear()
                screen = self.tablet.screen
                self._learn_from(screen)
                if screen.is_over:
                    break
                if screen.is_paused or not self._has_an_idea(screen):
                    await self.tablet.changed.wait()
                else:
                    await self._try(self._ideas[0])
            listening.cancel()

    def _has_an_idea(self, screen):
        """A token keeps its move until that is refused, as a late copy of it may still arrive."""
        if screen.token != self._token:
            self._token = screen.token
            is_dreaming = self._chance.random() < self._daydreams and screen.values("data-left")
            self._ideas = [] if is_dreaming else moves_for(screen, self._chance)
        return bool(self._ideas)

    async def _try(self, move):
        await asyncio.sleep(self._chance.uniform(0, 2 * self._seconds_to_think))
        turn = Turn.of(self._token)
        counted, answer = await self.tablet.move(move, self._token)
        if counted:
            assert turn not in self.moves, f"{turn} counted twice."
            self.moves[turn] = move
        self._unsure = None if counted else (turn, move)
        if answer.token == self._token and answer.notice and Paused.reason not in answer.notice:
            self._ideas.pop(0)
            assert self._ideas, f"Even {move} was refused: {answer.notice}"

    def _learn_from(self, screen):
        turn, move = self._unsure or (None, None)
        if turn and Turn.of(screen.token) == replace(turn, number=turn.number + 1):
            self.moves[turn] = move
            self._unsure = None
            self.answers_lost += 1
