"""Set up the five-minute check or a placement, and show the words for reading aloud."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods
from msgspec.structs import replace

from classrooms.access import classroom_for_teacher, teacher_of
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, WordList
from classrooms.reports import check_words
from classrooms.reports.learner.word_choice import FOLLOW_UPS
from classrooms.word_lists import services
from classrooms.word_lists.entry_table import EntryTable
from classrooms.word_lists.parser import Entry
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import Gaps
from games import access
from games.dictation.rules.state import MOST_WORDS, Options
from games.planning import checks
from games.views.teacher.sessions import open_on_projector
from words import placement
from words.dictation import can_dictate
from words.lists import CheckWord, sentence_for
from words.skills import SKILLS

MIXED, OWN = "mixed", "own"
TEACHER, RECORDED, PAPER = READERS = "teacher", "recorded", "paper"
NO_GAPS = Gaps([])


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def new_check(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_teacher(request, classroom_id)
    fields = request.POST if request.method == "POST" else request.GET
    saved = {f"list-{each.pk}": each for each in services.lists_for(classroom, teacher_of(request))}
    suggested = next(iter(check_words.least_known(classroom)), MIXED)
    source = fields.get("source", "")
    if source not in (MIXED, OWN, *SKILLS, *saved):
        source = MIXED  # in simulation it finds more weaknesses than one list a week does
    context: dict[str, Any] = {
        "classroom": classroom,
        "tab": "Play",
        "skills": SKILLS.values(),
        "saved": saved,
        "suggested": suggested,
        "source": source,
        "reader": fields.get("reader", ""),
        "recorded": fields.get("reader") == RECORDED,
        "same_words": "same_words" in fields,
        "capitals": "capitals" in fields,
    }
    lexicon = lexicon_for(classroom.pk)
    if request.method == "GET":
        offered = _suggested_words(classroom, source, saved, recorded=context["recorded"])
        entries = [Entry(each.word, each.sentence) for each in offered]
        table = EntryTable(entries, lexicon, most=MOST_WORDS)
    else:
        table = EntryTable.from_request(request, lexicon, most=MOST_WORDS)
    context["table"] = table
    options = _options(table.entries, classroom, recorded=context["recorded"])
    gaps = checks.gaps_in(options, classroom) if options.recorded and not table.problem else NO_GAPS
    context["gaps"] = gaps
    if not table.is_ready or gaps.silent or set(gaps.warnings) - set(fields.getlist("warned")):
        return render(request, "games/teacher/new_check.html", context)
    if not options.words:
        context["problem"] = "Add some words first."
        return render(request, "games/teacher/new_check.html", context)
    options = replace(options, capitals=context["capitals"])
    if options.recorded and not context["same_words"]:
        options = replace(options, follow_ups=FOLLOW_UPS)
    return _open(request, classroom, options)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def new_placement(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_teacher(request, classroom_id)
    form, reader = request.POST.get("season", ""), request.POST.get("reader", "")
    if request.method == "POST":
        try:
            if form not in placement.FORMS or reader not in READERS:
                raise ServiceError("Choose a list, and how to give the test.")
            options = checks.placement_options(classroom, form, recorded=reader == RECORDED)
            return _open(request, classroom, options)
        except ServiceError as refusal:
            messages.error(request, str(refusal))
    context = {
        "classroom": classroom,
        "tab": "Play",
        "forms": {name: words.split() for name, words in placement.FORMS.items()},
        "suggested": placement.form_for(timezone.localdate().month),
        "most_misses": placement.MOST_MISSES,
        "earlier": checks.placements_of(classroom),
    }
    return render(request, "games/teacher/new_placement.html", context)


def _open(request: HttpRequest, classroom: Classroom, options: Options) -> HttpResponse:
    """Go on to the projector, or for paper to the sheet to read from."""
    if request.POST.get("reader") != PAPER:
        return open_on_projector(request, classroom, partial(checks.open_check, classroom, options))
    try:
        return redirect("word-sheet", checks.open_on_paper(classroom, options, timezone.now()).pk)
    except ServiceError as refusal:
        messages.error(request, str(refusal))
        return redirect("classroom", classroom.pk)


@hide_while_projecting
@require_GET
def word_sheet(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    if not session.is_check:
        raise Http404
    context = {
        "session": session,
        "words": checks.words_given(session) if session.ended_at else checks.words_to_read(session),
        "most_misses": placement.MOST_MISSES,
    }
    return render(request, "games/teacher/check_words.html", context)


def _suggested_words(
    classroom: Classroom, source: str, saved: dict[str, WordList], *, recorded: bool
) -> list[CheckWord]:
    if source == OWN:
        return []
    if source in saved:
        return services.words_of(saved[source])
    skill, usable = None if source == MIXED else source, can_dictate if recorded else bool
    return check_words.words_for_check(classroom, skill, usable=usable)


def _options(entries: list[Entry], classroom: Classroom, *, recorded: bool) -> Options:
    """Build a check's options from the entries of her table."""
    words = tuple(entry.text for entry in entries)
    # Anybody can be the sample teacher, so none of her own text is stored.
    own = {} if classroom.is_sample else {entry.text: entry.sentence for entry in entries}
    sentences = tuple(own.get(word) or sentence_for(word) for word in words)
    return Options(words=words, sentences=sentences, recorded=recorded)
