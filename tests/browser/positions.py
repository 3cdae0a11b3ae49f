"""The fullest positions that the rules allow, for `backstage.pose`."""

from msgspec.structs import replace

from games.octopus.rules.options import BLENDS, ENDINGS
from games.octopus.rules.state import Card, LastAttempt, News, NewsKind, Player, Step, Turn
from games.peas.rules.state import Fate, Placement, Play, Stage

_LADDER = ("PLAY", "playS", "playGROUP", "playgrouND")


def long_words(state, seat, pass_number, *, ladder=("BASKETBALL",)):
    """Every pod holds this ladder, unchecked. With no `pass_number`, it is the tally."""
    seats = range(state.setup.seats)
    plays = tuple(
        Play(
            seat=(pod + number) % len(seats),
            pod=pod,
            pass_number=number + 1,
            placement=Placement(letters),
            beneath=ladder[number - 1].lower() if number else "",
            fate=Fate.STANDING,
            checked=False,
        )
        for number, letters in enumerate(ladder)
        for pod in seats
    )
    stage = Stage.PASS if pass_number else Stage.TALLY
    return replace(state, plays=plays, stage=stage, pass_number=pass_number or len(seats))


def long_ladders(state, seat):
    return long_words(state, seat, None, ladder=_LADDER)


def three_tie_on_long_ladders(state, seat):
    """The most that a tally shows: long words, 30 peas, and three children's names."""
    state = _checked(long_ladders(state, seat))
    same = [replace(play, seat=play.pod) for play in state.plays if play.pod < 3]
    return replace(state, plays=tuple(same))


def three_letter_words(state, seat):
    return _checked(long_words(state, seat, 2, ladder=("CAT",)))


def short_ladders(state, seat):
    return _checked(long_words(state, seat, None, ladder=("CAT", "Bat", "batH", "Path")))


def _checked(state):
    return replace(state, plays=tuple(replace(play, checked=True) for play in state.plays))


def many_cards(state, seat, step):
    """15 endings, some turned over; a hand of 8 blends, or 20 to take; and a crowded tip."""
    mine = tuple(
        Card(ending, ("sl",) * (number % 5 == 0), ("crab", "grab", "slab") if number < 2 else None)
        for number, ending in enumerate(ENDINGS[:15])
    )
    theirs = iter(BLENDS)
    others = (
        Player(f"{tentacle}.1", (Card("ap", tuple(next(theirs) for _ in range(count))),))
        for tentacle, count in enumerate((7, 7, 6))
    )
    players = tuple(Player(cards=mine) if each == seat else next(others) for each in range(4))
    holding = {"hand": BLENDS[:8], "from_tip": 0} if step == "join" else {}
    turn = Turn(5, seat, Step(step), **holding) if step else Turn(5, (seat + 1) % 4, Step.SPIN)
    tips = ((), BLENDS[:8], *state.tips[2:])
    return replace(state, players=players, turn=turn, tips=tips, face=2, chest=ENDINGS[12:])


def holding_eight_blends(state, seat):
    return replace(many_cards(state, seat, "join"), news=())


def at_step(state, seat, step, face=6):
    """It is this player's turn, from the head. Face 6 is a six."""
    return replace(state, turn=Turn(state.turn.number + 1, seat, Step(step)), face=face)


def next_players_turn(state, seat):
    return at_step(state, (seat + 1) % state.setup.seats, "spin")


def word_just_made(state, seat):
    players = (Player("0.6", (Card("amp", ("st",)),)), *state.players[1:])
    news = News(NewsKind.MADE_WORD, state.turn.number, 0, blend="st", ending="amp")
    return replace(state, players=players, news=(news,))


def late_in_a_game(state, seat, step):
    """Seven endings each, most with words. The last player has made two, and this one a mistake."""
    blends, endings = iter(BLENDS), iter(ENDINGS * 2)
    players = [
        Player(cards=tuple(Card(next(endings), (next(blends),) if n < 4 else ()) for n in range(7)))
        for _ in state.players
    ]
    turned = Card("ip", back=("clip", "drip", "flip", "grip", "skip", "slip", "snip", "trip"))
    missed = LastAttempt(1, 21 if step == "join" else 17, "gl", "ip", right=False)
    players[seat] = Player("2.3", (*players[seat].cards[:6], turned), last_try=missed)
    last = (seat - 1) % len(players)
    news = tuple(
        News(NewsKind.MADE_WORD, 20, last, blend=blend, ending=ending)
        for blend, ending in (("fr", "og"), ("cl", "ock"))
    )
    holding = {"hand": ("gl", "sw", "tw", "st"), "from_tip": 0} if step == "join" else {}
    turn = Turn(21, seat, Step(step), **holding) if step else Turn(21, last, Step.MOVE)
    tips = ((), ("sm", "sw"), (), (), ("pr",), (), ("sc", "sk", "sn", "sp", "tw"), ())
    return replace(state, players=tuple(players), turn=turn, tips=tips, news=news, face=2)
