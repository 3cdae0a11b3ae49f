"""The request's type for views that read `request.htmx`."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxHttpRequest(HttpRequest):
    """A request that has passed through HtmxMiddleware. Only for annotations."""

    htmx: HtmxDetails
