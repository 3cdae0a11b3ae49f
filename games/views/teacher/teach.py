"""Teach: a group's week as slides for the projector. It stores nothing, and needs no session."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from classrooms.access import group_for_teacher
from classrooms.models import Week
from classrooms.weeks.this_week import ThisWeek, week_of
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import voice_of
from games.catalog import GAMES
from games.views.screens import render_partial
from words.slides import Topic, slides_for


@require_GET
def teach(request: HttpRequest, group_id: int) -> HttpResponse:
    """Show the group's week, or with `?lesson=CODE` a preview of any lesson."""
    group = group_for_teacher(request, group_id)
    own = week = week_of(group)
    if code := request.GET.get("lesson"):
        week = ThisWeek(group, [Week(group=group, lesson=code)])
        if week.lesson is None:
            raise Http404
    if not week.words:
        messages.info(request, "There are no words to teach yet. Choose a lesson or a list first.")
        return redirect("classroom", group.classroom_id)
    topic = Topic(
        title=week.title,
        words=week.words,
        tricky_parts=week.tricky_parts,
        patterns=week.patterns,
        lesson=week.lesson,
        model_lesson=week.model_lesson,
        sort=week.sort,
        taught=week.taught,
    )
    slides = slides_for(topic, lexicon_for(group.classroom_id))
    drawn = render_partial(
        "teach/_slides", {"slides": slides, "voice": voice_of(group.classroom_id)}
    )
    context = {
        "group": group,
        "title": week.title,
        "slides": drawn,
        "steps": list(dict.fromkeys(slide.step for slide in slides)),
        "is_preview": week.lesson != own.lesson,
        "has_other_groups": group.classroom.groups.exclude(pk=group.pk).exists(),
        "games": GAMES.values(),
    }
    return render(request, "games/teach/page.html", context)
