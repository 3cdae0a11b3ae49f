"""Turns a throttled request into a 429 page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from classrooms.accounts.throttle import TooManyGuesses


class ThrottleMiddleware(MiddlewareMixin):
    """Render a page that says to wait, for any view that does not catch TooManyGuesses."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyGuesses):
            return None
        context = {"problem": str(error)}
        response = render(request, "classrooms/accounts/cooling_off.html", context, status=429)
        response.headers["Retry-After"] = error.seconds
        return response
