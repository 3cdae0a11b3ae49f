"""The figures in docs/measurements.md, which has the method.

The thresholds and the choice of words were tuned on seeds below 1000.
"""

import argparse

from tests.classrooms.reports.learner import trials

SITTINGS_FOR_EACH_CLASS = 10
OTHER_LISTS = ("own", "any", "weekly")  # each is tried on a quarter of the classes


def show(title: str, shares: trials.Shares) -> None:
    print(title)
    for name, outcomes in sorted(shares.items()):
        print(
            f"  {name}: {shares.share(name):.1%} ({sum(outcomes)} of {len(outcomes)})", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--classes", type=int, default=20, help="each has the next seed")
    parser.add_argument("--placement", action="store_true", help="measure nothing else")
    options = parser.parse_args()
    classes = range(options.first_seed, options.first_seed + options.classes)
    sittings = range(classes.start, classes.start + len(classes) * SITTINGS_FOR_EACH_CLASS)
    show("One sitting of 25 words", trials.placements(sittings))
    if options.placement:
        return
    show("One check of ten words", trials.first_checks(sittings))
    show("A term, with lists: class", trials.terms(classes, "class"))
    show("A term, with lists: tablets", trials.terms(classes, "tablets"))
    for lists in OTHER_LISTS:
        show(f"A term, with lists: {lists}", trials.terms(classes[::4], lists))


if __name__ == "__main__":
    main()
