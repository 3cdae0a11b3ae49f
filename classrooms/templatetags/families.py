from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from classrooms.families import parent_links
from classrooms.families.wording import Phrase

register = template.Library()


@register.simple_tag
def has_public_url() -> bool:
    return parent_links.has_public_url()


@register.filter
def marked(phrase: Phrase) -> SafeString:
    """English examples are marked as such, so that a screen reader says them in English."""
    parts = (
        format_html('<b lang="en">{}</b>', run.text)
        if run.is_example
        else conditional_escape(run.text)
        for run in phrase.runs
    )
    return mark_safe("".join(parts))
