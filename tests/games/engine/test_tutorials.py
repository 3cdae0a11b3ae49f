import pytest

from games.catalog import GAMES
from words.lexicon import standard_lexicon


@pytest.mark.parametrize(("game", "scores"), [("peas", (4, 4, 3)), ("octopus", (2, 0))])
def test_the_real_rules_allow_a_tutorials_whole_script(game, scores):
    tutorial, rules = GAMES[game].tutorial, GAMES[game].rules

    assert rules.scores(tutorial.state_at(len(tutorial.steps), rules, standard_lexicon())) == scores
