import re

from classrooms.families.parent_links import make_link
from classrooms.models import Membership
from classrooms.reports import queue, services
from tests.classrooms.class_helpers import attempt, build_reports, make_teacher, text_of, url


def spell_8_of_10(student):
    for word in "cat at it in on up am an".split():  # noqa: SIM905
        attempt(student, word)
    for word in ("kat", "fom"):
        attempt(student, word, "wrong")


def test_f26_fast_and_slow_both_have_8_of_10_and_the_absent_no_activity(client, maya, leo):
    spell_8_of_10(maya)
    spell_8_of_10(leo)
    attempt(leo, "fr", "wrong", finished=False)
    attempt(leo, "fog", finished=False)
    build_reports(maya, leo)

    text = text_of(client.get(url("class-reports", maya.classroom)))

    assert "Maya Brindlow 8 of 10" in text
    assert "Leo Tesmond 8 of 10" in text
    assert "Zoë Quillfeather No activity yet" in text


def test_f5_reports_work_when_nobody_played(client, maya):
    build_reports(maya)
    link = url("parent-report", make_link(maya))

    for address in (url("class-reports", maya.classroom), url("student-report", maya), link):
        text = text_of(client.get(address))
        assert "No activity yet" in text
        assert "0 of" not in text


def test_the_spelling_report_lists_words_right_and_missed_as_written(client, maya):
    attempt(maya, "frog")
    attempt(maya, "frog")
    attempt(maya, "kat", "wrong")
    attempt(maya, "cat", first_try=False)
    attempt(maya, "wen", rare=True)
    attempt(maya, "zzz", "wrong", struck=True)
    build_reports(maya)

    text = text_of(client.get(url("student-report", maya)))

    assert "2 of 3 right" in text
    assert "Words right cat frog ×2 wen Words missed, as written kat The count" in text


def test_the_blend_report_tells_right_wrong_and_not_yet_met(client, maya):
    attempt(maya, "clap", blend="cl")
    attempt(maya, "clip", blend="cl", aided=True)
    attempt(maya, "clim", "wrong", blend="cl")
    build_reports(maya)

    text = text_of(client.get(url("student-report", maya)))

    assert "cl 1 1 clap, clip 1 with help Missed: clim Not yet met: bl, fl, gl, pl, sl" in text


def test_a_page_refreshes_itself_only_while_a_report_is_being_made(client, maya):
    pages = [url("class-reports", maya.classroom), url("student-report", maya)]
    queue.queue_reports([maya.pk])

    assert all("hx-trigger" in client.get(page).text for page in pages)
    services.build_pending_reports()
    assert not any("hx-trigger" in client.get(page).text for page in pages)


def test_a_specialist_is_led_to_reports_and_nowhere_else(client, classroom, maya):
    specialist = make_teacher("specialist")
    Membership.objects.create(classroom=classroom, teacher=specialist, role="specialist")
    client.force_login(specialist)
    readable = {url("class-reports", classroom)}
    readable |= {url("student-report", student) for student in classroom.students.all()}

    pages = "".join(client.get(page).text for page in (url("home"), *readable))

    links = set(re.findall(r'href="(/(?:classrooms|students)/\d[^"?]*)', pages))
    assert links >= readable
    assert all("/report" in link and client.get(link).status_code == 200 for link in links)


def test_a_card_from_a_teachers_own_deck_is_in_the_blend_report(client, maya):
    attempt(maya, "string", blend="str", intended="string", intent="known", laid=[0, 1, 2])
    build_reports(maya)

    text = text_of(client.get(url("student-report", maya)))

    assert "Other blends and digraphs" in text
    assert "string" in text
