"""Which words have pictures, and how their files are made."""

import re

import pytest

from scripts.build_pictures import STATIC, build, is_only_shapes
from words.lexicon import Verdict, standard_lexicon
from words.pictures import Picture, all_pictures, parse_choices, picture_of

DOT = '<circle cx="16" cy="16" r="9"/>'


def test_over_550_familiar_words_have_a_picture_without_counting_plurals():
    singular = {word for word, picture in all_pictures().items() if not picture.is_plural}
    assert len(singular & standard_lexicon().familiar) > 550


def test_no_rude_word_has_a_picture():
    check = standard_lexicon().check
    assert not [word for word in all_pictures() if check(word) is Verdict.BLOCKED]


def test_the_files_are_those_that_the_choices_name():
    named = {STATIC / picture.path for picture in all_pictures().values()}
    assert set((STATIC / "pictures").iterdir()) == named
    assert len(named) == len(set(all_pictures().values()))


def test_a_file_holds_only_shapes_and_is_small():
    for path in (STATIC / "pictures").iterdir():
        svg = path.read_text(encoding="utf-8")
        assert is_only_shapes(svg), path
        assert len(svg) < 20_000, path


def test_a_picture_does_not_spell_its_word_in_its_address_or_its_ids():
    for word, picture in all_pictures().items():
        ids = re.findall(r'\bid="([^"]*)"', (STATIC / picture.path).read_text(encoding="utf-8"))
        assert word not in " ".join([picture.path, *ids]).lower()


def test_capitals_do_not_matter():
    assert picture_of("Cat") == picture_of("cat") is not None
    assert picture_of("TV") == picture_of("television") is not None


def test_a_plural_shows_more_than_one():
    for one, several in (("cat", "cats"), ("fox", "foxes"), ("mouse", "mice")):
        assert all_pictures()[several] == Picture(all_pictures()[one].emoji, is_plural=True)
        assert picture_of(several) != picture_of(one)


@pytest.mark.parametrize("entry", ["", "the", "zebras", "ducked", "catting", "sock", "cat's"])
def test_an_entry_never_borrows_the_picture_of_another_form(entry):
    assert picture_of(entry) is None


def test_choices_may_have_comments_and_stray_spaces():
    choices = parse_choices("# Food\n\ntaco \tTaco,  hard taco,\ttacos  # lunch\n")
    assert choices == {
        "taco": Picture("taco", False),
        "hard taco": Picture("taco", False),
        "tacos": Picture("taco", True),
    }


def test_a_word_may_have_only_one_picture():
    with pytest.raises(ValueError, match="“bat” is listed twice"):
        parse_choices("bat\tbat\ncricket-game\tbat")


def test_a_build_removes_pictures_that_are_not_chosen(tmp_path):
    one, two = Picture("dot", False), Picture("dot", True)
    build({one}, {"dot": DOT}, tmp_path)
    build({two}, {"dot": DOT}, tmp_path)
    assert list(tmp_path.glob("pictures/*")) == [tmp_path / two.path]


@pytest.mark.parametrize(
    "emoji",
    [
        {},
        {"new": "<script/>"},
        {"new": "<text>new</text>"},
        {"new": '<g onload="go()"/>'},
        {"new": '<use href="other.svg#a"/>'},
    ],
)
def test_a_build_changes_nothing_if_an_emoji_is_unknown_or_more_than_shapes(tmp_path, emoji):
    old = Picture("dot", False)
    build({old}, {"dot": DOT}, tmp_path)
    with pytest.raises(ValueError, match="“new”"):
        build({Picture("new", False)}, emoji, tmp_path)
    assert list(tmp_path.glob("pictures/*")) == [tmp_path / old.path]
