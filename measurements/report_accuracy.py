"""The figures in docs/reports.md. It runs only when named: pytest -s on this file.

The thresholds and the mixed list were tuned on seeds below 100.
"""

import os
from collections import Counter

import pytest

from tests.games.simulation.findings import findings_of
from tests.games.simulation.term import Term

SEEDS = range(*map(int, os.environ.get("SEEDS", "100 110").split()))
CASES = {
    "mixed checks": {},
    "least known skill": {"checks": "least known"},
    "games alone": {"checks": "none"},
    "half the time": {"strength": 0.5},
    "one child each": {"each_weakness": 1},
}


@pytest.mark.parametrize("case", CASES)
def test_what_four_lessons_find(db, case):
    counts = Counter()
    for seed in SEEDS:
        counts.update(findings_of(Term(seed, **CASES[case]).run()))

    def share(part, whole):
        return f"{part} {counts[part]}/{counts[whole]} = {counts[part] / counts[whole]:.1%}"

    print(
        f"\n{case}:",
        share("found", "planted"),
        share("found drops-l", "drops-l"),
        share("found swaps-e-i", "swaps-e-i"),
        share("called secure", "planted"),
        share("sound flagged", "sound judged"),
        share("three statements", "children"),
        f"statements a child {counts['statements'] / counts['children']:.1f}",
        sep="\n  ",
    )
    assert counts["sound flagged"] < 0.05 * counts["sound judged"]
