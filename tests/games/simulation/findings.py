"""How well a term's reports match what was planted."""

from collections import Counter

from classrooms.reports.services import class_reports
from classrooms.reports.statuses import Status
from tests.games.simulation.pupils import WEAK_SKILLS


def findings_of(term):
    counts = Counter()
    summaries = {report.student: report.summary for report in class_reports(term.classroom)}
    for pupil in term.pupils:
        summary, planted = summaries[pupil.student], WEAK_SKILLS[pupil.weakness]
        judged = [s for s in (*summary.skills, *summary.blend_skills) if s.status.is_verdict]
        weak = [each.status for each in judged if each.code in planted]
        sound = [each.status for each in judged if each.code not in planted]
        found = Status.NEEDS_HELP in weak
        # "Growing" says little, so only these two count as a statement.
        statements = weak.count(Status.NEEDS_HELP) + sound.count(Status.SECURE)
        counts.update(
            {
                "children": 1,
                "planted": bool(planted),
                "found": found,
                pupil.weakness: 1,
                f"found {pupil.weakness}": found,
                "called secure": any(
                    summary.standing(code).status is Status.SECURE for code in planted
                ),
                "sound judged": len(sound),
                "sound flagged": sound.count(Status.NEEDS_HELP),
                "three statements": statements >= 3,
                "statements": statements,
            }
        )
    return counts
