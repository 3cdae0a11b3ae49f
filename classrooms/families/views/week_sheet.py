"""The page from which a teacher prints a group's weekly sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_GET

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.families.views.handouts import language_asked
from classrooms.families.week_sheet import versions_of
from classrooms.models import ParentPage
from classrooms.weeks.this_week import week_of


@hide_while_projecting  # it says who has a shorter list
@require_GET
def week_sheet(request: HttpRequest, group_id: int) -> HttpResponse:
    """Show one of each version, or with `?copies=all` one for each child, and print those."""
    group = access.group_for_teacher(request, group_id)
    week, language = week_of(group), language_asked(request)
    versions = versions_of(week, language) if week.words else []
    children = [each.sheet for each in versions for _ in each.students]
    is_for_all = bool(children) and request.GET.get("copies") == "all"
    context = {
        "classroom": group.classroom,
        "tab": "Families",
        "week": week,
        "has_groups": group.classroom.groups.count() > 1,
        "versions": versions,
        "sheets": children if is_for_all else [each.sheet for each in versions],
        "copies": len(children),
        "is_for_all": is_for_all,
        "language": language,
        "languages": ParentPage.Language.choices,
        "today": timezone.localdate(),
    }
    return render(request, "classrooms/families/week_sheets.html", context)
