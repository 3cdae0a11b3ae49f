import pytest
from django.db import OperationalError, connection
from django.forms.models import model_to_dict
from django.http import QueryDict
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.word_lists.rulings import rule_on
from games.engine.protocol import TryAnotherWord
from games.models import GameEvent
from games.realtime import updates
from games.realtime.reader import versions_of
from games.realtime.versions import Versions
from games.sessions import controls, lifecycle, lobby
from tests.games.driver import send_move


@pytest.fixture
def driver(make_driver):
    driver = make_driver("peas", 2).begin()
    driver.ada, driver.ben = driver.children
    driver.set_hand(driver.ada, "catkrp")
    driver.set_hand(driver.ben, "dogbh")
    return driver


def stored(driver):
    games = list(driver.games.values())
    return games, versions_of([driver.id]), GameEvent.objects.count(), Attempt.objects.count()


def test_a_half_built_word_is_kept_and_done_five_times_counts_once(driver):
    driver.draft(driver.ada, 2, type="build", letters="CA")
    driver.draft(driver.ada, 1, type="build", letters="C")
    assert [draft["letters"] for draft in driver.drafts] == ["CA"]

    form = driver.form(driver.ada, type="build", letters="CAT")
    for _ in range(5):
        assert driver.send(driver.ada, form) is None
    assert [each.written for each in driver.attempts(driver.ada)] == ["cat"]
    assert not driver.drafts


def test_sending_again_does_not_shorten_the_last_childs_time(driver):
    form = driver.form(driver.ada, type="cant-go")
    driver.send(driver.ada, form)
    before = stored(driver)
    driver.send(driver.ada, form)
    assert driver.move(driver.ada, type="cant-go") is not None
    assert stored(driver) == before


def test_a_move_still_counts_after_a_neighbor_moved(driver):
    form = driver.form(driver.ada, type="build", letters="CAT")
    driver.move(driver.ben, type="cant-go")
    driver.send(driver.ada, form)
    assert driver.attempts(driver.ada).count() == 1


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


def test_a_malformed_move_changes_nothing(driver, caplog):
    before = stored(driver)
    for fields in BAD_FIELDS:
        driver.move(driver.ada, **fields)
        assert stored(driver) == before, fields
    assert not caplog.records


@pytest.mark.parametrize("fields", BAD_FIELDS, ids=range(len(BAD_FIELDS)))
def test_a_malformed_draft_does_not_stop_the_buzzer(driver, fields, caplog):
    for sequence in ("", "-1", "²", "9" * 30, "1"):
        driver.draft(driver.ada, sequence, **fields)
    driver.wait(31)
    assert driver.tables[0].state.pass_number == 2
    assert not caplog.records


def test_nobody_moves_for_another_seat(driver):
    before = stored(driver)
    driver.send(driver.ada, driver.form(driver.ben, type="cant-go"))
    for tablet_id in (0, 999):
        send_move(driver.tables[0].table.pk, tablet_id, driver.form(driver.ben, type="cant-go"))
    driver.send_draft(driver.ada, driver.form(driver.ben, type="build", letters="D", sequence="1"))
    assert stored(driver) == before

    seat = driver.place(driver.ben)[1]
    driver.move(driver.ada, type="cant-go", seat=str(seat))
    assert driver.tables[0].phase.waiting == (seat,)


def test_a_move_from_an_earlier_pass_or_an_ended_game_changes_nothing(driver):
    form = driver.form(driver.ada, type="build", letters="CAT")
    driver.end_moments()
    before = stored(driver)
    driver.send(driver.ada, form)
    assert stored(driver) == before

    driver.do(lifecycle.end)
    before = stored(driver)
    driver.move(driver.ada, type="cant-go")
    assert stored(driver) == before


def test_a_move_out_of_turn_changes_nothing(make_driver):
    driver = make_driver("octopus", 2).begin()
    live = driver.tables[0]
    before = stored(driver)
    assert driver.move(live.players[1 - live.phase.waiting[0]].student, type="spin") is not None
    assert stored(driver) == before


def test_a_form_can_be_passed_as_it_was_posted(driver):
    form = QueryDict(mutable=True)
    form.update(driver.form(driver.ada, type="build", letters="CAT"))
    driver.send(driver.ada, form)
    assert driver.attempts(driver.ada).count() == 1


def test_an_attempt_holds_all_that_a_report_may_need(driver):
    driver.move(driver.ada, type="build", letters="CAT")
    driver.move(driver.ben, type="cant-go")
    driver.move(driver.ben, type="hint")
    driver.move(driver.ben, type="build", letters="Bat", beneath="cat")

    attempt = driver.attempts(driver.ben).get()
    live, seat = driver.place(driver.ben)
    assert model_to_dict(attempt, exclude=["id", "origin"]) == {
        "former_classroom": None,
        "student": driver.ben.pk,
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
        "support": 0,
        "rare": False,
        "practice": False,
        "placement": False,
        "follow_up": False,
        "vouched": False,
        "bonus": False,
        "struck": False,
        "session_struck": False,
        "session_id": driver.id,
        "sitting": live.players[seat].sitting_id,
    }


def test_always_coach_gives_one_child_a_second_attempt(driver):
    Student.objects.filter(pk=driver.ada.pk).update(always_coach=True)
    driver.move(driver.ada, type="build", letters="KAT")
    driver.move(driver.ben, type="build", letters="DOGH")
    assert driver.tables[0].phase.waiting == (driver.place(driver.ada)[1],)
    driver.move(driver.ada, type="build", letters="CAT")
    attempts = driver.attempts(driver.ada).values_list("outcome", "first_try", "intent")
    assert list(attempts) == [("wrong", True, "unknown"), ("right", False, "assumed")]


def test_with_hints_off_none_is_given(driver):
    driver.do(controls.set_flag, "hints", False)
    before = stored(driver)
    driver.move(driver.ada, type="hint")
    assert stored(driver) == before


def test_a_rude_or_refused_word_is_never_stored(driver):
    rule_on(classroom=driver.classroom, text="cat", accepted=False)
    before = stored(driver)
    for letters in ("CRAP", "CAT"):
        assert isinstance(driver.move(driver.ada, type="build", letters=letters), TryAnotherWord)
    assert stored(driver) == before


@pytest.mark.parametrize(("built_on", "score"), [(False, 3), (True, 0)])
def test_an_accepted_word_corrects_the_report_and_if_it_can_the_pod(driver, built_on, score):
    driver.move(driver.ada, type="build", letters="KAT")
    driver.move(driver.ben, type="cant-go")
    if built_on:
        driver.move(driver.ben, type="build", letters="DOG")
    rule_on(classroom=driver.classroom, text="Kat", accepted=True)
    driver.do(lifecycle.end)

    live, seat = driver.place(driver.ada)
    assert driver.rules.scores(live.state)[seat] == score
    report = driver.report(driver.ada)
    assert (report.words_made, report.misses) == (("kat",), ())
    assert driver.replays()


def test_a_fast_and_a_slow_child_get_the_same_marks_and_an_absent_one_none(make_driver):
    driver = make_driver("peas", 3)
    fast, slow, absent = driver.children
    driver.begin([fast, slow])
    for child, seconds in [(fast, 1), (slow, 28)]:
        driver.wait(seconds)
        driver.set_hand(child, "cat")
        driver.move(child, type="build", letters="CAT")
    driver.do(lifecycle.end)
    assert driver.report(fast) == driver.report(slow)
    assert driver.report(fast).words_made == ("cat",)
    assert driver.report(absent) is None


def test_a_full_disk_leaves_no_half_written_move(driver):
    def fail_on_the_snapshot(execute, sql, *rest):
        if sql.startswith("UPDATE games_game "):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    before, form = stored(driver), driver.form(driver.ada, type="build", letters="CAT")
    with connection.execute_wrapper(fail_on_the_snapshot), pytest.raises(OperationalError):
        driver.send(driver.ada, form)
    assert stored(driver) == before
    driver.send(driver.ada, form)
    assert driver.attempts(driver.ada).count() == 1


def test_a_move_is_published_to_its_own_table_a_pause_to_all_and_a_draft_to_none(
    make_driver, django_capture_on_commit_callbacks
):
    driver, heard = make_driver("peas", 8).begin(), []
    child = driver.children[0]
    before = versions_of([driver.id])[driver.id]
    stop = updates.subscribe(driver.id, heard.append)
    with django_capture_on_commit_callbacks(execute=True):
        driver.draft(child, type="build", letters="A")
        driver.move(child, type="cant-go")
        driver.do(controls.pause)
    stop()
    move, pause = (update.versions for update in heard)
    own = driver.participant(child).table_id
    assert move == Versions(tables={own: before.tables[own] + 1})
    assert pause.session == before.session + 1
    assert pause.tables == {pk: was + 1 + (pk == own) for pk, was in before.tables.items()}


def test_a_move_writes_its_session_only_once_a_minute(make_driver):
    driver = make_driver("peas", 4, timers="off").begin()
    began = driver.session.acted_at
    driver.wait(59)
    driver.move(driver.children[0], type="cant-go")
    assert driver.session.acted_at == began
    driver.wait(2)
    driver.move(driver.children[1], type="cant-go")
    assert driver.session.acted_at == timezone.now()


def test_a_late_draft_or_move_does_not_land_on_the_seats_next_child(make_driver):
    driver = make_driver("peas", 3)
    ada, ben, cy = driver.children
    driver.begin([ada, ben])
    tablet, seat = driver.participant(ada).tablet, driver.place(ada)[1]
    form = driver.form(ada, type="build", letters="A", sequence="1")
    driver.do(lobby.remove, driver.participant(ada))
    driver.join(cy, tablet)
    assert driver.place(cy)[1] == seat
    before = stored(driver)

    driver.send_draft(cy, form)
    driver.send(cy, form | {"type": "cant-go"})

    assert stored(driver) == before


def test_a_draft_that_wakes_a_sleeping_server_is_kept(driver):
    form = driver.form(driver.ada, type="build", letters="CA", sequence="1")
    driver.sleep(600)
    driver.send_draft(driver.ada, form)
    assert driver.session.paused
    assert [draft["letters"] for draft in driver.drafts] == ["CA"]


def test_the_sweep_ends_a_session_whose_process_died_after_the_last_move(make_driver, monkeypatch):
    driver = make_driver("peas", 2, options={"rounds": 1}).begin()
    with monkeypatch.context() as dying:
        dying.setattr(lifecycle, "catch_up_on_finished_games", lambda session_id: None)
        dying.setattr(lifecycle, "handle_finished_games", lambda change: None)
        driver.play_to_the_end()
    assert driver.session.ended_at is None

    driver.wait(1)

    assert driver.session.ended_at
    assert driver.report(driver.children[0])
    assert not driver.games.filter(finish_pending=True)
