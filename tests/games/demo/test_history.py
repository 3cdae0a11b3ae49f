from datetime import timedelta

from django.utils import timezone

from classrooms.reports.judgments import strike_session
from classrooms.reports.learner import Direction, Strand
from classrooms.reports.services import build_pending_reports, class_reports
from classrooms.weeks.this_week import weeks_of
from games.demo.history import WEEKS, ensure_sample_classroom, sample_classroom
from games.models import GameSession
from games.planning.today.progress import work_of
from games.sessions import lifecycle, solo


def test_the_sample_class_has_a_term_of_play_whose_reports_tell_the_children_apart(db):
    ensure_sample_classroom()
    ensure_sample_classroom()

    classroom = sample_classroom()
    assert {week.lesson.code for week in weeks_of(classroom)} == {"ai-ay", "ck", "oi-oy"}
    assert not classroom.students.filter(group=None)
    assert solo.open_solo_session_of(classroom.pk)
    today = timezone.localdate()
    work = work_of(classroom.students.values_list("pk"), today - timedelta(days=7), today)
    assert len({each.student_id for each in work}) == 16
    assert all(each.is_done for each in work)

    # Today's words differ with the date, so the stories are judged without them.
    for session in classroom.sessions.filter(mode="solo"):
        strike_session(classroom, session.pk, struck=True)
    build_pending_reports()
    reports = {each.student.given: each for each in class_reports(classroom)}
    learners = {name: report.learner for name, report in reports.items()}
    assert GameSession.objects.filter(mode="class").count() == 2 * WEEKS
    assert not lifecycle.open_sessions(classroom)
    assert len(reports) == 24
    assert len(reports["Dev"].checks) > WEEKS / 2
    assert any(
        each.standing("l-blends", Strand.BUILDING).recent.right for each in learners.values()
    )
    assert [name for name, each in learners.items() if each.doubtful] == ["Gus"]
    assert learners["Eli"].start.step.code == "short-vowel"
    assert learners["Fay"].start.skill == "r-blends"
    assert learners["Ben"].start.step.code == "blend"
    assert learners["Cleo"].trends["blend"].direction is Direction.SLIPPED
    assert not learners["Dev"].needs
    trends = {trend.direction for each in learners.values() for trend in each.trends.values()}
    assert trends == set(Direction)
