"""The one spoken rule that a child hears after a miss. See docs/developers/lessons.md."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from words.features import Mark, explain, marks_of
from words.features.alignment import align
from words.features.capitals import has_wrong_capitals
from words.lexicon import normalize
from words.skills import SKILLS

RULES_FILE = Path(__file__).parent / "data" / "pattern-rules.txt"

_RANK_OF_SKILL = {code: rank for rank, code in enumerate(SKILLS)}
# Their rules say what to leave out. Any other would ask for letters that the child has written.
_AGAINST_EXTRA_LETTERS = ("e-drop", "y-to-i", "single-consonant", "-ful")


@cache
def all_rules() -> Mapping[str, str]:
    """Return the sentence for each pattern, and for each kind of miss that is in no pattern."""
    rules: dict[str, str] = {}
    for number, line in enumerate(RULES_FILE.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            names, _, sentence = line.partition("|")
            if not names.strip() or not sentence.strip():
                raise ValueError(f"{RULES_FILE.name}, line {number}: write names | sentence.")
            rules |= dict.fromkeys(names.split(), sentence.strip())
    return rules


def rule_for_miss(written: str, intended: str) -> str:
    """Return the rule for the most basic thing that `written` misses of `intended`."""
    return all_rules()[_name_of_miss(written, intended)]


def _name_of_miss(written: str, intended: str) -> str:
    tried, meant = normalize(written), normalize(intended)
    if tried == meant:
        return _name_of_capital(written.strip(), intended)
    wrong = [mark for mark in explain(tried, meant).marks if not mark.right]
    if any(mark.pattern == "sound-alike" for mark in wrong):
        return "sound-alike"
    if _has_in_order(tried, meant):
        named = (mark.pattern for mark in wrong if mark.pattern in _AGAINST_EXTRA_LETTERS)
        only_e = tried == f"{meant}e" and not meant.endswith("e")
        return next(named, "extra-e" if only_e else "extra-letters")
    reversed_letter = _reversed_letter(tried, meant) if wrong else ""
    if reversed_letter and all(mark.excused for mark in wrong):
        return f"reversed-{reversed_letter}"
    if wrong:
        first = min(wrong, key=lambda mark: (mark.excused, _RANK_OF_SKILL[mark.skill]))
        return _name_of_pattern(first, meant)
    return "letter-order" if sorted(tried) == sorted(meant) else "other"


def _name_of_capital(written: str, intended: str) -> str:
    if not has_wrong_capitals(written, intended):
        return "other"
    pairs = zip(written, intended, strict=False)
    is_missing = any(tried.islower() and meant.isupper() for tried, meant in pairs)
    return "missing-capital" if is_missing else "extra-capital"


def _has_in_order(tried: str, meant: str) -> bool:
    """Say whether every letter of `meant` is in `tried`, in order."""
    letters = iter(tried)
    return all(letter in letters for letter in meant)


def _reversed_letter(tried: str, meant: str) -> str:
    """Return the first b or d of `meant` that was written as the other, or ""."""
    alignment = align(tried, meant)
    swapped = (c for at, c in enumerate(meant) if {c, alignment.stands_for(at)} == {"b", "d"})
    return next(swapped, "")


def _name_of_pattern(missed: Mark, meant: str) -> str:
    """Return the pattern's name, with its letters in this word if they have a rule of their own."""
    places = next((m.places for m in marks_of(meant) if m.pattern == missed.pattern), ())
    name = f"{missed.pattern}={''.join(meant[at] for at in places)}"
    return name if name in all_rules() else missed.pattern
