import pytest

from words.features import explain
from words.features.masking import letters_to_mark, masked


def verdicts(written, meant):
    return [(mark.pattern, mark.right) for mark in explain(written, meant).marks]


@pytest.mark.parametrize(
    ("written", "meant", "mask"),
    [
        ("sip", "slip", "*_**"),
        ("shit", "shirt", "***_*"),
        ("shot", "shut", "**_*"),
        ("salip", "slip", "*+***"),
    ],
)
def test_a_mask_has_no_letters_and_earns_the_same_marks(written, meant, mask):
    assert masked(written, meant) == mask
    assert verdicts(mask, meant) == verdicts(written, meant)


def test_an_answer_that_is_nothing_like_the_word_has_no_mask():
    assert masked("boat", "slip") is None


@pytest.mark.parametrize("written", ["", "sip", "s*p", "*", "*********", "____"])
def test_what_is_no_mask_of_the_word_is_marked_as_written(written):
    assert letters_to_mark(written, "slip") == written
