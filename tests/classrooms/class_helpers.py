"""Making classes and their work, and using pages as a browser does."""

import re
from html import unescape
from html.parser import HTMLParser
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from classrooms import tasks
from classrooms.models import Attempt, Teacher
from classrooms.reports import queue, services
from classrooms.roster import classrooms, students
from classrooms.roster.parser import read_text


def make_teacher(name, **fields):
    return Teacher.objects.create(name=name, email=f"{name}@classes.example", **fields)


def make_class(teacher, names="", name="Room 12"):
    classroom = classrooms.create_classroom(teacher=teacher, name=name, grade=1)
    if names:
        students.add_students(classroom=classroom, names=read_text(names).names)
    return classroom


def attempt(student, written, outcome="right", **fields):
    usual = {
        "made_at": timezone.now(),
        "task": "blend-building" if "blend" in fields else "spelling",
        "intent": "assumed" if outcome == "right" else "unknown",
        "laid": [],
        "choices": [],
        "finished": True,
        "first_try": True,
        "aided": False,
        "rare": False,
        "session_id": 1,
        "sitting": 1,
        "origin": uuid4().hex,
    }
    return Attempt.objects.create(
        student=student, written=written, outcome=outcome, **{**usual, **fields}
    )


def build_reports(*pupils):
    queue.queue_reports(student.pk for student in pupils)
    services.build_pending_reports()


def get_when_built(client, address, query=None):
    """Ask for a slow report, let its jobs run, and ask again."""
    client.get(address, query)
    tasks.run_report_jobs()
    return client.get(address, query)


def url(name, *rows):
    return reverse(name, args=[getattr(row, "pk", row) for row in rows])


def names_in(classroom):
    return sorted(student.full_name for student in classroom.students.all())


def upload(data):
    return {"file": SimpleUploadedFile("list.csv", data)}


def text_of(response):
    return " ".join(unescape(strip_tags(re.sub("</(?:td|th|li)>", " ", response.text))).split())


def inputs_of(response, action):
    """What a browser would send of the inputs and selects in the form that posts to `action`."""
    found = {}

    class Inputs(HTMLParser):
        is_inside = False

        def handle_starttag(self, tag, attributes):
            attributes = dict(attributes)
            if tag == "form":
                self.is_inside = attributes.get("action") == action
            elif tag == "input" and self.is_inside:
                if attributes["type"] != "checkbox":
                    found[attributes["name"]] = attributes.get("value", "")
                elif "checked" in attributes:
                    found[attributes["name"]] = attributes.get("value", "on")
            elif tag == "select":
                self.select = attributes["name"]
            elif tag == "option" and self.is_inside:
                is_chosen = self.select not in found or "selected" in attributes
                found.update({self.select: attributes.get("value", "")} if is_chosen else {})

    Inputs().feed(response.text)
    return found


def preview(client, classroom, data):
    return client.post(url("add-students", classroom), data)


def confirm(client, classroom, page, changes=()):
    action = url("confirm-students", classroom)
    return client.post(action, {**inputs_of(page, action), **dict(changes)})
