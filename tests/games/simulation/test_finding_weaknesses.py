from tests.games.simulation.findings import findings_of
from tests.games.simulation.term import Term


def test_four_lessons_find_planted_weaknesses_and_leave_sound_skills_alone(db):
    """Eight weaknesses are too few for a rate. docs/measurements.md has the figures."""
    counts = findings_of(Term(seed=0, size=12).run())

    assert counts["planted"] == 8
    assert counts["found"] >= 6
    assert counts["called secure"] == 0
    assert counts["sound called a need"] < 0.03 * counts["sound tried"]
    assert counts["with a secure skill"] == counts["children"]
