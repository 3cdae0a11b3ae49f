"""Holds what a site has stored against what the children recorded for themselves."""

import asyncio
from collections import Counter

from bench.moves import is_word, word_of
from tests.load import stored

# The move that each event answers, and where both say what was chosen.
_MOVE_OF = {
    "timer-turned": lambda event: {"type": "ate-peas"},
    "word-played": lambda event: {"type": "build", "letters": event["placement"]["letters"]},
    "could-not-go": lambda event: {"type": "cant-go"},
    "spun": lambda event: {"type": "spin"},
    "moved": lambda event: {"type": "go", "to": event["path"][-1]},
    "word-made": lambda event: {"type": "join", "blend": event["blend"]},
    "word-missed": lambda event: {"type": "join", "blend": event["blend"]},
    "laid-at-tip": lambda event: {"type": "put-back", "tip": event["tip"]},
    "set-aside": lambda event: {"type": "put-back"},
    "took": lambda event: {"type": "take", "blend": event["blend"]},
    "gave-back": lambda event: {"type": "give-back"},
    "ending-gained": lambda event: {"type": "pick", "ending": event["ending"]},
}


async def look_up(driver, question, *more):
    arguments = (driver.teacher.classroom_id, *more)
    return await driver.ask("question(*arguments)", question=question, arguments=arguments)


async def made_reports(driver):
    async with asyncio.timeout(60):
        while (reports := await look_up(driver, stored.reports)) is None:
            await asyncio.sleep(0.2)
    return reports


async def assert_nothing_was_lost(driver):
    assert await look_up(driver, stored.unfinished_games) == []
    assert await look_up(driver, stored.games_that_do_not_replay) == []
    _assert_each_move_is_there_once(driver.children, await look_up(driver, stored.moves))
    reports = await made_reports(driver)
    for child in driver.children:
        assert reports[child.student_id] == _as_recorded(child)


def _assert_each_move_is_there_once(children, events):
    recorded = {}
    for child in children:
        for turn, move in sorted(child.moves.items()):
            recorded.setdefault((turn.game, turn.seat), []).append(move)
    assert {seat: len(each) for seat, each in events.items()} == {
        seat: len(each) for seat, each in recorded.items()
    }
    for seat, moves in recorded.items():
        for move, event in zip(moves, events[seat], strict=True):
            assert _MOVE_OF[event["type"]](event).items() <= move.items(), (seat, move, event)


def _as_recorded(child):
    built = [word_of(move) for move in child.moves.values() if move["type"] == "build"]
    joins = [move for move in child.moves.values() if move["type"] == "join"]
    return {
        "right": Counter(word for word in built if is_word(word)),
        "missed": Counter(word for word in built if not is_word(word)),
        "blends used": Counter(move["blend"] for move in joins if is_word(word_of(move))),
        "joined": {(word_of(move), is_word(word_of(move))) for move in joins},
        "in the report": True,
    }
