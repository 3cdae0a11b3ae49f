"""A laptop's only teacher has forgotten her password."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from classrooms.models import Invitation
from tests.classrooms.accounts.cast import accept, browser, is_signed_in, link_in, url


@pytest.fixture(autouse=True)
def on_laptop(settings):
    settings.ON_LAPTOP = True


def ask(email, **meta):
    data = {"email": email, "action": "window"}
    return browser(**meta).post(
        url("forgot-password"), data, follow=True, HTTP_HOST="localhost:8123"
    )


def test_her_link_appears_in_the_servers_window_and_in_no_browser(head, capsys):
    page = ask(head.email)

    window = capsys.readouterr().out
    assert "http://localhost:8123/welcome/" in window
    assert "/welcome/" not in page.text
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert browser().get(link_in(window)).status_code == 404
    assert is_signed_in(accept(link_in(window)))


@pytest.mark.parametrize(
    "meta", [{"REMOTE_ADDR": "192.0.2.7"}, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}]
)
def test_a_tablet_cannot_ask_for_it(head, meta):
    assert "Go to the computer that runs Wordpods" in ask(head.email, **meta).text
    assert not Invitation.objects.exists()


def test_a_server_prints_no_link_into_its_log(head, settings):
    settings.ON_LAPTOP = False

    assert "reset_password" in ask(head.email).text
    assert not Invitation.objects.exists()


def test_a_colleague_gets_the_same_answer_but_no_link(teacher):
    assert "If that is an administrator’s email" in ask(teacher.email).text
    assert not Invitation.objects.exists()
