import pytest

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Report
from games.models import GameSession
from games.play import moves
from games.sessions import lifecycle

both_games = pytest.mark.parametrize("game", ["peas", "octopus"])


@both_games
def test_a_class_plays_to_the_end_and_every_child_gets_a_report(make_driver, game):
    driver = make_driver(game, 5, least_seats=3).begin()
    driver.play_to_the_end(slips=0.3)

    assert driver.session.status == "ended"
    assert driver.session.code == ""
    assert driver.replays()
    assert all(driver.report(child) is not None for child in driver.children)
    assert {"right", "wrong"} <= set(Attempt.objects.values_list("outcome", flat=True))


@both_games
def test_26_children_on_20_tablets_are_each_credited_with_their_own_attempts(make_driver, game):
    short = {"rounds": 1} if game == "peas" else {"short": True}
    driver = make_driver(game, 26, options=short)
    tablets = [driver.join(child) for child in driver.children[:20]]
    for child, tablet in zip(driver.children[20:], tablets, strict=False):
        driver.join(child, tablet, sharing=True)
    driver.start()
    assert all(2 <= len(children) <= 4 for children in driver.seating.values())
    for first, second in zip(driver.children, driver.children[20:], strict=False):
        assert driver.participant(first).table == driver.participant(second).table

    for live in driver.tables:
        driver.play_table(live.table.number, rounds=2)

    expected = {child: [] for child in driver.children}
    for live in driver.tables:
        state = driver.rules.start(live.state.setup)
        for event in driver.events(live):
            for attempt in driver.rules.attempts(state, event):
                expected[live.players[attempt.seat].student].append(attempt.written)
            state = driver.rules.apply(state, event)
    stored = {child: [each.written for each in driver.attempts(child)] for child in expected}
    assert stored == expected
    assert any(stored[child] for child in driver.children[20:])


@both_games
def test_team_play_goes_into_no_childs_report(make_driver, game):
    driver = make_driver(game, mode="teams", least_seats=3).start()
    assert [player.kind for player in driver.tables[0].players] == ["team"] * 3
    driver.play_to_the_end()

    assert driver.session.status == "ended"
    assert not Attempt.objects.exists()
    assert not Report.objects.exists()


def test_a_game_in_which_nobody_plays_still_ends_with_reports(make_driver):
    driver = make_driver("peas", 2, options={"auto_next": True}).begin()
    for _ in range(9):
        driver.wait(31)

    assert driver.session.status == "ended"
    assert driver.rules.scores(driver.tables[0].state) == (0, 0)
    assert driver.report(driver.children[0]).histories == {}


def test_a_table_that_finishes_early_plays_again_until_the_class_is_done(make_driver):
    driver = make_driver("peas", 6).begin()
    tablet_id = driver.tables[0].players[0].tablet_id
    driver.do(moves.play_again, tablet_id=tablet_id)
    assert driver.games.count() == 2

    driver.play_table(1)
    for _ in range(3):
        driver.do(moves.play_again, tablet_id=tablet_id)
    assert driver.games.count() == 3

    driver.play_table(2)
    assert driver.session.status == "playing"
    assert not lifecycle.may_play_again(driver.session)
    driver.play_table(1)
    assert len(driver.tables[0].state.tallies) == 1
    assert driver.session.status == "ended"


def test_a_session_that_is_stopped_is_scored_as_it_stands(make_driver):
    driver = make_driver("peas", 2).begin()
    child = driver.children[0]
    driver.set_hand(child, "cat")
    driver.move(child, type="build", letters="CAT")
    driver.do(lifecycle.end)

    live, seat = driver.place(child)
    assert driver.rules.scores(live.state)[seat] == 3
    assert live.game.deadline is None
    assert driver.report(child).words_made == ("cat",)


def test_opening_a_session_ends_the_classrooms_open_one(make_driver):
    first = make_driver().begin()
    second = make_driver(classroom=first.classroom)
    assert first.session.status == "ended"
    assert second.session.status == "lobby"


def test_play_again_keeps_the_settings_and_the_tables(make_driver):
    choices = {"least_seats": 3, "hints": False, "timers": "hidden", "minutes": 20, "muted": True}
    driver = make_driver("peas", 11, options={"rounds": 2}, **choices).begin()
    earlier, tables = driver.session, driver.seating

    driver.id = lifecycle.repeat_session(earlier, earlier.created_at).pk
    for child in reversed(driver.children):
        driver.join(child)

    assert GameSession.objects.filter(pk=driver.id, ends_at=None, **choices).exists()
    assert driver.session.options == earlier.options
    assert driver.start().seating == tables


@pytest.mark.parametrize("choice", [{"least_seats": 1}, {"least_seats": 5}, {"minutes": 10**9}])
def test_impossible_choices_open_no_session(make_driver, choice):
    with pytest.raises(ServiceError):
        make_driver(**choice)


def test_a_game_does_not_start_with_nobody(make_driver):
    with pytest.raises(ServiceError, match="Nobody"):
        make_driver().start()
