import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engine.skill_words import places_of


def simulate(*arguments):
    out = StringIO()
    call_command("simulate", *arguments, stdout=out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_a_game_of_pea_pods_is_one_line_of_rounds_and_plays():
    [game] = simulate("peas", "--seats", "3", "--seed", "1")
    assert list(game) == ["seats", "scores", "rounds"]
    assert game["seats"] == 3
    assert len(game["scores"]) == 3
    assert len(game["rounds"]) == 3
    for each in game["rounds"]:
        assert [len(hand) for hand in each["hands"]] == [10] * 3
        for play in each["plays"]:
            assert set(play) == {"pass", "seat", "pod", "word", "start"}
            assert play["seat"] == (play["pod"] + play["pass"] - 1) % 3


def test_a_game_of_octopus_blends_is_one_line_whose_cards_give_its_scores():
    [game] = simulate("octopus", "--seats", "2", "--seed", "1")
    assert set(game) == {"seats", "scores", "turns", "cards", "left"}
    assert game["scores"] == [
        sum(len(blends) or -1 for blends in cards.values()) for cards in game["cards"]
    ]
    held = sum(len(blends) for cards in game["cards"] for blends in cards.values())
    assert held + len(game["left"]) == 24
    assert all({"seat", "spin"} <= set(turn) <= {"seat", "spin", "to"} for turn in game["turns"])


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_the_same_seed_plays_the_same_games(game):
    games = simulate(game, "--games", "2", "--seed", "5")
    assert games == simulate(game, "--games", "2", "--seed", "5")
    assert games[0] != games[1]
    assert games != simulate(game, "--games", "2", "--seed", "6")


@pytest.mark.parametrize("words", ["chess", "peas --seats 5", "peas --games 0", "peas --seed x"])
def test_impossible_games_are_refused(words):
    with pytest.raises(CommandError):
        simulate(*words.split())


def test_a_focus_tailors_the_hands_and_the_deck():
    [peas] = simulate("peas", "--seed", "1", "--focus", "GR, sn")
    firsts = [play for each in peas["rounds"] for play in each["plays"] if play["pass"] == 1]
    assert {play["word"][:2] for play in firsts} == {"gr", "sn"}
    [octopus] = simulate("octopus", "--seed", "1", "--focus", "gr,s-blends")
    held = [blend for cards in octopus["cards"] for blends in cards.values() for blend in blends]
    assert (held + octopus["left"]).count("gr") == 6


@pytest.mark.parametrize(
    ("focus", "message"),
    [("gr,zzq", "does not know 'zzq'"), (",", "does not know"), ("un-", "cannot focus on un-")],
)
def test_a_focus_that_cannot_be_played_is_named(focus, message):
    with pytest.raises(CommandError, match=message):
        simulate("octopus", "--focus", focus)


def test_pea_pods_takes_a_later_skill_and_says_which_it_cannot_practice():
    assert simulate("peas", "--seed", "1", "--focus", "heart-words,consonant-le,prefixes")
    with pytest.raises(CommandError, match="cannot focus on contractions"):
        simulate("peas", "--focus", "contractions")


@pytest.mark.parametrize("focus", ["ck", "sh", "ai", "a_e", "-ng", "short-a"])
def test_most_words_of_octopus_blends_show_the_focus(focus):
    games = simulate("octopus", "--seed", "1", "--games", "3", f"--focus={focus}")
    stacks = [stack for game in games for cards in game["cards"] for stack in cards.items()]
    words = [blend + ending for ending, blends in stacks for blend in blends]
    assert sum(bool(places_of(focus, word)) for word in words) > 0.6 * len(words) > 30


def test_most_words_of_pea_pods_show_the_focus():
    [game] = simulate("peas", "--seed", "1", "--focus", "ck")
    words = [play["word"] for each in game["rounds"] for play in each["plays"]]
    assert sum("ck" in word for word in words) > len(words) / 2
