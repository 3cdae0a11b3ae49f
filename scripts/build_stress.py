"""Build words/data/more-sounds.txt and stress.txt from CMUdict with its stress marks.

With --check, write nothing and fail if a committed file is out of date.
See docs/developers/marking.md.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from build_dictionary import DATA  # also puts the checkout on the path
from build_sounds import read_sounds

from words.features.contractions import TAKES_IS

SCOWL = Path("/usr/share/dict/scowl")
_LISTS = ("*-upper.[1-5][05]", "english-contractions.[1-5][05]")
# British letters, and the American ones for them.
_RESPELLINGS = (
    *(("our", "or"), ("is(?=[eia])", "iz"), ("ys(?=[ei])", "yz"), ("re(?=s?$)", "er")),
    *(("red$", "ered"), ("ring$", "ering"), ("ll", "l"), ("l(?=s?$|ful|ment)", "ll")),
    *(("ence", "ense"), ("ae|oe", "e"), ("ogue", "og"), ("mme", "m"), ("ough", "ow")),
    *(("oul", "ol"), ("^py", "pa"), ("^ty", "ti"), ("sc", "sk"), ("que", "ck"), ("is", "ic")),
    *(("s(?=[yi])", "z"), ("gh", "g"), ("ge(?=ment|ing)", "g"), ("ellery", "elry")),
)

Ways = dict[str, list[str]]


def _plain(way: str) -> str:
    return re.sub(r"\d", "", way)


def _american(word: str) -> Iterator[str]:
    once = [re.sub(british, american, word) for british, american in _RESPELLINGS]
    yield from once
    yield from (re.sub(*respelling, each) for each in once for respelling in _RESPELLINGS)


def _beyond_the_dictionary(said: Ways, known: Ways) -> Ways:
    """Return how British spellings, contractions and words with a capital are said."""
    more = {f"{word}'s": said[f"{word}'s"] for word in TAKES_IS}  # SCOWL has them as possessives
    for path in (path for name in _LISTS for path in SCOWL.glob(name)):
        for word in path.read_text(encoding="latin-1").lower().split():
            is_possessive = "upper" in path.name and "'" in word
            if word in said and not is_possessive:
                more[word] = said[word]
    for word in (DATA / "british.txt").read_text(encoding="utf-8").split():
        twin = next((each for each in _american(word) if each in known), word)
        if ways := said.get(twin) or known.get(twin):
            more[word] = ways
    rude = set((DATA / "rude.txt").read_text(encoding="utf-8").split())
    return {word: ways for word, ways in more.items() if word not in known and word not in rude}


def _stress(way: str, marked: list[str]) -> str:
    """Return the stress of each vowel, from the marked pronunciation that is most like this one."""
    count = len(re.findall(r"\b[AEIOU]", way))
    alike = sorted(marked, key=lambda each: _plain(each) != way)
    found = (re.sub(r"\D", "", each) for each in alike)
    return next((each for each in found if len(each) == count > 1), _usual(count))


def _usual(count: int) -> str:
    return "1".ljust(count, "0")


def build(cmudict: Path) -> dict[str, str]:
    said = {
        word: [way.partition(" #")[0] for way in ways]
        for word, ways in read_sounds(cmudict).items()
    }
    rows = (line.split("\t") for line in (DATA / "sounds.txt").read_text("ascii").splitlines())
    known = {word: ways for word, *ways in rows}
    marked = _beyond_the_dictionary(said, known)
    more = {word: list(dict.fromkeys(map(_plain, ways))) for word, ways in marked.items()}
    stress = {
        word: [_stress(way, marked.get(word) or said.get(word, [])) for way in ways]
        for word, ways in (known | more).items()
    }
    unusual = {w: ways for w, ways in stress.items() if any(s != _usual(len(s)) for s in ways)}
    return {
        name: "".join("\t".join([word, *table[word]]) + "\n" for word in sorted(table))
        for name, table in (("more-sounds.txt", more), ("stress.txt", unusual))
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmudict", type=Path, help="cmudict.dict, with stress marks")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    options = parser.parse_args()
    if not options.cmudict.is_file() or not SCOWL.is_dir():
        parser.error(f"{options.cmudict} or {SCOWL} is missing: see docs/developers/marking.md")

    for name, text in build(options.cmudict).items():
        if not options.check:
            (DATA / name).write_text(text, encoding="ascii", newline="\n")
        elif (DATA / name).read_text(encoding="ascii") != text:
            raise SystemExit(f"Out of date: {name}")
        print(f"{name}\t{len(text.splitlines())}")


if __name__ == "__main__":
    main()
