"""Every route has a declared audience, and is walked as every role."""

import re
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classrooms.families import parent_links
from classrooms.models import Invitation, KeptApart, Membership, Student, Teacher, WordList
from classrooms.roster import cards
from classrooms.tokens import hashed, new_token
from tests.classrooms.class_helpers import attempt, build_reports, make_teacher
from tests.classrooms.word_lists.sounds import record
from tests.games.driver import SessionDriver, make_class
from tests.games.views.browsers import holding, signed_in, stranger
from tests.harness.routes import routes

TEACHERS = {"teacher", "co-teacher"}
READERS = {*TEACHERS, "specialist"}
REAL_ADULTS = {*READERS, "other teacher", "runs the site"}
ADULTS = {*REAL_ADULTS, "sample teacher"}
PLAYERS = {"student", "classmate"}
EVERYONE = {*ADULTS, *PLAYERS, "nobody", "other class's student", "parent", "other parent"}

AUDIENCES = [
    (
        EVERYONE,
        "health join rules game-rules tutorial tablet-test tablet-test-screen tablet-test-stream",
    ),
    (EVERYONE, "privacy sign-in sign-out forgot-password waiting-banner"),
    (EVERYONE, "help help-topic help-image"),
    (ADULTS, "home new-classroom tablet-test-help uncover"),
    (REAL_ADULTS, "account"),
    ({"runs the site"}, "school colleague erase-adult"),
    # Whoever holds the secret in the address. The others are walked with a wrong one.
    ({*PLAYERS, *TEACHERS}, "names confirm bookmark bookmark-confirm"),
    ({"student"}, "card"),
    ({"parent"}, "parent-report parent-pdf parent-opened"),
    ({"nobody"}, "invitation"),
    (set(), "demo"),  # unless `serve --demo` is running
    (PLAYERS, "play play-screen play-stream play-tutorial move draft color"),
    (PLAYERS, "bonus-word bonus-away bonus-answer mend mend-word mend-tiles mend-skip"),
    (PLAYERS, "play-pong take-tablet"),
    (PLAYERS, "table-again solo-choose solo-go-on solo-stop leave"),
    (READERS, "student-garden"),
    (PLAYERS, "garden"),
    (set(), "next-game"),  # it only leads on, to a bookmark or to the code
    (READERS, "classroom class-reports spelling-map blend-map session-list session-summary"),
    (READERS, "export-reports student-report conference student-tries word-sorts"),
    (READERS, "today-grid"),
    (READERS, "retry-report-jobs gradebook term-report blend-report student-progress"),
    (TEACHERS, "projector projector-screen projector-stream projector-word projector-do"),
    (TEACHERS, "console console-screen console-stream console-word console-do"),
    (TEACHERS, "team-move team-draft projector-tutorial session-again word-sheet session-paper"),
    (TEACHERS, "new-session new-check solo practice-needs session-sittings give-sitting"),
    (TEACHERS, "week-play week-check new-placement check-results make-up paper-answers"),
    (TEACHERS, "classroom-adults export-classroom export-student erase-student"),
    (TEACHERS, "families share-class class-letters print-class class-pdfs family share-student"),
    (TEACHERS, "preview-parent-page print-student student-pdf week-sheet"),
    (TEACHERS, "make-parent-link parent-link revoke-parent-link"),
    (TEACHERS, "strike-session not-yet-taught rebuild-reports rebuild-report"),
    (TEACHERS, "strike-try correct-try overrule count-doubtful set-terms"),
    (TEACHERS, "students add-student add-students confirm-students export-students"),
    (TEACHERS, "keep-apart allow-together class-cards student-card replace-card"),
    (TEACHERS, "teach"),
    (TEACHERS, "class-words british-spellings new-word-list"),
    (TEACHERS, "groups delete-group adopt-groups choose-week next-lesson undo-week"),
    (TEACHERS, "lesson-order listen-to-lesson"),
    (TEACHERS, "listen-to-list recordings save-recording delete-recording"),
    ({*PLAYERS, *TEACHERS}, "recording"),
    (TEACHERS, "word-list use-word-list delete-word-list"),
    (TEACHERS, "classroom-settings replace-bookmark archive-classroom restore-classroom"),
    (TEACHERS, "student mark-absent archive-student restore-student merge-student"),
    ({"teacher"}, "move-student"),
]
AUDIENCE_OF = {name: roles for roles, names in AUDIENCES for name in names.split()}
OF_A_CHECK = ("word-sheet", "check-results", "make-up", "paper-answers", "adopt-groups")
FAMILY_NAME, MISSPELLING = "Quillfeather", "skwirl"


class School:
    """One child in one session, and everybody who might ask about her."""

    def __init__(self):
        classroom = make_class(2)
        self.child, classmate = classroom.students.all()
        Student.objects.filter(pk=self.child.pk).update(family=FAMILY_NAME)
        self.game = SessionDriver(classroom=classroom)
        tablets = [self.game.join(each) for each in (self.child, classmate)]
        elsewhere = SessionDriver(children=1)
        teacher = classroom.teachers.get()
        adults = {role: make_teacher(role) for role in ("co-teacher", "specialist")}
        for role, adult in adults.items():
            Membership.objects.create(classroom=classroom, teacher=adult, role=role)
        adults["teacher"], adults["other teacher"] = teacher, elsewhere.classroom.teachers.get()
        adults["runs the site"] = make_teacher("head", runs_site=True)
        adults["sample teacher"] = make_teacher("sample", is_sample=True)
        self.clients = {
            **{role: signed_in(adult) for role, adult in adults.items()},
            **{role: stranger() for role in ("nobody", "parent", "other parent")},
            "student": holding(tablets[0]),
            "classmate": holding(tablets[1]),
            "other class's student": holding(elsewhere.join(elsewhere.children[0])),
        }
        tried = attempt(self.child, MISSPELLING, "wrong", session_id=self.game.id)
        build_reports(self.child)
        self.secrets = {
            "parent": parent_links.make_link(self.child),
            "card": cards.card_of(self.child).token,
            "invitation": self._invitation(),
            "names": self.game.session.code,
            "confirm": self.game.session.code,
            "bookmark": classroom.bookmark,
            "recording": record(classroom, "at").token,
        }
        self.other_link = parent_links.make_link(classmate)
        words = WordList.objects.create(classroom=classroom, author=teacher, name="A", words=["at"])
        self.arguments = {
            "classroom_id": classroom.pk,
            "student_id": self.child.pk,
            "session_id": self.game.id,
            "teacher_id": teacher.pk,
            "attempt_id": tried.pk,
            "link_id": self.child.parent_links.get().pk,
            "pair_id": KeptApart.objects.create(first=self.child, second=classmate).pk,
            "list_id": words.pk,
            "group_id": classroom.groups.get().pk,
            "game": "peas",
            "lesson": "ck",
            "action": "start",
            "topic": "first-lesson",
            "picture": "peas",
        }

    def path(self, name, arguments, *, entitled):
        secret = self.secrets.get(name) or self.secrets.get(name.partition("-")[0])
        known = dict.fromkeys(("token", "code", "bookmark"), secret if entitled else new_token())
        return reverse(name, kwargs={each: (self.arguments | known)[each] for each in arguments})

    def ask(self, role, method, path):
        """Nothing that it does is kept. Returns the answer, and the tables that were written."""
        client = stranger()
        client.cookies.load({name: each.value for name, each in self.clients[role].cookies.items()})
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            answer = getattr(client, method)(path)
            written = [q["sql"] for q in queries if q["sql"][:6] in ("INSERT", "UPDATE", "DELETE")]
            transaction.set_rollback(True)
        return answer, [
            sql for sql in written if "guess" not in sql and "django_session" not in sql
        ]

    def _invitation(self):
        token = new_token()
        Invitation.objects.create(
            purpose=Invitation.Purpose.COLLEAGUE,
            email="new@school.invalid",
            token_hash=hashed(token),
            expires_at=timezone.now() + timedelta(days=1),
        )
        return token


@pytest.fixture
def school(db, settings):
    settings.DEMO = True  # or the sample teacher could not sign in at all
    settings.SITE_URL = "http://localhost"
    return School()


def is_turned_away(answer):
    if answer.status_code == 302:
        leads_on = answer.url.startswith(("/sign-in/?next=", "/class/"))
        return leads_on or answer.url == "/join/"
    return answer.status_code in (403, 404, 405)


def test_every_route_has_a_declared_audience():
    assert sorted(name for name, _ in routes()) == sorted(AUDIENCE_OF)


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_each_route_opens_for_its_audience_alone(school, role):
    faults = []
    for name, arguments in routes():
        entitled = role in AUDIENCE_OF[name]
        if name in OF_A_CHECK:
            school.game.classroom.sessions.update(game="check", options={"words": ["at"]})
        path = school.path(name, arguments, entitled=entitled)
        asked = [school.ask(role, method, path) for method in ("get", "post")]
        if name in OF_A_CHECK:
            school.game.classroom.sessions.update(game="peas", options={})
        if entitled == all(is_turned_away(answer) and not written for answer, written in asked):
            faults.append((name, [answer.status_code for answer, _ in asked]))
        for answer, written in asked:
            hide_while_projecting = FAMILY_NAME.encode() in answer.getvalue()
            hide_while_projecting |= MISSPELLING.encode() in answer.getvalue()
            if hide_while_projecting and role not in (*READERS, "parent"):
                faults.append((name, "shows what is private"))
            if not entitled and (written or b"Child 0" in answer.getvalue()):
                faults.append((name, "names a child or changes something", written))

    assert faults == []


def test_a_parents_link_shows_no_other_child(school):
    page, _ = school.ask("other parent", "get", reverse("parent-report", args=[school.other_link]))

    assert "Child 02" in page.text
    assert not any(text in page.text for text in ("Child 01", FAMILY_NAME, MISSPELLING))


def test_an_account_that_was_turned_off_opens_nothing(school):
    Teacher.objects.update(is_active=False)

    answer, _ = school.ask("teacher", "get", reverse("projector-stream", args=[school.game.id]))

    assert is_turned_away(answer)


@pytest.mark.parametrize("number", [2**63 - 1, 2**63])
def test_a_number_that_is_no_id_opens_nothing(school, number):
    for name, arguments in routes():
        path = school.path(name, arguments, entitled=True)
        for found in re.finditer(r"(?<=/)\d+(?=[/.])", path):
            wrong = f"{path[: found.start()]}{number}{path[found.end() :]}"
            role = "teacher" if "teacher" in AUDIENCE_OF[name] else min(AUDIENCE_OF[name])
            for method in ("get", "post"):
                answer, _ = school.ask(role, method, wrong)
                assert answer.status_code == 404 if number >= 2**63 else answer.status_code < 500
