"""What a site has stored of a classroom's play. These functions run in the site's shell."""

from collections import Counter
from itertools import groupby

import msgspec

from classrooms.models import Report, Student
from classrooms.reports.learner import measure
from classrooms.reports.learner.evidence import BUILDING, PASSED_OVER, RIGHT, SPELLING, WRONG
from classrooms.reports.rows import rows_of
from classrooms.reports.services import latest_report
from games.models import Game, GameEvent


def moves(classroom_id):
    """For each game and seat, in order, the first event of each move that a player made."""
    found = {}
    for game in _games(classroom_id):
        events = game.events.filter(cause=GameEvent.Cause.PLAYER)
        for _, (first, *_) in groupby(events, key=lambda event: event.at):
            found.setdefault((game.pk, first.data["seat"]), []).append(first.data)
    return found


def games_that_do_not_replay(classroom_id):
    return [game.pk for game in _games(classroom_id) if game.broken or not _replays(game)]


def unfinished_games(classroom_id):
    return list(_games(classroom_id).filter(finished_at=None).values_list("pk", flat=True))


def causes(classroom_id, kind):
    events = GameEvent.objects.filter(game__in=_games(classroom_id), data__type=kind)
    return Counter(events.values_list("cause", flat=True))


def reports(classroom_id):
    """By student. None while any is still owed."""
    students = Student.objects.filter(classroom=classroom_id)
    if Report.objects.filter(student__in=students, pending_since=None).count() < len(students):
        return None
    return {student.pk: _reported(student) for student in students}


def _reported(student):
    """The words of a student's attempts, and whether their stored report is made from them all."""
    report, rows = latest_report(student), rows_of(student.attempts.all())
    built = [row for row in rows if row.task == SPELLING]
    joined = [row for row in rows if row.task == BUILDING and row.outcome != PASSED_OVER]
    return {
        "right": Counter(row.written for row in built if row.outcome == RIGHT),
        "missed": Counter(row.written for row in built if row.outcome == WRONG and row.finished),
        "blends used": Counter(row.blend for row in joined if row.outcome == RIGHT),
        "joined": {(row.written, row.outcome == RIGHT) for row in joined},
        "in the report": report.detail == measure(rows, as_of=report.learner.overview.as_of).detail,
    }


def _games(classroom_id):
    return Game.objects.filter(table__session__classroom=classroom_id)


def _replays(game):
    rules = game.table.session.activity.rules
    events = [msgspec.convert(event.data, rules.event_type) for event in game.events.all()]
    state = rules.replay(msgspec.convert(game.setup, rules.setup_type), events)
    return len(events) == game.version and state == msgspec.convert(game.snapshot, rules.state_type)
