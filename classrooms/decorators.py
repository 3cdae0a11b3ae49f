"""View decorators for teachers' pages."""

from collections.abc import Callable

from django.http import HttpResponse

View = Callable[..., HttpResponse]


def hide_while_projecting(view: View) -> View:
    """Mark a page that a class must not see. games.views.projector_cover covers it."""
    view.hide_while_projecting = True  # type: ignore[attr-defined]
    return view
