"""Text to the phonemes that Kokoro reads, from misaki's dictionaries."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from speech.judge import words_in
from words.lists import sentence_for
from words.sounds import VOWEL_SOUNDS, Stress, sounds_of, stress_of

# A word's phonemes, or for a word that is said in several ways, those of each part of speech.
Entry = str | Mapping[str, str | None]

MAIN, SECOND = "ˈ", "ˌ"
VOWELS = "AIOWYiuæɑɔəɛɜɪʊʌᵻɐ"
PUNCTUATION = ".,!?:;"
# Words that the dictionaries lack, or give in a sense that a child does not mean.
OWN: dict[str, Entry] = {
    "ms": "mˈɪz",
    "tv": "tˌivˈi",
    "ok": "ˌOkˈA",
    "used": "jˈuzd",
    "axes": "ˈæksᵻz",
    "read": {"DEFAULT": "ɹˈid", "PAST": "ɹˈɛd"},
    "lead": "lˈid",
    "live": "lˈɪv",
    "lives": {"DEFAULT": "lˈɪvz", "NOUN": "lˈIvz"},
    "close": {"DEFAULT": "klˈOs", "VERB": "klˈOz"},
    "houses": "hˈWzᵻz",
    "claus": "klˈɔz",
}
_BEFORE_A_VERB = frozenset(
    {"", "i", "we", "you", "they", "he", "she", "to", "please", "can", "will", "not", "let's"}
)
_BEFORE_A_NOUN = frozenset({"a", "an", "the", "my", "your", "his", "her", "our", "their", "no"})
_ARPABET = dict(
    zip(
        [
            "AA",
            "AE",
            "AH",
            "AO",
            "AW",
            "AY",
            "EH",
            "ER",
            "EY",
            "IH",
            "IY",
            "OW",
            "OY",
            "UH",
            "UW",
            "B",
            "CH",
            "D",
            "DH",
            "F",
            "G",
            "HH",
            "JH",
            "K",
            "L",
            "M",
            "N",
            "NG",
            "P",
            "R",
            "S",
            "SH",
            "T",
            "TH",
            "V",
            "W",
            "Y",
            "Z",
            "ZH",
        ],
        [
            "ɑ",
            "æ",
            "ʌ",
            "ɔ",
            "W",
            "I",
            "ɛ",
            "ɜɹ",
            "A",
            "ɪ",
            "i",
            "O",
            "Y",
            "ʊ",
            "u",
            "b",
            "ʧ",
            "d",
            "ð",
            "f",
            "ɡ",
            "h",
            "ʤ",
            "k",
            "l",
            "m",
            "n",
            "ŋ",
            "p",
            "ɹ",
            "s",
            "ʃ",
            "t",
            "θ",
            "v",
            "w",
            "j",
            "z",
            "ʒ",
        ],
        strict=True,
    )
)


class Unpronounceable(Exception):
    """No dictionary has this word."""


@dataclass(frozen=True)
class Pronouncer:
    entries: Mapping[str, Entry]

    def sentence(self, text: str) -> str:
        # With no pause before it, the letter A runs into the word before and is not heard.
        text = re.sub(r"(?<=\w) (?=A[.,])", ", ", text)
        tokens = [
            token
            for part in re.split(f"([{PUNCTUATION}])", text)
            for token in ([part] if part and part in PUNCTUATION else words_in(part))
        ]
        said: list[str] = []
        for place in reversed(range(len(tokens))):  # "the" and "to" depend on the next sound
            token, following = tokens[place], said[0].lstrip(f" {MAIN}{SECOND}") if said else "."
            if token in PUNCTUATION:
                said.insert(0, token)
            else:
                said.insert(0, " " + self._in_context(token, tokens[:place], following[0]))
        return "".join(said).strip()

    def alone(self, entry: str) -> str:
        """An entry with full stress, said as in its built-in sentence: "live" as in "We live"."""
        context = words_in(sentence_for(entry))
        words = words_in(entry)
        if len(words) > 1:
            return self.sentence(entry)
        [word] = words
        use = _use_of(context[: context.index(word)], word) if word in context else "DEFAULT"
        phonemes = self._word(word, use)
        if MAIN in phonemes:
            return phonemes
        return re.sub(f"{SECOND}?([{VOWELS}])", rf"{MAIN}\1", phonemes, count=1)

    def _in_context(self, word: str, before: list[str], next_sound: str) -> str:
        if next_sound in PUNCTUATION:
            return self._word(word, _use_of(before, word), "None")
        vowel = next_sound in VOWELS
        weak = {"a": "ɐ", "an": "ɐn", "am": "ɐm", "i": "ˌI"}
        weak |= {"the": "ði" if vowel else "ðə", "to": "tʊ" if vowel else "tə"}
        return weak.get(word) or self._word(word, _use_of(before, word))

    def _word(self, word: str, *uses: str) -> str:
        phonemes = self._listed(word, uses) or self._inflected(word, uses) or _from_cmudict(word)
        if not phonemes:
            raise Unpronounceable(word)
        return phonemes.replace("ɾ", "T").replace("ʔ", "t")  # as Kokoro 1.0 was trained

    def _listed(self, word: str, uses: tuple[str, ...]) -> str:
        entry = OWN.get(word) or self.entries.get(word) or self.entries.get(word.capitalize(), "")
        if isinstance(entry, str):
            return entry
        return next(filter(None, map(entry.get, (*uses, "DEFAULT"))))

    def _inflected(self, word: str, uses: tuple[str, ...]) -> str:
        for ending, bases in _bases(word):
            for base in bases:
                if phonemes := self._listed(base, uses if ending == "s" else ("VERB",)):
                    return _with_ending(phonemes, ending)
        return ""


def _use_of(before: list[str], word: str) -> str:
    """Guess the part of speech from the word before, which serves for sentences this simple."""
    last = before[-1] if before and before[-1] not in PUNCTUATION else ""
    if word == "read" and (last in ("he", "she", "have", "has", "had") or "yesterday" in before):
        return "PAST"
    if last in _BEFORE_A_NOUN:
        return "NOUN"
    return "VERB" if last in _BEFORE_A_VERB else "DEFAULT"


def _bases(word: str) -> list[tuple[str, list[str]]]:
    """The endings that the word may have, each with its possible bases, the likeliest first."""
    if match := re.fullmatch(r"(\w{2,})(ed|ing)", word):
        stem, ending = match.groups()
        if stem[-1] == stem[-2] and stem[-1] not in "flsz":
            return [(ending, [stem[:-1], stem])]
        if stem.endswith("i"):
            return [(ending, [f"{stem[:-1]}y", f"{stem}e"])]
        silent_e = re.search(r"[^aeiou][aeiou][^aeiouwxy]$", stem)
        return [(ending, [f"{stem}e", stem] if silent_e else [stem, f"{stem}e"])]
    if word.endswith("'s"):
        return [("s", [word[:-2]])]
    if word.endswith("ies"):
        return [("s", [f"{word[:-3]}y", word[:-1]])]
    if word.endswith("s") and not word.endswith("ss"):
        return [("s", [word[:-1], word.removesuffix("es")])]
    return []


def _with_ending(base: str, ending: str) -> str:
    last = base[-1]
    if ending == "s":
        return base + ("ᵻz" if last in "szʃʒʧʤ" else "s" if last in "ptkfθ" else "z")
    if ending == "ed" and last not in "td":
        return base + ("t" if last in "pkfθʃsʧ" else "d")
    flapped = re.sub(f"(?<=[{VOWELS}ɹ])t$", "ɾ", base)
    return flapped + ("ᵻd" if ending == "ed" else "ɪŋ")


def _from_cmudict(word: str) -> str:
    if not (ways := sounds_of(word)):
        return ""
    stresses = iter(stress_of(word, ways[0]))
    phonemes = ""
    for sound in ways[0]:
        stress = next(stresses) if sound in VOWEL_SOUNDS else None
        if stress is Stress.WEAK:
            phonemes += {"AH": "ə", "ER": "əɹ"}.get(sound, _ARPABET[sound])
        else:
            phonemes += {Stress.MAIN: MAIN, Stress.SECOND: SECOND, None: ""}[stress]
            phonemes += _ARPABET[sound]
    return phonemes
