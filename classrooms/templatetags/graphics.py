"""Tags for icons, students' animals and QR codes."""

from functools import lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@lru_cache(maxsize=512)
def _symbol(sheet: str, name: str, classes: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"></use></svg>',
        classes.strip(),
        static(f"art/{sheet}.svg"),
        name,
    )


@register.simple_tag
def icon(name: str, number: int | None = None) -> SafeString:
    return _symbol("icons", name if number is None else f"{name}-{number}", "icon")


@register.simple_tag
def avatar(name: str) -> SafeString:
    return _symbol("avatars", name, "avatar")


@register.simple_tag
@lru_cache(maxsize=64)
def qr_code(address: str, label: str) -> SafeString:
    drawing = segno.make_qr(address, error="m").svg_inline(omitsize=True, border=3, light="#fff")
    return format_html(
        '<span class="qr" role="img" aria-label="{}">{}</span>', label, mark_safe(drawing)
    )
