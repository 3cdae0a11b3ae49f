"""How many more chances a tailored session gives. See docs/measurements.md."""

import argparse
from collections import Counter
from collections.abc import Iterable
from random import Random

from games.catalog import GAMES
from tests.games.planning.simulated import KINDS, measure


def print_table(classes: int, games: Iterable[str]) -> None:
    print("game weakness tables | chances: printed tailored ratio | tries: the same | below zero")
    for game in games:
        for kind in KINDS:
            for mixed in (False, True):
                runs = (measure(game, kind, Random(seed), mixed=mixed) for seed in range(classes))
                total: Counter[object] = sum(runs, Counter())
                figures = [
                    f"{total['printed', what] / total['students']:.2f} "
                    f"{total['tailored', what] / total['students']:.2f} "
                    f"{total['tailored', what] / total['printed', what]:.1f}x"
                    for what in ("chances", "tries")
                ]
                below = (
                    total[way, "below zero"] / total["students"] for way in ("printed", "tailored")
                )
                row = [f"{game} {kind} {'mixed' if mixed else 'by-need'}", *figures]
                print(*row, " ".join(f"{share:.1%}" for share in below), sep=" | ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("classes", type=int, nargs="?", default=10)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    options = parser.parse_args()
    print_table(options.classes, [options.game] if options.game else GAMES)


if __name__ == "__main__":
    main()
