"""Build words/data/sounds.txt from CMUdict and words/data/edits/sounds.txt.

With --check, write nothing and fail if the committed file is out of date.
See docs/developers/marking.md.
"""

import argparse
from pathlib import Path

from build_dictionary import DATA, spellings  # also puts the checkout on the path

from words.sounds import ending_sounds

CMUDICT = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")


def read_sounds(path: Path) -> dict[str, list[str]]:
    """Return each word's pronunciations. CMUdict writes a second one as `read(2)`."""
    sounds: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            word, _, pronunciation = line.partition(" ")
            sounds.setdefault(word.partition("(")[0], []).append(pronunciation)
    return sounds


def inflected(sounds: dict[str, list[str]]) -> dict[str, list[str]]:
    """Return how the words would sound with each regular ending. CMUdict lacks many such forms."""
    return {
        form: [" ".join([said, *ending_sounds(ending, said.split()[-1])[0]]) for said in ways]
        for word, ways in sounds.items()
        for ending in ("s", "ed", "ing", "er", "est")
        for form in spellings(word, ending)
    }


def build(cmudict: Path) -> str:
    words = set((DATA / "dictionary.txt").read_text(encoding="utf-8").split())
    listed = read_sounds(cmudict) | read_sounds(DATA / "edits" / "sounds.txt")
    known = {word: ways for word, ways in listed.items() if word in words}
    sounds = inflected(known) | known
    return "".join("\t".join([word, *sounds[word]]) + "\n" for word in sorted(words & set(sounds)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cmudict", type=Path, default=CMUDICT, help="CMUdict without stress")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    options = parser.parse_args()
    if not options.cmudict.is_file():
        parser.error(f"{options.cmudict} is missing: install pocketsphinx-en-us, or pass --cmudict")

    text = build(options.cmudict)
    if not options.check:
        (DATA / "sounds.txt").write_text(text, encoding="utf-8", newline="\n")
    elif (DATA / "sounds.txt").read_text(encoding="utf-8") != text:
        raise SystemExit("Out of date: sounds.txt")
    print(f"sounds.txt\t{len(text.splitlines())}")


if __name__ == "__main__":
    main()
