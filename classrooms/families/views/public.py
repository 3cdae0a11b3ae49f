"""The page that a family reads."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.families import parent_links
from classrooms.families.report import family_report
from classrooms.models import ParentPage, Student


@login_not_required
@require_GET
def parent_report(request: HttpRequest, token: str) -> HttpResponse:
    return _page(request, access.student_for_parent(request, token), token=token)


@hide_while_projecting
@require_GET
def preview(request: HttpRequest, student_id: int) -> HttpResponse:
    return _page(request, access.student_for_teacher(request, student_id), token="")


@login_not_required
@csrf_exempt  # the token is a secret already, and so a family needs no cookie
@require_POST
def record_opened(request: HttpRequest, token: str) -> HttpResponse:
    """Record a visit. The page's script calls this, since chat apps fetch any pasted link."""
    student = access.student_for_parent(request, token)
    if not student.classroom.memberships.filter(teacher_id=request.user.pk or 0).exists():
        parent_links.record_opened(token, browser=request.headers.get("User-Agent", ""))
    return HttpResponse(status=204)


def _page(request: HttpRequest, student: Student, *, token: str) -> HttpResponse:
    asked = request.GET.get("lang")
    report = family_report(student, asked if asked in ParentPage.Language.values else None)
    context = {"report": report, "languages": ParentPage.Language.choices, "token": token}
    return render(request, "classrooms/families/report.html", context)
