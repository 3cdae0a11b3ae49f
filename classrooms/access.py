"""Fetches objects for whoever is asking. What they may not have is a 404, as if it were missing."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from classrooms.accounts import throttle
from classrooms.accounts.throttle import Secret
from classrooms.models import Classroom, Group, Membership, Student, Teacher
from classrooms.tokens import hashed

TEACHING_ROLES = (Membership.Role.OWNER, Membership.Role.CO_TEACHER)


class TeacherBackend(ModelBackend):
    def user_can_authenticate(self, user: Any) -> bool:
        """Let a visitor of the demo sign in only while the demo runs."""
        return super().user_can_authenticate(user) and (settings.DEMO or not user.is_sample)


def teacher_of(request: HttpRequest) -> Teacher:
    if not isinstance(request.user, Teacher):
        raise Http404
    return request.user


def site_admin_of(request: HttpRequest) -> Teacher:
    teacher = teacher_of(request)
    if not teacher.runs_site:
        raise Http404
    return teacher


def colleague_for_site_admin(request: HttpRequest, teacher_id: int) -> Teacher:
    site_admin_of(request)
    return get_object_or_404(Teacher.objects.real(), pk=teacher_id)


def _classrooms(teacher: Teacher, roles: Sequence[str]) -> QuerySet[Classroom]:
    """Return the classrooms in which she has one of the roles.

    Anybody can visit the demo, so a visitor gets only the sample and the classrooms that she made.
    """
    return Classroom.objects.filter(
        Q(is_sample=teacher.is_sample) | Q(memberships__role=Membership.Role.OWNER),
        memberships__teacher=teacher,
        memberships__role__in=roles,
    )


def _student(classrooms: QuerySet[Classroom], student_id: int) -> Student:
    students = Student.objects.filter(classroom__in=classrooms)
    return get_object_or_404(students.select_related("classroom"), pk=student_id)


def can_teach(user: object, classroom: Classroom) -> bool:
    return isinstance(user, Teacher) and (
        _classrooms(user, TEACHING_ROLES).filter(pk=classroom.pk).exists()
    )


def classrooms_taught(request: HttpRequest) -> QuerySet[Classroom]:
    return _classrooms(teacher_of(request), TEACHING_ROLES)


def classroom_for_teacher(request: HttpRequest, classroom_id: int) -> Classroom:
    return get_object_or_404(classrooms_taught(request), pk=classroom_id)


def student_for_teacher(request: HttpRequest, student_id: int) -> Student:
    return _student(classrooms_taught(request), student_id)


def group_for_teacher(request: HttpRequest, group_id: int) -> Group:
    groups = Group.objects.filter(classroom__in=classrooms_taught(request))
    return get_object_or_404(groups.select_related("classroom"), pk=group_id)


def classrooms_owned(request: HttpRequest) -> QuerySet[Classroom]:
    return _classrooms(teacher_of(request), [Membership.Role.OWNER])


def student_for_owner(request: HttpRequest, student_id: int) -> Student:
    """Return a student for the classroom's own teacher, and not for a co-teacher."""
    return _student(classrooms_owned(request), student_id)


def classrooms_read(request: HttpRequest) -> QuerySet[Classroom]:
    """Return the classrooms whose reports this adult may read, as teacher or specialist."""
    return _classrooms(teacher_of(request), Membership.Role.values)


def classroom_for_reader(request: HttpRequest, classroom_id: int) -> Classroom:
    return get_object_or_404(classrooms_read(request), pk=classroom_id)


def student_for_reader(request: HttpRequest, student_id: int) -> Student:
    return _student(classrooms_read(request), student_id)


def student_for_parent(request: HttpRequest, token: str) -> Student:
    """Return the student whom a parent link is for. Wrong tokens are throttled."""
    throttle.check(request, Secret.LINK)
    students = Student.objects.select_related("classroom")
    if student := students.filter(parent_links__token_hash=hashed(token)).first():
        return student
    throttle.record_failure(request, Secret.LINK)
    raise Http404


def classroom_for_bookmark(bookmark: str) -> Classroom:
    """Return a bookmark's classroom, even if it is archived, so that the page can say so."""
    return get_object_or_404(Classroom, bookmark=bookmark)
