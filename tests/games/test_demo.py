from classrooms.reports.services import latest_report
from games.demo import ensure_sample_classroom, sample_classroom
from games.models import GameSession
from games.sessions import lifecycle


def test_every_sample_child_has_right_and_missed_words_in_both_reports(db):
    ensure_sample_classroom()
    played = GameSession.objects.count()
    ensure_sample_classroom()

    classroom = sample_classroom()
    assert GameSession.objects.count() == played
    assert not lifecycle.open_sessions(classroom)
    assert classroom.students.count() == 8
    for student in classroom.students.all():
        summary = latest_report(student).summary
        blends = [blend for family in summary.families for blend in family.blends]
        assert summary.spelling.right
        assert summary.spelling.missed
        assert any(blend.made for blend in blends)
        assert any(blend.missed for blend in blends)
