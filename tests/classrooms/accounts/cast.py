"""The people and the mail server that these tests share."""

import asyncio
import email.policy
import html
import re
from email import message_from_bytes

import pytest
from aiosmtpd.controller import Controller
from django.test import Client
from django.urls import reverse

from classrooms.models import Teacher
from classrooms.names import Name
from classrooms.roster import classrooms, students
from tests.harness.processes import free_port

PASSWORD, NEW_PASSWORD = "three green peas", "eight purple arms"
SITE_URL = "https://words.school.example"


def make_teacher(name, **fields):
    teacher = Teacher(name=name, email=f"{name.lower()}@school.example", **fields)
    teacher.set_password(PASSWORD)
    teacher.save()
    return teacher


def make_room(teacher, *names, name="Room 12"):
    classroom = classrooms.create_classroom(teacher=teacher, name=name, grade=1)
    students.add_students(classroom=classroom, names=[Name(*each.split(" ", 1)) for each in names])
    return classroom


def browser(teacher=None, **meta):
    client = Client(headers={"host": "localhost"}, **meta)
    if teacher:
        client.force_login(teacher)
    return client


def url(route, *arguments):
    return reverse(route, args=[getattr(each, "pk", each) for each in arguments])


def sign_in(client, email, password=PASSWORD):
    return client.post(url("sign-in"), {"username": email, "password": password})


def is_signed_in(client):
    return client.get(url("home")).status_code == 200


def text(response):
    return html.unescape(" ".join(response.text.split()))


def link_in(words):
    return re.search(r"/welcome/[\w-]+/", words).group()


def accept(link, client=None, **fields):
    client = client or browser()
    client.post(link, {"name": "Newcomer", "password": NEW_PASSWORD, **fields})
    return client


class MailServer:
    """Real SMTP, on loopback."""

    def __init__(self):
        self.port, self.letters, self._controller = free_port(), [], None
        self.busy_mailboxes, self.seconds_to_confirm = set(), 0

    def start(self):
        self._controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost"
        )
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("gone@"):
            return "550 No such mailbox"
        if address in self.busy_mailboxes:
            return "450 Try again later"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        letter = message_from_bytes(envelope.content, policy=email.policy.default)
        letter.recipients = envelope.rcpt_tos
        self.letters.append(letter)
        await asyncio.sleep(self.seconds_to_confirm)
        return "250 OK"


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    server.start()
    settings.MAIL_IS_SET_UP, settings.SITE_URL = True, SITE_URL
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    server.stop()


@pytest.fixture
def head(db):
    return make_teacher("Head", runs_site=True)


@pytest.fixture
def teacher(db):
    return make_teacher("Teacher")


@pytest.fixture
def room(teacher):
    return make_room(teacher, "Zephyrine Quillfeather", "Ben Sample")


@pytest.fixture
def child(room):
    return room.students.get(given="Zephyrine")
