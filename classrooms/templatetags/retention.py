"""The tag that warns teachers of records that will soon be erased."""

from typing import Any

from django import template

from classrooms import access
from classrooms.privacy import notices

register = template.Library()


@register.inclusion_tag("classrooms/privacy/_notices.html", takes_context=True)
def erasure_notices(context: template.Context) -> dict[str, Any]:
    """Render the teacher's erasure notices. Showing one starts its notice period."""
    teacher = access.teacher_of(context["request"])
    shown = notices.show_to(teacher)
    return {"announcements": [(each, access.can_teach(teacher, each.classroom)) for each in shown]}
