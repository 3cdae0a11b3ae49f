"""A classroom's first page: this week's words, and all that can be started with them."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from classrooms.access import can_teach, classroom_for_reader, teacher_of
from classrooms.models import Classroom
from classrooms.weeks.lesson_order import TooEarly, too_early_in
from classrooms.weeks.planning import undo_token
from classrooms.weeks.this_week import ThisWeek, weeks_of
from classrooms.word_lists.voice import voice_of
from games.catalog import DICTATION, GAMES
from games.models import GameSession
from games.sessions import lifecycle, solo
from games.views.presets import presets_for
from words.lessons import Lesson

SESSIONS_PER_PAGE = 10
Status = GameSession.Status


@dataclass(frozen=True)
class WeekCard:
    """One group's week. The page is often on the projector, so it has nothing about any child."""

    week: ThisWeek
    undo: str  # names the choice that was made today, if one was
    silent: list[str]  # words that tablets cannot say
    too_early: TooEarly | None
    is_being_checked: bool  # so its words would be the answers

    @property
    def next_lesson(self) -> Lesson | None:
        """The lesson to offer in one tap. A group that has only had lists is offered none."""
        return self.week.next_lesson if self.week.lessons_had or not self.week.is_planned else None


@require_GET
def classroom_page(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_reader(request, classroom_id)
    if not can_teach(teacher_of(request), classroom):
        return redirect("class-reports", classroom_id)
    past = classroom.sessions.filter(status=Status.ENDED).exclude(started_at=None)
    past = (
        past.exclude(mode=GameSession.Mode.SOLO)
        .annotate(players=Count("participants"))
        .order_by("-created_at", "-pk")
    )
    checks = classroom.sessions.filter(game=DICTATION.code, mode=GameSession.Mode.CLASS)
    running = list(lifecycle.open_sessions(classroom).order_by("group_name", "pk"))
    cards = _cards(classroom, running)
    undoable = [card for card in cards if card.undo]
    context = {
        "classroom": classroom,
        "has_students": classroom.students.enrolled().exists(),
        "games": [(activity, presets_for(activity, classroom)) for activity in GAMES.values()],
        "needs_placement": not checks.exclude(started_at=None).exists(),
        "cards": cards,
        "has_groups": len(cards) > 1,
        "has_words": any(card.week.words for card in cards),
        "going_on": [card for card in cards if card.next_lesson and card.week.lessons_had],
        # Undoing the groups' next lessons must not take away a list that she set the same day.
        "to_undo": [card for card in undoable if card.week.lesson] or undoable,
        "running": running,
        "solo": solo.open_solo_session_of(classroom.pk),
        "suspended": classroom.sessions.filter(status=Status.SUSPENDED),
        "past": Paginator(past, SESSIONS_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "games/teacher/classroom.html", context)


def _cards(classroom: Classroom, running: list[GameSession]) -> list[WeekCard]:
    voice, too_early = voice_of(classroom.pk), too_early_in(classroom)
    checked = {session.group_id for session in running if session.is_check}
    return [
        WeekCard(
            week,
            undo=undo_token(week),
            silent=[each.word for each in week.words if not voice.can_say(each.word)],
            too_early=too_early.get(week.lesson.code) if week.lesson else None,
            is_being_checked=not checked.isdisjoint({None, week.group.pk}),
        )
        for week in weeks_of(classroom)
    ]
