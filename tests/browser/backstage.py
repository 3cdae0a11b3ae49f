"""What a browser test arranges or looks up behind the pages. These run in a site's shell."""

from datetime import timedelta
from random import Random

import msgspec
from django.db.models import F
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Classroom, Student, Tablet, Teacher
from classrooms.roster import cards
from classrooms.weeks.planning import set_week
from classrooms.word_lists.rulings import lexicon_for, rule_on
from games.catalog import CATALOG
from games.engine.protocol import Context, PhaseKind
from games.models import Game, GameSession
from games.octopus.rules import events
from games.octopus.rules.state import Step
from games.play import moves
from games.play.loading import load_tables
from games.play.snapshots import replay_state
from games.play.steps import Cause, apply_step, end_phase
from games.realtime.reader import versions_of
from games.sessions import lifecycle, lobby, solo
from games.transactions import edit_session
from tests.classrooms.word_lists.sounds import record
from tests.games.driver import fields_of, new_tablet
from words.lessons import all_lessons


def open_session(classroom_id, game, preset, options, choices):
    session = lifecycle.open_session(
        classroom=Classroom.objects.get(pk=classroom_id),
        game=game,
        options=msgspec.structs.replace(getattr(CATALOG[game].rules, preset), **options),
        now=timezone.now(),
        **{"mode": "class", "least_seats": 2, **choices},
    )
    return session.pk, session.code


def open_solo(classroom_id):
    session = solo.open_solo(Classroom.objects.get(pk=classroom_id), timezone.now())
    return session.pk, session.code


def begin_alone(session_id, game, options):
    """Start an activity for the one child who has joined a solo session."""
    with edit_session(session_id) as change:
        solo.begin(change, change.session.participants.get(), CATALOG[game], options)


def open_today(classroom_id, lesson, grade):
    Classroom.objects.filter(pk=classroom_id).update(grade=grade)
    classroom = Classroom.objects.get(pk=classroom_id)
    set_week(classroom.groups.get(), next(each for each in all_lessons() if each.code == lesson))
    session = solo.open_solo(classroom, timezone.now())
    return session.pk, session.code


def give_widest_code(session_id):
    """Codes are random, and a page must have room for any."""
    widest = "W" * lifecycle.CODE_LENGTH
    GameSession.objects.filter(code=widest).update(code="")
    with edit_session(session_id) as change:
        change.session.code = widest
        change.mark_changed()


def sign_in(teacher_id):
    client = Client()
    client.force_login(Teacher.objects.get(pk=teacher_id))
    return {name: cookie.value for name, cookie in client.cookies.items()}


def join_unseen(session_id, student_ids):
    with edit_session(session_id) as change:
        for student in Student.objects.filter(pk__in=student_ids).exclude(
            pk__in=change.session.participants.exclude(tablet=None).values("student")
        ):
            lobby.join(change, student=student, tablet=new_tablet())


def begin(session_id, student_ids, hands):
    join_unseen(session_id, student_ids)
    with edit_session(session_id) as change:
        lifecycle.start(change)
    for name, peas in hands.items():
        set_hand(session_id, name, peas)
    end_breaks(session_id)


def end_breaks(session_id):
    with edit_session(session_id) as change:
        tables = load_tables(change.session)
        for live in tables:
            if live.phase.kind is PhaseKind.BREAK:
                end_phase(change, live, Cause.TEACHER)
        lifecycle.handle_finished_games(change)


def buzz(session_id):
    with edit_session(session_id) as change:
        for live in load_tables(change.session):
            end_phase(change, live, Cause.TEACHER)


def end(session_id):
    with edit_session(session_id) as change:
        lifecycle.end(change)


def accept(session_id, word):
    rule_on(classroom=GameSession.objects.get(pk=session_id).classroom, text=word, accepted=True)


def _place(session_id, name):
    for live in load_tables(GameSession.objects.get(pk=session_id)):
        for player in live.players:
            if player.name == name:
                return live, player.seat
    raise LookupError(name)


def _idea(live, seat, slips=0):
    context = Context(lexicon_for(live.session.classroom_id), Random(f"{live.game.version}:{seat}"))
    return live.rules.bot_move(live.state, seat, context, slips)


def idea(session_id, name, slips=0):
    """The form that a computer player would send in this player's place, and its token."""
    live, seat = _place(session_id, name)
    return {**fields_of(_idea(live, seat, slips)), "token": moves.token_for(live, seat)}


def waiting(session_id):
    """The names of the people whom the tables wait for, or None once every game is over."""
    tables = load_tables(GameSession.objects.get(pk=session_id))
    if all(live.game.finished_at for live in tables):
        return None
    return [
        live.players[seat].name
        for live in tables
        for seat in live.timed_seats
        if not live.players[seat].is_computer
    ]


def rewrite_deal(session_id, name, rewrite):
    """The first event is rewritten, so that the game still replays."""
    live, seat = _place(session_id, name)
    with edit_session(session_id) as change:
        dealt = live.game.events.get(number=1)
        rewrite(dealt.data, seat)
        dealt.save()
        snapshot = msgspec.to_builtins(replay_state(live.game, live.rules))
        type(live.game).objects.filter(pk=live.game.pk).update(snapshot=snapshot)
        change.mark_changed()


def set_hand(session_id, name, peas):
    def rewrite(deal, seat):
        deal["hands"][seat] = "".join(sorted(peas))

    rewrite_deal(session_id, name, rewrite)


def hand_cards(session_id, name, blends, endings):
    """Octopus Blends: it becomes this player's turn, with these blends just picked up."""

    def rewrite(deal, seat):
        deal["first_seat"], deal["endings"][seat], deal["tips"][0] = seat, endings, blends

    rewrite_deal(session_id, name, rewrite)
    live, seat = _place(session_id, name)
    turn = [
        events.Spun(seat, 6, 6, Step.MOVE),
        events.Moved(seat, ("0.6",)),
        events.PickedUp(seat, 0, tuple(blends), last_blend=False),
    ]
    with edit_session(session_id) as change:
        for event in turn:
            live.game.version += 1
            data = msgspec.to_builtins(event)
            live.game.events.create(number=live.game.version, data=data, at=change.now)
        live.game.snapshot = msgspec.to_builtins(live.rules.advance(live.state, turn))
        live.game.save()
        change.mark_changed()


def has_draft(session_id=None, **fields):
    """Whether a draft with these fields is stored, in this session or in any."""
    games = Game.objects.filter(table__session=session_id) if session_id else Game.objects.all()
    drafts = [each["move"] for game in games for each in game.drafts.values()]
    return any(fields.items() <= draft.items() for draft in drafts)


def version(session_id):
    return versions_of([session_id])[session_id].number


def make_moves(session_id, **forms):
    """Each named player makes the move that their form spells."""
    for name, form in forms.items():
        with edit_session(session_id) as change:
            live, seat = _place(session_id, name)
            apply_step(change, live, live.rules.read_move({**form, "seat": seat}), Cause.PLAYER)
            lifecycle.handle_finished_games(change)


def pose(session_id, name, arrange, *arguments):
    """A position to look at, too rare to play for. Its game no longer replays."""
    with edit_session(session_id) as change:
        live, seat = _place(session_id, name)
        live.game.snapshot = msgspec.to_builtins(arrange(live.state, seat, *arguments))
        live.game.save()
        change.mark_changed()


def pose_all(session_id, arrange):
    for live in load_tables(GameSession.objects.get(pk=session_id)):
        pose(session_id, live.players[0].name, arrange)


def play_on(session_id, *, phases=1000, only=None, stop_at_breaks=True, slips=0):
    """Moves are made for everybody, or for the names in `only`, for so many passes or turns."""
    with edit_session(session_id) as change:
        tables = load_tables(change.session)
        for live in tables:
            for _ in range(phases):
                phase = live.phase
                if phase.kind is PhaseKind.BREAK and not stop_at_breaks:
                    end_phase(change, live, Cause.TEACHER)
                while live.phase.key == phase.key and (seats := _due(live, only)):
                    apply_step(change, live, _idea(live, seats[0], slips), Cause.PLAYER)
                if live.phase.key == phase.key:
                    break
        lifecycle.handle_finished_games(change)


def _due(live, only):
    return [seat for seat in live.phase.waiting if not only or live.players[seat].name in only]


def age(session_id, minutes):
    """As if all that has happened in the session were this much longer ago."""
    ago = timedelta(minutes=minutes)
    moments = {name: F(name) - ago for name in ("created_at", "started_at", "acted_at")}
    GameSession.objects.filter(pk=session_id).update(**moments)
    tablets = Tablet.objects.filter(participants__session=session_id)
    tablets.update(last_joined_at=F("last_joined_at") - ago)


def card(student_id):
    printed = cards.card_of(Student.objects.get(pk=student_id))
    return {"token": printed.token, "pictures": cards.pictures_on(printed)}


def record_voice(session_id, *texts):
    """Returns the address of each recording."""
    classroom = GameSession.objects.get(pk=session_id).classroom
    return [reverse("recording", args=[record(classroom, text).token]) for text in texts]
