"""What a speller learns, grouped and ordered as it is taught. Skill codes are stored for good."""

import re
from dataclasses import dataclass
from enum import StrEnum


class Feature(StrEnum):
    INITIAL_CONSONANT = "initial-consonant"
    FINAL_CONSONANT = "final-consonant"
    SHORT_VOWEL = "short-vowel"
    DIGRAPH = "digraph"
    BLEND = "blend"
    LONG_VOWEL = "long-vowel"
    OTHER_VOWEL = "other-vowel"
    INFLECTION = "inflection"
    SYLLABLE = "syllable"
    AFFIX = "affix"
    HEART_WORD = "heart-word"
    HOMOPHONE = "homophone"
    CONTRACTION = "contraction"


@dataclass(frozen=True)
class Skill:
    code: str
    title: str
    feature: Feature  # where it is listed; a mark names its own, since -ng is a digraph and -nk not
    patterns: tuple[str, ...]
    examples: tuple[str, ...]
    grade: int  # in which it is usually first taught; 0 is kindergarten
    standards: tuple[str, ...]  # keys of STANDARDS: spelling, then decoding


# The Common Core's codes, in our own words.
STANDARDS = {
    "L.K.2.c": "Writes a letter for most consonant and short vowel sounds.",
    "L.1.2.d": "Spells words that follow common patterns, and common irregular words.",
    "L.2.2.d": "Carries a learned spelling pattern over to new words.",
    "L.3.2.e": "Spells common and studied words, and adds endings to base words.",
    "L.2.2.c": "Writes the apostrophe in a contraction.",
    "L.4.1.g": "Tells apart words that are often confused, such as there and their.",
    "L.4.2.d": "Spells fourth-grade words.",
    "RF.K.3": "Reads words with kindergarten phonics.",
    "RF.1.3": "Reads words with first-grade phonics.",
    "RF.2.3": "Reads words with second-grade phonics.",
    "RF.3.3": "Reads words with third-grade phonics.",
    "RF.4.3": "Reads words with fourth-grade phonics.",
}
_STANDARDS_BY_GRADE = (
    ("L.K.2.c", "L.1.2.d", "RF.K.3", "RF.1.3"),
    ("L.1.2.d", "RF.1.3"),
    ("L.2.2.d", "RF.2.3"),
    ("L.3.2.e", "RF.3.3"),
    ("L.4.2.d", "RF.4.3"),
)
_OWN_STANDARDS = {"contractions": ("L.2.2.c",), "homophones": ("L.4.1.g",)}

# Grade, code, title, feature, examples; then the patterns. No pattern belongs to two skills.
_SEQUENCE = """
0 | initial-consonants | Beginning consonants | initial-consonant | mop sun top
    b- c- d- f- g- h- j- k- l- m- n- p- r- s- t- v- w- y- z-
0 | final-consonants | Ending consonants | final-consonant | cat bed cup
    -b -d -f -g -k -l -m -n -p -s -t -v -x -z
0 | short-a | Short a | short-vowel | cat map bag
    a
0 | short-i | Short i | short-vowel | pig sit lip
    i
0 | short-o | Short o | short-vowel | hot mop box
    o
0 | short-u | Short u | short-vowel | sun bug cup
    u
0 | short-e | Short e | short-vowel | bed net leg
    e
1 | digraphs | Digraphs (sh, ch, th, wh) | digraph | ship chin bath
    sh ch th wh ph
1 | ck-ff-ll-ss | Endings ck, ff, ll, ss | final-consonant | duck bell miss
    -ck -ff -ll -ss -zz
1 | am-an | The sounds am and an | other-vowel | jam fan hand
    -am -an
1 | ng-nk | Endings ng and nk | digraph | ring song pink
    -ng -nk
1 | l-blends | L-blends | blend | flag clap slip
    bl- cl- fl- gl- pl- sl-
1 | r-blends | R-blends | blend | frog crab drum
    br- cr- dr- fr- gr- pr- tr-
1 | s-blends | S-blends | blend | stop swim snap
    sc- sk- sm- sn- sp- st- sw-
1 | final-blends | Final blends | blend | jump nest milk
    -ct -ft -ld -lf -lk -lm -lp -lt -mp -nd -nt -pt -sk -sp -st -xt
1 | inflections | Endings -s, -es, -ed, -ing | inflection | cats jumped fishing
    -s/-es -ed -ing -er/-est
1 | silent-e | Silent e | long-vowel | cake bike home
    a_e e_e i_e o_e u_e
1 | open-vowels | Open syllables and final y | long-vowel | go my baby
    a- i- o- u- -e -i -o -y
1 | vowel-teams | Long vowel teams | long-vowel | rain feet boat
    ai ay ee ea ey ie igh oa oe -ow ue ui
1 | heart-words | Common heart words | heart-word | said was friend
    tricky-part
2 | other-blends | Other and three-letter blends | blend | twin quit splash
    dw- tw- qu- scr- shr- spl- spr- squ- str- thr-
2 | r-controlled | R-controlled vowels | other-vowel | car bird fork
    ar er ir or ur air are ear eer oar ore
2 | diphthongs | Diphthongs (oi, oy, ou, ow) | other-vowel | coin out cow
    oi oy ou ow
2 | other-vowels | Other vowels (oo, aw, au, ew) | other-vowel | moon book saw
    oo aw au ew
2 | tch-dge | Endings tch and dge | digraph | catch itch badge
    -tch -dge
2 | soft-c-g | Soft c and g | final-consonant | face cage gem
    soft-c soft-g
2 | silent-letters | Silent letters (kn, wr, mb) | digraph | knee wrap lamb
    kn- wr- gn -mb
2 | se-ve-ze | Endings se, ve and ze | final-consonant | horse twelve freeze
    -se -ve -ze
2 | vowel-families | Vowels in all, old, kind, head | other-vowel | ball cold head
    a-as-in-all o-as-in-old i-as-in-kind ea-as-in-head a-as-in-wash or-as-in-worm
2 | contractions | Contractions | contraction | didn't I'm we'll
    n't 's 'll 're 've 'm 'd
2 | homophones | Homophones | homophone | their two write
    sound-alike
3 | ending-changes | Changes before an ending | inflection | hopping making cried
    doubling e-drop y-to-i
3 | syllable-sounds | Sounds inside longer words | syllable | basket children fantastic
    middle-consonant stressed-vowel
3 | double-consonants | One consonant or two | syllable | rabbit dinner lemon
    double-consonant single-consonant
3 | consonant-le | Ending -le | syllable | table little candle
    -le
3 | prefixes | Prefixes (un-, re-, dis-) | affix | unlock refill dislike
    un- re- dis- mis- pre- non-
3 | suffixes | Suffixes (-ly, -ful, -less) | affix | slowly helpful kindness
    -ly -ful -less -ness -ment
3 | harder-heart-words | Harder heart words | heart-word | island machine tough
    rare-spelling
4 | weak-vowels | Weak vowels | syllable | pencil about doctor
    weak-vowel weak-vowel-with-r
4 | longer-suffixes | Suffixes (-tion, -ture, -ous) | affix | station picture famous
    -tion -sion -cian -ture -sure -ous -able -ible -ive -ic
"""


def _skill(heading: str, patterns: str) -> Skill:
    grade, code, title, feature, examples = heading.split(" | ")
    return Skill(
        code=code,
        title=title,
        feature=Feature(feature),
        patterns=tuple(patterns.split()),
        examples=tuple(examples.split()),
        grade=int(grade),
        standards=(*_OWN_STANDARDS.get(code, ()), *_STANDARDS_BY_GRADE[int(grade)]),
    )


_LINES = _SEQUENCE.strip().splitlines()
SKILLS: dict[str, Skill] = {skill.code: skill for skill in map(_skill, _LINES[::2], _LINES[1::2])}
SKILL_OF_PATTERN = {pattern: skill.code for skill in SKILLS.values() for pattern in skill.patterns}


def pattern_title(pattern: str) -> str:
    """Return a pattern as a teacher reads it: "dr", "-mp", "un-" or "weak vowel"."""
    if SKILL_OF_PATTERN.get(pattern) == "prefixes":
        return pattern
    return re.sub(r"(?<=\w)-(?=\w)", " ", pattern).removesuffix("-")


def skill_of_blend(blend: str) -> str:
    """Return the code of the skill that an Octopus card practices. A card may hold a digraph."""
    return SKILL_OF_PATTERN.get(f"{blend}-") or SKILL_OF_PATTERN.get(blend, "other-blends")
