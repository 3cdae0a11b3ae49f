"""The order of learning, and the three levels: step (short vowels), skill (short e), pattern (e).

A code names a thing at any level, since no two levels share one. A new feature is a row of STEPS.
"""

from dataclasses import dataclass

from words.skills import SKILL_OF_PATTERN, SKILLS, Feature, pattern_title


@dataclass(frozen=True)
class Step:
    code: str
    title: str
    feature: Feature  # its name in `words explain` and `assess`
    rank: int | None  # in the order of learning; None for a strand that is learned alongside


STEPS = {
    step.code: step
    for step in (
        Step("initial-consonant", "Beginning consonants", Feature.INITIAL_CONSONANT, 0),
        Step("final-consonant", "Ending consonants", Feature.FINAL_CONSONANT, 0),
        Step("short-vowel", "Short vowels", Feature.SHORT_VOWEL, 1),
        Step("digraph", "Digraphs", Feature.DIGRAPH, 2),
        Step("blend", "Blends", Feature.BLEND, 3),
        Step("long-vowel", "Long vowels", Feature.LONG_VOWEL, 4),
        Step("other-vowel", "Other vowels", Feature.OTHER_VOWEL, 5),
        Step("harder-consonant", "Harder consonants", Feature.DIGRAPH, 5),
        Step("inflection", "Endings", Feature.INFLECTION, 6),
        Step("syllable", "Syllables", Feature.SYLLABLE, 7),
        Step("affix", "Prefixes and suffixes", Feature.AFFIX, 7),
        Step("heart-word", "Heart words", Feature.HEART_WORD, None),
        Step("homophone", "Homophones", Feature.HOMOPHONE, None),
        Step("contraction", "Contractions", Feature.CONTRACTION, None),
    )
}

NG_AND_NK = "ng-nk"  # learned with blends, and often taught before any of them

# A skill belongs to the step of its feature, unless children learn it at another time:
# "crum" for crumb must not send a child back to sh and ch.
_LEARNED_WITH = {
    "am-an": "short-vowel",
    "ck-ff-ll-ss": "digraph",
    NG_AND_NK: "blend",
    "tch-dge": "harder-consonant",
    "soft-c-g": "harder-consonant",
    "silent-letters": "harder-consonant",
    "se-ve-ze": "harder-consonant",
}
# A strand holds nothing back, but a child is ready for it, or for its skill, only at some rank.
_BEGINS_AT = {"heart-word": 2, "homophone": 4, "contraction": 4, "harder-heart-words": 7}

STEP_OF_SKILL = {code: _LEARNED_WITH.get(code, each.feature.value) for code, each in SKILLS.items()}
PARENT = STEP_OF_SKILL | SKILL_OF_PATTERN
_IN_TEACHING_ORDER = sorted(PARENT, key=_LEARNED_WITH.__contains__)  # l-blends before ng and nk
PARTS = {
    code: tuple(part for part in _IN_TEACHING_ORDER if PARENT[part] == code)
    for code in (*STEPS, *PARENT)
}

# The rows of the Blend report, by family. Of ng and nk, only nk is two sounds.
BLEND_FAMILIES = {
    **{code: skill.patterns for code, skill in SKILLS.items() if skill.feature is Feature.BLEND},
    NG_AND_NK: ("-nk",),
}
BLENDS = tuple(blend for family in BLEND_FAMILIES.values() for blend in family)


def step_of(code: str) -> Step:
    return STEPS[code] if code in STEPS else step_of(PARENT[code])


def rank_of(code: str) -> int:
    """Return where a step, skill or pattern comes in the order of learning, or a strand begins."""
    if code in _BEGINS_AT:
        return _BEGINS_AT[code]
    return STEPS[code].rank or 0 if code in STEPS else rank_of(PARENT[code])


def is_strand(code: str) -> bool:
    """Say whether a step, skill or pattern is learned alongside the order, as heart words are."""
    return step_of(code).rank is None


def title_of(code: str) -> str:
    """Return the name that a teacher reads: "Blends", "R-blends", "dr" or "-mp"."""
    named = STEPS.get(code) or SKILLS.get(code)
    return named.title if named else pattern_title(code)
