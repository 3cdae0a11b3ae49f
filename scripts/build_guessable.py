"""Build words/data/guessable.tsv: each word that may be guessed, with its frequency and parts.

With --check, write nothing and fail if the committed file is out of date.
See docs/developers/guessing.md.
"""

import argparse
import sys
from collections.abc import Iterator
from math import log10
from pathlib import Path

from pocketsphinx import NGramModel

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # so that the script runs from a bare checkout

from guesser.alignment import key_of, readings_of  # noqa: E402

from words.lexicon import british_lexicon  # noqa: E402

TARGET = ROOT / "words" / "data" / "guessable.tsv"
MODEL = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
COMMONEST = 20_000  # and every familiar word
LOG_BASE = 1.0001  # of PocketSphinx's probabilities


def rows(model_path: Path) -> Iterator[str]:
    lexicon = british_lexicon()
    model = NGramModel.readfile(str(model_path))
    # The Zipf scale: the log of a word's uses in a billion words.
    zipf = {word: max(0.0, 9 + model.prob([word]) * log10(LOG_BASE)) for word in lexicon.words}
    for rank, word in enumerate(sorted(zipf, key=lambda word: (-zipf[word], word))):
        if rank < COMMONEST or word in lexicon.familiar:
            for parts in readings_of(word):
                yield f"{word}\t{zipf[word]:.1f}\t{key_of(parts)}\t{' '.join(map(str, parts))}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=MODEL, help="PocketSphinx's en-us.lm.bin")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    options = parser.parse_args()
    if not options.model.is_file():
        parser.error(f"{options.model} is missing: install pocketsphinx-en-us, or pass --model")

    text = "".join(dict.fromkeys(rows(options.model)))
    if not options.check:
        TARGET.write_text(text, encoding="ascii", newline="\n")
    elif TARGET.read_text(encoding="ascii") != text:
        raise SystemExit(f"Out of date: {TARGET.name}")
    print(f"{TARGET.name}\t{len(text.splitlines())}")


if __name__ == "__main__":
    main()
