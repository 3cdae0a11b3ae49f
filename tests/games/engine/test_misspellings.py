from games.engine.misspellings import misspellings


def test_a_computer_players_slip_holds_no_rude_word():
    assert set(misspellings("ash")) == {"esh", "ush", "ach"}
