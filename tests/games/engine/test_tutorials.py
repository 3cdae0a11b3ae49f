from itertools import product

import pytest
from msgspec.structs import replace

from games.catalog import GAMES
from tests.games.views.browsers import stranger, tablets_of, teacher_of, words_on
from words.lexicon import standard_lexicon

TAUGHT = {"peas": ("checking", "strict_covering"), "octopus": ("taking", "penalty")}


def all_options(game):
    choices = {each.name: each.choices for each in GAMES[game].menu if each.name in TAUGHT[game]}
    for values in product(*choices.values()):
        yield replace(GAMES[game].rules.printed, **dict(zip(choices, values, strict=True)))


def scores_at(game, options, step):
    tutorial, rules = GAMES[game].tutorial(options), GAMES[game].rules
    return rules.scores(tutorial.state_at(step, rules, standard_lexicon()))


@pytest.mark.parametrize("game", TAUGHT)
def test_whatever_the_options_the_rules_allow_the_script_and_each_tap_has_one_piece(game):
    for options in all_options(game):
        steps = GAMES[game].tutorial(options).steps

        assert scores_at(game, options, len(steps)) != scores_at(game, options, 0)
        assert {len(tap.glow) for step in steps for tap in step.taps} == {1}


@pytest.mark.parametrize(("preset", "first", "last"), [("printed", -3, 0), ("gentle", 0, 2)])
def test_the_octopus_tutorial_scores_as_the_session_will(preset, first, last):
    options = getattr(GAMES["octopus"].rules, preset)

    assert [scores_at("octopus", options, step)[0] for step in (0, 99)] == [first, last]


@pytest.mark.parametrize(
    ("game", "options", "taught", "left_out"),
    [
        ("peas", {}, "one of the last player's peas showing", "try again"),
        ("peas", {}, "You get one try", "one old letter"),
        ("peas", {"strict_covering": False}, "one old letter", "last player"),
        ("peas", {"checking": "challenge"}, "tap a flag", "You get one try"),
        (
            "octopus",
            {"taking": False},
            "An empty ending loses a point",
            "take a blend from a friend",
        ),
        ("octopus", {"penalty": False}, "take a blend from a friend", "loses a point"),
    ],
)
def test_a_sessions_tutorial_teaches_its_own_rules(make_driver, game, options, taught, left_out):
    driver = make_driver(game, 1, options=options)
    [tablet] = tablets_of(driver)

    for client, address in ((tablet, "play"), (teacher_of(driver), "sessions")):
        pages = (client.get(f"/{address}/{driver.id}/learn/?step={step}") for step in range(9))
        text = " ".join(map(words_on, pages))
        assert taught in text
        assert left_out not in text


@pytest.mark.parametrize("step", ["-1", "x", "9" * 30, "99"])
def test_any_step_in_the_address_gives_a_step(db, step):
    assert "data-tap" in stranger().get(f"/rules/peas/learn/?step={step}").text


def test_a_game_that_opens_below_zero_says_why(make_driver):
    driver = make_driver("octopus", 2)
    tablet = tablets_of(driver)[0]
    driver.start()

    assert "An empty ending loses a point" in tablet.get(f"/play/{driver.id}/").text
