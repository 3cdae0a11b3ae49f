"""The words that a family sees: those made, those missed, and the blends met."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from classrooms.families.wording import Phrase, Wording
from classrooms.reports.counts import Blend
from classrooms.reports.summary import Summary

Item = TypeVar("Item")


class Limits(NamedTuple):
    """The most items that each of a report's lists may show."""

    strengths: int
    made: int
    missed: int
    blends: int
    with_a_blend: int


class Missed(NamedTuple):
    written: str
    meant: str  # "" unless it is known


@dataclass(frozen=True)
class Listing(Generic[Item]):
    shown: Sequence[Item]
    rest: Sequence[Item]
    more: str  # says how long the rest is


@dataclass(frozen=True)
class WordLists:
    made: Listing[str]
    missed: Listing[Missed]
    blends: Listing[Blend]
    spelling_figure: str
    blend_figure: str
    blends_about: Phrase


def word_lists(summary: Summary, say: Wording, limits: Limits) -> WordLists:
    def listing(items: Sequence[Item], most: int) -> Listing[Item]:
        rest = items[most:]
        return Listing(items[:most], rest, say.fill("more", count=len(rest)) if rest else "")

    def figure(key: str, right: int, count: int) -> str:
        """Say how many were right, unless none was: "0 of 3" adds nothing to the words."""
        return say.fill(key, right=right, count=count) if right else ""

    met = [blend for family in summary.families for blend in family.met]
    return WordLists(
        made=listing(summary.words_made, limits.made),
        missed=listing(_missed(summary), limits.missed),
        blends=listing([_truncated(blend, limits.with_a_blend) for blend in met], limits.blends),
        spelling_figure=figure(
            "first_try", summary.spelling.counted_right, summary.spelling.counted
        ),
        blend_figure=figure("blend_first_try", summary.blends_right, summary.blends_counted),
        blends_about=Phrase(say["blends_about"]),
    )


def _missed(summary: Summary) -> list[Missed]:
    """List the misspellings, first those whose intended word is known."""
    missed = [
        Missed(each.word, meant) for each in summary.spelling.missed for meant in each.meant or [""]
    ]
    return sorted(missed, key=lambda each: not each.meant)


def _truncated(blend: Blend, most: int) -> Blend:
    made = blend.made[:most]
    return replace(blend, made=made, missed=blend.missed[: most - len(made)])
