"""The one model of the learner, behind every report, export, group and family page.

It is pure: no database and no clock. docs/developers/learner-model.md has its rules.

    stored = measure(rows, as_of=today, terms=terms)  # costly: in Celery
    learner = judge(stored.overview, Judgments(overrules, untaught))  # cheap: as a page is read
"""

from classrooms.reports.learner.advice import Focus, Learner, Reason, judge
from classrooms.reports.learner.evidence import Row, dictated
from classrooms.reports.learner.judgments import Judgments, Strand
from classrooms.reports.learner.measuring import measure
from classrooms.reports.learner.statuses import Status
from classrooms.reports.learner.stored import Direction, Measure, Overview, Standing, Term
from classrooms.reports.learner.word_choice import check_words

__all__ = [
    "Direction",
    "Focus",
    "Judgments",
    "Learner",
    "Measure",
    "Overview",
    "Reason",
    "Row",
    "Standing",
    "Status",
    "Strand",
    "Term",
    "check_words",
    "dictated",
    "judge",
    "measure",
]
