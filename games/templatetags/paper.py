"""What the games' printed pieces need beyond a set-up."""

from collections import Counter

from django import template

from games.octopus.rules import decks
from games.octopus.rules import setup as octopus
from games.peas.rules import options as peas
from words.lexicon import Lexicon, Verdict
from words.lists import words_for

register = template.Library()

_EXAMPLES = 9
_MOST_STAR_WORDS = 60  # a page


@register.simple_tag
def deck_preview(setup: octopus.Setup, lexicon: Lexicon) -> decks.Preview:
    return decks.preview(setup.blends, setup.endings, lexicon)


@register.filter
def back_in(ending: str, preview: decks.Preview) -> tuple[str, ...]:
    return preview.words[ending]


@register.filter
def paper_bag(setup: peas.Setup) -> str:
    """A tailored game's bag is too much to cut out. Paper has the printed one and what it lacks."""
    bag = Counter(peas.BAG)
    for needed in (set(setup.bag), *setup.options.words):
        bag |= Counter(needed)
    return "".join(sorted(bag.elements()))


@register.filter
def upto(count: int) -> range:
    return range(count)


@register.filter
def star_words(options: peas.Options, lexicon: Lexicon) -> list[str]:
    """The teacher's words, and examples of each skill."""
    examples = [each.word for skill, _ in options.skills for each in words_for(skill)[:_EXAMPLES]]
    words = dict.fromkeys((*options.words, *examples))
    return [word for word in words if lexicon.check(word) is Verdict.OK][:_MOST_STAR_WORDS]
