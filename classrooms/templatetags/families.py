from datetime import date

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from classrooms.families import parent_links
from classrooms.families.parent_pages import page_of
from classrooms.families.pdf import font
from classrooms.families.wording import Phrase, Wording
from classrooms.models import Student

register = template.Library()


@register.simple_tag
def has_public_url() -> bool:
    return parent_links.has_public_url()


@register.simple_tag
def pdf_lacks_letters(student: Student) -> bool:
    return font.has_missing_letters(student.given, page_of(student).note)


@register.simple_tag
def phrase(say: Wording, key: str) -> SafeString:
    return marked(say.phrase(key))


@register.simple_tag
def dated(say: Wording, day: date) -> str:
    return say.when(day, with_year=True)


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
