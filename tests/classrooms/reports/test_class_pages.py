import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classrooms.reports import maps, services
from classrooms.reports.groups import grouping_of
from classrooms.reports.learner.steps import BLENDS
from tests.classrooms.class_helpers import (
    attempt,
    build_reports,
    get_when_built,
    make_class,
    text_of,
    url,
)
from tests.classrooms.reports.attempts import ago, dictated, drops_the_l, masters_l_blends
from tests.classrooms.reports.children import (
    EASY,
    INVENTORY,
    L_AND_R,
    NO_L_OR_R,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    read,
    weekly,
)
from words.lexicon import standard_lexicon

CLASS_PAGES = (
    *("class-reports", "spelling-map", "blend-map", "gradebook", "term-report"),
    *("session-list", "export-reports"),
)
STUDENT_PAGES = (
    *("student-report", "blend-report", "student-progress", "conference", "student-tries"),
)
MISSES, KNOWS = f"{EASY} {NO_L_OR_R}", f"{EASY} {L_AND_R}"


@pytest.fixture
def played(maya, leo):
    masters_l_blends(leo)
    drops_the_l(maya, session_id=2)
    attempt(maya, "clim", "wrong", blend="cl", session_id=3)
    build_reports(maya, leo)


def names(members):
    return [each.student.given for each in members]


def test_the_class_page_says_what_to_teach_to_whom_with_which_words(client, classroom, played):
    text = read(client, "class-reports", classroom)

    assert re.search("Blends 1 student Maya .*Start with l-blends. .*They wrote .*for plum", text)
    assert re.search("Words to teach: ([bcfgps]l[a-z]+,? ){8}", text)


def test_a_groups_examples_are_of_the_skill_that_it_starts_with(teacher):
    classroom = make_class(teacher, "Al")
    weekly(classroom.students.get(), "peg:pig set:sit lep:lip cet:cat map:map hut:hop bad:bed")

    [group] = grouping_of(services.class_reports(classroom), standard_lexicon()).groups

    assert group.skill == "short-i"
    assert {miss.meant for miss in group.misses} == {"pig", "sit", "lip"}


def test_each_child_is_in_one_group_and_no_strong_speller_with_a_beginner(teacher):
    classroom = make_class(teacher, "Al\nBo\nCy\nDi\nEd")
    al, bo, cy, di, _ = classroom.students.all()
    for student, answers in (al, NO_VOWELS), (bo, INVENTORY), (cy, RANDOM_KEYS), (di, MISSES):
        weekly(student, answers)

    grouping = grouping_of(services.class_reports(classroom), standard_lexicon())

    by_step = {group.step.title: names(group.members) for group in grouping.groups}
    assert by_step == {"Short vowels": ["Al"], "Blends": ["Di"]}
    assert names(grouping.ready) == ["Bo"]
    assert names(grouping.unchecked) == ["Cy", "Ed"]


def test_a_few_words_do_not_make_a_child_ready_to_move_on(client, classroom, maya):
    weekly(maya, "snif:sniff tane:train cat")

    text = read(client, "class-reports", classroom)

    assert "Ready to move on" not in text
    assert re.search(r"Give a spelling check.*Maya.* We do not know enough", text)


def test_a_group_starts_with_a_skill_that_most_of_its_children_miss(teacher):
    classroom = make_class(teacher, "Al\nBo")
    al, bo = classroom.students.all()
    sound = "cat bed pig hop ship chin bath"
    weekly(al, f"{sound} fog:frog cab:crab dum:drum gin:grin flag clap plum stop")
    weekly(bo, f"{sound} fog:frog cab:crab dum:drum fash:flash cap:clap pum:plum rig:ring sik:sink")

    [group] = grouping_of(services.class_reports(classroom), standard_lexicon()).groups

    assert group.skill == "r-blends"


def test_a_need_of_most_of_the_class_is_taught_to_all(client, teacher):
    classroom = make_class(teacher, "\n".join(f"Kid{letter}" for letter in "abcdefgh"))
    for student in classroom.students.all()[:7]:
        weekly(student, NO_L_OR_R)

    assert "7 students: teach the whole class" in read(client, "class-reports", classroom)


def test_the_class_page_tells_who_slipped_who_is_stuck_and_who_grew(client, maya, leo, zoe):
    weekly(maya, *[KNOWS] * 4, MISSES, MISSES)
    weekly(leo, *[MISSES] * 4)
    weekly(zoe, *[MISSES] * 4, *[KNOWS] * 3)

    text = read(client, "class-reports", maya.classroom)

    since = "blends since [A-Za-z]+ [0-9]+"
    assert re.search(f"Slipped Maya: {since} Stuck Leo: {since} Improving Zoë: {since}", text)


def test_both_reports_of_a_child_are_one_tap_from_the_class(client, classroom, maya, played):
    page = client.get(url("class-reports", classroom)).text

    assert f'href="{url("student-report", maya)}"' in page
    assert f'href="{url("blend-report", maya)}"' in page


def test_the_maps_have_each_student_by_skill_and_by_every_blend(classroom, played):
    reports = services.class_reports(classroom)

    def labels(heat_map, code):
        at = [column.code for column in heat_map.columns].index(code)
        return [cells[at].label for _, cells in heat_map.rows]

    by_skill, halves = maps.spelling_map(classroom, reports), maps.blend_maps(reports)
    assert labels(by_skill, "l-blends") == ["Secure", "Needs help, start here", "Not checked"]
    assert labels(halves[0], "sl-") == ["Secure", "Watch", "Not checked"]
    assert {column.code for half in halves for column in half.columns} >= set(BLENDS)


def test_the_gradebook_has_a_column_for_each_check(client, classroom, maya, leo):
    for days in range(7, 0, -1):
        check(maya, "cat" if days > 1 else "cat bd:bed", days)
    leo.attempts.filter(session_id=check(leo, RANDOM_KEYS, 1)).update(
        session_id=maya.attempts.last().session_id
    )
    dictated(maya, "pig", practice=True, session_id=5)
    build_reports(maya, leo)

    text = read(client, "gradebook", classroom)

    assert "Maya " + "1 of 1 " * 5 + "1 of 2 Zoë" in text
    assert "Looks random Maya" in text
    assert "100% 50%" in text
    assert "Maya 1 of 1 Zoë" in read(client, "gradebook", classroom, page=2)


def test_a_child_who_wrote_nothing_is_left_out_of_the_average(client, classroom, maya, leo):
    session_id = check(maya, "cat bd:bed")
    leo.attempts.filter(session_id=check(leo, ":cat :bed")).update(session_id=session_id)
    build_reports(maya, leo)

    text = read(client, "gradebook", classroom)

    assert "Average 50%" in text
    assert "Wrote nothing" in text


@pytest.mark.parametrize("name", CLASS_PAGES)
def test_no_page_of_a_class_loads_a_students_detail(client, classroom, played, name):
    with CaptureQueriesContext(connection) as queries:
        client.get(url(name, classroom))

    assert not [each for each in queries if '"classrooms_report"."detail"' in each["sql"]]


def test_a_slow_speller_scores_the_same_as_a_fast_one(client, classroom, maya, leo):
    for student in (maya, leo):
        for word in ("cat", "at", "it", "in", "on", "up", "am", "an"):
            attempt(student, word)
        for word in ("kat", "fom"):
            attempt(student, word, "wrong")
    attempt(leo, "fr", "wrong", finished=False)
    attempt(leo, "fog", finished=False)
    build_reports(maya, leo)

    text = read(client, "session-summary", classroom, 1)

    assert "Maya Brindlow 8 of 10" in text
    assert "Leo Tesmond 8 of 10" in text
    assert "Zoë Quillfeather No activity yet" in read(client, "class-reports", classroom)


def test_doubtful_answers_stay_out_of_a_sessions_figures(client, classroom, maya, leo):
    dictated(leo, "flag", session_id=(session := check(maya, RANDOM_KEYS)))

    figures, _, students = read(client, "session-summary", classroom, session).partition(
        "Student by student"
    )

    assert "1 of 1 first tries" in figures
    assert "hgfd" not in figures
    assert "Maya Brindlow Looks random" in students


def test_a_session_has_its_summary_before_any_report_is_built(client, classroom, maya, leo):
    dictated(maya, "sip", "slip", session_id=7)
    dictated(leo, "slip", session_id=7)
    dictated(leo, "cat", session_id=8)

    text = text_of(client.get(url("session-summary", classroom, 7)))

    assert "Misses L-blends 1 of 2 sip for slip" in text
    assert "Leo Tesmond 1 of 1 Maya Brindlow 0 of 1 sip" in text
    assert "No tries in this session: Zoë" in text


@pytest.mark.parametrize("session_id", [2, 2**63 - 1])
def test_a_session_of_another_class_shows_nothing(client, teacher, played, session_id):
    page = client.get(url("session-summary", make_class(teacher, "Ida"), session_id))

    assert "No student tried a word" in page.text


def test_a_date_range_leaves_other_days_out_and_links_keep_it(client, classroom, maya):
    drops_the_l(maya, made_at=ago(30))
    check(maya, "cat")
    build_reports(maya)
    start = timezone.localdate(ago(7))

    page = get_when_built(client, url("class-reports", classroom), {"start": start})

    assert re.search("Maya Brindlow [A-Za-z ]+ 1 of 1", text_of(page))
    assert "nobody who needs help" in page.text
    assert f"{url('student-report', maya)}?start={start}" in page.text


@pytest.mark.parametrize(
    "query",
    [
        {"start": "soon", "end": "2026-02-30"},
        {"start": "0001-01-01", "end": "9999-12-31"},
        {"start": "2026-02-02", "end": "2026-02-01", "page": "9" * 5000, "skill": "<b>"},
    ],
)
def test_dates_that_make_no_range_are_explained(client, classroom, maya, played, query):
    for name in CLASS_PAGES:
        assert client.get(url(name, classroom), query).status_code == 200
    for name in STUDENT_PAGES:
        assert client.get(url(name, maya), query).status_code == 200
    assert 'class="problem"' in client.get(url("student-report", maya), query).text


def test_sessions_are_listed_two_weeks_at_a_time_with_no_empty_page(client, classroom, maya):
    oldest, older, newest = (check(maya, "cat", days) for days in (200, 50, 40))

    first = client.get(url("session-list", classroom)).context
    second = client.get(url("session-list", classroom), {"end": first["earlier"]}).context

    assert [each.number for each in first["sessions"]] == [newest, older]
    assert [each.number for each in second["sessions"]] == [oldest]
    assert second["earlier"] is None
