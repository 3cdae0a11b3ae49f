"""The content of a family's report, in its language, for the page, the printout and the PDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from classrooms.families import highlights
from classrooms.families.chart import Chart, chart_of
from classrooms.families.parent_pages import page_of
from classrooms.families.report_words import Limits, WordLists, word_lists
from classrooms.families.wording import Phrase, Wording, examples
from classrooms.models import ParentPage, Student
from classrooms.reports.judgments import judged, untaught_in
from classrooms.reports.services import latest_report
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status
from classrooms.reports.summary import Summary, summarize
from words.lists import words_for

SCREEN_LIMITS = Limits(strengths=5, made=40, missed=12, blends=99, with_a_blend=99)
PDF_LIMITS = Limits(strengths=5, made=40, missed=12, blends=99, with_a_blend=5)
PRINT_LIMITS = Limits(strengths=3, made=24, missed=6, blends=8, with_a_blend=2)
MOST_WORKED_ON = 3
SHORT_NOTE = 150
RECENTLY = timedelta(weeks=4)


class Point(NamedTuple):
    skill: Phrase
    detail: Phrase


class Game(NamedTuple):
    title: Phrase
    skill: Phrase
    how: Phrase


@dataclass(frozen=True)
class FamilyReport:
    student: Student
    say: Wording
    has_activity: bool
    is_pending: bool
    about: str
    note: str
    signature: str
    so_far: str
    strengths: list[Point]
    worked_on: list[Point]
    nothing_worked_on: str
    games: list[Game]
    chart: Chart | None
    first_week: str
    newly_secure: list[Phrase]
    words: WordLists

    @property
    def is_crowded(self) -> bool:
        """Whether it needs smaller type to fit on one sheet."""
        return len(self.note) > (0 if self.words.made.rest else SHORT_NOTE)


def family_report(
    student: Student,
    language: str | None = None,
    *,
    limits: Limits = SCREEN_LIMITS,
    name: str | None = None,
) -> FamilyReport:
    """Put together what a family reads. Anything new that it uses belongs in `inputs_of` too."""
    page, latest = page_of(student), latest_report(student)
    say = Wording(language or page.language, student.given if name is None else name)
    summary = latest.summary or judged(summarize([]), student)
    standings = highlights.standings_of(summary)
    secure = [each for each in standings if each.status is Status.SECURE]
    date = say.when(timezone.localdate(latest.built_at), with_year=True)
    no_activity = "" if latest.is_pending else say["no_activity"]
    chart = chart_of(summary.weeks, say)
    return FamilyReport(
        student=student,
        say=say,
        has_activity=latest.has_activity,
        is_pending=latest.is_pending,
        about=say.fill("about", date=date) if latest.has_activity else no_activity,
        note=page.note,
        signature=_signature(page, say),
        so_far=_so_far(summary, say),
        strengths=_strengths(standings, set(summary.words_made), say, limits.strengths),
        worked_on=[_need(each, say) for each in highlights.worked_on(standings)[:MOST_WORKED_ON]],
        nothing_worked_on=say["nothing_stands_out" if secure else "too_early"],
        games=_games(highlights.to_practice(standings, student.classroom.grade), say),
        chart=chart,
        first_week="" if chart else _first_week(summary, say),
        newly_secure=[say.skill(each.code, "name") for each in secure if _is_new(each)][-2:],
        words=word_lists(summary, say, limits),
    )


def inputs_of(student: Student) -> tuple[object, ...]:
    """List what a family's report depends on besides the stored report, to tell a stale PDF."""
    page, classroom = page_of(student), student.classroom
    return (
        (student.given, classroom.grade, classroom.is_sample, timezone.localdate()),
        (str(page.language), page.note, page.note_on, page.note_by and page.note_by.name),
        [(each.skill, each.strand, each.status) for each in student.overrules.all()],
        sorted(untaught_in(classroom)),
    )


def _signature(page: ParentPage, say: Wording) -> str:
    parts = (page.note_by and page.note_by.name, page.note_on and say.when(page.note_on))
    return ", ".join(str(part) for part in parts if part)


def _so_far(summary: Summary, say: Wording) -> str:
    count = len(summary.words_made)
    return say.fill({0: "joined_in", 1: "made_one"}.get(count, "made_many"), count=count)


def _strengths(
    standings: Sequence[Standing], made: set[str], say: Wording, most: int
) -> list[Point]:
    points, used = [], set[str]()
    for standing in highlights.strengths(standings, made)[:most]:
        level = "secure" if standing.status is Status.SECURE else "start"
        detail = say[f"{level}_{standing.strand}"]
        # A skill can be right inside a word that was missed, which is no word to show off.
        own = sorted((word for word in standing.words if word in made), key=used.__contains__)[:3]
        if own:
            detail += " " + say.fill("own_words", words=examples(own))
        used.update(own)
        points.append(Point(say.skill(standing.code, "name"), Phrase(detail)))
    return points


def _need(standing: Standing, say: Wording) -> Point:
    as_in = say.fill("as_in", words=examples(standing.skill.examples))
    level = say["needs_help" if standing.status is Status.NEEDS_HELP else "growing"]
    return Point(say.skill(standing.code, "name"), Phrase(f"{as_in} {level}"))


def _games(codes: Sequence[str], say: Wording) -> list[Game]:
    games = [Game(*(say.skill(code, part) for part in ("game", "name", "how"))) for code in codes]
    if len(games) == 1:
        used = {run.text for run in games[0].how.runs}
        fresh = [each.word for each in words_for(codes[0]) if each.word not in used]
        how = say.fill("second_how", words=examples(fresh[:5]))
        games.append(Game(Phrase(say["second_game"]), games[0].skill, Phrase(how)))
    return games


def _first_week(summary: Summary, say: Wording) -> str:
    first = next((week for week in summary.weeks if week.words_so_far), None)
    return say.fill("first_week", day=say.when(first.start)) if first else ""


def _is_new(secure: Standing) -> bool:
    """Whether a skill was learned recently: it once needed help, and is now secure."""
    needed_help = any(change.status is Status.NEEDS_HELP for change in secure.changes)
    is_measured = secure.measured is None
    return needed_help and is_measured and timezone.localdate() - secure.changes[-1].day < RECENTLY
