"""Open the week's check, set up another or a placement, and show the words for reading aloud."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import get_text_list
from django.views.decorators.http import require_GET, require_http_methods, require_POST
from msgspec.structs import replace

from classrooms.access import classroom_for_teacher, teacher_of
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Group, WordList
from classrooms.reports import check_words
from classrooms.reports.learner.word_choice import FOLLOW_UPS
from classrooms.reports.services import StudentReport
from classrooms.weeks.groups import members_of
from classrooms.word_lists import services
from classrooms.word_lists.entry_table import EntryTable
from classrooms.word_lists.parser import Entry
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import Gaps
from games import access
from games.dictation.rules.state import MOST_WORDS, Options
from games.models import GameSession
from games.planning import checks
from games.sessions import lifecycle
from games.views.params import group_param
from games.views.teacher.sessions import open_in_place_of, open_on_projector, to_projector
from words import placement
from words.dictation import can_dictate
from words.lists import CheckWord, sentence_for
from words.skills import SKILLS

WEEK, MIXED, OWN = "week", "mixed", "own"
TEACHER, RECORDED, PAPER = READERS = "teacher", "recorded", "paper"
NO_GAPS = Gaps([])
_MOST_NAMED = 6


@require_POST
def week_check(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Open the check of this week's words: for one group, or for every group at once."""
    classroom = classroom_for_teacher(request, classroom_id)
    group, groups = group_param(request.POST, classroom), list(classroom.groups.all())
    if group is None and len(groups) > 1:
        return _check_every_group(request, classroom, groups)
    if (options := checks.week_options(group or groups[0])) is None:
        return redirect(_set_up_url(group or groups[0]))
    return _open(request, classroom, group, options)


def _check_every_group(
    request: HttpRequest, classroom: Classroom, groups: list[Group]
) -> HttpResponse:
    """Open each group's check that tablets can say, and lead to the form for any other."""
    found = {each: checks.week_options(each) for each in groups if members_of(each).exists()}
    ready = {group: options for group, options in found.items() if options and options.recorded}
    left = [group for group in found if group not in ready]
    if ready:
        replaced = GameSession.objects.none() if left else lifecycle.sessions_replaced(classroom)
        for group in ready:
            replaced |= lifecycle.sessions_replaced(classroom, group=group)
        open_all = partial(checks.open_for_groups, classroom, ready, replaced)

        def set_up_the_rest(_: GameSession) -> HttpResponse:
            opened = f"The check is open for {_listed(ready)}."
            messages.success(
                request, f"{opened} {_no_voice(left)}Now set it up for {_listed(left)}."
            )
            return redirect(_set_up_url(left[0]))

        then = set_up_the_rest if left else to_projector
        return open_in_place_of(request, classroom, open_all, replaced, then)
    if not left:
        messages.error(request, "Add your students first.")
        return redirect("classroom", classroom.pk)
    why = _no_voice(left) or "Tablets cannot give it unaided. "
    messages.info(request, f"{why}Set it up for {_listed(left)}.")
    return redirect(_set_up_url(left[0]))


def _listed(groups: Iterable[Group]) -> str:
    return str(get_text_list([group.name for group in groups], "and"))


def _no_voice(groups: list[Group]) -> str:
    """Name the groups' words that tablets cannot say, in a sentence to go before another."""
    gaps = (Gaps.of(checks.week_list(each).words, each.classroom_id) for each in groups)
    words = list(dict.fromkeys(word for each in gaps for word in each.silent))
    named = [f"“{word}”" for word in words[:_MOST_NAMED]] + ["more"] * (len(words) > _MOST_NAMED)
    return f"Tablets have no voice for {get_text_list([*named], 'and')}. " if words else ""


def _set_up_url(group: Group) -> str:
    """The address of the form for a group's check. If tablets could say it, it shows any gaps."""
    gaps = Gaps.of(checks.week_list(group).words, group.classroom_id)
    reader = RECORDED if gaps.warnings and not gaps.silent else TEACHER
    query = {"group": group.pk, "reader": reader}
    return reverse("new-check", args=[group.classroom_id], query=query)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def new_check(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_teacher(request, classroom_id)
    fields = request.POST if request.method == "POST" else request.GET
    saved = {f"list-{each.pk}": each for each in services.lists_for(classroom, teacher_of(request))}
    group, groups = group_param(fields, classroom), list(classroom.groups.all())
    reports = check_words.reports_of(classroom, group)
    suggested = next(iter(check_words.least_known(classroom, reports)), MIXED)
    has_one_week = group or len(groups) == 1
    week = checks.week_list(group or groups[0]) if has_one_week else checks.WeekList([])
    source = fields.get("source", "")
    if source not in (MIXED, OWN, *SKILLS, *saved):
        source = WEEK if week.words else MIXED
    context: dict[str, Any] = {
        "classroom": classroom,
        "tab": "This week",
        "groups": groups,
        "group": group,
        "has_week": bool(week.words),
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
        offered = week.words
        if source != WEEK:
            offered = _suggested_words(
                classroom, reports, source, saved, recorded=context["recorded"]
            )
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
    is_shortened = source == WEEK and week.short_count < len(options.words)
    short_count = week.short_count if is_shortened else 0
    options = replace(options, capitals=context["capitals"], short_count=short_count)
    if options.recorded and not context["same_words"]:
        options = replace(options, follow_ups=FOLLOW_UPS)
    return _open(request, classroom, group, options)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def new_placement(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_for_teacher(request, classroom_id)
    form, reader = request.POST.get("season", ""), request.POST.get("reader", "")
    group = group_param(request.POST or request.GET, classroom)
    if request.method == "POST":
        try:
            if form not in placement.FORMS or reader not in READERS:
                raise ServiceError("Choose a list, and how to give the test.")
            options = checks.placement_options(classroom, form, recorded=reader == RECORDED)
            return _open(request, classroom, group, options)
        except ServiceError as refusal:
            messages.error(request, str(refusal))
    context = {
        "classroom": classroom,
        "tab": "This week",
        "groups": classroom.groups.all(),
        "group": group,
        "forms": {name: words.split() for name, words in placement.FORMS.items()},
        "suggested": placement.form_for(timezone.localdate().month),
        "most_misses": placement.MOST_MISSES,
        "earlier": checks.placements_of(classroom),
    }
    return render(request, "games/teacher/new_placement.html", context)


def _open(
    request: HttpRequest, classroom: Classroom, group: Group | None, options: Options
) -> HttpResponse:
    """Go on to the projector, or for paper to the sheet to read from."""
    if request.POST.get("reader") != PAPER:
        open_check = partial(checks.open_check, classroom, options, group=group)
        return open_on_projector(request, classroom, open_check, group=group)
    try:
        check = checks.open_on_paper(classroom, options, timezone.now(), group=group)
        return redirect("word-sheet", check.pk)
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
        "short_count": checks.short_count_of(session),
        "most_misses": placement.MOST_MISSES,
    }
    return render(request, "games/teacher/check_words.html", context)


def _suggested_words(
    classroom: Classroom,
    reports: list[StudentReport],
    source: str,
    saved: dict[str, WordList],
    *,
    recorded: bool,
) -> list[CheckWord]:
    if source == OWN:
        return []
    if source in saved:
        return services.words_of(saved[source])
    skill, usable = None if source == MIXED else source, can_dictate if recorded else bool
    return check_words.words_for_check(classroom, skill, usable=usable, reports=reports)


def _options(entries: list[Entry], classroom: Classroom, *, recorded: bool) -> Options:
    """Build a check's options from the entries of her table."""
    words = tuple(entry.text for entry in entries)
    # Anybody can be the sample teacher, so none of her own text is stored.
    own = {} if classroom.is_sample else {entry.text: entry.sentence for entry in entries}
    sentences = tuple(own.get(word) or sentence_for(word) for word in words)
    return Options(words=words, sentences=sentences, recorded=recorded)
