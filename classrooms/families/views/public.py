"""The page that a family reads, and its PDF."""

from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRedirect

from classrooms import access
from classrooms.decorators import View, hide_while_projecting
from classrooms.families import parent_links
from classrooms.families.parent_pages import page_of
from classrooms.families.pdf import files, font
from classrooms.families.report import family_report
from classrooms.families.views.handouts import download, language_asked
from classrooms.families.wording import Wording
from classrooms.htmx import HtmxHttpRequest
from classrooms.models import ParentPage, Student
from classrooms.reports.jobs import NotReady


def explain_dead_link(view: View) -> View:
    """Answer a revoked or mistyped link in every language, since the family's is unknown."""

    @wraps(view)
    def wrapper(request: HttpRequest, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except Http404:
            wordings = [Wording(language, name="") for language in ParentPage.Language.values]
            context = {"wordings": wordings}
            return render(request, "classrooms/families/dead_link.html", context, status=404)

    return wrapper


@login_not_required
@require_GET
@explain_dead_link
def parent_report(request: HttpRequest, token: str) -> HttpResponse:
    return _page(request, access.student_for_parent(request, token), token=token)


@login_not_required
@require_GET
@explain_dead_link
def parent_pdf(request: HtmxHttpRequest, token: str) -> HttpResponse:
    """Send the PDF that Celery has built, or a page that polls for it and starts the download."""
    student = access.student_for_parent(request, token)
    say = Wording(language_asked(request) or page_of(student).language, student.given)
    try:
        pdf = files.built_pdf(student, say.language)
    except NotReady as progress:
        state = "pending" if progress.is_pending else "failed"
    else:
        if not request.htmx:
            name = files.file_stem(student, with_family_name=False)
            return download(pdf, "application/pdf", f"{name}.pdf")
        if request.htmx.trigger == "pdf-ready":
            return HttpResponseClientRedirect(request.get_full_path())
        state = "ready"
    context = {"say": say, "token": token, "state": state, "message": say[f"pdf_{state}"]}
    return render(request, "classrooms/families/pdf_progress.html", context)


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
    report = family_report(student, language_asked(request))
    context = {
        "report": report,
        "languages": ParentPage.Language.choices,
        "token": token,
        "pdf_lacks_note": font.has_missing_letters(report.note),
    }
    return render(request, "classrooms/families/report.html", context)
