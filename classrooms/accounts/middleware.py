from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from classrooms.accounts.throttle import TooManyGuesses


class ThrottleMiddleware(MiddlewareMixin):
    """Answers for any view that has no place of its own to say "wait"."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyGuesses):
            return None
        context = {"problem": str(error)}
        response = render(request, "classrooms/accounts/cooling_off.html", context, status=429)
        response.headers["Retry-After"] = error.seconds
        return response
