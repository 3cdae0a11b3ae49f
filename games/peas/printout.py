"""What the paper version of Pea Pods shows beyond a set-up."""

from collections import Counter

from games.peas.rules.options import BAG, Options, Setup
from words.lexicon import Lexicon, Verdict
from words.lists import words_for

_EXAMPLES = 9
_MOST_STAR_WORDS = 60  # a page


def printout(setup: Setup, lexicon: Lexicon) -> dict[str, object]:
    """Return the context of `_paper.html`."""
    return {
        "places": range(setup.pod_size),
        "peas": _paper_bag(setup),
        "star_words": _star_words(setup.options, lexicon),
    }


def _paper_bag(setup: Setup) -> str:
    """Return the printed bag, and what it lacks. A tailored game's bag is too much to cut out."""
    bag = Counter(BAG)
    for needed in (set(setup.bag), *setup.options.words):
        bag |= Counter(needed)
    return "".join(sorted(bag.elements()))


def _star_words(options: Options, lexicon: Lexicon) -> list[str]:
    """Return the teacher's words, and examples of each skill."""
    examples = [each.word for skill, _ in options.skills for each in words_for(skill)[:_EXAMPLES]]
    words = dict.fromkeys((*options.words, *examples))
    return [word for word in words if lexicon.check(word) is Verdict.OK][:_MOST_STAR_WORDS]
