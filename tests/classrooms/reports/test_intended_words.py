import pytest

from classrooms.exceptions import ServiceError
from classrooms.models import Report
from classrooms.reports import intended_words
from classrooms.word_lists import rulings
from tests.classrooms.class_helpers import build_reports
from tests.classrooms.reports.attempts import built, dictated, tried


def guesses_for(miss):
    return intended_words.guesses_for(miss, rulings.lexicon_for(miss.student.classroom_id))


@pytest.fixture
def miss(maya):
    return built(maya, "KAT", "wrong", choices=list("kactbrsemo"))


def stored(attempt):
    attempt.refresh_from_db()
    return attempt.outcome, attempt.intended, attempt.intent


def test_a_guess_is_stored_as_one_and_counts_once_the_child_confirms_it(maya, miss):
    guesses = guesses_for(miss)
    assert tried(maya) == {}
    assert stored(miss) == ("wrong", guesses[0], "guessed")

    intended_words.confirm(miss, "cat")

    assert Report.objects.get().pending_since
    assert tried(maya)["short-a"] == (1, 1)


def test_a_child_answers_once_and_in_mid_session_no_report_is_owed(miss):
    intended_words.confirm(miss, None)
    intended_words.confirm(miss, "cat")

    assert stored(miss) == ("wrong", "", "declined")
    assert not Report.objects.exists()


def test_a_word_that_the_class_refuses_is_no_guess(classroom, miss):
    assert "cat" in guesses_for(miss)
    rulings.rule_on(classroom=classroom, text="cat", accepted=False)

    assert "cat" not in guesses_for(miss)


def test_the_teacher_can_say_that_sip_was_meant_as_slip_and_take_it_back(classroom, maya):
    sip = built(maya, "SIP")

    intended_words.correct(sip, " Slip ")
    rulings.rule_on(classroom=classroom, text="sip", accepted=True)
    assert tried(maya)["l-blends"] == (0, 1)

    intended_words.correct(sip, "")
    assert stored(sip) == ("right", "sip", "assumed")


def test_a_guess_that_the_teacher_removed_does_not_come_back(maya, miss):
    intended_words.correct(miss, "")
    build_reports(maya)

    assert stored(miss) == ("wrong", "", "corrected")


def test_a_dictated_word_cannot_be_changed(maya):
    with pytest.raises(ServiceError):
        intended_words.correct(dictated(maya, "sip", "slip"), "sip")


@pytest.mark.parametrize("intent", ["guessed", "confirmed", "declined", "corrected"])
def test_accepting_a_word_corrects_pea_pods_and_never_a_dictation(classroom, maya, intent):
    own = built(maya, "ZORB", "wrong", intended="orb", intent=intent)
    given = dictated(maya, "zorb", "orb")

    rulings.rule_on(classroom=classroom, text="zorb", accepted=True)
    assert (stored(own)[0], stored(given)[0]) == ("right", "wrong")

    rulings.delete_ruling(classroom=classroom, word="zorb")
    said = ("", "unknown") if intent == "guessed" else ("orb", intent)
    assert stored(own) == ("wrong", *said)
