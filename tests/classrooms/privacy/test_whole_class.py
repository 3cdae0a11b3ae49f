"""Exporting a whole classroom, deleting an adult, and the privacy page."""

import io
from zipfile import ZipFile

from classrooms.accounts import invitations, memberships, staff
from classrooms.families import parent_links, parent_pages
from classrooms.models import Classroom, Invitation, Teacher, WordList
from classrooms.privacy import class_export, retention
from classrooms.roster import cards, enrollment
from tests.classrooms.accounts.cast import browser, is_signed_in, make_room, make_teacher, text, url
from tests.classrooms.class_helpers import attempt, build_reports, get_when_built


def exported(teacher, room):
    answer = get_when_built(browser(teacher), url("export-classroom", room))
    with ZipFile(io.BytesIO(answer.content)) as archive:
        return {path: archive.read(path).decode("utf-8-sig") for path in archive.namelist()}


def delete(by, adult):
    return browser(by).post(url("erase-adult", adult), {"confirmed": "on"})


def test_a_classs_export_has_every_child_and_no_secret(teacher, room, child):
    attempt(child, "frog")
    build_reports(child)
    secrets = [parent_links.make_link(child), cards.card_of(child).token, room.bookmark]
    enrollment.archive_student(child)
    WordList.objects.create(classroom=room, author=teacher, name="=Week 1", words=["clap", "flag"])

    files = exported(teacher, room)

    assert len(files) == 2 + room.students.count()
    assert '"frog"' in files[f"students/wordpods-student-{child.pk}.csv"]
    assert '"\'=Week 1","clap flag"' in files["classroom.csv"]
    assert not any(secret in "".join(files.values()) for secret in secrets)


def test_a_classs_export_follows_a_change(teacher, room, child):
    exported(teacher, room)

    parent_pages.set_note(child, "A fine week", by=teacher)

    assert "A fine week" in "".join(exported(teacher, room).values())


def test_an_empty_classroom_can_be_exported(teacher):
    assert set(exported(teacher, make_room(teacher))) == {"class-list.csv", "classroom.csv"}


def test_every_setting_of_a_classroom_has_a_place_in_its_export():
    fields = {field.name for field in Classroom._meta.concrete_fields}

    fields.remove("lesson_order")  # which has a section of its own
    assert fields - {"id", "bookmark", "is_sample"} == set(class_export.CLASSROOM_HEADINGS)


def test_a_deleted_adult_is_gone_and_the_class_keeps_what_she_wrote(head, teacher, room, child):
    leaver = make_teacher("Leaver")
    memberships.add(classroom=room, teacher=leaver, role="co-teacher")
    signed_in = browser(leaver)
    for classroom in (room, None):
        WordList.objects.create(classroom=classroom, author=leaver, name="Week 1")
    parent_pages.set_note(child, "A fine week", by=leaver)
    invitations.invite(by=head, email=leaver.email, classroom=make_room(head), role="specialist")

    delete(head, leaver)

    assert set(Teacher.objects.all()) == {head, teacher}
    assert not is_signed_in(signed_in)
    assert not Invitation.objects.exists()
    assert [(each.classroom, each.author) for each in WordList.objects.all()] == [(room, teacher)]
    page = browser().get(url("parent-report", parent_links.make_link(child))).text
    assert "A fine week" in page
    assert "Leaver" not in page


def test_an_adult_is_deleted_only_once_her_classrooms_are_handed_over(head, teacher, room):
    assert "Hand over Teacher’s classrooms first" in text(delete(head, teacher))
    assert is_signed_in(browser(Teacher.objects.get(pk=teacher.pk)))

    staff.transfer_classrooms([room], to=head)
    delete(head, teacher)

    assert list(Teacher.objects.all()) == [head]
    assert room.students.count() == 2


def test_whoever_runs_the_site_cannot_delete_herself(head):
    assert "Only another administrator" in text(delete(head, head))
    assert Teacher.objects.get().is_active


def test_anybody_can_read_the_privacy_page_with_the_schools_own_retention_time(db):
    retention.set_retention(90)

    page = browser().get(url("privacy"))

    assert "<strong>90 days</strong>" in page.text
    assert not page.cookies
