"""The site's own middleware. config/settings.py gives its order."""

from collections.abc import Callable
from urllib.parse import unquote

from django.conf import settings
from django.db.models import BigIntegerField
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBadRequest,
    HttpResponseBase,
    HttpResponseRedirect,
)
from django.http.request import split_domain_port
from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from classrooms.addresses import is_own_host
from classrooms.htmx import HtmxHttpRequest
from config import views

View = Callable[[HttpRequest], HttpResponse]


def validate_host(get_response: View) -> View:
    """Refuse a request whose Host header is not one of this site's addresses."""

    def middleware(request: HttpRequest) -> HttpResponse:
        host, _port = split_domain_port(request.get_host())
        if not is_own_host(host):
            return HttpResponseBadRequest(
                "Wordpods does not know this address. Use the one on the projector, "
                "or set WORDPODS_URL to this one.",
                content_type="text/plain",
            )
        return get_response(request)

    return middleware


def redirect_to_https(get_response: View) -> View:
    """Redirect to HTTPS when a proxy says that the visitor came by plain HTTP.

    Django's own redirect would loop for ever behind a proxy that is not in FORWARDED_ALLOW_IPS.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.headers.get("X-Forwarded-Proto") == "http" and request.path != "/healthz":
            path = request.get_full_path().removeprefix("/")
            return HttpResponseRedirect(f"{settings.SITE_URL}/{path}", preserve_request=True)
        return get_response(request)

    return middleware


def reject_nul(get_response: View) -> View:
    """Refuse a NUL in the path, query or cookies, since PostgreSQL cannot even search for one.

    Forms refuse it in what is posted.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        texts = (
            request.path,
            unquote(request.META.get("QUERY_STRING", "")),
            *request.COOKIES.values(),
        )
        if any("\0" in text for text in texts):
            return HttpResponseBadRequest(render_to_string("400.html"))
        return get_response(request)

    return middleware


class OversizedIdMiddleware(MiddlewareMixin):
    """Answers 404 for a number in the path that is too big to be an id, or to be searched for."""

    def process_view(
        self, request: HttpRequest, view: View, args: object, kwargs: dict[str, object]
    ) -> None:
        for value in kwargs.values():
            if isinstance(value, int) and value > BigIntegerField.MAX_BIGINT:
                raise Http404


class TextGZipMiddleware(GZipMiddleware):
    """Compresses only text. Sound and fonts are compressed already, and Safari asks for ranges."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(("text/", "image/svg"))
        if is_text and not response.has_header("Content-Range"):
            etag = response.get("ETag")
            response = super().process_response(request, response)
            if etag:  # compressing marks it as weak, and WhiteNoise would not know it again
                response.headers["ETag"] = etag
        return response


def fail_fast_in_database_outage(get_response: View) -> View:
    """Answer 503 at once while the database is down.

    Otherwise each request would wait its turn to time out, and the queue would outlast the outage.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        return views.unavailable() if views.database_outage.is_active else get_response(request)

    return middleware


def disable_caching(get_response: View) -> View:
    """Mark pages no-store. Tablets are shared, so Back must not show the last reader's page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Cache-Control"] = "no-store"
        return response

    return middleware


def htmx_redirects(get_response: View) -> Callable[[HtmxHttpRequest], HttpResponse]:
    """Make htmx follow a redirect as a whole page, instead of swapping it into the present one."""

    def middleware(request: HtmxHttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.htmx and isinstance(response, HttpResponseRedirect):
            replacement = HttpResponseClientRedirect(response.url)
            replacement.cookies = response.cookies
            return replacement
        return response

    return middleware
