"""How well a term's reports match what was planted."""

from collections import Counter

from classrooms.reports.learner import Status
from classrooms.reports.services import class_reports
from tests.games.simulation.pupils import WEAK_SKILLS
from words.skills import SKILLS


def findings_of(term):
    counts = Counter()
    learners = {report.student: report.learner for report in class_reports(term.classroom)}
    for pupil in term.pupils:
        learner, planted = learners[pupil.student], WEAK_SKILLS[pupil.weakness]
        statuses = {code: learner.standing(code).status for code in SKILLS}
        sound = [status for code, status in statuses.items() if code not in planted]
        counts.update(
            {
                "children": 1,
                "planted": bool(planted),
                "found": any(focus.skill in planted for focus in (*learner.needs, *learner.watch)),
                "called secure": any(statuses[code] is Status.SECURE for code in planted),
                "sound tried": len(sound) - sound.count(Status.TOO_FEW),
                "sound called a need": sound.count(Status.NEED),
                "with a secure skill": Status.SECURE in sound,
            }
        )
    return counts
