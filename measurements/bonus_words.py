"""What games with bonus words find. docs/measurements.md has the method and the figures.

The choice of words was tuned on seeds below 1000.
"""

import argparse
from random import Random
from statistics import mean

from measurements.learner_model import show
from tests.classrooms.reports.learner import lessons

MOST_IN_A_WAIT = {"no bonus words": 0, "one word in a wait": 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=100, help="each has five children")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    for name, most in MOST_IN_A_WAIT.items():
        for game in ("peas", "octopus"):
            offers = mean(lessons.offers(game, most, Random(seed)) for seed in seeds)
            print(f"{name}: {offers:.1f} offers in a game of {game}")
        show("Four lessons of games alone", lessons.findings(seeds, 4, most_in_a_wait=most))
        for check in ("aloud", "tablets"):
            found = lessons.findings(seeds, 2, most_in_a_wait=most, check=check)
            show(f"Two with a check: {check}", found)
        if most:
            show("Sound spellers who do not try", lessons.tappers(seeds, most_in_a_wait=most))


if __name__ == "__main__":
    main()
