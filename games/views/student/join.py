"""Join a session by its code, a class's bookmark or a student's card."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from classrooms.access import classroom_for_bookmark
from classrooms.accounts import throttle
from classrooms.accounts.tablets import ensure_cookie, register_tablet, tablet_of
from classrooms.accounts.throttle import Secret, TooManyGuesses
from classrooms.exceptions import ServiceError
from classrooms.htmx import HtmxHttpRequest
from classrooms.models import Classroom, Student
from classrooms.roster import cards
from games import access
from games.engine import narration
from games.models import GameSession, JoinRequest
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
def names(request: HttpRequest, code: str, student_id: int | None = None) -> HttpResponse:
    """List the names that may join or, once one is chosen, confirm it."""
    try:
        session = _session_for(request, code)
    except (ServiceError, TooManyGuesses) as refusal:
        return _code_page(request, str(refusal))
    tablet = tablet_of(request)
    if tablet and "withdraw" in request.POST:
        with edit_session(session.pk) as change:
            lobby.withdraw_request(change, tablet)
        return redirect(request.path)
    students = lobby.joinable(session)
    if student := students.filter(pk=student_id or 0).first():
        pictures = session.classroom.joining == Classroom.Joining.PICTURES
        return _confirm_name(request, session, student, pictures=pictures)
    joined = dict(session.participants.exclude(tablet=None).values_list("student", "tablet"))
    context = {
        "prompt": narration.FIND_YOUR_NAME,
        "session": session,
        "muted": session.muted,
        "students": students,
        "playing": joined,
        "has_joined": tablet is not None and tablet.pk in joined.values(),
    }
    return render(request, "games/student/names.html", context)


@login_not_required
@require_GET
def bookmark(request: HtmxHttpRequest, bookmark: str) -> HttpResponse:
    """Lead from a class's bookmark to its open session, or wait for one."""
    throttle.check(request, Secret.LINK)
    try:
        classroom = classroom_for_bookmark(bookmark)
    except Http404:
        throttle.record_failure(request, Secret.LINK)
        return _dead_end(request, "old-bookmark")
    if classroom.archived_at:
        return _dead_end(request, "archived-class")
    session = lifecycle.session_to_join(classroom)
    return redirect("names", session.code) if session else _waiting_page(request, classroom)


@login_not_required
@require_http_methods(["GET", "POST"])
def card(request: HtmxHttpRequest, token: str) -> HttpResponse:
    """Confirm a card's student for the open session, or wait for one."""
    throttle.check(request, Secret.LINK)
    student = cards.student_for_card(token)
    if student is None:
        if archived := cards.archived_student_for_card(token):
            is_class = archived.classroom.archived_at is not None
            return _dead_end(request, "archived-class" if is_class else "archived-student")
        throttle.record_failure(request, Secret.LINK)
        return _dead_end(request, "old-card")
    session = lifecycle.session_to_join(student.classroom)
    if session is None:
        return _waiting_page(request, student.classroom)
    if request.htmx:
        return redirect("card", token)
    return _confirm_name(request, session, student, pictures=False)


@login_not_required
@require_GET
def next_game(request: HttpRequest) -> HttpResponse:
    """Lead on from a result: to the bookmark if this tablet may still have it, or to the code."""
    classroom = access.last_classroom(request)
    return redirect("bookmark", classroom.bookmark) if classroom else redirect("join")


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


def _waiting_page(request: HtmxHttpRequest, classroom: Classroom) -> HttpResponse:
    if request.htmx:
        return HttpResponse(status=204)
    context = {"prompt": narration.WAIT_FOR_A_GAME, "classroom": classroom}
    return render(request, "games/student/waiting.html", context)


def _confirm_name(
    request: HttpRequest, session: GameSession, student: Student, *, pictures: bool
) -> HttpResponse:
    """Ask “Is this you?” or for the picture password, and join on a POST."""
    tablet, problem = tablet_of(request), ""
    may_share = tablet and not session.is_solo
    here = session.participants.filter(tablet=tablet).exclude(student=student) if may_share else []
    if request.method == "POST":
        try:
            if len(list(here)) > 1 and not {"sharing", "instead_of", "ask"} & request.POST.keys():
                raise ServiceError("Friends are on this tablet too. Who will play with you?")
            obstacle = _check_pictures(request, student) if pictures else None
            return _join_session(request, session, student, obstacle)
        except ServiceError as refusal:
            problem = str(refusal)
    context = {
        "prompt": narration.TAP_YOUR_PICTURES if pictures else narration.IS_THIS_YOU,
        "session": session,
        "muted": session.muted,
        "student": student,
        "problem": problem,
        "already_here": [participant.student for participant in here],
        "pictures": cards.PICTURE_NAMES if pictures else None,
        "length": cards.PASSWORD_LENGTH,
    }
    response = render(request, "games/student/confirm.html", context)
    ensure_cookie(request, response)
    return response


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


def _join_session(
    request: HttpRequest, session: GameSession, student: Student, obstacle: str | None
) -> HttpResponse:
    """Join the student or, if there is an obstacle, ask the teacher to let them in."""
    response = redirect(reverse("play", args=[session.pk]))
    tablet = register_tablet(request, response)
    leaving_id = int_param(request.POST, "instead_of")
    sharing = "sharing" in request.POST or leaving_id is not None
    with edit_session(session.pk) as change:
        if not lobby.joinable(change.session).filter(pk=student.pk).exists():
            obstacle = Reason.NOT_LISTED
        others = change.session.participants.filter(tablet=tablet).exclude(student=student)
        for participant in others.filter(student=leaving_id or 0):
            lobby.leave(change, participant)
        if obstacle:
            sharing |= "ask" in request.POST and not session.is_solo  # asking sends nobody away
            lobby.ask_to_join(change, student, tablet, obstacle, sharing=sharing)
        else:
            lobby.join(change, student=student, tablet=tablet, sharing=sharing)
    return response
