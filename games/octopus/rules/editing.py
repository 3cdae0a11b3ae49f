"""The cards of Octopus Blends, in a teacher's words."""

from games.engine.options import DeckEditor
from games.octopus.rules.decks import check_deck, preview

EDITOR = DeckEditor(
    kinds={"blends": "Blend cards", "endings": "Ending cards"},
    focus_label="Blends and word families to practice",
    focus_example="gr str sh -ack -ing",
    check=lambda cards: check_deck(**cards),
    preview=lambda cards, lexicon: preview(**cards, lexicon=lexicon),
)
