"""Measure the guesser on real misspellings, and on the slips of computer players.

See docs/measurements.md.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from time import process_time

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # so that the script runs from a bare checkout

from guesser.corpora import is_held_out, scored_pairs  # noqa: E402
from guesser.simulated import Case, slips_in_game  # noqa: E402

from words.guesser import guesses  # noqa: E402


def report(name: str, cases: Sequence[Case]) -> None:
    if not cases:
        return
    first = among = 0
    seconds = []
    for case in cases:
        started = process_time()
        found = guesses(case.written, beneath=case.beneath, hand=case.hand)
        seconds.append(process_time() - started)
        first += case.meant in found[:1]
        among += case.meant in found
    count = len(cases)
    shares = f"{first / count:.1%}\t{among / count:.1%}"
    print(
        f"{name}\t{count}\t{shares}\t{1000 * sum(seconds) / count:.1f}\t{1000 * max(seconds):.1f}"
    )


def measure_files(paths: Sequence[Path], *, tuning_only: bool) -> None:
    groups = {path.stem: [Case(*pair) for pair in scored_pairs(path)] for path in paths}
    groups["all files"] = [case for cases in groups.values() for case in cases]
    for name, cases in groups.items():
        report(f"{name}, tuning", [case for case in cases if not is_held_out(case.meant)])
        if not tuning_only:
            report(f"{name}, held out", [case for case in cases if is_held_out(case.meant)])
            report(f"{name}, whole", cases)


def measure_games(games: int) -> None:
    cases = [case for seed in range(games) for case in slips_in_game(seed)]
    report("simulated, alone", [Case(case.written, case.meant) for case in cases])
    report("simulated, with pod and hand", cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of written<TAB>intended .tsv files")
    parser.add_argument("--tuning-only", action="store_true", help="leave the held-out part unseen")
    parser.add_argument("--games", type=int, default=0, help="how many games to simulate")
    options = parser.parse_args()
    paths = sorted(options.folder.glob("*.tsv")) if options.folder else []
    if not paths and (options.folder or options.games < 1):
        parser.error("name a folder that holds .tsv files, or pass --games")

    started = process_time()
    guesses("kat")
    print(f"Loaded in {process_time() - started:.2f} s of CPU time.")
    print("set\tpairs\tfirst guess\twithin three\tmean ms\tslowest ms")
    measure_files(paths, tuning_only=options.tuning_only)
    measure_games(options.games)


if __name__ == "__main__":
    main()
