import pytest

from classrooms.models import Attempt, Membership, Overrule, Report, Student, UntaughtSkill
from classrooms.privacy import erasure, export
from classrooms.reports import services, urls
from classrooms.reports.learner import Status
from classrooms.roster import enrollment
from tests.classrooms.class_helpers import build_reports, make_class, make_teacher, text_of, url
from tests.classrooms.reports.attempts import built, drops_the_l
from tests.classrooms.reports.children import read

L_BLENDS = {"skill": "l-blends", "strand": "spelling"}
ROUTES = [route for included in urls.urlpatterns for route in included.url_patterns]


@pytest.fixture
def misses(maya):
    return drops_the_l(maya, session_id=5)


def standing(student, code):
    build_reports(student)
    return services.latest_report(Student.objects.get(pk=student.pk)).learner.standing(code)


def l_blends(student):
    return standing(student, "l-blends")


def test_a_try_can_be_struck_and_counted_again(client, maya, misses):
    client.post(url("strike-try", maya, misses[0]), {"action": "strike"})
    assert Report.objects.get().pending_since
    assert l_blends(maya).recent.attempts == 3

    client.post(url("strike-try", maya, misses[0]), {"action": "count"})
    assert l_blends(maya).recent.attempts == 4


def test_counting_a_session_again_leaves_a_struck_try_struck(client, classroom, maya, misses):
    client.post(url("strike-try", maya, misses[0]), {"action": "strike"})

    page = client.post(url("strike-session", classroom, 5), {"action": "strike"}, follow=True)
    assert "This session is left out" in page.text
    assert l_blends(maya).recent.attempts == 0

    client.post(url("strike-session", classroom, 5), {"action": "count"})
    assert l_blends(maya).recent.attempts == 3


def test_no_teacher_strikes_another_classs_tries(client, teacher, maya, misses):
    other = make_class(teacher, "Ida")

    client.post(url("strike-session", other, 5), {"action": "strike"})
    client.post(url("strike-try", other.students.get(), misses[0]), {"action": "strike"})

    assert l_blends(maya).recent.attempts == 4


def test_an_overruled_status_says_so_and_can_be_taken_back(client, maya, misses):
    build_reports(maya)

    client.post(url("overrule", maya), {**L_BLENDS, "status": "secure"})
    assert "Secure (set by the teacher)" in text_of(client.get(url("student-report", maya)))
    assert "nobody who needs help" in client.get(url("class-reports", maya.classroom)).text

    client.post(url("overrule", maya), {**L_BLENDS, "status": ""})
    assert l_blends(maya).status is Status.NEED


def test_what_is_not_yet_taught_never_shows_as_needing_help(client, classroom, maya, misses):
    drops_the_l(maya)
    client.post(url("overrule", maya), {**L_BLENDS, "status": "needs-help"})

    client.post(url("not-yet-taught", classroom), {"untaught": ["l-blends"]})

    assert l_blends(maya).status is Status.NOT_TAUGHT
    for name in ("student-report", "blend-report"):
        assert "Needs help" not in read(client, name, maya)
    assert "sip for" not in text_of(client.get(url("class-reports", classroom)))
    client.post(url("not-yet-taught", classroom))
    assert l_blends(maya).status is Status.NEED


@pytest.mark.parametrize("word", ["two words", "a\0b", "x" * 5000, "zzqx", "crap"])
def test_a_word_meant_must_be_a_word(client, maya, word):
    miss = built(maya, "KAT", "wrong")

    page = client.post(url("correct-try", maya, miss), {"word": word}, follow=True)

    assert "was not changed" in page.text
    assert Attempt.objects.get().intent == "unknown"


def test_choices_that_were_not_offered_change_nothing(client, classroom, maya):
    for address, fields in (
        (url("overrule", maya), {**L_BLENDS, "status": "not-yet-taught"}),
        (url("overrule", maya), {"skill": "\0", "strand": "x", "status": "secure"}),
        (url("not-yet-taught", classroom), {"untaught": ["l-blends", "\0"]}),
    ):
        assert "Nothing was changed" in client.post(address, fields, follow=True).text
    assert Overrule.objects.count() == UntaughtSkill.objects.count() == 0


def test_an_overrule_is_merged_moved_exported_and_erased(client, teacher, maya, leo):
    client.post(url("overrule", leo), {**L_BLENDS, "status": "needs-help"})
    other = make_class(teacher, name="Room 2")
    client.post(url("not-yet-taught", other), {"untaught": ["short-e"]})

    enrollment.merge_students(kept=maya, duplicate=leo)
    enrollment.move_student(maya, to=other)

    assert l_blends(maya).status is Status.NEED
    assert standing(maya, "short-e").status is Status.NOT_TAUGHT
    assert b"needs-help by the teacher: l-blends" in export.export(maya)
    erasure.erase_student(maya)
    assert not Overrule.objects.exists()


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_specialist_reads_but_changes_nothing_and_a_stranger_gets_nothing(
    client, classroom, maya, misses, route
):
    build_reports(maya)
    owner = maya if route in urls.urlpatterns[1].url_patterns else classroom
    more = {"session_id": 5, "attempt_id": misses[0]}
    address = url(route.name, owner, *(more[name] for name in route.pattern.converters))
    changes = route.callback.__module__.endswith("corrections")
    retries = route.name == "retry-report-jobs"
    send = client.post if changes or retries else client.get
    adult = make_teacher("specialist")
    client.force_login(adult)

    assert route.callback.hide_while_projecting
    assert send(address).status_code == 404
    Membership.objects.create(classroom=classroom, teacher=adult, role="specialist")
    page = send(address)
    assert page.status_code == (404 if changes else 302 if retries else 200)
    assert b"csrfmiddlewaretoken" not in page.content.partition(b"<main")[2]
