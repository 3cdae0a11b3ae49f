"""Bonus words, as tablets ask for them and answer them."""

import re

import pytest
from msgspec.structs import replace

from classrooms.reports import services
from classrooms.reports.session_summaries import list_sessions
from games.models import Game, GameSession
from games.play.bonuses import bonus_of, set_bonus
from games.sessions import controls, lifecycle
from tests.games.views.browsers import holding, tablets_of, words_on


class Child:
    def __init__(self, driver, student, tablet):
        self.driver, self.student, self.tablet = driver, student, tablet

    @property
    def bonus(self):
        return bonus_of(*self.driver.place(self.student))

    def screen(self):
        return self.tablet.get(f"/play/{self.driver.id}/screen/")

    def key(self):
        found = re.search(r"key&#34;: &#34;([\w-]+)", self.screen().text)
        return found and found[1]

    def post(self, path="", key=None, **fields):
        address = f"/play/{self.driver.id}/bonus/{path}"
        return self.tablet.post(address, {"key": key or self.key(), **fields})

    def ask_for(self, **words):
        """Ask for a bonus word, and have it be this one."""
        self.post()
        live, seat = self.driver.place(self.student)
        set_bonus(live, seat, replace(self.bonus, **words))
        Game.objects.filter(pk=live.game.pk).update(bonuses=live.game.bonuses)


def children_of(driver):
    """In their seats' order, except that whoever must move comes first."""
    tablets = dict(zip(driver.children, tablets_of(driver), strict=True))
    live = driver.start().tables[0]
    players = sorted(live.players, key=lambda each: each.seat not in live.phase.waiting)
    return [Child(driver, each.student, tablets[each.student]) for each in players]


@pytest.fixture
def waiter(make_driver):
    return children_of(make_driver("octopus", 2))[1]


@pytest.fixture
def builder(make_driver):
    child = children_of(make_driver("peas", 2))[0]
    child.driver.set_hand(child.student, "catkpsberi")
    return child


def test_a_right_word_earns_one_star_and_no_point_and_is_in_no_check(waiter):
    driver, before = waiter.driver, waiter.driver.tables[0].state
    page, key = waiter.post(), waiter.key()
    word = waiter.bonus.word
    assert ".mp3" in page.text
    assert f'"{word}"' not in re.sub('(class|id|href)="[^"]*"', "", page.text)

    for _ in range(2):
        page = waiter.post("answer/", key, letters=word)

    assert "1 star " in words_on(page)
    assert driver.tables[0].state == before
    attempt = driver.attempts(waiter.student).get()
    assert (attempt.task, attempt.outcome, attempt.intended) == ("dictation", "right", word)
    driver.do(lifecycle.end)
    services.build_pending_reports()
    [report] = [r for r in services.class_reports(driver.classroom) if r.student == waiter.student]
    assert (report.checks, report.learner.overview.words.right) == ((), 1)


def test_a_miss_is_mended_at_once_and_returns_and_a_skip_is_no_miss(waiter):
    waiter.ask_for(word="frog")
    assert "Write F and R" in words_on(waiter.post("answer/", letters="fog"))
    miss = waiter.driver.attempts(waiter.student).get().origin
    waiter.tablet.post(f"/play/{waiter.driver.id}/mend/skip/", {"miss": miss})
    waiter.post()
    skipped = waiter.bonus.word
    waiter.post("away/", skip=1)
    waiter.post()

    assert waiter.bonus.word == "frog" != skipped
    assert not waiter.bonus.stars
    assert waiter.driver.attempts(waiter.student).get().written == "fog"


@pytest.mark.parametrize(
    ("letters", "stored"), [("fag", ["*_**"]), ("shit", []), ("", []), ("a\0", []), ("a" * 99, [])]
)
def test_rude_letters_are_masked_or_refused_as_in_a_check(waiter, letters, stored):
    waiter.ask_for(word="flag")
    assert "fag" not in words_on(waiter.post("answer/", letters=letters))
    assert [each.written for each in waiter.driver.attempts(waiter.student)] == stored


def test_the_word_gives_way_to_a_turn_and_an_answer_on_its_way_still_counts(waiter):
    waiter.post()
    key, word = waiter.key(), waiter.bonus.word
    waiter.driver.end_moments()
    assert "Your turn!" in words_on(waiter.screen())
    assert waiter.key() is None

    waiter.post("answer/", key, letters=word)

    assert waiter.bonus.stars == (word,)


def test_a_word_that_is_put_away_comes_back(waiter):
    waiter.post()
    word = waiter.bonus.word
    assert "Finish my bonus word" in words_on(waiter.post("away/"))
    assert "bonus-slate" in waiter.post().text
    assert waiter.bonus.word == word


def test_nothing_is_offered_while_muted_and_nothing_counts_in_a_pause(waiter):
    waiter.post()
    key = waiter.key()
    GameSession.objects.update(muted=True)
    assert waiter.key() is None
    waiter.driver.do(controls.pause)
    waiter.post("answer/", key, letters="cat")
    assert not waiter.driver.attempts(waiter.student).exists()


def test_on_a_shared_tablet_an_answer_belongs_to_the_child_who_was_asked(make_driver):
    driver = make_driver("octopus", 3)
    tablet = driver.join(driver.children[0])
    driver.join(driver.children[1], tablet, sharing=True)
    driver.begin(driver.children[2:])
    while driver.place(driver.children[2])[1] not in driver.tables[0].phase.waiting:
        driver.end_moments()
    live = driver.tables[0]
    asked = Child(driver, live.players[live.seat_at(tablet.pk)].student, holding(tablet))
    assert f"I am {asked.student.short_name}" in words_on(asked.post())
    key = asked.key()
    for _ in range(2):  # until the other child has the tablet
        driver.end_moments()

    asked.post("answer/", key, letters="cat")

    assert driver.attempts(asked.student).count() == 1


def test_the_peas_can_make_the_word_that_is_offered_and_it_scores_as_any_other(builder):
    assert "Hear the bonus word" in builder.post().text
    word = builder.bonus.move_word

    assert builder.driver.move(builder.student, type="build", letters=word.upper()) is None

    live, seat = builder.driver.place(builder.student)
    assert (builder.bonus.stars, live.position.scores[seat]) == ((word,), len(word))
    assert builder.driver.replays()
    builder.post()  # having finished, they may spell another
    builder.post("answer/", letters="cat")
    assert list_sessions(builder.driver.classroom)[0].title == "Words made in Pea Pods"


@pytest.mark.parametrize(("letters", "meant"), [("KAT", "cat"), ("PAT", "pat"), ("SBR", "")])
def test_only_a_try_at_the_offered_word_is_marked_against_it(builder, letters, meant):
    builder.ask_for(move_word="cat")
    builder.driver.move(builder.student, type="build", letters=letters)

    attempt = builder.driver.attempts(builder.student).get()
    assert (attempt.task, attempt.intended, builder.bonus.stars) == ("spelling", meant, ())


def test_with_hints_off_no_word_is_offered_for_the_peas(builder):
    assert builder.key()
    GameSession.objects.update(hints=False)
    assert builder.key() is None
