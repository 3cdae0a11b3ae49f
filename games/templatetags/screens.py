"""What ordinary pages borrow from the live screens."""

from django import template
from django.utils.safestring import SafeString

from games.views import jinja
from games.views.screens import render_partial

register = template.Library()
register.simple_tag(jinja.say)


@register.simple_tag(takes_context=True)
def screen_part(context: template.Context, name: str) -> SafeString:
    return render_partial(name, {str(key): value for key, value in context.flatten().items()})
