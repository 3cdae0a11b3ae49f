"""Join by a class's bookmark, a student's card or the code of any of the class's sessions.

Each of them finds only the class. The session is then chosen for the child: `lobby.session_for`.
"""

from dataclasses import dataclass

from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods

from classrooms.access import classroom_for_bookmark
from classrooms.accounts import throttle
from classrooms.accounts.tablets import ensure_cookie, register_tablet, tablet_of
from classrooms.accounts.throttle import Secret, TooManyGuesses
from classrooms.exceptions import ServiceError
from classrooms.htmx import HtmxHttpRequest
from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Student, Tablet
from classrooms.roster import cards
from games import access, audience
from games.engine import narration
from games.models import GameSession, JoinRequest, Participant
from games.sessions import lifecycle, lobby
from games.transactions import edit_session
from games.views.params import int_param

Reason = JoinRequest.Reason
NO_SUCH_CODE = "That code did not work. Look at the big screen and try again."
# Why a bookmark or a card leads nowhere, by the word in `/join/?why=`.
DEAD_ENDS = {
    "old-bookmark": "That link is old. Use the code on the big screen.",
    "old-card": "That card is old. Ask your teacher for a new one.",
    "archived-class": "That class is closed. Show your teacher.",
    "archived-student": "Your name is not on the list. Show your teacher.",
}
_FOR_THE_TEACHER = {
    "archived-class": "the classroom is archived. Open it to restore it.",
    "archived-student": "this student is archived. Restore them under Students.",
}


@dataclass(frozen=True)
class Entrance:
    """A classroom as a tablet has reached it: by a code or by the bookmark."""

    classroom: Classroom
    names_url: str  # a student's id after it confirms that name


@login_not_required
@require_GET
def join(request: HttpRequest) -> HttpResponse:
    """Ask for the session's code, and go on to its names."""
    if (why := request.GET.get("why", "")) in DEAD_ENDS:
        return _code_page(request, DEAD_ENDS[why], for_teacher=_FOR_THE_TEACHER.get(why, ""))
    if not (typed := request.GET.get("code", "").strip()):
        return _code_page(request)
    try:
        return redirect("names", _session_for(request, typed).code)
    except (ServiceError, TooManyGuesses) as refusal:
        return _code_page(request, str(refusal))


@login_not_required
@require_http_methods(["GET", "POST"])
def names(request: HtmxHttpRequest, code: str, student_id: int | None = None) -> HttpResponse:
    """List the names of the code's class or, once one is chosen, confirm it."""
    try:
        session = _session_for(request, code)
    except (ServiceError, TooManyGuesses) as refusal:
        # A tablet that was waiting leaves its page, and so stops polling.
        return redirect("next-game") if request.htmx else _code_page(request, str(refusal))
    if "withdraw" in request.POST and (tablet := tablet_of(request)):
        with edit_session(session.pk) as change:
            lobby.withdraw_request(change, tablet)
        return redirect(request.path)
    entrance = Entrance(session.classroom, reverse("names", args=[session.code]))
    return _enter(request, entrance, student_id)


@login_not_required
@require_http_methods(["GET", "POST"])
def bookmark(
    request: HtmxHttpRequest, bookmark: str, student_id: int | None = None
) -> HttpResponse:
    """The same by a class's bookmark, whose pages still work when a session has ended."""
    throttle.check(request, Secret.LINK)
    try:
        classroom = classroom_for_bookmark(bookmark)
    except Http404:
        throttle.record_failure(request, Secret.LINK)
        return _dead_end(request, "old-bookmark")
    if classroom.archived_at:
        return _dead_end(request, "archived-class")
    return _enter(request, Entrance(classroom, reverse("bookmark", args=[bookmark])), student_id)


@login_not_required
@require_http_methods(["GET", "POST"])
def card(request: HtmxHttpRequest, token: str) -> HttpResponse:
    """Confirm a card's student for the session that is theirs, or wait for one."""
    throttle.check(request, Secret.LINK)
    student = cards.student_for_card(token)
    if student is None:
        if archived := cards.archived_student_for_card(token):
            is_class = archived.classroom.archived_at is not None
            return _dead_end(request, "archived-class" if is_class else "archived-student")
        throttle.record_failure(request, Secret.LINK)
        return _dead_end(request, "old-card")
    session = lobby.session_for(student, tablet_of(request), timezone.now())
    if session is None:
        return _waiting_page(request, student.classroom)
    if request.htmx:
        return redirect("card", token)
    names_url = reverse("names", args=[session.code])
    return _confirm_name(request, session, student, names_url, pictures=False)


@login_not_required
@require_GET
def next_game(request: HttpRequest) -> HttpResponse:
    """Lead on from a result: to the bookmark if this tablet may still have it, or to the code."""
    classroom = access.last_classroom(request)
    return redirect("bookmark", classroom.bookmark) if classroom else redirect("join")


def _enter(request: HtmxHttpRequest, entrance: Entrance, student_id: int | None) -> HttpResponse:
    """Show the class's names, or confirm the chosen one, or wait until something is open."""
    classroom, tablet = entrance.classroom, tablet_of(request)
    if not (sessions := audience.joinable_sessions(classroom.pk)):
        return _waiting_page(request, classroom)
    students = lobby.names_to_pick(sessions)
    student = students.filter(pk=student_id).first() if student_id else None
    session = lobby.session_for(student, tablet, timezone.now()) if student else None
    if student and session is None:
        return _waiting_page(request, classroom, entrance.names_url)
    if request.htmx:  # the wait is over
        return redirect(request.path)
    if student and session:
        pictures = classroom.joining == Classroom.Joining.PICTURES
        return _confirm_name(request, session, student, entrance.names_url, pictures=pictures)
    joined = list(Participant.objects.filter(session__in=sessions).exclude(tablet=None))
    own = [each.session_id for each in joined if tablet and each.tablet_id == tablet.pk]
    context = {
        "prompt": narration.FIND_YOUR_NAME,
        "names_url": entrance.names_url,
        "muted": all(each.muted for each in [s for s in sessions if not s.is_solo] or sessions),
        "locked": all(each.locked for each in sessions),
        "students": students,
        "playing": {each.student_id for each in joined},
        "own_session_id": own[0] if own else None,
    }
    return render(request, "games/student/names.html", context)


def _dead_end(request: HtmxHttpRequest, why: str) -> HttpResponse:
    """Say why a link leads nowhere. A waiting tablet leaves its page, and so stops polling."""
    if request.htmx:
        return redirect(reverse("join", query={"why": why}))
    return _code_page(request, DEAD_ENDS[why], for_teacher=_FOR_THE_TEACHER.get(why, ""))


def _session_for(request: HttpRequest, code: str) -> GameSession:
    throttle.check(request, Secret.CODE)
    if session := access.session_for_code(code):
        return session
    throttle.record_failure(request, Secret.CODE)
    raise ServiceError(NO_SUCH_CODE)


def _code_page(request: HttpRequest, problem: str = "", *, for_teacher: str = "") -> HttpResponse:
    context = {
        "prompt": narration.TYPE_THE_CODE,
        "for_teacher": for_teacher,
        "problem": problem,
        "characters": lifecycle.CODE_CHARACTERS,
        "length": lifecycle.CODE_LENGTH,
        "last_classroom": access.last_classroom(request),
    }
    return render(request, "games/student/code.html", context, status=404 if problem else 200)


def _waiting_page(
    request: HtmxHttpRequest, classroom: Classroom, names_url: str = ""
) -> HttpResponse:
    """Wait until something opens. With `names_url`, other children have something already."""
    if request.htmx:
        return HttpResponse(status=204)
    context = {"prompt": narration.WAIT_FOR_A_GAME, "classroom": classroom, "names_url": names_url}
    return render(request, "games/student/waiting.html", context)


def _confirm_name(
    request: HttpRequest, session: GameSession, student: Student, names_url: str, *, pictures: bool
) -> HttpResponse:
    """Ask “Is this you?” or for the picture password, and join on a POST."""
    tablet, problem = tablet_of(request), ""
    others = _others_playing(tablet, student)
    here = [each for each in others if each.session_id == session.pk]
    if request.method == "POST":
        try:
            if len(here) > 1 and not {"sharing", "instead_of", "ask"} & request.POST.keys():
                raise ServiceError("Friends are on this tablet too. Who will play with you?")
            obstacle = _check_pictures(request, student) if pictures else None
            return _join_session(request, student, obstacle)
        except ServiceError as refusal:
            problem = str(refusal)
    context = {
        "prompt": narration.TAP_YOUR_PICTURES if pictures else narration.IS_THIS_YOU,
        "names_url": names_url,
        "muted": session.muted,
        "student": student,
        "problem": problem,
        "already_here": [participant.student for participant in here],
        "displaced": [each.student for each in others if each not in here],
        "pictures": cards.PICTURE_NAMES if pictures else None,
        "length": cards.PASSWORD_LENGTH,
    }
    response = render(request, "games/student/confirm.html", context)
    ensure_cookie(request, response)
    return response


def _others_playing(tablet: Tablet | None, student: Student) -> list[Participant]:
    """The classmates who have yet to finish a game or a check on this tablet."""
    if tablet is None:
        return []
    joined = tablet.participants.filter(session__in=lifecycle.open_sessions(student.classroom))
    return list(audience.unfinished(joined.exclude(student=student)).select_related("student"))


def _check_pictures(request: HttpRequest, student: Student) -> str | None:
    """Refuse wrong pictures. Return a JoinRequest.Reason if the teacher must let the child in."""
    if "ask" in request.POST:
        return Reason.PICTURES
    subject = cards.card_of(student).token  # so a new card is a fresh start
    tapped = request.POST.get("pictures", "").split()
    try:
        throttle.check(request, Secret.PICTURES, subject)
        if cards.is_picture_password(student, tapped):
            return None
        if len(tapped) < cards.PASSWORD_LENGTH:
            raise ServiceError(narration.TAP_YOUR_PICTURES.text)
        throttle.record_failure(request, Secret.PICTURES, subject)
        throttle.check(request, Secret.PICTURES, subject)
    except TooManyGuesses:
        return Reason.PICTURES
    raise ServiceError("Those are not your pictures. Look at your card and try again.")


def _join_session(request: HttpRequest, student: Student, obstacle: str | None) -> HttpResponse:
    """Join the student or, if there is an obstacle, ask the teacher to let them in."""
    response = redirect(request.path)
    tablet = register_tablet(request, response)
    leaving_id = int_param(request.POST, "instead_of")
    sharing = "sharing" in request.POST or leaving_id is not None
    with transaction.atomic():
        # Chosen again under the lock, since a session may have opened or ended meanwhile.
        lock_classrooms(student.classroom_id)
        if (session := lobby.session_for(student, tablet, timezone.now())) is None:
            return response
        with edit_session(session.pk) as change:
            if not lobby.joinable(change.session).filter(pk=student.pk).exists():
                obstacle = Reason.NOT_LISTED
            others = change.session.participants.filter(tablet=tablet).exclude(student=student)
            for participant in others.filter(student=leaving_id or 0):
                lobby.leave(change, participant)
            if obstacle:
                sharing |= "ask" in request.POST and not session.is_solo  # it sends nobody away
                lobby.ask_to_join(change, student, tablet, obstacle, sharing=sharing)
            else:
                lobby.join(change, student=student, tablet=tablet, sharing=sharing)
    response["Location"] = reverse("play", args=[session.pk])
    return response
