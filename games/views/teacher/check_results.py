"""After a check: a placement's groups, make-ups, and the grid for answers on paper."""

from dataclasses import dataclass
from functools import partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Student
from classrooms.reports.placement_groups import Suggestion, adopt_groups, suggest_groups
from classrooms.word_lists.voice import Gaps
from games import access, audience
from games.models import GameSession
from games.planning import checks
from games.sessions import paper_answers
from games.transactions import edit_session
from games.views.teacher.sessions import open_on_projector

ROWS_PER_PAGE = 32  # of up to 30 words, which stays under Django's limit of 1,000 fields
NO_GROUPS = Suggestion([], [])


@dataclass
class GridRow:
    student: Student
    words: list[str]
    cells: list[str]
    saved: str  # the cells as last stored from this page, so that an untouched row is left alone
    problem: str = ""

    @property
    def boxes(self) -> list[tuple[str, str]]:
        return list(zip(self.words, self.cells + [""] * len(self.words), strict=False))

    def words_asked(self, short_count: int) -> list[str]:
        """The words of the child's score. A shorter list goes as far as they wrote, if further."""
        if not (short_count and self.student.short_list):
            return self.words
        filled = [number for number, cell in enumerate(self.cells, 1) if cell.strip()]
        return self.words[: max([short_count, *filled])]


@hide_while_projecting
@require_GET
def results(request: HttpRequest, session_id: int) -> HttpResponse:
    check = _check_for_teacher(request, session_id)
    if not check.ended_at:
        return redirect("projector", check.pk)
    suggestion = _suggestion_of(check)
    context = {
        "classroom": check.classroom,
        "tab": "This week",
        "check": check,
        "suggestion": suggestion,
        "can_adopt": bool(suggestion.groups) and suggestion.is_of_most(check.classroom),
        "is_adopted": bool(suggestion.groups) and suggestion.is_in_use(check.classroom),
        "missed": audience.who_missed(check),
        "has_answers": audience.answers_in(check).exists(),
        "has_typed": bool(paper_answers.typed_rows(check)),
        "gaps": Gaps.of(checks.words_given(check), check.classroom_id),
        "open_make_up": check.make_ups.filter(ended_at=None).first(),
    }
    return render(request, "games/teacher/check_results.html", context)


@hide_while_projecting
@require_POST
def use_groups(request: HttpRequest, session_id: int) -> HttpResponse:
    """Make a placement's suggested groups. Once they are in use, their weeks are left alone."""
    check = _check_for_teacher(request, session_id)
    classroom, suggestion = check.classroom, _suggestion_of(check)
    is_read_only = classroom.archived_at or classroom.is_sample
    if not check.ended_at or not suggestion.is_of_most(classroom) or is_read_only:
        return redirect("check-results", check.pk)
    if not suggestion.is_in_use(classroom):
        left = adopt_groups(classroom, suggestion)
        messages.success(request, "The groups are made, and each has its first lesson.")
        if left:
            names = ", ".join(each.short_name for each in left)
            advice = "They are with the lesson nearest to their own. Move them if you know better."
            messages.warning(request, f"The test did not place {names}. {advice}")
            return redirect("groups", classroom.pk)  # the first page may be on the projector
    return redirect("classroom", classroom.pk)


def _suggestion_of(check: GameSession) -> Suggestion:
    return suggest_groups(check.classroom, check.pk) if check.is_placement else NO_GROUPS


@require_POST
def make_up(request: HttpRequest, session_id: int) -> HttpResponse:
    check = _check_for_teacher(request, session_id)
    if not check.ended_at:
        return redirect("projector", check.pk)
    recorded = request.POST.get("reader") == "recorded"
    open_session = partial(checks.open_make_up, check, recorded=recorded)
    return open_on_projector(request, check.classroom, open_session, makes_up=check)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def grid(request: HttpRequest, session_id: int) -> HttpResponse:
    """Show the grid, or store its changed rows. The page sends each row as it is typed, too."""
    check = _check_for_teacher(request, session_id)
    if not check.ended_at:
        return redirect("projector", check.pk)
    words = [each.word for each in checks.words_given(check)]
    sent = _save_rows(request, check, words)
    if sent and "HX-Request" in request.headers:
        return render(request, "games/teacher/_grid_state.html", {"row": sent[0]})
    students = Paginator(paper_answers.students_on_paper(check), ROWS_PER_PAGE)
    page = students.get_page(request.GET.get("page"))
    refused = {row.student: row for row in sent if row.problem}
    if request.method == "POST" and not refused:
        if "HX-Request" in request.headers:
            return HttpResponse(status=204)  # its student has gone, so the row stays unsaved
        messages.success(request, "The answers are saved.")
        if page.has_next():
            return redirect(f"{request.path}?page={page.next_page_number()}")
        return redirect("check-results", check.pk)
    typed, rows = paper_answers.typed_rows(check), []
    for student in dict.fromkeys([*page, *refused]):
        cells = [typed.get(student.pk, {}).get(word, "") for word in words]
        rows.append(refused.get(student) or GridRow(student, words, cells, _joined(cells)))
    context = {
        "classroom": check.classroom,
        "tab": "This week",
        "check": check,
        "words": words,
        "capitals": checks.counts_capitals(check),
        "short_count": checks.short_count_of(check),
        "rows": rows,
        "page": page,
        "refused": refused.values(),
    }
    return render(request, "games/teacher/paper_answers.html", context)


def _save_rows(request: HttpRequest, check: GameSession, words: list[str]) -> list[GridRow]:
    """Store each row that was sent changed. One with a problem holds none of the others back."""
    rows = [
        GridRow(student, words, cells, request.POST.get(f"saved-{student.pk}", ""))
        for student in check.classroom.students.all()
        if (cells := request.POST.getlist(f"wrote-{student.pk}"))
    ]
    capitals, short_count = checks.counts_capitals(check), checks.short_count_of(check)
    for row in rows:
        if _joined(row.cells) == row.saved:
            continue
        try:
            if check.classroom.archived_at:
                raise ServiceError("This classroom is archived. Restore it first.")
            with edit_session(check.pk, automatic=True) as change:
                asked = row.words_asked(short_count)
                paper_answers.save_row(change, row.student.pk, asked, row.cells, capitals=capitals)
            row.saved = _joined(row.cells)
        except ServiceError as refusal:
            row.problem = str(refusal)
    return rows


def _joined(cells: list[str]) -> str:
    return ",".join(cells).rstrip(",")


def _check_for_teacher(request: HttpRequest, session_id: int) -> GameSession:
    """Return her check, or for a make-up the check that it belongs to. Games give a 404."""
    session = access.session_for_teacher(request, session_id)
    if not session.is_check:
        raise Http404
    return session.makes_up or session
