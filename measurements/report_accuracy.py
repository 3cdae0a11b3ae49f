"""What four simulated sessions find. docs/reports.md has the method and the figures.

The thresholds and the mixed list were tuned on seeds below 100.
"""

import argparse
from collections import Counter

from measurements import empty_database
from tests.games.simulation.findings import findings_of
from tests.games.simulation.term import Term

CASES: dict[str, dict[str, object]] = {
    "mixed checks": {},
    "least known skill": {"checks": "least known"},
    "games alone": {"checks": "none"},
    "half the time": {"strength": 0.5},
    "one child each": {"each_weakness": 1},
}


def measure(case: str, seeds: range) -> None:
    counts: Counter[str] = Counter()
    with empty_database():
        for seed in seeds:
            counts.update(findings_of(Term(seed, **CASES[case]).run()))

    def share(part: str, whole: str) -> str:
        return f"{part} {counts[part]}/{counts[whole]} = {counts[part] / counts[whole]:.1%}"

    print(
        f"{case}:",
        share("found", "planted"),
        share("found drops-l", "drops-l"),
        share("found swaps-e-i", "swaps-e-i"),
        share("called secure", "planted"),
        share("sound flagged", "sound judged"),
        share("three statements", "children"),
        f"statements a child {counts['statements'] / counts['children']:.1f}",
        sep="\n  ",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=100)
    parser.add_argument("--classes", type=int, default=10, help="each has the next seed")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    options = parser.parse_args()
    for case in options.cases:
        measure(case, range(options.first_seed, options.first_seed + options.classes))


if __name__ == "__main__":
    main()
