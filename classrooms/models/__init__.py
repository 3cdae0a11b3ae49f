"""The app's models, in one module for each feature."""

from classrooms.models.accounts import Invitation, Teacher, WrongGuess
from classrooms.models.families import ParentLink, ParentPage
from classrooms.models.privacy import ErasureNotice, School
from classrooms.models.reports import Attempt, Overrule, Report, ReportJob, Term, UntaughtSkill
from classrooms.models.roster import Card, Classroom, KeptApart, Membership, Student, Tablet
from classrooms.models.weeks import Group, UntaughtRecord, Week
from classrooms.models.word_lists import Recording, WordList, WordRuling

__all__ = [
    "Attempt",
    "Card",
    "Classroom",
    "ErasureNotice",
    "Group",
    "Invitation",
    "KeptApart",
    "Membership",
    "Overrule",
    "ParentLink",
    "ParentPage",
    "Recording",
    "Report",
    "ReportJob",
    "School",
    "Student",
    "Tablet",
    "Teacher",
    "Term",
    "UntaughtRecord",
    "UntaughtSkill",
    "Week",
    "WordList",
    "WordRuling",
    "WrongGuess",
]
