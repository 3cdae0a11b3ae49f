"""Template tags that let Django templates use parts of the Jinja screens."""

from django import template
from django.utils.safestring import SafeString

from games.views import jinja
from games.views.screens import render_partial

register = template.Library()
register.simple_tag(jinja.say)


@register.simple_tag(takes_context=True)
def screen_part(context: template.Context, name: str) -> SafeString:
    """Render a .jinja partial with this template's context."""
    return render_partial(name, {str(key): value for key, value in context.flatten().items()})
