"""Count the misspellings that get no wrong mark, in files of `written<TAB>intended` lines.

The rules were tuned on the intended words with an even CRC-32, so the odd ones are the measure.
"""

import argparse
from collections import Counter
from pathlib import Path
from zlib import crc32

from words.features import explain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    pairs, unexplained = Counter[str](), Counter[str]()
    for path in parser.parse_args().files:
        for line in path.read_text(encoding="utf-8").splitlines():
            written, intended = line.split("\t")
            half = "held out" if crc32(intended.lower().encode()) % 2 else "tuning"
            has_no_cause = all(mark.right for mark in explain(written, intended).marks)
            for part in (half, f"{half}, {path.name}", "all"):
                pairs[part] += 1
                unexplained[part] += has_no_cause
    for part, count in sorted(pairs.items()):
        print(f"{part}\t{unexplained[part]} of {count}\t{unexplained[part] / count:.1%}")


if __name__ == "__main__":
    main()
