from datetime import timedelta
from pathlib import Path
from random import Random

import pytest
from django.contrib.staticfiles import finders
from django.utils import timezone

from classrooms.garden import drawing
from classrooms.garden.plants import Size, family_of_word, plants_of
from classrooms.garden.services import BED_SIZE, garden_of
from classrooms.reports.learner import Status, measure
from classrooms.reports.rows import rows_of
from classrooms.roster.enrollment import merge_students, move_student
from measurements.garden import children, tries_of
from tests.classrooms.class_helpers import attempt, make_class, text_of, url
from tests.classrooms.families.histories import dictate
from words.lessons import all_lessons

CK = "duck sock rock lock sick back"
CK_MISSED = "duk/duck sok/sock rok/rock lok/lock sik/sick bak/back"


def plants(student):
    return {plant.code: plant for plant in garden_of(student).plants if plant.number == 0}


def with_boxes(student, words, days_ago=0):
    for word in words.split():
        made_at = timezone.now() - timedelta(days=days_ago)
        fields = {"intended": word, "intent": "known", "aided": True, "support": 2}
        attempt(student, word, task="dictation", made_at=made_at, **fields)


def test_the_first_try_sprouts_a_plant_with_the_word_spelled_right(maya):
    dictate(maya, "duk/duck")

    (plant,) = garden_of(maya).plants

    assert (plant.code, plant.size, plant.words) == ("ck", Size.SPROUT, ["duck"])


def test_a_word_feeds_the_plant_of_its_last_pattern_and_heart_words_have_their_own():
    words = ["cat", "chick", "train", "unlock", "said", "zzqx"]

    found = [family_of_word(word) for word in words]

    assert found == ["first-letters", "ck", "ai-ay", "un-re", "heart-words", "heart-words"]


def test_supported_tries_grow_plants_that_seed_others_but_never_flower(maya):
    for days_ago in range(5):
        with_boxes(maya, CK, days_ago)

    grown = garden_of(maya).plants
    assert [plant.size for plant in grown] == [Size.FRUITING, Size.FRUITING, Size.SPROUT]
    assert not any(plant.is_secure for plant in grown)


def test_the_same_word_again_and_again_counts_once_a_day(maya):
    dictate(maya, "duck " * 30)

    assert plants(maya)["ck"].size is Size.SPROUT
    assert not plants(maya)["ck"].is_secure


def test_a_plant_flowers_when_the_reports_say_secure_and_stays_so_after_a_slip(maya):
    def status():
        overview = measure(rows_of(maya.attempts.all()), as_of=timezone.localdate()).overview
        return next(each.status for each in overview.spelling if each.code == "ck-ff-ll-ss")

    dictate(maya, "duck sock rock lock sick", days_ago=200)
    assert status() is not Status.SECURE
    assert not plants(maya)["ck"].has_flower

    dictate(maya, "back", days_ago=199)
    assert status() is Status.SECURE
    assert plants(maya)["ck"].has_flower

    dictate(maya, CK_MISSED)
    assert status() is Status.NEED
    assert plants(maya)["ck"].has_flower


def test_writing_only_the_weeks_letter_earns_no_flower(maya):
    dictate(maya, "o/dog o/hot o/mop o/log o/pot o/top o/hop o/dot")

    assert not any(plant.has_flower for plant in garden_of(maya).plants)


@pytest.mark.parametrize("name", ["weakest", "slips", "random"])
def test_no_plant_ever_shrinks_moves_or_loses_its_flower(name):
    rows = tries_of(children(Random(1))[name], 28, Random(2))

    before = []
    for count in range(0, len(rows), 7):
        after = plants_of(rows[:count])
        for was, now in zip(before, after[: len(before)], strict=True):
            assert now.code == was.code
            assert now.size >= was.size
            assert now.has_flower >= was.has_flower
        before = after

    assert any(plant.size is Size.FRUITING for plant in before)
    if name == "random":
        assert not any(plant.has_flower for plant in before)


def test_a_merge_keeps_a_flower_although_the_other_records_misses_fall_among_its_tries(
    maya, leo, zoe
):
    dictate(leo, "duck sock rock", days_ago=3)
    dictate(maya, CK_MISSED, days_ago=2)
    dictate(leo, "lock sick back", days_ago=1)

    merge_students(kept=maya, duplicate=leo)
    merge_students(kept=zoe, duplicate=maya)
    assert plants(zoe)["ck"].has_flower

    zoe.attempts.filter(written="back").update(struck=True)
    assert not plants(zoe)["ck"].has_flower


def test_the_garden_is_the_same_in_another_class_with_another_order_of_lessons(teacher, maya):
    dictate(maya, f"{CK} train chip")
    before, other = garden_of(maya).plants, make_class(teacher, name="Room 3")
    other.lesson_order = [lesson.code for lesson in reversed(all_lessons())]
    other.save()

    move_student(maya, to=other)

    assert garden_of(maya).plants == before


def test_tries_that_are_struck_or_random_or_lucky_grow_nothing(maya):
    dictate(maya, "qwrtz/duck")
    attempt(maya, "ship", struck=True)
    attempt(maya, "rain", session_struck=True)
    attempt(maya, "ait", rare=True)

    assert garden_of(maya).plants == []


def test_a_word_that_the_class_refuses_is_hidden_but_its_plant_stays(maya):
    dictate(maya, "duck sock")
    maya.classroom.rulings.create(word="duck", accepted=False)

    garden = garden_of(maya)

    assert [garden.words_of(plant) for plant in garden.plants] == [["sock"]]


def test_every_bed_is_full_and_the_one_worked_in_last_opens(maya):
    dictate(maya, " ".join(lesson.words[0] for lesson in all_lessons()[16:44]), days_ago=9)
    dictate(maya, all_lessons()[30].words[0])

    garden = garden_of(maya)

    assert [len(bed) for bed in garden.beds] == [BED_SIZE] * 3
    assert {plant for bed in garden.beds for plant in bed} == set(garden.plants)
    assert any(map(garden.grew_today, garden.beds[garden.busiest_bed]))


def test_every_layer_of_every_plant_is_drawn():
    art = Path(finders.find("art/plants.svg")).read_text()
    layers = [kind + part for kind in drawing.KINDS for part in ("", "-more", "-fruit", "-flower")]
    layers += [*drawing.VISITORS, *(f"sprout-{number}" for number in range(drawing.SPROUTS))]

    assert [name for name in layers if f'<symbol id="{name}"' not in art] == []


def test_the_teacher_sees_each_plants_pattern_and_words(client, maya):
    dictate(maya, CK)

    text = text_of(client.get(url("student-garden", maya)))

    assert "growing, in flower back, sick, lock, rock" in text
