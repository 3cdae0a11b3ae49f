"""What shared code relies on in every activity of the catalog, and in the toy game."""

from itertools import accumulate
from pathlib import Path
from random import Random

import msgspec
import pytest
from django.contrib.staticfiles import finders
from django.template.loader import get_template
from django.urls import reverse

from games.catalog import CATALOG
from games.engine.practice import PracticeWord, Support
from games.engine.protocol import (
    MAX_SEATS,
    MIN_SEATS,
    AcceptWord,
    Begin,
    Context,
    GoOn,
    LastRound,
    PhaseKind,
    Stop,
    TimeUp,
)
from games.engine.simulation import simulate_game
from games.models import GameSession
from games.views.jinja import environment
from tests.games.views.browsers import tablets_of, teacher_of
from words.lexicon import standard_lexicon
from words.sort_cards import Card, Header, LitText

# Options that an activity cannot be played without.
REQUIRED_OPTIONS = {
    "check": {"words": ("slip", "boat", "frog"), "recorded": True},
    "sort": {
        "headers": (Header("short a", LitText("cat")), Header("short i", LitText("pig"))),
        "cards": (Card(LitText("hat", (1,)), 0, ("h", "t")), Card(LitText("pin"), 1)),
    },
    "spell": {"words": tuple(PracticeWord(word="slip", support=each) for each in Support)},
}
STEPS_TO_RENDER = 10


@pytest.fixture(params=[*CATALOG, "toy"])
def activity(request):
    return request.getfixturevalue("toy") if request.param == "toy" else CATALOG[request.param]


def context():
    return Context(standard_lexicon(), Random(1))


def play(activity, seats=MIN_SEATS, preset="printed"):
    """Return the set-up of a game between computer players, its events, and each state."""
    rules, required = activity.rules, REQUIRED_OPTIONS.get(activity.code, {})
    setup = rules.set_up(msgspec.structs.replace(getattr(rules, preset), **required), seats)
    events = simulate_game(rules, setup, context())
    return setup, events, list(accumulate(events, rules.apply, initial=rules.start(setup)))


def states_between_steps(activity):
    """Yield each state in which a game of computer players waits for a move or a command."""
    rules, playing = activity.rules, context()
    state, move = play(activity)[2][0], Begin()
    yield state
    while rules.phase(state).kind is not PhaseKind.OVER:
        state = rules.advance(state, rules.decide(state, move, playing))
        yield state
        waiting = rules.phase(state).waiting
        move = rules.bot_move(state, waiting[0], playing, 0.3) if waiting else GoOn()


def through_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def is_only_played_alone(activity):
    return activity.for_practice and not activity.at_tables


def templates_of(activity):
    yield "_play.jinja"
    if is_only_played_alone(activity):
        return
    yield "_tile.jinja"
    if activity.at_tables:
        yield from ("_walkthrough.jinja", "_rules.html", "_paper.html")
        if activity.deck:
            yield "_deck.html"
    else:
        yield from ("_projector.jinja", "_console.jinja", "_buttons.jinja")


def test_its_templates_exist_and_compile(activity):
    for name in templates_of(activity):
        engine = "screens" if name.endswith(".jinja") else "django"
        assert get_template(f"{activity.path}/{name}", using=engine)


def test_its_static_files_and_its_emblem_exist(activity):
    for path in (*activity.stylesheet_paths, *activity.script_paths):
        assert finders.find(path), path
    assert f'id="{activity.emblem}"' in Path(finders.find("art/icons.svg")).read_text()


def test_its_code_fits_the_column_that_stores_it(activity):
    assert len(activity.code) <= GameSession._meta.get_field("game").max_length


def test_its_filters_take_no_name_that_is_in_use(activity):
    catalog = dict(CATALOG)
    del CATALOG[activity.code]
    try:
        in_use = set(environment().filters)
    finally:
        CATALOG.clear()
        CATALOG.update(catalog)

    assert in_use.isdisjoint(each.__name__ for each in activity.filters)


@pytest.mark.parametrize("preset", ["printed", "gentle"])
@pytest.mark.parametrize("seats", range(MIN_SEATS, MAX_SEATS + 1))
def test_computer_players_finish_at_every_size_of_table(activity, seats, preset):
    *_, last = play(activity, seats, preset)[2]

    assert activity.rules.phase(last).kind is PhaseKind.OVER
    assert len(activity.rules.scores(last)) == seats


def test_stored_events_replay_to_the_same_state(activity):
    rules, (setup, events, states) = activity.rules, play(activity)

    stored_events = map(rules.read_event, through_json(events))

    assert rules.replay(rules.read_setup(through_json(setup)), stored_events) == states[-1]
    assert list(map(rules.read_state, through_json(states))) == states


def test_every_command_is_taken_at_any_time(activity):
    rules, everyone = activity.rules, dict.fromkeys(range(MIN_SEATS))
    commands = [Begin(), GoOn(), TimeUp({}), TimeUp(everyone), LastRound(), AcceptWord("zat")]

    for state in states_between_steps(activity):
        for command in (*commands, Stop()):
            events = rules.decide(state, command, context())
            after = rules.advance(state, events)
            assert rules.view(after, 0)
            assert not events or rules.phase(state).kind is not PhaseKind.OVER
        assert rules.phase(after).kind is PhaseKind.OVER, "Stop ends the game"


def test_no_view_or_screen_holds_the_seed(activity, make_driver):
    driver = make_driver(activity.code, children=2, options=REQUIRED_OPTIONS.get(activity.code))
    tablets, teacher = tablets_of(driver), teacher_of(driver)
    pages = [(tablet, "play") for tablet in tablets]
    if not is_only_played_alone(activity):
        pages += [(teacher, "console"), (teacher_of(driver), "projector")]
    driver.start()

    def check_everything_shown():
        seeds = [live.game.seed for live in driver.tables]
        shown = [
            repr(activity.rules.view(live.state, seat))
            for live in driver.tables
            for seat in (None, *range(len(live.players)))
        ]
        for client, name in pages:
            shown.append(client.get(reverse(name, args=[driver.id])).text)
            assert 'id="root"' in shown[-1], name
        assert seeds
        assert not [seed for seed in seeds for text in shown if seed in text]

    for _ in range(STEPS_TO_RENDER):
        check_everything_shown()
        if not driver.play_at(driver.tables[0], 0.3):
            driver.end_breaks()
    driver.play_to_the_end()
    check_everything_shown()
