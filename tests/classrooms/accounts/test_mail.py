import pytest

from classrooms import tasks
from classrooms.models import Invitation
from config.environment import SetupError
from config.mail import mail_settings
from tests.classrooms.accounts.cast import (
    NEW_PASSWORD,
    SITE_URL,
    accept,
    browser,
    is_signed_in,
    link_in,
    make_room,
    make_teacher,
    text,
    url,
)
from tests.harness.processes import wait_until
from tests.harness.site import Site


def ask_for_link(email, client=None):
    return (client or browser()).post(url("forgot-password"), {"email": email}, follow=True)


def test_an_invitation_is_mailed_with_the_sites_own_address(head, mail_server):
    data = {"action": "invite", "email": "new@school.example"}
    page = browser(head).post(url("school"), data, headers={"host": "127.0.0.9"})
    [letter] = mail_server.letters
    link = link_in(letter.get_content())
    assert letter.recipients == ["new@school.example"]
    assert SITE_URL + link in letter.get_content()
    assert page.status_code == 302
    assert is_signed_in(accept(link))


def test_markup_and_line_breaks_in_names_stay_text(teacher, mail_server):
    browser(teacher).post(
        url("account"), {"action": "name", "name": "<i>Zoë</i>\nBcc: x@y.example"}
    )
    room = make_room(teacher, name="R&D <b>\nBcc: z@y.example")
    data = {"action": "invite", "email": "new@school.example", "role": "specialist"}
    browser(teacher).post(url("classroom-adults", room), data)
    [letter] = mail_server.letters
    assert (letter.recipients, letter.get_content_type()) == (["new@school.example"], "text/plain")
    first_line = letter.get_content().splitlines()[0]
    assert first_line.startswith("<i>Zoë</i> Bcc: x@y.example invites")
    assert first_line.endswith("R&D <b> Bcc: z@y.example.")
    page = browser().get(link_in(letter.get_content())).text
    assert "&lt;i&gt;Zoë" in page
    assert "<b>" not in page


@pytest.mark.parametrize(
    ("email", "is_away", "problem"),
    [
        ("new@school.example", True, "not working"),
        ("gone@school.example", False, "was not accepted"),
    ],
)
def test_a_link_that_cannot_be_mailed_is_shown(head, mail_server, email, is_away, problem):
    if is_away:
        mail_server.stop()
    page = browser(head).post(url("school"), {"action": "invite", "email": email})
    assert problem in text(page)
    assert is_signed_in(accept(link_in(page.text)))


def test_asking_for_a_password_link_tells_nobody_who_has_an_account(teacher, mail_server):
    left = make_teacher("Left", is_active=False)
    for email in (teacher.email, left.email, "nobody@school.example"):
        assert "If that email has an account" in text(ask_for_link(email))
    tasks.send_pending_mail()
    tasks.send_pending_mail()
    assert [letter.recipients for letter in mail_server.letters] == [[teacher.email]]


def test_everyone_is_told_alike_when_the_mail_server_is_away(teacher, mail_server):
    mail_server.stop()
    for email in (teacher.email, "nobody@school.example"):
        assert "mail server is not working" in text(ask_for_link(email))


def test_an_owed_link_is_mailed_when_the_server_is_back(teacher, mail_server):
    ask_for_link(make_teacher("Gone").email)
    ask_for_link(teacher.email)
    mail_server.stop()
    tasks.send_pending_mail()
    mail_server.start()
    tasks.send_pending_mail()
    assert [letter.recipients for letter in mail_server.letters] == [[teacher.email]]
    assert Invitation.objects.count() == 1


def test_a_slow_server_gets_a_link_once_and_the_link_works(teacher, mail_server, settings):
    ask_for_link(teacher.email)
    settings.EMAIL_TIMEOUT, mail_server.seconds_to_confirm = 0.5, 1
    tasks.send_pending_mail()
    tasks.send_pending_mail()
    [letter] = mail_server.letters
    assert browser().get(link_in(letter.get_content())).status_code == 200


def test_a_busy_mailbox_is_tried_again_and_holds_up_no_other(head, teacher, mail_server):
    for each in (head, teacher):
        ask_for_link(each.email)
    mail_server.busy_mailboxes.add(head.email)
    tasks.send_pending_mail()
    mail_server.busy_mailboxes.clear()
    tasks.send_pending_mail()
    assert [each.recipients for each in mail_server.letters] == [[teacher.email], [head.email]]


def test_nobody_can_flood_a_teachers_inbox(teacher, mail_server):
    assert [ask_for_link(teacher.email).status_code for _ in range(7)] == [200] * 6 + [429]


def test_without_mail_the_page_says_whom_to_ask(teacher):
    assert "Ask your Wordpods administrator" in text(ask_for_link(teacher.email))


@pytest.mark.parametrize(
    ("server", "sender", "site_url", "named"),
    [
        ("mail.school.example", "a@school.example", SITE_URL, "EMAIL_URL must"),
        ("smtp://mail.school.example:x", "a@school.example", SITE_URL, "EMAIL_URL must"),
        ("consolemail://", "a@school.example", SITE_URL, "EMAIL_URL must"),
        ("smtp://mail.school.example", "", SITE_URL, "WORDPODS_MAIL_FROM"),
        ("smtp://mail.school.example", "a@school.example", "", "WORDPODS_URL"),
    ],
)
def test_half_set_up_mail_is_refused_at_the_start(monkeypatch, server, sender, site_url, named):
    monkeypatch.setenv("EMAIL_URL", server)
    monkeypatch.setenv("WORDPODS_MAIL_FROM", sender)
    with pytest.raises(SetupError, match=named):
        mail_settings(site_url)


def test_a_real_site_mails_a_password_link_through_its_worker(mail_server):
    mail = {"EMAIL_URL": f"smtp://127.0.0.1:{mail_server.port}"}
    with Site(**mail, WORDPODS_MAIL_FROM="words@school.example") as site, site.client() as client:
        email = site.seed_class(1).email
        client.get(url("forgot-password"))
        token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
        client.post(url("forgot-password"), data={"email": email, **token})
        wait_until(lambda: mail_server.letters, what="the mail")
        [letter] = mail_server.letters
        link = link_in(letter.get_content())
        assert site.url + link in letter.get_content()
        assert letter["From"] == "Wordpods <words@school.example>"
        client.post(link, data={"password": NEW_PASSWORD, **token})
        assert client.get("/").status_code == 200
