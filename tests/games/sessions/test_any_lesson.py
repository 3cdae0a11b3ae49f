"""Random lessons of joins, swaps, take-overs and corrections, against who really tapped."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

import pytest

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Student, Tablet
from games.models import Sitting
from games.seating import during_game
from games.sessions import controls, corrections, lifecycle, lobby
from tests.games.driver import new_tablet

STEPS = 70


@dataclass(eq=False)
class Stay:
    """A child at a tablet, from the moment that they picked a name on it."""

    child: Student


class Lesson:
    """Acts at random, and keeps its own record of who tapped and who should own each attempt."""

    def __init__(self, driver, seed):
        self.driver, self.rng = driver, Random(seed)
        self.stays = {}  # by the tablet's id and the name's, including those who wait to be let in
        self.tapped_in, self.owners = {}, {}  # by attempt id

    def joined(self):
        return list(self.driver.session.participants.exclude(tablet=None).order_by("pk"))

    def stay_of(self, participant):
        return self.stays[participant.tablet_id, participant.student_id]

    def anyone(self):
        return self.rng.choice(self.joined())

    def join(self):
        child = self.rng.choice(self.driver.children)
        name = child if self.rng.random() < 0.5 else self.rng.choice(self.driver.children)
        in_use = self.joined() and self.rng.random() < 0.3
        tablet = Tablet.objects.get(pk=self.anyone().tablet_id) if in_use else new_tablet()
        if not tablet.participants.filter(student=name).exists():
            self.driver.join(name, tablet, sharing=self.rng.random() < 0.7)
            self.stays[tablet.pk, name.pk] = Stay(child)

    def answer(self):
        if self.driver.session.join_requests.exists():
            self.driver.answer_request(granted=self.rng.random() < 0.8)

    def tap(self):
        for live in self.driver.tables:
            player = next(
                (live.players[seat] for seat in live.phase.waiting if live.players[seat].tablet_id),
                None,
            )
            if player is None:
                self.driver.do(controls.end_phases, [live.moment])
                continue
            self.driver.play_at(live, slips=0.3)
            for attempt in Attempt.objects.exclude(pk__in=self.owners):
                self.tapped_in[attempt.pk] = self.stays[player.tablet_id, player.student.pk]
                self.owners[attempt.pk] = player.student.pk

    def rearrange(self):
        service, *arguments = self.rng.choice(
            [
                (lobby.leave,),
                (lobby.remove,),
                (during_game.hand_to_computer,),
                (during_game.take_seat_back,),
                (during_game.move_party, self.rng.choice([1, 2, None])),
                (during_game.swap_parties, self.anyone()),
                (during_game.swap_parties, self.anyone()),
            ]
        )
        self.driver.do(service, self.anyone(), *arguments)

    def go_on_another_day(self):
        self.driver.do(lifecycle.suspend)
        self.driver.do(lifecycle.reopen)
        for _ in range(6):
            with suppress(ServiceError):
                self.join()
        self.driver.do(controls.resume)

    def correct_name(self):
        """As the teacher would: who is at this tablet, and who at the one with that name."""
        first = self.anyone()
        real_names = {first: self.stay_of(first).child}
        by_name = {each.student: each for each in self.joined()}
        second = by_name.get(real_names[first])
        if second and (child := self.stay_of(second).child) != second.student:
            real_names[second] = first.student if child in by_name else child
        self.driver.do(corrections.correct_names, real_names)
        stays = {each: self.stay_of(each) for each in real_names}
        for each, real in real_names.items():
            self.stays[each.tablet_id, real.pk] = stays[each]
            for pk, stay in self.tapped_in.items():
                if stay is stays[each] and self.owners[pk] == each.student_id:
                    self.owners[pk] = real.pk

    def give_and_undo(self):
        over = Sitting.objects.exclude(left_at=None).exclude(student=None).order_by("pk")
        if over:
            sitting = self.rng.choice(list(over))
            for child in (self.rng.choice(self.driver.children), sitting.student):
                self.driver.do(corrections.give_sitting, sitting, child)

    def step(self):
        weights = {
            self.tap: 16,
            self.join: 8,
            self.answer: 4,
            self.rearrange: 8,
            self.correct_name: 5,
            self.give_and_undo: 1,
            self.go_on_another_day: 0.5,
        }
        [act] = self.rng.choices(list(weights), weights.values()) if self.joined() else [self.join]
        with suppress(ServiceError):
            act()


def owners():
    return dict(Attempt.objects.values_list("pk", "student"))


@pytest.mark.parametrize("seed", range(8))
def test_every_try_ends_up_with_the_child_who_tapped_it(make_driver, seed):
    driver = make_driver(("peas", "octopus")[seed % 2], children=7, least_seats=3)
    lesson = Lesson(driver, seed)
    for child in driver.children[:3]:
        lesson.stays[driver.join(child).pk, child.pk] = Stay(child)
    driver.start()

    for _ in range(STEPS):
        if not driver.session.ended_at:
            lesson.step()
            assert owners() == lesson.owners
            seated = list(Sitting.objects.filter(left_at=None).values_list("student", flat=True))
            assert all(seated.count(child.pk) <= 1 for child in driver.children)
    driver.do(lifecycle.end)

    tappers = {pk: stay.child for pk, stay in lesson.tapped_in.items()}
    for sitting_id, attempt_id in dict(Attempt.objects.values_list("sitting", "pk")).items():
        driver.do(corrections.give_sitting, Sitting.objects.get(pk=sitting_id), tappers[attempt_id])
    assert owners() == {pk: child.pk for pk, child in tappers.items()} != {}
