"""The students who wait to be let in, shown on whichever page their teacher has open."""

from dataclasses import dataclass

from django.contrib.auth.decorators import login_not_required
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseStopPolling

from classrooms.exceptions import ServiceError
from classrooms.models import Student
from games import access
from games.models import JoinRequest, Participant
from games.sessions import lobby
from games.transactions import edit_session
from games.views.params import int_param

Reason = JoinRequest.Reason


@dataclass(frozen=True)
class Waiting:
    """A request to join, in the words of the teacher's banner."""

    request: JoinRequest
    name_in_use: bool
    others: int  # how many more are waiting

    @property
    def student(self) -> Student:
        return self.request.student

    @property
    def text(self) -> str:
        name = self.student.short_name
        if self.name_in_use:
            return f"Another tablet asks to be {name}. Who was on the first one?"
        if self.request.reason == Reason.PICTURES:
            return f"{name} is stuck at the picture password."
        why = "is marked absent" if self.student.is_absent else "came late"
        return f"{name} {why}, and asks to join."

    @property
    def public_text(self) -> str:
        """The same for the projector, where the class is not told why."""
        return self.text if self.name_in_use else f"{self.student.short_name} asks to join."

    @property
    def yes(self) -> str:
        name = self.student.short_name
        return f"{name} was. Switch tablets" if self.name_in_use else f"Let {name} in"

    @property
    def rename_query(self) -> str:
        """The page state that asks who is really on the first tablet."""
        return f"sheet=rename&student={self.student.pk}"

    @property
    def rename_url(self) -> str:
        page = "projector" if self.request.session.is_solo else "console"
        return f"{reverse(page, args=[self.request.session_id])}?{self.rename_query}"


def first_waiting(requests: QuerySet[JoinRequest]) -> Waiting | None:
    """The oldest of the requests. The teacher answers them one at a time."""
    holders = Participant.objects.filter(
        session=OuterRef("session"), student=OuterRef("student"), tablet__isnull=False
    ).exclude(tablet=OuterRef("tablet"))
    found = list(requests.select_related("student", "session").annotate(in_use=Exists(holders)))
    return Waiting(found[0], found[0].in_use, len(found) - 1) if found else None


@login_not_required  # a redirect to sign in would take a page away with what was typed in it
@require_http_methods(["GET", "POST"])
def banner(request: HttpRequest) -> HttpResponse:
    """Render the banner that a teacher's ordinary pages poll for. A POST answers its request."""
    if not request.user.is_authenticated:
        return HttpResponseStopPolling()
    requests, problem = access.join_requests_for_teacher(request), ""
    request_id = int_param(request.POST, "request")
    if request_id and (asked := requests.filter(pk=request_id).first()):
        try:
            with edit_session(asked.session_id) as change:
                lobby.answer_request(change, asked.pk, granted=request.POST.get("on") == "1")
        except ServiceError as refusal:
            problem = str(refusal)
    waiting = first_waiting(requests)
    shown = f"{waiting.request.pk}-{waiting.others}-{waiting.name_in_use}" if waiting else ""
    if request.method == "GET" and request.GET.get("shown", "") == shown:
        return HttpResponse(status=204)  # so that the focus stays, and nothing is read out twice
    context = {"waiting": waiting, "shown": shown, "problem": problem}
    return render(request, "games/teacher/_waiting_banner.html", context)
