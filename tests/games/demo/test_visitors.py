"""The demo's visitors, each with classrooms of her own."""

import pytest
from django.urls import reverse

from classrooms.models import Classroom, Student, Teacher, WordList
from classrooms.names import Name
from classrooms.roster import classrooms, students
from games import tasks
from tests.games.driver import make_class
from tests.games.views.browsers import stranger


@pytest.fixture
def sample(db, settings):
    settings.DEMO = True
    classroom = make_class(2)
    Classroom.objects.update(is_sample=True)
    return classroom


def visit():
    client = stranger()
    assert client.post(reverse("demo"), {"role": "own-class"}).url == reverse("new-classroom")
    return client, Teacher.objects.latest("pk")


def own_class(visitor):
    classroom = classrooms.create_classroom(teacher=visitor, name="Mine", grade=1)
    students.add_students(classroom=classroom, names=[Name("Maya", "Oak")])
    return classroom


def test_a_visitors_own_class_takes_names_and_opens_for_her_alone(sample):
    (hers, visitor), (another, _) = visit(), visit()
    mine = own_class(visitor)

    assert hers.get(reverse("new-classroom")).status_code == 200
    assert hers.get(reverse("add-students", args=[mine.pk])).status_code == 200
    assert hers.get(reverse("add-students", args=[sample.pk])).status_code == 403
    assert another.get(reverse("students", args=[mine.pk])).status_code == 404
    assert another.get(reverse("students", args=[sample.pk])).status_code == 200


def test_a_visitor_can_read_the_samples_groups_and_cannot_change_them(sample):
    client, _ = visit()
    group = sample.groups.create(name="Willow")
    page = reverse("groups", args=[sample.pk])

    assert client.get(page).status_code == 200
    assert client.post(page, {f"name-{group.pk}": "Maya"}).status_code == 403
    assert client.post(reverse("delete-group", args=[group.pk])).status_code == 403
    assert [each.name for each in sample.groups.all()] == ["Maple", "Willow"]


def test_a_visitor_can_be_a_student_in_today_even_after_another_turned_it_off(sample):
    names = stranger().post(reverse("demo"), {"role": "student"}, follow=True)

    assert "Child 01" in names.text


def test_a_visitor_who_comes_back_keeps_her_account(sample):
    client, visitor = visit()

    client.post(reverse("demo"), {"role": "teacher"})

    assert Teacher.objects.latest("pk") == visitor


def test_a_visitor_and_her_class_are_erased_after_a_day(sample, time_machine):
    _, visitor = visit()
    WordList.objects.create(classroom=own_class(visitor), author=visitor, name="Ours", words=["at"])

    Teacher.objects.filter(pk=visitor.pk).update(name="Any name")
    tasks.erase_old_visitors()
    assert Student.objects.filter(given="Maya").exists()
    time_machine.move_to(visitor.last_login.timestamp() + 25 * 3600)
    tasks.erase_old_visitors()

    assert list(Classroom.objects.all()) == [sample]
    assert Student.objects.count() == 2
    assert not Teacher.objects.filter(is_sample=True).exists()
    assert not WordList.objects.exists()
