import pytest

from classrooms.exceptions import Refused
from classrooms.models import Attempt, Report
from games.models import GameSession
from games.play import moves
from games.sessions import lifecycle

both_games = pytest.mark.parametrize("game", ["peas", "octopus"])


@both_games
def test_a_class_plays_to_the_end_and_every_child_gets_a_report(lesson_of, game):
    lesson = lesson_of(game, 5, least_seats=3).begin()
    lesson.play_to_the_end(slips=0.3)

    assert (lesson.session.status, lesson.session.code) == ("ended", "")
    assert lesson.replays()
    assert all(lesson.report(child) is not None for child in lesson.children)
    assert {"right", "wrong"} <= set(Attempt.objects.values_list("outcome", flat=True))


@both_games
def test_26_children_on_20_tablets_are_each_credited_with_their_own_tries(lesson_of, game):
    short = {"rounds": 1} if game == "peas" else {"short": True}
    lesson = lesson_of(game, 26, options=short)
    tablets = [lesson.join(child) for child in lesson.children[:20]]
    for child, tablet in zip(lesson.children[20:], tablets, strict=False):
        lesson.join(child, tablet, sharing=True)
    lesson.start()
    assert all(2 <= len(children) <= 4 for children in lesson.seating.values())
    for first, second in zip(lesson.children, lesson.children[20:], strict=False):
        assert lesson.arrival(first).table == lesson.arrival(second).table

    for live in lesson.tables:
        lesson.play_table(live.table.number, rounds=2)

    expected = {child: [] for child in lesson.children}
    for live in lesson.tables:
        state = lesson.rules.start(live.state.setup)
        for event in lesson.events(live):
            for tried in lesson.rules.tries(state, event):
                expected[live.players[tried.seat].student].append(tried.written)
            state = lesson.rules.apply(state, event)
    stored = {child: [each.written for each in lesson.attempts(child)] for child in expected}
    assert stored == expected
    assert any(stored[child] for child in lesson.children[20:])


@both_games
def test_team_play_goes_into_no_childs_report(lesson_of, game):
    lesson = lesson_of(game, mode="teams", least_seats=3).start()
    assert [player.kind for player in lesson.tables[0].players] == ["team"] * 3
    lesson.play_to_the_end()

    assert lesson.session.status == "ended"
    assert not Attempt.objects.exists()
    assert not Report.objects.exists()


def test_f5_a_game_in_which_nobody_plays_still_ends_with_reports(lesson_of):
    lesson = lesson_of("peas", 2, options={"auto_next": True}).begin()
    for _ in range(9):
        lesson.wait(31)

    assert lesson.session.status == "ended"
    assert lesson.rules.scores(lesson.tables[0].state) == (0, 0)
    assert lesson.report(lesson.children[0]).spelling.counted == 0


def test_a_table_that_finishes_early_plays_again_until_the_class_is_done(lesson_of):
    lesson = lesson_of("peas", 6).begin()
    device = lesson.tables[0].players[0].device
    lesson.do(moves.play_again, device=device)
    assert lesson.games.count() == 2

    lesson.play_table(1)
    for _ in range(3):
        lesson.do(moves.play_again, device=device)
    assert lesson.games.count() == 3

    lesson.play_table(2)
    assert lesson.session.status == "playing"
    assert not lifecycle.may_play_again(lesson.session)
    lesson.play_table(1)
    assert len(lesson.tables[0].state.tallies) == 1
    assert lesson.session.status == "ended"


def test_a_session_that_is_stopped_is_scored_as_it_stands(lesson_of):
    lesson = lesson_of("peas", 2).begin()
    child = lesson.children[0]
    lesson.set_hand(child, "cat")
    lesson.move(child, type="build", letters="CAT")
    lesson.do(lifecycle.end)

    live, seat = lesson.place(child)
    assert lesson.rules.scores(live.state)[seat] == 3
    assert live.game.deadline is None
    assert [each.word for each in lesson.report(child).spelling.right] == ["cat"]


def test_opening_a_session_ends_the_classrooms_open_one(lesson_of):
    first = lesson_of().begin()
    second = lesson_of(classroom=first.classroom)
    assert (first.session.status, second.session.status) == ("ended", "lobby")


def test_play_again_keeps_the_settings_and_the_tables(lesson_of):
    choices = {"least_seats": 3, "hints": False, "timers": "hidden", "minutes": 20, "muted": True}
    lesson = lesson_of("peas", 11, options={"rounds": 2}, **choices).begin()
    earlier, tables = lesson.session, lesson.seating

    lesson.id = lifecycle.open_again(earlier, earlier.created_at).pk
    for child in reversed(lesson.children):
        lesson.join(child)

    assert GameSession.objects.filter(pk=lesson.id, ends_at=None, **choices).exists()
    assert lesson.session.options == earlier.options
    assert lesson.start().seating == tables


@pytest.mark.parametrize("choice", [{"least_seats": 1}, {"least_seats": 5}, {"minutes": 10**9}])
def test_impossible_choices_open_no_session(lesson_of, choice):
    with pytest.raises(Refused):
        lesson_of(**choice)


def test_a_game_does_not_start_with_nobody(lesson_of):
    with pytest.raises(Refused, match="Nobody"):
        lesson_of().start()
