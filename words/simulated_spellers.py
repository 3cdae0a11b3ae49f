"""Made-up children who write words, for the demo and for measuring the reports.

They know nothing of how reports judge: each has a chance of getting each pattern right, and gives
only the letters written. Their errors are our guess at children's, and not fitted to real ones.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from string import ascii_lowercase

from words.features.homophones import homophones_of, shows_a_choice
from words.features.patterns import targets_of
from words.features.targets import Target
from words.skills import SKILL_OF_PATTERN, SKILLS, Feature

# What children learn, in order. A stage is named by its feature.
STAGES = (
    "initial-consonant",
    "final-consonant",
    "short-vowel",
    "digraph",
    "blend",
    "long-vowel",
    "other-vowel",
    "inflection",
)
PERFECT = len(STAGES)  # as a level: past the last stage
# A child who has every stage has these too. `lacking` takes one away.
LATER_STAGES = ("syllable", "affix", "homophone", "contraction")
HEART_WORDS = "heart-word"  # known about as well as long vowels
_STAGE_OF_SKILL = {
    **{code: skill.feature.value for code, skill in SKILLS.items()},
    "am-an": "short-vowel",
    "ck-ff-ll-ss": "digraph",
    "ng-nk": "blend",
    **dict.fromkeys(("tch-dge", "soft-c-g", "silent-letters", "se-ve-ze"), "other-vowel"),
}

# The letters meant, then what children write for them. A dot leaves them out.
_ERRORS_TEXT = """
b p, c k s, d t, f v, g k j, h ., j g, k c g, l w, m n, n m, p b, r w, s c z, t d, v f, w y, x ks s,
y u w, z s, a e u, e a i, i e, o u i, u o a, sh s h ch, ch h c j sh, th t f d, wh w y, ph f, ck k c,
ff f, ll l, ss s, zz z, ng n g, nk k ngk, dr jr j d gr, tr chr ch t hr, qu kw q k, ai a ay, ay a ae,
ee e ea, ea e ee, ey e y, ie i y, igh i ie, oa o ow, oe o ow, ow o ou, ue oo u, ui oo u, ar r or,
er r ur, ir r er ur, or r ar, ur r er ir, air er ar, are er air, ear er eer, eer er ear, oar or,
ore or, oi oy oe, oy oi oe, ou ow o, oo u ew, aw o au, au o aw, ew oo u, tch ch, dge j ge, kn n,
wr r, gn n, mb m, ed d t id, ing in ig eng, es s is, est ist, le l ul el, ly le ley, ful full fl,
less les, ness nes, ment mint, un on, re ri, dis des, mis miss, pre pri, tion shun shin, sion shun,
cian shun, ture cher, sure zher, ous us is, able uble, ible able, ive iv, ic ick ik, se s z, ve v
"""
_ERRORS = {meant: wrong for meant, *wrong in map(str.split, _ERRORS_TEXT.split(","))}
_BY_EAR = {"said": "sed", "friend": "frend", "again": "agen", "was": "wuz", "they": "thay"}
_KEY_ROWS = ("asdfghjkl", "qwertyuiop", "zxcvbnm", ascii_lowercase)


class Kind(StrEnum):
    STEADY = "steady"  # stays at their level all term, which is a stall unless it is PERFECT
    MASTERS = "masters"
    SLIPS = "slips"
    NO_VOWELS = "no-vowels"
    DROPS_L_AND_R = "drops-l-and-r"
    DR_AND_TR = "dr-and-tr"
    SWAPS_E_AND_I = "swaps-e-and-i"
    GAMES_ONLY = "games-only"  # drops the l of blends, and is never there for a check
    RANDOM_KEYS = "random-keys"
    STOPS_HALFWAY = "stops-halfway"


@dataclass(frozen=True)
class Shift:
    """From this week on, the child has another chance at a stage."""

    stage: str
    week: int
    chance: float


@dataclass(frozen=True)
class Speller:
    kind: Kind
    chances: Mapping[str, float]  # of being right, by stage, skill or pattern; the narrowest holds
    shift: Shift | None = None
    omits: float = 0.3  # how often an error leaves letters out, where it could put others
    typos: float = 0.03  # in a word, when fresh
    fatigue: float = 0.0  # how much likelier a typo is with each word of a sitting
    reverses: float = 0.0  # b and d
    absences: float = 0.0
    weak: frozenset[str] = field(default_factory=frozenset)  # the skills or patterns planted

    def chance(self, pattern: str, week: int = 0) -> float:
        skill = SKILL_OF_PATTERN[pattern]
        stage = _STAGE_OF_SKILL[skill]
        if self.shift and self.shift.stage == stage and week >= self.shift.week:
            return self.shift.chance
        return self.chances.get(pattern, self.chances.get(skill, self.chances.get(stage, 1)))

    def is_present(self, rng: Random, *, for_check: bool) -> bool:
        return rng.random() >= self.absences and not (for_check and self.kind is Kind.GAMES_ONLY)

    def answers(self, words: Sequence[str], week: int, rng: Random) -> list[str]:
        """Return what the child writes in one check. A word left unanswered is ""."""
        answered = len(words) // 2 if self.kind is Kind.STOPS_HALFWAY else len(words)
        form = rng.lognormvariate(0, 0.25)  # good days and bad
        return [
            self.write(word, week, rng, tired=at, form=form) if at < answered else ""
            for at, word in enumerate(words)
        ]

    def write(self, word: str, week: int, rng: Random, *, tired: int = 0, form: float = 1) -> str:
        """Return the child's spelling, after `tired` earlier words. It may be any word at all."""
        if self.kind is Kind.RANDOM_KEYS:
            return "".join(rng.choices(rng.choice(_KEY_ROWS), k=rng.randint(2, 7)))
        if shows_a_choice(word) and rng.random() > self.chance("sound-alike", week):
            return rng.choice(homophones_of(word))
        letters = list(word)
        for target in targets_of(word):
            chance = self.chance(target.pattern, week)
            if rng.random() * (chance + form * (1 - chance)) >= chance:
                self._spoil(letters, word, target, rng)
        written = "".join(letters) or word[0]
        if rng.random() < self.reverses:
            written = written.translate(str.maketrans("bd", "db"))
        if rng.random() < form * self.typos * (1 + self.fatigue * tired):
            written = _mistyped(written, rng)
        return written

    def _spoil(self, letters: list[str], word: str, target: Target, rng: Random) -> None:
        if target.feature is Feature.HEART_WORD and word in _BY_EAR:
            letters[:] = [_BY_EAR[word], *[""] * (len(word) - 1)]
            return
        first, *rest = target.span
        wrong = self._error("".join(word[at] for at in target.span), target, rng)
        letters[first] = wrong
        for at in rest:
            letters[at] = ""

    def _error(self, meant: str, target: Target, rng: Random) -> str:
        """Return what is written in place of a pattern's letters."""
        pattern, omits = target.pattern, rng.random() < self.omits
        stage = _STAGE_OF_SKILL[SKILL_OF_PATTERN[pattern]]
        if stage == "contraction":
            return meant.replace("'", "")
        if pattern in ("double-consonant", "single-consonant"):
            return meant[1:] or meant * 2
        if stage == HEART_WORDS or (stage == "syllable" and pattern != "-le"):  # by ear
            return ("i" if meant[0] == "u" else "u") if meant[0] in "aeiouy" else meant[1:]
        if stage.endswith("vowel") and meant[0] in "aeiouy":
            if omits and self.chances["short-vowel"] < 0.6:
                return "r" if "r" in meant else ""
            if self.kind is Kind.SWAPS_E_AND_I and pattern in ("e", "i"):
                return "i" if pattern == "e" else "e"
        if "_" in pattern:  # the letter's name alone, or the wrong long pattern
            return rng.choice([meant[0]] * 2 + [_TEAM_FOR[meant[0]]]) if meant[1:] else meant * 2
        if stage == "long-vowel" and len(meant) == 1:
            return rng.choice("ei") if meant == "y" else _TEAM_FOR[meant]
        if pattern in _CHANGE_FORGOTTEN:
            return _CHANGE_FORGOTTEN[pattern].format(meant[0])
        if stage == "blend" and (meant not in _ERRORS or self._drops_letters):
            inner = 0 if re.match(r"-[lmn]", pattern) else 1  # the l of flag, the m of jump
            if not self._drops_letters and rng.random() < 0.15:
                return meant[0] + "u" + meant[1:]
            return meant[:inner] + meant[inner + 1 :]
        if omits and (stage == "final-consonant" or stage == "initial-consonant"):
            return ""
        return rng.choice(_ERRORS.get(meant) or [meant[1:]]).strip(".")

    @property
    def _drops_letters(self) -> bool:
        return self.kind in (Kind.DROPS_L_AND_R, Kind.GAMES_ONLY)


_TEAM_FOR = {"a": "ai", "e": "ee", "i": "ie", "o": "oa", "u": "oo"}
_CHANGE_FORGOTTEN = {"doubling": "{}", "y-to-i": "y", "e-drop": "e{}"}
_PLANTED = {
    Kind.DROPS_L_AND_R: ("l-blends", "r-blends"),
    Kind.DR_AND_TR: ("dr-", "tr-"),
    Kind.SWAPS_E_AND_I: ("short-e", "short-i"),
    Kind.GAMES_ONLY: ("l-blends",),
}


def _mistyped(word: str, rng: Random) -> str:
    at, letter = rng.randrange(len(word)), rng.choice(ascii_lowercase)
    before, here, after = word[:at], word[at], word[at + 1 :]
    swapped = before + after[:1] + here + after[1:]
    typed = [before + after, before + letter + after, before + here + letter + after, swapped]
    return rng.choice(typed) or word


def stage_of(skill: str) -> str:
    return _STAGE_OF_SKILL[skill]


def make_speller(kind: Kind, rng: Random, level: int | None = None) -> Speller:
    """Return a child of that kind. `level` is the index in STAGES of the first that they lack."""
    if level is None:
        level = rng.choice(_levels_of(kind))
    chances = {}
    for at, stage in enumerate(STAGES):
        if at < level or (at > level > 1 and rng.random() < 0.15):  # some are ahead in one thing
            chances[stage] = rng.uniform(0.93, 1)
        else:
            chances[stage] = rng.uniform(0.15, 0.55) if at == level else rng.uniform(0, 0.45)
    chances[HEART_WORDS] = chances["long-vowel"]
    chances |= dict.fromkeys(LATER_STAGES, chances[STAGES[-1]])
    for skill, stage in _STAGE_OF_SKILL.items():
        spread = 0.02 if chances[stage] > 0.9 else 0.12
        chances[skill] = min(max(chances[stage] + rng.uniform(-spread, spread), 0), 1)
    planted = _PLANTED.get(kind, ())
    chances.update(dict.fromkeys(planted, rng.uniform(0.1, 0.4)))
    speller = Speller(
        kind=kind,
        chances=chances,
        shift=_shift(kind, level, rng),
        omits=rng.uniform(0.1, 0.8),
        typos=rng.uniform(0.01, 0.07),
        fatigue=rng.uniform(0, 0.08),
        reverses=rng.choice([0, 0, 0, 0.3]) if level <= STAGES.index("blend") else 0,
        absences=rng.choice([0.02, 0.05, 0.2]),
        weak=frozenset(planted),
    )
    if kind is Kind.NO_VOWELS:
        vowels = [code for code in chances if _STAGE_OF_SKILL.get(code, code).endswith("vowel")]
        return replace(speller, chances=chances | dict.fromkeys(vowels, 0.03), omits=0.95)
    return speller


def lacking(speller: Speller, stage: str, chance: float) -> Speller:
    """Return the child with another chance at one stage, such as heart words or syllables."""
    codes = [stage, *(code for code, its in _STAGE_OF_SKILL.items() if its == stage)]
    return replace(speller, chances={**speller.chances, **dict.fromkeys(codes, chance)})


def _levels_of(kind: Kind) -> range:
    vowels, blends = STAGES.index("short-vowel"), STAGES.index("blend")
    if kind is Kind.NO_VOWELS:
        return range(vowels, vowels + 1)
    if kind in _PLANTED or kind is Kind.SLIPS:
        return range(blends + 1, PERFECT + 1)
    return range(1, PERFECT) if kind is Kind.MASTERS else range(PERFECT + 1)


def _shift(kind: Kind, level: int, rng: Random) -> Shift | None:
    week = rng.randint(5, 9)
    if kind is Kind.MASTERS:
        return Shift(STAGES[level], week, rng.uniform(0.9, 0.99))
    if kind is Kind.SLIPS:
        return Shift(rng.choice(STAGES[2:level]), week, rng.uniform(0.2, 0.5))
    return None


def make_class(rng: Random) -> list[Speller]:
    """Return 24 children: every kind, and every level from no vowels to perfect."""
    steady = [make_speller(Kind.STEADY, rng, level) for level in range(1, PERFECT + 1)]
    others = [*[Kind.MASTERS] * 4, *[Kind.SLIPS] * 2, Kind.DR_AND_TR]
    kinds = [kind for kind in Kind if kind is not Kind.STEADY] + others
    return steady + [make_speller(kind, rng) for kind in kinds]
