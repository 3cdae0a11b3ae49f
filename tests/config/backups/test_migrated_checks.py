"""Checks and practice that release b7a55e0 stored are scored as today's are."""

import shutil

from django.db import connection

from classrooms.models import Attempt
from classrooms.reports import services
from games.models import GameSession
from tests.config.databases import WITH_FOLDERS, run

FINISHED, STOPPED_EARLY, UNDER_WAY = 7, 8, 9  # the sample's checks


def test_stored_checks_gain_their_unanswered_words_and_practice_is_no_check(move_to):
    shutil.unpack_archive(WITH_FOLDERS[0].with_suffix(".zip"), move_to("laptop"))
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_gamesession SET mode = 'solo' WHERE id = %s", [FINISHED])
        cursor.execute(
            "UPDATE games_gamesession SET status = 'ended', "
            "options = json_set(options, '$.recorded', json('true')) WHERE id = %s",
            [STOPPED_EARLY],
        )

    run("migrate")
    services.build_pending_reports()

    check = GameSession.objects.get(pk=STOPPED_EARLY)
    [report] = services.class_reports(check.classroom)
    [score] = [each for each in report.checks if each.session_id != UNDER_WAY]
    assert (score.session_id, score.asked) == (STOPPED_EARLY, len(check.options["words"]))
    assert score.unanswered > 0
    blank = Attempt.objects.filter(outcome=Attempt.Outcome.UNANSWERED)
    assert set(blank.values_list("session_id", flat=True)) == {STOPPED_EARLY}
    assert set(Attempt.objects.filter(practice=True).values_list("session_id")) == {(FINISHED,)}
