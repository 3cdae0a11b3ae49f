"""How many more chances a tailored session gives.

    python -m measurements.tailoring [CLASSES [GAME]]

docs/tailoring.md has the method and the figures.
"""

import os
import sys
from collections import Counter
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from games.catalog import GAMES  # noqa: E402
from tests.games.planning.simulated import KINDS, measure  # noqa: E402


def main(classes, games):
    print("game weakness tables | chances: printed tailored ratio | tries: the same | below zero")
    for game in games:
        for kind in KINDS:
            for mixed in (False, True):
                runs = (measure(game, kind, Random(seed), mixed=mixed) for seed in range(classes))
                total = sum(runs, Counter())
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


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10, sys.argv[2:] or GAMES)
