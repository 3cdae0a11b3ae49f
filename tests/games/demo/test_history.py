from classrooms.reports.learner import Direction, Strand
from classrooms.reports.services import class_reports
from games.demo.history import WEEKS, ensure_sample_classroom, sample_classroom
from games.models import GameSession
from games.sessions import lifecycle


def test_the_sample_class_has_a_term_of_play_whose_reports_tell_the_children_apart(db):
    ensure_sample_classroom()
    ensure_sample_classroom()

    classroom = sample_classroom()
    reports = {each.student.given: each for each in class_reports(classroom)}
    learners = {name: report.learner for name, report in reports.items()}
    assert GameSession.objects.count() == 2 * WEEKS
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
