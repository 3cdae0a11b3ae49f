"""Weekly lessons of a simulated class. The games' rules, the attempts, the question at the tally,
the reports and the choice of each check are the product's own; only tablets and timers are absent.
"""

from datetime import timedelta
from itertools import count
from random import Random
from uuid import uuid4

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from classrooms.models import Attempt
from classrooms.reports import check_words, intended_words, queue, services
from classrooms.reports.learner.bonus_words import recorded_words
from games.catalog import CATALOG
from games.engine.protocol import (
    MAX_SEATS,
    Begin,
    Context,
    GoOn,
    Outcome,
    PhaseKind,
    SeatAttempt,
    Stop,
    Task,
    TimeUp,
)
from games.models import GameSession
from games.planning.bonus_words import bonus_word_for
from games.play.attempts import attempts_for
from games.play.tables import Player
from games.transactions import Change
from tests.games.driver import make_class
from tests.games.simulation.pupils import Pupil
from words.lexicon import standard_lexicon

WEEKS = 4
BONUS_WORDS_A_GAME = 3  # that a child spells while waiting
MOST_TURNS = 32  # then the bell ends Octopus Blends

_lessons = count(1)


class Term:
    def __init__(self, seed, *, size=24, each_weakness=4, strength=0.7):
        self.rng = Random(seed)
        self.context = Context(standard_lexicon(), self.rng)
        self.classroom = make_class(size)
        weaknesses = (["drops-l", "swaps-e-i"] * each_weakness + ["none"] * size)[:size]
        self.rng.shuffle(weaknesses)
        self.pupils = [
            Pupil(student, weakness, strength, self.rng)
            for student, weakness in zip(self.classroom.students.all(), weaknesses, strict=True)
        ]

    def run(self, weeks=WEEKS):
        """Each week has one check of ten words and then one game, the two games in turn."""
        for week in range(weeks):
            now = timezone.now() - timedelta(weeks=weeks - week)
            words = tuple(each.word for each in check_words.words_for_check(self.classroom, None))
            self._session("check", now, replace(CATALOG["check"].rules.printed, words=words))
            game = ("peas", "octopus")[week % 2]
            self._session(game, now + timedelta(minutes=10), CATALOG[game].rules.gentle)
            queue.queue_reports(pupil.student.pk for pupil in self.pupils)
            services.build_pending_reports()
        return self

    @transaction.atomic
    def _session(self, game, now, options):
        self.change = Change(
            GameSession(game=game, options={}, pk=next(_lessons), classroom=self.classroom), now
        )
        seated = self.rng.sample(self.pupils, len(self.pupils))
        for first in range(0, len(seated), MAX_SEATS):
            self._play(game, options, seated[first : first + MAX_SEATS])

    def _play(self, game, options, table):
        rules = CATALOG[game].rules
        play = {"check": Pupil.spell, "peas": Pupil.play_peas, "octopus": Pupil.play_octopus}[game]
        setup = rules.set_up(options, len(table))
        state, move, to_ask = rules.start(setup), Begin(), []
        while True:
            for event in rules.decide(state, move, self.context):
                for tried in rules.attempts(state, event):
                    attempt = self._record(table[tried.seat], tried)
                    if game == "peas" and attempt.first_try and attempt.outcome == "wrong":
                        to_ask.append((table[tried.seat], table[tried.seat].meant, attempt))
                state = rules.apply(state, event)
            phase = rules.phase(state)
            if phase.kind is PhaseKind.OVER:
                break
            if phase.kind is PhaseKind.BREAK:
                self._ask(to_ask)
                move, to_ask = GoOn(), []
            elif phase.round.played >= MOST_TURNS:
                move = Stop()
            elif phase.waiting:
                move = play(table[phase.waiting[0]], state, phase.waiting[0], self.context)
            else:
                move = TimeUp({})  # the teacher reads the next word
        if CATALOG[game].bonus_words:
            for pupil in table * BONUS_WORDS_A_GAME:
                self._spell_bonus_word(pupil)

    def _spell_bonus_word(self, pupil):
        word = bonus_word_for(pupil.student.pk, recorded_words(), self.rng)
        written = pupil.write(word, self.context.lexicon)
        outcome = Outcome.RIGHT if written == word else Outcome.WRONG
        laid = tuple(range(len(written)))
        tried = SeatAttempt(0, Task.DICTATION, written, outcome, laid, intended=word)
        Attempt.objects.filter(pk=self._record(pupil, tried).pk).update(bonus=True, practice=True)

    def _record(self, pupil, tried):
        player = Player(seat=tried.seat, color=0, kind="student", student=pupil.student)
        [attempt] = attempts_for(self.change, player, tried, uuid4().hex)
        return Attempt.objects.bulk_create([attempt])[0]

    def _ask(self, misses):
        for pupil, meant, attempt in misses:
            if guesses := intended_words.guesses_for(attempt, standard_lexicon()):
                intended_words.confirm(attempt, pupil.say_which(meant, guesses))
