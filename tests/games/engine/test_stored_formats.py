"""What a release has stored must still be read.

released_formats.json is what `describe` said of the released code. Add to it at each release, and
never change or remove a line.
"""

import json
from pathlib import Path

import pytest

from games.catalog import CATALOG
from tests.games.engine.stored_formats import describe

RELEASED = json.loads(Path(__file__).with_name("released_formats.json").read_text())


def names_in(formats, key):
    return {(path, name) for path, place in formats.items() for name in place[key]}


@pytest.mark.parametrize("code", RELEASED)
def test_no_released_tag_field_or_value_is_renamed_or_removed(code):
    released, now = RELEASED[code], describe(CATALOG[code].rules)

    assert released.keys() - now.keys() == set()
    assert names_in(released, "names") - names_in(now, "names") == set()


@pytest.mark.parametrize("code", RELEASED)
def test_a_field_that_stored_data_may_lack_has_a_default(code):
    released, now = RELEASED[code], describe(CATALOG[code].rules)

    newly_required = names_in(now, "required") - names_in(released, "required")

    assert {(path, name) for path, name in newly_required if path in released} == set()
