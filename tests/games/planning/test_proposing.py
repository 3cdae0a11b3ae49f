"""“Plan a practice game”, as a teacher's browser sends it."""

from html.parser import HTMLParser

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.models import KeptApart, Student
from classrooms.reports.judgments import set_untaught
from games.models import GameSession
from tests.games.driver import make_class
from tests.games.planning.reported import plant_in_turn


class Fields(HTMLParser):
    """What the proposal's form would send."""

    def __init__(self, page):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(page[page.index('id="proposal"') :])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and "selected" in given:
            self.values[self.select] = [given["value"]]
        elif tag == "input" and ("checked" in given or given["type"] == "hidden"):
            self.values.setdefault(given["name"], []).append(given["value"])


class Page:
    def __init__(self):
        self.classroom = make_class(8)
        self.planted = plant_in_turn(self.classroom.pk, ["r-blends", "short-e"])
        self.children = list(self.classroom.students.order_by("pk"))
        self.client = Client(SERVER_NAME="localhost")
        self.client.force_login(self.classroom.teachers.get())
        self.url = reverse("practice-needs", args=[self.classroom.pk])

    def load(self):
        self.response = self.client.get(self.url)
        return self

    def change(self, **changes):
        fields = {name.replace("_", "-"): value for name, value in changes.items()}
        self.response = self.client.post(self.url, Fields(self.response.text).values | fields)
        return self

    @property
    def tables(self):
        return self.response.context["tables"]

    def table_of(self, child):
        return next(table for table in self.tables if child in table.students)

    def needs_at(self, table):
        return {self.planted[child.pk] for child in table.students}


@pytest.fixture
def page(db):
    return Page()


def test_the_class_report_leads_to_it_in_one_tap(page):
    assert page.url in page.client.get(reverse("class-reports", args=[page.classroom.pk])).text


def test_children_with_the_same_need_sit_together_and_practice_it_with_a_secure_skill(page):
    for table in page.load().tables:
        [need] = page.needs_at(table)
        reasons = {skill.code: reason for skill, reason in table.reasons}
        assert next(iter(reasons)) == need
        assert "need help with it" in reasons[need]
        assert all(child.short_name in reasons[need] for child in table.students)
        assert any("secure in it" in reason for reason in reasons.values())
    assert "(missed: gr-)" in page.response.text


def test_an_unmet_skill_is_no_harder_than_the_tables_need(page):
    assert {skill.grade for skill, _ in page.load().table_of(page.children[1]).reasons} == {0}


def test_a_mixed_table_practices_each_childs_need(page):
    for table in page.load().change(grouping="mixed").tables:
        assert page.needs_at(table) == {"r-blends", "short-e"} <= set(table.skills)


def test_the_deck_holds_most_of_the_blend_that_was_missed(page):
    blends = page.load().change(game="octopus").table_of(page.children[0]).options.blends
    assert max(blends, key=blends.count) == "gr"


def test_the_absent_are_left_out_and_pairs_are_kept_apart(page):
    first, absent, second = page.children[:3]
    Student.objects.filter(pk=absent.pk).update(absent_on=timezone.localdate())
    KeptApart.objects.create(first=first, second=second)
    assert sorted(len(table.students) for table in page.load().tables) == [3, 4]
    assert f"Absent today: {absent.short_name}" in page.response.text
    assert page.table_of(first) != page.table_of(second)
    page.change(**{f"table-of-{first.pk}": 3, f"table-of-{second.pk}": 3}, open="")
    assert "are kept apart" in page.response.text
    assert not GameSession.objects.exists()


def test_a_skill_not_yet_taught_is_never_practiced(page):
    set_untaught(page.classroom, ["short-e"])
    assert "Short e" not in page.load().response.text
    assert page.change(skills_1=["short-e", "digraphs"]).tables[0].skills == ["digraphs"]


def test_suggested_skills_follow_a_child_who_is_moved_but_hers_stay(page):
    child = page.load().tables[0].students[0]
    page.change(**{f"table-of-{child.pk}": 3}, skills_2=["silent-e"])
    assert page.planted[child.pk] in page.table_of(child).skills
    assert page.change(game="octopus").tables[1].skills == ["silent-e"]


def test_a_table_of_five_does_not_open_and_her_changes_are_kept(page):
    child = page.load().tables[0].students[0]
    page.change(**{f"table-of-{child.pk}": 2}, open="")
    assert "A table has room for 4" in page.response.text
    assert page.table_of(child).number == 2
    assert not GameSession.objects.exists()


def test_what_she_saw_is_what_opens(page):
    seen = page.load().change(game="octopus", preset="printed").change(skills_2=[]).tables
    page.change(open="")
    session = GameSession.objects.get()
    assert page.response.url == reverse("projector", args=[session.pk])
    assert session.game == "octopus"
    assert session.options["taking"] is True
    assert seen[1].options.blends == ()
    for table, shown in zip(session.planned_tables.all(), seen, strict=True):
        assert tuple(table.options["blends"]) == shown.options.blends
        assert {seat.student for seat in table.seats.all()} == set(shown.students)


def test_it_is_covered_while_the_class_watches_and_closed_to_other_teachers(page):
    page.client.get(page.load().change(open="").response.url)
    assert "Child 01" not in page.load().response.text
    page.client.force_login(make_class(1).teachers.get())
    assert page.load().response.status_code == 404


@pytest.mark.parametrize("junk", ["", "0", "-1", "999999999", "9" * 40, "\0", "é"])
def test_any_fields_give_a_playable_proposal(page, junk):
    fields = dict.fromkeys(Fields(page.load().response.text).values, junk)
    page.change(**fields | {"grouped": "by-need"})
    assert [len(table.students) for table in page.tables] == [4, 4]


@pytest.mark.parametrize("children", [0, 1, 5])
def test_a_class_with_no_reports_yet_gets_its_grades_skills(db, children):
    classroom, client = make_class(children), Client(SERVER_NAME="localhost")
    client.force_login(classroom.teachers.get())
    tables = client.get(reverse("practice-needs", args=[classroom.pk])).context["tables"]
    assert sum(len(table.students) for table in tables) == children
    assert all(skill.grade == 1 for table in tables for skill, _ in table.reasons)
    assert all(len(table.skills) == 2 for table in tables)
