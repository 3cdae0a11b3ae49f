"""Small positions to play from, with a dictionary small enough to keep in mind."""

from random import Random

from msgspec.structs import replace

from games.engine.protocol import Context
from games.octopus.rules import RULES
from games.octopus.rules.moves import Go, Join, Spin
from games.octopus.rules.options import Options
from games.octopus.rules.state import Card, Player, Step, Turn
from words.lexicon import Lexicon

FAMILIAR = frozenset(
    {"clap", "flap", "snap", "trap", "stick", "click", "trick", "spot", "plot", "plug", "frog"}
)
UNFAMILIAR = frozenset({"scot", "grog"})
RUDE = frozenset({"crap"})
LEXICON = Lexicon(words=FAMILIAR | UNFAMILIAR | RUDE, familiar=FAMILIAR, rude=RUDE)


class RiggedSpinner(Random):
    def __init__(self, face):
        super().__init__(0)
        self.face = face

    def randrange(self, *_):
        return self.face


def cards_from(text):
    """Reads "ap:fl,cl ot" as ap under fl and cl, and a bare ot."""
    parts = (card.partition(":") for card in text.split())
    return tuple(Card(end, tuple(blends.split(",")) if blends else ()) for end, _, blends in parts)


class Table:
    """Seat 0 is about to spin. Unless told otherwise, tip 7 holds a blend that keeps play going."""

    def __init__(self, *cards, tips=None, spare="fr", chest="og in um", markers=(), **options):
        cards = cards or ("ap ick ot", "ug am")
        markers = [*markers, *["head"] * len(cards)]
        tips = {7: spare} | (tips or {})
        self.lexicon = LEXICON
        self.hints = True
        self.attempts = []
        self.state = replace(
            RULES.start(RULES.set_up(Options(**options), len(cards))),
            players=tuple(Player(markers[s], cards_from(text)) for s, text in enumerate(cards)),
            tips=tuple(tuple(tips.get(tip, "").split()) for tip in range(8)),
            chest=tuple(chest.split()),
            turn=Turn(1, 0, Step.SPIN),
        )

    def play(self, move, rng=None):
        context = Context(self.lexicon, rng or Random(0), hints=self.hints)
        events = RULES.decide(self.state, move, context)
        for event in events:
            self.attempts += RULES.attempts(self.state, event)
            self.state = RULES.apply(self.state, event)
        return events

    def spin(self, says):
        self.play(Spin(self.mover), RiggedSpinner(self.state.setup.spinner.index(says)))
        return self

    def go(self, spin, to):
        self.spin(spin).play(Go(self.mover, to))
        return self

    def visit(self, tip):
        """From the head."""
        return self.go(6, f"{tip}.6")

    def idle(self):
        """A turn in which no card moves."""
        self.spin(1)
        plain = [space for space in self.view().reachable if space[-1] in "135"]
        self.play(Go(self.mover, plain[0]))
        return self

    def join(self, blend, ending):
        return self.play(Join(self.mover, blend, ending))

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def cards(self, seat):
        return " ".join(
            f"{card.ending}:{','.join(card.blends)}".rstrip(":")
            for card in self.state.players[seat].cards
        )

    def news(self):
        return [news.kind for news in self.view().news]

    @property
    def mover(self):
        return self.state.turn.seat


def holding(blends, *cards, **rest):
    """Seat 0 has just picked these up at tip 0."""
    return Table(*cards, tips={0: blends}, **rest).visit(0)
