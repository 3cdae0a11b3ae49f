"""What counts as the same form sent again. tests/test_every_form.py sends each form twice."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from classrooms.models import Classroom, Invitation, Teacher
from tests.classrooms.class_helpers import make_teacher
from tests.harness.html_forms import Page

NEW = "/classrooms/new/"
OWLS = {"name": "Owls", "grade": "1", "names": "Ava\nBen"}
ACCOUNT = {"name": "Sample Teacher", "email": "new@school.invalid", "password": "three green peas"}


def browser():
    return Client(SERVER_NAME="localhost", enforce_csrf_checks=True)


def token_on(client, path):
    """The token of a fresh rendering of the page."""
    form = next(each for each in Page(path, client.get(path).text).forms if each.method == "post")
    return {"csrfmiddlewaretoken": form.values["csrfmiddlewaretoken"][0]}


@pytest.fixture
def head(db):
    client = browser()
    client.force_login(make_teacher("head", runs_site=True))
    return client


def invite(head, token):
    fields = {"action": "invite", "email": ACCOUNT["email"], **token}
    return head.post("/school/", fields, follow=True)


def link_on(page):
    return re.search(r"/welcome/[\w-]+/", page.text)[0]


def test_a_double_click_makes_one_classroom(head):
    form = OWLS | token_on(head, NEW)

    first, second = head.post(NEW, form), head.post(NEW, form)

    assert first.url == second.url
    assert Classroom.objects.get().students.count() == 2


def test_other_values_or_a_newly_opened_page_make_another(head):
    form = OWLS | token_on(head, NEW)

    head.post(NEW, form)
    head.post(NEW, form | {"name": "Larks"})
    head.post(NEW, OWLS | token_on(head, NEW))

    assert Classroom.objects.count() == 3


def test_another_file_is_another_form(head):
    form = {"name": "Owls", "grade": "1"} | token_on(head, NEW)

    for names in (b"Ava\nBen", b"Ava\nBen", b"Cora\nDev"):
        head.post(NEW, form | {"file": SimpleUploadedFile("class.csv", names)})

    assert Classroom.objects.count() == 2


def test_a_value_that_is_changed_and_changed_back_is_saved(head):
    form = {"action": "name"} | token_on(head, "/account/")

    for name in ("Ms Owl", "Ms Lark", "Ms Owl"):
        head.post("/account/", form | {"name": name})

    assert Teacher.objects.get().name == "Ms Owl"


def test_reloading_an_invitation_shows_the_link_that_was_copied(head):
    token = token_on(head, "/school/")

    copied, reloaded = link_on(invite(head, token)), link_on(invite(head, token))

    assert copied == reloaded
    assert browser().get(copied).status_code == 200


def test_whoever_uses_the_browser_next_cannot_reload_the_link(head):
    token = token_on(head, "/school/")
    invite(head, token)
    head.post("/sign-out/", token)

    assert "/welcome/" not in invite(head, token).text


@pytest.mark.parametrize("first_answer_arrives", [True, False])
def test_a_double_click_on_make_my_account_signs_her_in(head, first_answer_arrives):
    link, client = link_on(invite(head, token_on(head, "/school/"))), browser()
    form = ACCOUNT | token_on(client, link)
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}

    client.post(link, form)
    if not first_answer_arrives:
        client = browser()
        client.cookies.load(cookies)
    page = client.post(link, form, follow=True)

    assert page.wsgi_request.user.email == ACCOUNT["email"]
    assert page.status_code == 200
    assert not Invitation.objects.exists()


def test_forms_that_arrive_together_make_one_classroom(site):
    teacher = site.seed_class(1)
    with site.client(cookies=teacher.cookies) as client, ThreadPoolExecutor(3) as threads:
        form = OWLS | token_on(client, NEW)
        answers = list(threads.map(lambda _: client.post(NEW, data=form), range(3)))

    assert len({(each.status_code, str(each.url)) for each in answers}) == 1
    assert site.shell("Classroom.objects.filter(name='Owls').count()") == 1
