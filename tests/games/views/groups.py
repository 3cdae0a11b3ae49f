"""A class of six in two spelling groups, and what its teacher and tablets do."""

from django.urls import reverse

from classrooms import signals
from classrooms.models import Group, Student
from games.models import GameSession
from games.sessions import lifecycle
from tests.games.driver import make_class
from tests.games.views.browsers import signed_in, stranger


class Room:
    """Ada, Ben and Cy are in Maple, as children with no group are. Dee, Eli and Fay: Willow."""

    def __init__(self, make_driver):
        self.make_driver, self.classroom = make_driver, make_class(6)
        self.maple = self.classroom.groups.get()
        self.willow = self.classroom.groups.create(name="Willow")
        self.move(self.classroom.students.all()[3:], self.willow)
        self.children = list(self.classroom.students.all())
        self.ada, self.ben, self.cy, self.dee, self.eli, self.fay = self.children
        self.teacher = signed_in(self.classroom.teachers.get())
        self.bookmark = reverse("bookmark", args=[self.classroom.bookmark])

    def move(self, children, group):
        Student.objects.filter(pk__in=[each.pk for each in children]).update(group=group)

    def delete(self, group):
        signals.group_deleting.send(Group, group=group)
        group.delete()

    def game(self, group=None, game="peas"):
        return self.make_driver(game, classroom=self.classroom, group=group)

    def check(self, group=None):
        options = {"words": ("cat",), "recorded": True}
        return self.make_driver("check", classroom=self.classroom, group=group, options=options)

    def post(self, route, **fields):
        return self.teacher.post(reverse(route, args=[self.classroom.pk]), fields)

    def tap(self, child, tablet=None):
        """The child picks their name by the bookmark and says yes. Returns where that leads."""
        return (tablet or stranger()).post(f"{self.bookmark}{child.pk}/", follow=True)

    def session_of(self, child):
        """The one unended session in which the child is on a tablet."""
        signed_in = child.participants.exclude(tablet=None).values("session")
        return GameSession.objects.get(pk__in=signed_in, ended_at=None)

    @property
    def titles(self):
        return sorted(each.title for each in lifecycle.open_sessions(self.classroom))
