import pytest
from django.db import OperationalError, connection
from django.forms.models import model_to_dict
from django.http import QueryDict
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.word_lists.rulings import rule_on
from games.engine.protocol import TryAnotherWord
from games.models import Draft, GameEvent
from games.play import moves
from games.realtime import updates
from games.sessions import controls, lifecycle


@pytest.fixture
def lesson(lesson_of):
    lesson = lesson_of("peas", 2).begin()
    lesson.ada, lesson.ben = lesson.children
    lesson.set_hand(lesson.ada, "catkrp")
    lesson.set_hand(lesson.ben, "dogbh")
    return lesson


def stored(lesson):
    games = list(lesson.games.values())
    return games, lesson.session.version, GameEvent.objects.count(), Attempt.objects.count()


def test_f1_a_half_built_word_is_kept_and_done_five_times_counts_once(lesson):
    lesson.draft(lesson.ada, 2, type="build", letters="CA")
    lesson.draft(lesson.ada, 1, type="build", letters="C")
    assert Draft.objects.get().move["letters"] == "CA"

    form = lesson.form(lesson.ada, type="build", letters="CAT")
    for _ in range(5):
        assert lesson.send(lesson.ada, form) is None
    assert [each.written for each in lesson.attempts(lesson.ada)] == ["cat"]
    assert not Draft.objects.exists()


def test_f2_sending_again_does_not_shorten_the_last_childs_time(lesson):
    form = lesson.form(lesson.ada, type="cant-go")
    lesson.send(lesson.ada, form)
    before = stored(lesson)
    lesson.send(lesson.ada, form)
    assert lesson.move(lesson.ada, type="cant-go") is not None
    assert stored(lesson) == before


def test_a_move_still_counts_after_a_neighbor_moved(lesson):
    form = lesson.form(lesson.ada, type="build", letters="CAT")
    lesson.move(lesson.ben, type="cant-go")
    lesson.send(lesson.ada, form)
    assert lesson.attempts(lesson.ada).count() == 1


BAD_FIELDS = [
    {},
    {"type": "spin"},
    {"type": "build", "letters": "ZZZ"},
    {"type": "build", "letters": "CA\0T"},
    {"type": "build", "letters": "CA\ud800"},
    {"type": "build", "letters": "ÇAT"},
    {"type": "build", "letters": "C" * 5000},
    {"type": "build", "letters": "CAT", "start": "x"},
    {"type": "build", "letters": "CAT", "start": "9" * 18, "beneath": "x"},
    {"type": "build", "letters": "C", "start": "-" + "9" * 90},
    {"type": "challenge", "pod": "9" * 18, "word": "cat"},
    {"type": "challenge", "pod": "-1", "word": ""},
    {"type": "cant-go", "token": "1:2:3:4"},
]


def test_a_malformed_move_changes_nothing(lesson, caplog):
    before = stored(lesson)
    for fields in BAD_FIELDS:
        lesson.move(lesson.ada, **fields)
        assert stored(lesson) == before, fields
    assert not caplog.records


@pytest.mark.parametrize("fields", BAD_FIELDS, ids=range(len(BAD_FIELDS)))
def test_a_malformed_draft_does_not_stop_the_buzzer(lesson, fields, caplog):
    for sequence in ("", "-1", "²", "9" * 30, "1"):
        lesson.draft(lesson.ada, sequence, **fields)
    lesson.wait(31)
    assert lesson.tables[0].state.pass_number == 2
    assert not caplog.records


def test_nobody_moves_for_another_seat(lesson):
    before = stored(lesson)
    lesson.send(lesson.ada, lesson.form(lesson.ben, type="cant-go"))
    for device in (0, 999):
        lesson.do(moves.make_move, device=device, fields=lesson.form(lesson.ben, type="cant-go"))
    assert stored(lesson) == before

    seat = lesson.place(lesson.ben)[1]
    lesson.move(lesson.ada, type="cant-go", seat=str(seat))
    assert lesson.tables[0].phase.waiting == (seat,)


def test_a_move_from_an_earlier_pass_or_an_ended_game_changes_nothing(lesson):
    form = lesson.form(lesson.ada, type="build", letters="CAT")
    lesson.end_moments()
    before = stored(lesson)
    lesson.send(lesson.ada, form)
    assert stored(lesson) == before

    lesson.do(lifecycle.end)
    before = stored(lesson)
    lesson.move(lesson.ada, type="cant-go")
    assert stored(lesson) == before


def test_a_move_out_of_turn_changes_nothing(lesson_of):
    lesson = lesson_of("octopus", 2).begin()
    live = lesson.tables[0]
    before = stored(lesson)
    assert lesson.move(live.players[1 - live.phase.waiting[0]].student, type="spin") is not None
    assert stored(lesson) == before


def test_a_form_can_be_passed_as_it_was_posted(lesson):
    form = QueryDict(mutable=True)
    form.update(lesson.form(lesson.ada, type="build", letters="CAT"))
    lesson.send(lesson.ada, form)
    assert lesson.attempts(lesson.ada).count() == 1


def test_an_attempt_holds_all_that_a_report_may_need(lesson):
    lesson.move(lesson.ada, type="build", letters="CAT")
    lesson.move(lesson.ben, type="cant-go")
    lesson.move(lesson.ben, type="hint")
    lesson.move(lesson.ben, type="build", letters="Bat", beneath="cat")

    attempt = lesson.attempts(lesson.ben).get()
    live, seat = lesson.place(lesson.ben)
    assert model_to_dict(attempt, exclude=["id", "origin"]) == {
        "student": lesson.ben.pk,
        "made_at": timezone.now(),
        "task": "spelling",
        "outcome": "right",
        "written": "bat",
        "intended": "bat",
        "intent": "assumed",
        "laid": [0],
        "given": "cat",
        "choices": list("bdgho"),
        "blend": "",
        "finished": True,
        "first_try": True,
        "aided": True,
        "rare": False,
        "struck": False,
        "lesson_struck": False,
        "lesson": lesson.id,
        "sitting": live.players[seat].sitting,
    }


def test_always_coach_gives_one_child_a_second_try(lesson):
    Student.objects.filter(pk=lesson.ada.pk).update(always_coach=True)
    lesson.move(lesson.ada, type="build", letters="KAT")
    lesson.move(lesson.ben, type="build", letters="DOGH")
    assert lesson.tables[0].phase.waiting == (lesson.place(lesson.ada)[1],)
    lesson.move(lesson.ada, type="build", letters="CAT")
    tries = lesson.attempts(lesson.ada).values_list("outcome", "first_try", "intent")
    assert list(tries) == [("wrong", True, "unknown"), ("right", False, "assumed")]


def test_with_hints_off_none_is_given(lesson):
    lesson.do(controls.switch, "hints", False)
    before = stored(lesson)
    lesson.move(lesson.ada, type="hint")
    assert stored(lesson) == before


def test_a_rude_or_refused_word_is_never_stored(lesson):
    rule_on(classroom=lesson.classroom, text="cat", accepted=False)
    before = stored(lesson)
    for letters in ("CRAP", "CAT"):
        assert isinstance(lesson.move(lesson.ada, type="build", letters=letters), TryAnotherWord)
    assert stored(lesson) == before


@pytest.mark.parametrize(("built_on", "score"), [(False, 3), (True, 0)])
def test_an_accepted_word_corrects_the_report_and_if_it_can_the_pod(lesson, built_on, score):
    lesson.move(lesson.ada, type="build", letters="KAT")
    lesson.move(lesson.ben, type="cant-go")
    if built_on:
        lesson.move(lesson.ben, type="build", letters="DOG")
    rule_on(classroom=lesson.classroom, text="Kat", accepted=True)
    lesson.do(lifecycle.end)

    live, seat = lesson.place(lesson.ada)
    assert lesson.rules.scores(live.state)[seat] == score
    spelling = lesson.report(lesson.ada).spelling
    assert ([each.word for each in spelling.right], spelling.missed) == (["kat"], ())
    assert lesson.replays()


def test_f26_a_fast_and_a_slow_child_get_the_same_marks_and_an_absent_one_none(lesson_of):
    lesson = lesson_of("peas", 3)
    fast, slow, absent = lesson.children
    lesson.begin([fast, slow])
    for child, seconds in [(fast, 1), (slow, 28)]:
        lesson.wait(seconds)
        lesson.set_hand(child, "cat")
        lesson.move(child, type="build", letters="CAT")
    lesson.do(lifecycle.end)
    assert lesson.report(fast) == lesson.report(slow)
    assert lesson.report(fast).spelling.counted_right == 1
    assert lesson.report(absent) is None


def test_a_full_disk_leaves_no_half_written_move(lesson):
    def fail_on_the_snapshot(execute, sql, *rest):
        if sql.startswith('UPDATE "games_game"'):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    before, form = stored(lesson), lesson.form(lesson.ada, type="build", letters="CAT")
    with connection.execute_wrapper(fail_on_the_snapshot), pytest.raises(OperationalError):
        lesson.send(lesson.ada, form)
    assert stored(lesson) == before
    lesson.send(lesson.ada, form)
    assert lesson.attempts(lesson.ada).count() == 1


def test_a_move_is_told_to_its_own_table_a_pause_to_all_and_a_draft_to_none(
    lesson_of, django_capture_on_commit_callbacks
):
    lesson, heard = lesson_of("peas", 8).begin(), []
    child = lesson.children[0]
    stop = updates.listen(lesson.id, heard.append)
    with django_capture_on_commit_callbacks(execute=True):
        lesson.draft(child, type="build", letters="A")
        lesson.move(child, type="cant-go")
        lesson.do(controls.pause)
    stop()
    assert [update.table_ids for update in heard] == [{lesson.arrival(child).table_id}, None]
