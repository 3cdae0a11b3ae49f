"""Every page that a class's teacher, one of its children and her parent can open."""

from datetime import date, timedelta

from django.db import transaction
from django.urls import reverse

from classrooms.families import parent_links
from classrooms.models import Teacher, WordList
from classrooms.reports import queue, services
from classrooms.roster import cards
from tests.games.driver import SessionDriver
from tests.games.views.browsers import holding, signed_in, stranger
from tests.harness.routes import routes

CHILDS = {"play", "play-screen", "names", "confirm", "bookmark", "bookmark-confirm", "card", "join"}


class Tour:
    """`played` is a lesson that is over. Another is begun, and is at its first pass."""

    def __init__(self, played):
        classroom, child = played.classroom, played.children[0]
        teacher = classroom.teachers.get()
        Teacher.objects.filter(pk=teacher.pk).update(runs_site=True)
        links = [parent_links.make_link(each) for each in played.children]
        card, *_ = cards.cards_of(played.children)
        today = date.today()
        classroom.terms.create(name="Year", first=today - timedelta(days=365), last=today)
        queue.queue_reports(each.pk for each in played.children)
        services.build_pending_reports()
        words = WordList.objects.create(classroom=classroom, author=teacher, name="A", words=["at"])
        self.driver = driver = SessionDriver(classroom=classroom, minutes=30)
        tablet, *_ = [driver.join(each) for each in driver.children]
        driver.start()
        self.teacher, self.child = signed_in(teacher), holding(tablet)
        self._tokens = {"parent-report": links[0], "card": card.token}
        self._played = played.id
        self._arguments = {
            "classroom_id": classroom.pk,
            "student_id": child.pk,
            "session_id": driver.id,
            "teacher_id": teacher.pk,
            "attempt_id": child.attempts.first().pk,
            "link_id": child.parent_links.get().pk,
            "list_id": words.pk,
            "group_id": classroom.groups.get().pk,
            "code": driver.session.code,
            "bookmark": classroom.bookmark,
            "game": "peas",
        }

    def pages(self):
        """By name, a function that opens the page. Nothing that it does is kept."""
        found = {}
        for name, wanted in routes():
            known = self._arguments | {"token": self._tokens.get(name, "none")}
            if name == "session-summary":
                known["session_id"] = self._played
            if set(wanted) <= set(known) and name != "health":
                found[name] = reverse(name, kwargs={each: known[each] for each in wanted})
        for name in ("class-reports", "student-report"):
            found[f"{name}-this-week"] = f"{found[name]}?start={date.today() - timedelta(days=6)}"
        found["results"] = reverse("projector", args=[self._played])
        visits = {name: self._visit(name, path) for name, path in found.items()}
        return {name: visit for name, visit in visits.items() if visit().status_code == 200}

    def _visit(self, name, path):
        reader = self.child if name in CHILDS else self.teacher

        def visit():
            client = stranger()
            client.handler = reader.handler  # which takes long to make
            client.cookies.load({key: each.value for key, each in reader.cookies.items()})
            with transaction.atomic():
                answer = client.get(path)
                answer.getvalue()
                transaction.set_rollback(True)
            return answer

        return visit
