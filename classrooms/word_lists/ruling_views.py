"""The Words tab: a classroom's lists, and the words that a teacher accepts or refuses."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Teacher
from classrooms.weeks.this_week import weeks_of
from classrooms.word_lists import rulings, services


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def class_words(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    text, ruling, problem = request.POST.get("word", ""), request.POST.get("ruling"), ""
    if ruling == "forget":
        rulings.delete_ruling(classroom=classroom, word=text)
        return redirect("class-words", classroom.pk)
    if ruling in ("accept", "refuse"):
        accepted = ruling == "accept"
        try:
            word = rulings.rule_on(classroom=classroom, text=text, accepted=accepted)
        except ServiceError as refusal:
            problem = str(refusal)
        else:
            messages.success(request, f"“{word}” is {'accepted' if accepted else 'refused'}.")
            return redirect("class-words", classroom.pk)
    context = {
        "classroom": classroom,
        "accepted": classroom.rulings.filter(accepted=True),
        "refused": classroom.rulings.filter(accepted=False),
        "recent_misses": rulings.recent_misses(classroom),
        "text": text[:60],
        "problem": problem,
        **_lists(classroom, access.teacher_of(request)),
    }
    return render(request, "classrooms/word_lists/words.html", context)


def _lists(classroom: Classroom, teacher: Teacher) -> dict[str, Any]:
    weeks, lexicon = weeks_of(classroom), rulings.lexicon_for(classroom.pk)
    everything = services.lists_for(classroom, teacher).select_related("classroom", "author")
    shown = services.overviews(everything, lexicon)
    by_list = {each.word_list: each for each in shown}
    others = [each for each in shown if any(week.word_list != each.word_list for week in weeks)]
    return {
        "weeks": [(week, week.word_list and by_list.get(week.word_list)) for week in weeks],
        "groups": [week.group for week in weeks],
        "sections": [
            (
                "Saved lists",
                "This classroom’s teachers share them.",
                [each for each in others if each.word_list.classroom == classroom],
            ),
            (
                "From your other classrooms",
                "Using one makes a copy for this classroom.",
                [each for each in others if each.word_list.classroom != classroom],
            ),
        ],
    }
