"""Exports all that is stored about a classroom as a zip: its own file, and one for each student."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from classrooms.models import Classroom, Student
from classrooms.privacy import export
from classrooms.privacy.export import Section
from classrooms.reports import jobs
from classrooms.roster.export import class_list_csv
from classrooms.roster.kept_apart import pairs_in
from classrooms.weeks.groups import group_of
from classrooms.weeks.lesson_order import lessons_of
from classrooms.weeks.this_week import weeks_of
from classrooms.weeks.untaught import WEEKS

CLASSROOM_HEADINGS = {
    "name": "Name",
    "grade": "Grade",
    "joining": "Students sign in by",
    "british_spellings": "British spellings count",
    "created_at": "Made",
    "archived_at": "Archived",
}

STUDENT_EXPORT = jobs.JobType(
    "student-export", lambda student, _: export.export(student), inputs=export.details_of
)


def zip_of(classroom: Classroom) -> bytes:
    """Pack the students' files that Celery has built, or raise `jobs.NotReady`."""
    rows = classroom.students.select_related("classroom", "report", "parent_page__note_by")
    students = list(rows.prefetch_related(WEEKS))
    records = jobs.results_for(STUDENT_EXPORT, students)
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("class-list.csv", class_list_csv(classroom))
        archive.writestr("classroom.csv", export.as_csv(_sections(classroom, students)))
        for student, record in zip(students, records, strict=True):
            archive.writestr(_path(student), record)
        for pk, audio in classroom.recordings.values_list("pk", "audio").iterator(chunk_size=20):
            archive.writestr(_recording_path(pk), bytes(audio), ZIP_STORED)
    return content.getvalue()


def _path(student: Student) -> str:
    return f"students/{export.file_name(student)}"


def _recording_path(recording_id: int) -> str:
    return f"recordings/{recording_id}.wav"


def _sections(classroom: Classroom, students: list[Student]) -> list[Section]:
    facts = [(heading, getattr(classroom, field)) for field, heading in CLASSROOM_HEADINGS.items()]
    lists = [
        (each.name, each.words, list(each.sentences.values()), each.skills, each.created_at)
        for each in classroom.word_lists.all()
    ]
    weeks = weeks_of(classroom)
    order = [each.title for each in lessons_of(classroom)] if classroom.lesson_order else []
    return [
        Section("Classroom", ["What", "Stored"], facts),
        Section(
            "Students",
            ["First name", "Last name", "Group", "Archived", "File"],
            [(s.given, s.family, group_of(s), s.archived_at, _path(s)) for s in students],
        ),
        Section("Groups", ["Name", "This week"], [(each.group, each.title) for each in weeks]),
        Section(
            "Weeks",
            ["Group", *export.WEEK_HEADINGS],
            [(each.group, *export.week_cells(week)) for each in weeks for week in each.weeks],
        ),
        Section("The teacher’s order of lessons", ["Place", "Lesson"], enumerate(order, start=1)),
        Section(
            "Adults",
            ["Name", "Email", "Role"],
            [
                (each.teacher.name, each.teacher.email, each.get_role_display())
                for each in classroom.memberships.select_related("teacher").order_by("pk")
            ],
        ),
        Section(
            "Kept apart",
            ["Student", "From"],
            [(pair.first.full_name, pair.second.full_name) for pair in pairs_in(classroom)],
        ),
        Section(
            "Terms", ["Name", "From", "Until"], classroom.terms.values_list("name", "first", "last")
        ),
        Section("Not yet taught", ["Skill"], classroom.untaught.values_list("skill")),
        Section("Word lists", ["Name", "Words", "Sentences", "Skills", "Made"], lists),
        Section(
            "Teachers’ recordings",
            ["Says", "Recorded", "File"],
            [
                (each.text, each.recorded_at, _recording_path(each.pk))
                for each in classroom.recordings.defer("audio")
            ],
        ),
        Section(
            "Accepted and refused words",
            ["Word", "Accepted", "When"],
            classroom.rulings.values_list("word", "accepted", "made_at"),
        ),
    ]
