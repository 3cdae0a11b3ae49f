"""The Families tab: sharing for the whole class at once."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.families import parent_links, parent_pages
from classrooms.families.forms import LanguagesForm
from classrooms.families.parent_pages import page_of
from classrooms.families.views.handouts import letter_for
from classrooms.models import ParentLink


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def families(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    enrolled = classroom.students.enrolled().select_related("parent_page")
    students = list(enrolled.prefetch_related("parent_links"))
    form = LanguagesForm(students, request.POST if request.method == "POST" else None)
    if form.is_valid():
        for student in students:
            if (language := form.cleaned_data[str(student.pk)]) not in (
                "",
                page_of(student).language,
            ):
                parent_pages.set_language(student, language)
        messages.success(request, "The languages are saved.")
        return redirect("families", classroom.pk)
    rows = [{"student": student, "language": form[str(student.pk)]} for student in students]
    shared = sum(page_of(student).shared for student in students)
    context = {"classroom": classroom, "rows": rows, "shared": shared}
    return render(request, "classrooms/families/families.html", context)


@hide_while_projecting
@require_POST
def share_class(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    if request.POST.get("action") == "on":
        parent_pages.enable_sharing(classroom.students.enrolled())
        messages.success(request, "Sharing is on for the whole class.")
    elif request.POST.get("action") == "off":
        parent_pages.disable_sharing(classroom.students.all())
        messages.success(request, "Sharing is off. None of this class’s links works now.")
    return redirect("families", classroom.pk)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def letters(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Show a letter for each link. A POST first makes one for each shared child with none."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    if not parent_links.has_public_url():
        raise Http404
    shared = classroom.students.enrolled().filter(parent_page__shared=True)
    if request.method == "POST":
        for student in shared.filter(parent_links=None):
            parent_links.link_for(student)
        return redirect("class-letters", classroom.pk)
    links = ParentLink.objects.filter(student__in=shared).order_by("student", "pk")
    found = [letter_for(request, link) for link in links.select_related("student__parent_page")]
    context = {
        "classroom": classroom,
        "tab": "Families",
        "letters": [letter for letter in found if letter],
        "left_out": found.count(None),
    }
    return render(request, "classrooms/families/letters.html", context)
