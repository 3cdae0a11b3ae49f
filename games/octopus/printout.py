"""What the paper version of Octopus Blends shows beyond a set-up."""

from games.octopus.rules import decks
from games.octopus.rules.options import Setup
from words.lexicon import Lexicon


def printout(setup: Setup, lexicon: Lexicon) -> dict[str, object]:
    """Return the context of `_paper.html`: each ending with the words on its back."""
    preview = decks.preview(setup.blends, setup.endings, lexicon)
    backs = [decks.back_of(each, setup.blends, lexicon, setup.options) for each in setup.endings]
    return {"preview": preview, "cards": list(zip(setup.endings, backs, strict=True))}
