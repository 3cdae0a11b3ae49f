"""The “Plan a practice game” page. Its own fields hold the plan until a session is opened."""

from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from classrooms.access import classroom_for_teacher
from classrooms.decorators import hide_while_projecting
from games.catalog import GAMES
from games.chance import new_rng
from games.planning.proposals import Planner
from games.views.params import int_param
from games.views.presets import preset_options, presets_for
from games.views.teacher.sessions import open_on_projector
from words.skills import SKILLS

GROUPINGS = {
    "by-need": ("By need", "Students who need the same skills sit together."),
    "mixed": ("Mixed", "Each table has different needs, so students can help one another."),
}
_SEEDS = 1_000_000


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def propose(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Propose tables and skills, apply the teacher's changes, and open the session when asked."""
    classroom = classroom_for_teacher(request, classroom_id)
    fields = request.POST or request.GET
    games = {code: activity for code, activity in GAMES.items() if activity.tailor}
    activity = games[_one_of(fields, "game", list(games))]
    presets = presets_for(activity, classroom)
    preset = _one_of(fields, "preset", list(presets))
    grouping = _one_of(fields, "grouping", list(GROUPINGS))
    seed = int_param(fields, "seed") or new_rng().randint(1, _SEEDS)
    options = preset_options(activity, preset)
    planner = Planner(classroom, activity, options, seed)
    if fields.get("grouped") == grouping:
        numbers = _table_numbers(fields, planner)
        tables = planner.tables(numbers, _changed_skills(fields, set(numbers.values())))
    else:
        tables = planner.tables(planner.grouped(mixed=grouping == "mixed"), {})
    is_ready = bool(tables) and not any(table.problem for table in tables)
    if "open" in request.POST and is_ready:
        return open_on_projector(request, classroom, partial(planner.open, tables))
    in_use = [table.number for table in tables]
    context = {
        "classroom": classroom,
        "tab": "This week",
        "planner": planner,
        "games": games.values(),
        "presets": presets,
        "preset": preset,
        "groupings": GROUPINGS,
        "grouping": grouping,
        "tables": tables,
        "numbers": in_use,
        "new_number": min(set(range(1, len(in_use) + 2)) - set(in_use)),
        "offered": [SKILLS[code] for code in planner.offered],
        "is_ready": is_ready,
    }
    return render(request, "games/planning/proposal.html", context)


def _one_of(fields: QueryDict, name: str, choices: list[str]) -> str:
    chosen = fields.get(name)
    return chosen if chosen in choices else choices[0]


def _table_numbers(fields: QueryDict, planner: Planner) -> dict[int, int]:
    """Return the table that the form gives each student, by student id."""
    numbers = {pk: int_param(fields, f"table-of-{pk}") for pk in planner.students}
    return {pk: n for pk, n in numbers.items() if n and n <= len(planner.reports) + 1}


def _changed_skills(fields: QueryDict, numbers: set[int]) -> dict[int, list[str]]:
    """Return the ticked skills of tables where the teacher changed them from the suggestion."""
    ticked = {number: fields.getlist(f"skills-{number}") for number in numbers}
    return {
        number: skills
        for number, skills in ticked.items()
        if set(skills) != set(fields.get(f"suggested-{number}", "").split())
    }
