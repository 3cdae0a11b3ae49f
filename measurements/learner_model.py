"""The figures in docs/learner-model.md: python -m measurements.learner_model [FIRST_SEED CLASSES]

The thresholds and the choice of words were tuned on seeds below 1000.
"""

import sys

from tests.classrooms.reports.learner import trials

SITTINGS_FOR_EACH_CLASS = 15


def show(title: str, shares: trials.Shares) -> None:
    print(title)
    for name, outcomes in sorted(shares.items()):
        print(f"  {name}: {shares.share(name):.1%} ({sum(outcomes)} of {len(outcomes)})")


def main(first: int = 1000, classes: int = 20) -> None:
    sittings = range(first, first + classes * SITTINGS_FOR_EACH_CLASS)
    show("One sitting of 25 words", trials.placements(sittings))
    show("One check of ten words", trials.first_checks(sittings))
    for lists in ("class", "own", "any", "weekly"):
        show(f"A term, with lists: {lists}", trials.terms(range(first, first + classes), lists))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
