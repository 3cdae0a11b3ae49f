"""Build the word lists in words/data from SCOWL and the edits in words/data/edits.

With --check, write nothing and fail if a committed list is out of date.
See docs/developers/words.md.
"""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import ascii_lowercase

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # so that the script runs from a bare checkout

from words.listfile import parse_sections  # noqa: E402

DATA = ROOT / "words" / "data"
SCOWL = Path("/usr/share/dict/scowl")
SIZES = (10, 20, 35, 40, 50)  # larger sizes accept children's misspellings, such as "wat"

FAMILIAR_ENDINGS = {
    "nouns": ("s",),
    "verbs": ("s", "ed", "ing"),
    "irregular verbs": ("s", "ing"),
    "adjectives": ("er", "est"),
    "as written": (),
}
RUDE_ENDINGS = {
    "nouns": ("s",),
    "verbs": ("s", "ed", "ing", "in", "er", "ers", "y"),
    "as written": (),
}

PLAYABLE = re.compile(r"[a-z]{2,}")
SHORT_VOWEL_END = re.compile(r"(?:qu|[^aeiou]|^)[aeiou][^aeiouwxy]$")
ONE_SYLLABLE = re.compile(r"(?:s?qu|[^aeiou]*)[aeiou][^aeiouy]*")


def read_scowl(folder: Path, *spellings: str) -> dict[str, int]:
    """Return each playable word with the smallest size that has it."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in spellings:
            # Accented words are dropped, and Latin-1 reads both encodings that SCOWL comes in.
            text = (folder / f"{spelling}-words.{size}").read_text(encoding="latin-1")
            for word in filter(PLAYABLE.fullmatch, text.splitlines()):
                sizes.setdefault(word, size)
    return sizes


def read_sections(name: str) -> dict[str, set[str]]:
    return parse_sections((DATA / "edits" / name).read_text(encoding="utf-8"))


def read_edits(name: str) -> set[str]:
    return read_sections(name).get("", set())


def spellings(word: str, ending: str) -> set[str]:
    """Return the regular ways to put an ending on a word: two where stress decides."""
    if re.search(r"[^aeiou]y$", word) and not ending.startswith("i"):
        return {word[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending == "s":
        return {word + ("es" if re.search(r"(?:[sxz]|[cs]h)$", word) else "s")}
    if word.endswith("e"):
        keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye"))
        return {(word if keeps_e else word[:-1]) + ending}
    if SHORT_VOWEL_END.search(word):
        doubled = word + word[-1] + ending
        return {doubled} if ONE_SYLLABLE.fullmatch(word) else {doubled, word + ending}
    return {word + ending}


def inflect(words: Iterable[str], endings: Iterable[str]) -> set[str]:
    """Return the words and their forms, whether or not those are real."""
    forms = set(words)
    return forms | {form for ending in endings for w in forms for form in spellings(w, ending)}


def expand(sections: dict[str, set[str]], endings: dict[str, tuple[str, ...]]) -> set[str]:
    return {form for name, words in sections.items() for form in inflect(words, endings[name])}


def one_slip_from(word: str) -> Iterator[str]:
    """Yield what dropping, adding, changing or swapping one letter makes of a word."""
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def find_rare(sizes: dict[str, int], familiar: set[str]) -> set[str]:
    """Return the uncommon words that are short, or one slip from a familiar word."""
    known = familiar | read_edits("ordinary.txt")
    ordinary = inflect(known, ("s", "ed", "ing"))
    # Catcher and glittery are meant. Short ones, such as doer and piny, are usually slips.
    ordinary |= {w for w in inflect(known, ("er", "ers", "est", "y", "ly")) if len(w) >= 6}

    def is_likely_an_accident(word: str, size: int) -> bool:
        if size <= 20 or word in ordinary:
            return False
        if len(word) <= (5 if size <= 35 else 6):
            return True
        return size > 35 and not familiar.isdisjoint(one_slip_from(word))

    by_rule = {word for word, size in sizes.items() if is_likely_an_accident(word, size)}
    return by_rule | read_edits("rare.txt")


def refuse_any(problem: str, words: Iterable[str]) -> None:
    if listed := " ".join(sorted(words)):
        raise SystemExit(f"{problem}: {listed}")


def build(scowl: Path) -> dict[str, set[str]]:
    """Return each built list by its file name."""
    rude = expand(read_sections("rude.txt"), RUDE_ENDINGS) - read_edits("spared.txt")
    rude |= {re.sub("iz(?=e[ds]?$|ing$)", "is", word) for word in rude}  # as the British write them
    dropped = rude | read_edits("remove.txt")
    # What we add is what children use, so it ranks with SCOWL's commonest words.
    sizes = read_scowl(scowl, "english", "american") | dict.fromkeys(
        read_edits("add.txt"), SIZES[0]
    )
    sizes = {word: size for word, size in sizes.items() if word not in dropped}
    dictionary = set(sizes)

    chosen = read_sections("familiar.txt")
    familiar = expand(chosen, FAMILIAR_ENDINGS) & dictionary
    rare = find_rare(sizes, familiar)

    named = rare.union(read_edits("add.txt"), read_edits("ordinary.txt"), *chosen.values())
    refuse_any("Listed, but not in the dictionary", named - dictionary)
    refuse_any("Both familiar and rare", familiar & rare)
    british = read_scowl(scowl, "british") | dict.fromkeys(read_edits("british.txt"), SIZES[0])
    british = {word: british[word] for word in british.keys() - dictionary - dropped}
    return {
        "british.txt": set(british),
        "british-rare.txt": find_rare(british, familiar) & set(british),
        "dictionary.txt": dictionary,
        "familiar.txt": familiar,
        "rare.txt": rare,
        "rude.txt": rude,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="folder of SCOWL's lists")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    options = parser.parse_args()
    if not (options.scowl / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {options.scowl}: install it, or pass --scowl")

    stale = []
    for name, words in build(options.scowl).items():
        text = "".join(f"{word}\n" for word in sorted(words))
        if not options.check:
            (DATA / name).write_text(text, encoding="utf-8", newline="\n")
        elif (DATA / name).read_text(encoding="utf-8") != text:
            stale.append(name)
        print(f"{name}\t{len(words)}")
    refuse_any("Out of date", stale)


if __name__ == "__main__":
    main()
