"""An archived classroom or child says what is archived, and how to restore it."""

from classrooms.roster import classrooms, enrollment
from tests.classrooms.class_helpers import confirm, preview, text_of, url


def test_an_archived_classroom_takes_nobody_new(client, classroom):
    opened_earlier = preview(client, classroom, {"names": "Ida Fenwold"})
    classrooms.archive_classroom(classroom)

    pages = [
        confirm(client, classroom, opened_earlier),
        client.post(url("add-student", classroom), {"given": "Ida"}),
        client.get(url("add-students", classroom), follow=True),
    ]

    assert classroom.students.count() == 3
    for page in pages:
        assert "family links keep working. Restore the classroom" in text_of(page)


def test_no_card_is_printed_that_would_not_work(client, classroom, leo):
    enrollment.archive_student(leo)
    own = client.get(url("student-card", leo))
    classrooms.archive_classroom(classroom)
    sheet = client.get(url("class-cards", classroom))

    assert "family links keep working. Restore" in text_of(own)
    assert "Restore the classroom to print cards" in text_of(sheet)
    assert 'class="student-card"' not in own.text + sheet.text
