"""A teacher's page for one child's family: the note, the language and the links."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms import access
from classrooms.addresses import network_origins, port_of
from classrooms.decorators import hide_while_projecting
from classrooms.families import parent_links, parent_pages
from classrooms.families.forms import LinkForm, PageForm
from classrooms.families.views.handouts import letter_for
from classrooms.forms import service_errors_on
from classrooms.models import Student


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def family(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    form = PageForm(student, request.POST if request.method == "POST" else None)
    if form.is_valid():
        parent_pages.set_language(student, form.cleaned_data["language"])
        parent_pages.set_note(student, form.cleaned_data["note"], by=access.teacher_of(request))
        if request.POST.get("action") == "preview":
            return redirect("preview-parent-page", student.pk)
        messages.success(request, "Saved.")
        return redirect("family", student.pk)
    return _page(request, student, form, LinkForm(student))


@hide_while_projecting
@require_POST
def share_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    if request.POST.get("action") == "on":
        parent_pages.enable_sharing([student])
        messages.success(request, "Sharing is on. Now make a link for each adult.")
    elif request.POST.get("action") == "off":
        parent_pages.disable_sharing([student])
        messages.success(request, "Sharing is off. None of this child’s links works now.")
    return redirect("family", student.pk)


@hide_while_projecting
@require_POST
def make_link(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    if not parent_pages.page_of(student).shared:
        messages.error(request, "Sharing is off for this child. Turn it on to make a link.")
        return redirect("family", student.pk)
    form = LinkForm(student, request.POST)
    if form.is_valid():
        with service_errors_on(form):
            link = parent_links.link_for(student, form.cleaned_data["label"])
            return redirect("parent-link", student.pk, link.pk)
    return _page(request, student, PageForm(student), form)


@hide_while_projecting
@require_GET
def show_link(request: HttpRequest, student_id: int, link_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    link = get_object_or_404(student.parent_links, pk=link_id)
    context = {
        "classroom": student.classroom,
        "tab": "Families",
        "student": student,
        "link": link,
        "letter": letter_for(request, link),
        "is_on_network": bool(network_origins(port_of(request))),
    }
    return render(request, "classrooms/families/link.html", context)


@hide_while_projecting
@require_POST
def revoke_link(request: HttpRequest, student_id: int, link_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    parent_links.revoke_link(student=student, link_id=link_id)
    messages.success(request, "That link no longer works.")
    return redirect("family", student.pk)


def _page(
    request: HttpRequest, student: Student, page_form: PageForm, link_form: LinkForm
) -> HttpResponse:
    context = {
        "classroom": student.classroom,
        "tab": "Families",
        "student": student,
        "page_form": page_form,
        "link_form": link_form,
    }
    return render(request, "classrooms/families/family.html", context)
