"""Reading a student's garden, and keeping its flowers through a merge."""

from dataclasses import dataclass
from datetime import date
from itertools import islice

from django.utils import timezone

from classrooms.garden.plants import Plant, flowers_of, plants_of
from classrooms.models import Student
from classrooms.reports.rows import rows_of
from classrooms.word_lists.rulings import lexicon_for
from words.entries import is_blocked, is_known
from words.lexicon import Lexicon

BED_SIZE = 12
MOST_WORDS = 12  # shown for a plant


@dataclass(frozen=True)
class Garden:
    plants: list[Plant]
    lexicon: Lexicon
    today: date

    @property
    def beds(self) -> list[list[Plant]]:
        """The plants, a screenful at a time. The last bed repeats some, rather than look bare."""
        last = max(len(self.plants) - BED_SIZE, 0)
        starts = [*range(0, last, BED_SIZE), last]
        return [self.plants[start : start + BED_SIZE] for start in starts]

    @property
    def busiest_bed(self) -> int:
        """The index of the bed with the most work on the child's latest day."""
        latest = max((plant.last_day for plant in self.plants), default=None)
        work = [sum(day == latest for plant in bed for day, _ in plant.work) for bed in self.beds]
        return work.index(max(work))

    def grew_today(self, plant: Plant) -> bool:
        return plant.last_day == self.today

    def words_of(self, plant: Plant) -> list[str]:
        """Return a plant's latest words, without any that the class does not accept."""
        shown = (
            word
            for word in plant.words
            if is_known(word, self.lexicon) and not is_blocked(word, self.lexicon)
        )
        return list(islice(shown, MOST_WORDS))


def garden_of(student: Student) -> Garden:
    """Work out a garden from all of a student's tries. No live screen should call it."""
    plants = plants_of(rows_of(student.attempts.all()), student.merged_flowers)
    return Garden(plants, lexicon_for(student.classroom_id), timezone.localdate())


def keep_flowers(*, kept: Student, duplicate: Student) -> None:
    """Store both records' flowers before a merge, where one's misses could hide the other's."""
    flowers: dict[str, list[int]] = {}
    for student in Student.objects.filter(pk__in=[kept.pk, duplicate.pk]):
        flowers |= flowers_of(rows_of(student.attempts.all()), student.merged_flowers)
    Student.objects.filter(pk=kept.pk).update(merged_flowers=flowers)
