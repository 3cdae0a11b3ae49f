from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.models import Attempt
from classrooms.reports import services
from classrooms.word_lists.rulings import lexicon_for
from tests.classrooms.class_helpers import attempt, make_class, text_of, url


def rule(client, classroom, ruling, word):
    return client.post(url("class-words", classroom), {"ruling": ruling, "word": word}, follow=True)


def test_an_accepted_word_is_right_in_that_classroom_only(client, teacher, classroom, maya):
    other = make_class(teacher, "Ida")
    ours, theirs = (attempt(each, "zorb", "wrong") for each in (maya, other.students.get()))
    assert "Accept zorb" in text_of(client.get(url("class-words", classroom)))

    rule(client, classroom, "accept", " Zorb ")
    services.build_pending_reports()

    assert lexicon_for(classroom.pk).check("zorb") == "ok"
    assert lexicon_for(other.pk).check("zorb") == "unknown"
    assert [Attempt.objects.get(pk=each.pk).outcome for each in (ours, theirs)] == [
        "right",
        "wrong",
    ]
    assert "Words right in checks and games zorb" in text_of(
        client.get(url("student-report", maya))
    )


def test_a_refused_word_is_a_word_again_once_it_is_removed(client, classroom):
    rule(client, classroom, "refuse", "frog")
    assert lexicon_for(classroom.pk).check("frog") != "ok"

    rule(client, classroom, "forget", "frog")
    assert lexicon_for(classroom.pk).check("frog") == "ok"


@pytest.mark.parametrize("word", ["", "a", "two words", "a\0b", "x" * 31, "<b>"])
def test_what_is_no_single_word_is_explained(client, classroom, word):
    assert "Type one word" in text_of(rule(client, classroom, "accept", word))
    assert rule(client, classroom, "forget", word).status_code == 200
    assert not classroom.rulings.exists()


def test_a_rude_word_cannot_be_accepted(client, classroom):
    assert "always keeps that word out" in text_of(rule(client, classroom, "accept", "crap"))


@pytest.mark.parametrize("second_thought", ["forget", "refuse"])
def test_taking_back_an_accepted_word_undoes_only_its_corrections(client, maya, second_thought):
    attempt(maya, "zorb", "wrong")
    attempt(maya, "frog")
    for word in ("zorb", "frog"):
        rule(client, maya.classroom, "accept", word)
    attempt(maya, "zorb", made_at=timezone.now() + timedelta(seconds=1))

    for word in ("zorb", "frog"):
        rule(client, maya.classroom, second_thought, word)

    assert [each.outcome for each in maya.attempts.all()] == ["wrong", "right", "right"]


def test_a_word_that_was_right_when_played_stays_right_through_later_rulings(client, maya):
    rule(client, maya.classroom, "accept", "zorb")
    attempt(maya, "zorb", made_at=timezone.now())

    for action in ("forget", "accept", "forget"):
        rule(client, maya.classroom, action, "zorb")

    assert maya.attempts.get().outcome == "right"
