"""Measure both games, dealt from each built-in lesson in turn. See docs/measurements.md."""

import gc
import sys
from collections import Counter
from random import Random

from games.catalog import GAMES
from tests.games.planning.lesson_games import goals_by_lesson, measure
from words.decodable import Taught
from words.lexicon import standard_lexicon


def main(games: int) -> None:
    print("game, grade: lessons suited, words held, words made with the pattern, on the list,")
    print("passes or cards with a word, untaught words, slowest deal, move and hint (ms)")
    # As a server does when it starts.
    standard_lexicon()
    Taught().allows("cat")
    gc.freeze()
    for code in GAMES:
        totals: dict[object, Counter[str]] = {}
        slowest: dict[str, float] = {}
        for lesson, goals in goals_by_lesson():
            counts = measure(code, goals, games, Random(lesson.code), slowest)
            for key in (lesson.grade, "all"):
                totals.setdefault(key, Counter()).update(counts)
            if "-v" in sys.argv:
                print(code, lesson.code, _line(counts) if counts["suited"] else "does not suit")
        for key in sorted(totals, key=str):
            print(f"{code}, {key}: {_line(totals[key])}")
        print({step: round(1000 * seconds) for step, seconds in slowest.items()})


def _line(counts: Counter[str]) -> str:
    def share(part: str, whole: str) -> str:
        return f"{counts[part] / max(counts[whole], 1):.0%}"

    return (
        f"{counts['suited']} of {counts['lessons']}, {share('held', 'words')}, "
        f"{share('with pattern', 'made')}, {share('listed', 'made')}, "
        f"{share('made', 'chances')}, {counts['untaught']} of {counts['offered']}"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]))
