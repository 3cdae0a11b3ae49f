"""A class that plays whole sessions through the real services, as its tablets and teacher would.

    driver = SessionDriver("peas", children=4).begin()
    driver.move(driver.children[0], type="cant-go")
    driver.play_to_the_end()

`wait` and `sleep` need time_machine's fixture as `clock`. The `make_driver` fixture passes it.
"""

from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from math import inf
from random import Random

import msgspec
from django.utils import timezone

from classrooms.models import Attempt, Student, Tablet, Teacher
from classrooms.reports import services
from classrooms.roster.avatars import AVATARS
from classrooms.roster.classrooms import create_classroom
from classrooms.tokens import hashed, new_token
from classrooms.word_lists.rulings import lexicon_for
from games import tasks
from games.catalog import CATALOG
from games.engine.protocol import Context, PhaseKind, Refusal
from games.models import Game, GameSession
from games.play import draft_forms, moves
from games.play.loading import load_table, load_tables
from games.play.snapshots import replay_state
from games.sessions import controls, corrections, lifecycle, lobby
from games.transactions import edit_session

_numbers = count(1)


def make_class(children, teacher=None):
    """Create a classroom whose students are Child 01, Child 02 and so on."""
    teacher = teacher or Teacher.objects.create(
        email=f"teacher{next(_numbers)}@school.invalid", name="Sample teacher"
    )
    classroom = create_classroom(teacher=teacher, name="Room 1", grade=1)
    names = [f"Child {number:02}" for number in range(1, children + 1)]
    Student.objects.bulk_create(
        Student(classroom=classroom, given=name, short_name=name, avatar=avatar)
        for name, avatar in zip(names, list(AVATARS) * 5, strict=False)
    )
    return classroom


def new_tablet():
    """Create a tablet, with the value of its cookie as `token`."""
    token = new_token()
    tablet = Tablet.objects.create(token_hash=hashed(token))
    tablet.token = token
    return tablet


def fields_of(move):
    """A move as its form would send it."""
    return {key: str(value) for key, value in msgspec.to_builtins(move).items() if key != "seat"}


def send_move(table_id, tablet_id, fields):
    """Make a move, and return any refusal."""
    try:
        moves.make_move(table_id, tablet_id=tablet_id, fields=fields)
    except Refusal as refusal:
        return refusal
    return None


class SessionDriver:
    """Opens a session, and acts in it as the teacher and the children."""

    def __init__(
        self, game="peas", children=4, *, classroom=None, options=None, clock=None, **choices
    ):
        """`options` changes the printed rules, and `choices` are fields of the session."""
        self.classroom = classroom or make_class(children)
        self.children = list(self.classroom.students.order_by("pk"))
        self.rules, self.clock, self.rng = CATALOG[game].rules, clock, Random(1)
        self.id = lifecycle.open_session(
            classroom=self.classroom,
            game=game,
            options=msgspec.structs.replace(self.rules.printed, **(options or {})),
            now=timezone.now(),
            **{"mode": GameSession.Mode.CLASS, "least_seats": 2, **choices},
        ).pk

    # What there is to see

    @property
    def session(self):
        return GameSession.objects.get(pk=self.id)

    @property
    def tables(self):
        return load_tables(self.session)

    @property
    def games(self):
        return Game.objects.filter(table__session=self.id)

    @property
    def seating(self):
        """The children at each table, by its number."""
        found = {}
        for participant in self.session.participants.select_related("table", "student"):
            found.setdefault(participant.table.number, set()).add(participant.student)
        return found

    def participant(self, child):
        return self.session.participants.get(student=child)

    def place(self, child):
        """The child's table and seat, or None if they have no seat."""
        for live in self.tables:
            for player in live.players:
                if player.student == child:
                    return live, player.seat
        return None

    def table(self, child):
        return self.place(child)[0]

    def attempts(self, child):
        return Attempt.objects.filter(student=child, session_id=self.id)

    def report(self, child):
        """The words and counts in the child's stored report, or None if they have no report."""
        services.build_pending_reports()
        report = services.latest_report(Student.objects.get(pk=child.pk))
        return report.detail if report.content else None

    def events(self, live):
        return [msgspec.convert(row.data, self.rules.event_type) for row in live.game.events.all()]

    def replays(self):
        """Whether every game's events replay to its stored snapshot."""
        return all(
            replay_state(game, self.rules) == msgspec.convert(game.snapshot, self.rules.state_type)
            for game in self.games
        )

    # The teacher

    @contextmanager
    def edit_session(self):
        with edit_session(self.id) as change:
            yield change

    def do(self, service, *arguments, **keywords):
        """Call a service inside `edit_session`."""
        with self.edit_session() as change:
            return service(change, *arguments, **keywords)

    def answer_request(self, *, granted=True):
        """Answer the oldest request to join."""
        self.do(lobby.answer_request, self.session.join_requests.first().pk, granted=granted)

    def correct_name(self, picked, real):
        self.do(corrections.correct_names, {self.participant(picked): real})

    def begin(self, children=None):
        """Everyone, or those named, joins on a tablet of their own, and the first pass begins."""
        for child in self.children if children is None else children:
            self.join(child)
        return self.start()

    def start(self):
        self.do(lifecycle.start)
        self.end_breaks()
        return self

    def end_breaks(self):
        resting = [live for live in self.tables if live.phase.kind is PhaseKind.BREAK]
        self.do(controls.end_phases, [live.moment for live in resting])

    def end_moments(self):
        """End the current phase at every table, as the teacher can."""
        self.do(controls.end_phases, [live.moment for live in self.tables])

    # The children

    def join(self, child, tablet=None, *, sharing=False):
        tablet = tablet or new_tablet()
        self.do(lobby.join, student=child, tablet=tablet, sharing=sharing)
        return tablet

    def form(self, child, **fields):
        """The fields of a move, with the child's current token."""
        live, seat = self.place(child)
        return {"token": moves.token_for(live, seat), **fields}

    @property
    def drafts(self):
        """The moves that are stored as drafts."""
        return [draft["move"] for game in self.games for draft in game.drafts.values()]

    def send(self, child, form):
        """Send a move from the child's tablet, and return any refusal."""
        participant = self.participant(child)
        return send_move(participant.table_id, participant.tablet_id, form)

    def send_draft(self, child, form):
        tablet_hash = self.participant(child).tablet.token_hash
        draft_forms.submit_draft(self.id, tablet_hash=tablet_hash, fields=form)

    def move(self, child, **fields):
        return self.send(child, self.form(child, **fields))

    def draft(self, child, sequence=1, **fields):
        self.send_draft(child, self.form(child, sequence=str(sequence), **fields))

    def idea(self, live, seat, slips=0):
        """The fields of the move that a computer player would make."""
        context = Context(lexicon_for(self.classroom.pk), self.rng)
        return fields_of(self.rules.bot_move(live.state, seat, context, slips))

    def play_at(self, live, slips=0):
        """One move by the first person whom this table waits for. False if there is none."""
        for seat in live.phase.waiting:
            player = live.players[seat]
            if player.tablet_id is not None:
                fields = {**self.idea(live, seat, slips), "token": moves.token_for(live, seat)}
                send_move(live.table.pk, player.tablet_id, fields)
                return True
        return False

    def play_table(self, number, slips=0, *, rounds=inf):
        """Play one table's game to its end, or for `rounds`. No time needs to pass."""
        table_id = self.session.tables.get(number=number).pk
        while True:
            live = load_table(self.session, table_id)
            if live.game.finished_at or live.phase.round.played >= rounds * len(live.players):
                return
            if live.phase.kind is PhaseKind.BREAK:
                self.do(controls.end_phases, [live.moment])
            elif not self.play_at(live, slips):
                assert live.game.bots_due, "the table waits for somebody who cannot move"
                Game.objects.filter(pk=live.game.pk).update(bots_due=timezone.now())
                tasks.run_game_timers(live.game.pk)

    def play_to_the_end(self, slips=0):
        for live in self.tables:
            self.play_table(live.table.number, slips)

    def set_hand(self, child, peas):
        """Give a child these peas in Pea Pods' first round.

        The deal's event is rewritten, so that the game still replays.
        """
        live, seat = self.place(child)
        dealt = live.game.events.get(number=1)
        bag = live.state.setup.bag
        assert all(peas.count(letter) <= bag.count(letter) for letter in peas)
        dealt.data["hands"][seat] = "".join(sorted(peas))
        dealt.save()
        snapshot = msgspec.to_builtins(replay_state(live.game, self.rules))
        Game.objects.filter(pk=live.game.pk).update(snapshot=snapshot)

    # Time

    def wait(self, seconds, *, sweep=True):
        """Time passes while the server is awake. Celery's sweep runs at its end."""
        self.sleep(seconds)
        awake = GameSession.objects.filter(status=GameSession.Status.PLAYING, paused=False)
        awake.update(stamped_at=timezone.now())
        if sweep:
            tasks.sweep_timers()

    def sleep(self, seconds):
        """Time passes while the server is asleep, so no heartbeat is written."""
        self.clock.shift(timedelta(seconds=seconds))
