from tests.harness.site import manage


def test_words_explain_lists_the_features_right_and_wrong(tmp_path):
    pairs = "\ufeffsip\tslip\r\nBot\tboat\n\nhave\thave\nzorp\tzorb\n"

    result = manage("words", "explain", data=tmp_path, input=pairs)

    assert [line.split("\t") for line in result.stdout.splitlines()] == [
        ["sip", "slip", "short-vowel,final-consonant", "blend"],
        ["Bot", "boat", "initial-consonant,final-consonant", "long-vowel"],
        ["have", "have", "initial-consonant,final-consonant,heart-word", ""],
        ["zorp", "zorb", "", ""],
    ]
    assert (result.returncode, result.stderr) == (0, "")


def test_words_explain_names_a_malformed_line_and_answers_the_rest(tmp_path):
    result = manage("words", "explain", data=tmp_path, input="sip slip\na\tb\tc\nup\tup\n")

    assert result.stdout == "up\tup\tshort-vowel,final-consonant\t\n"
    assert [line[:7] for line in result.stderr.splitlines()] == ["Line 1:", "Line 2:"]


def test_words_guess_offers_up_to_three_words_a_line(tmp_path):
    result = manage("words", "guess", data=tmp_path, input="frend\n\n" + "x" * 500 + "\n")

    first, second = (line.split("\t") for line in result.stdout.splitlines())
    assert first[:2] == ["frend", "friend"]
    assert len(first) <= 4
    assert second == ["x" * 500]
