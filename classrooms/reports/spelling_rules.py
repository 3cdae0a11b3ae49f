"""One sentence for a teacher on each step and skill: the rule that a child has to learn."""

from collections.abc import Sequence

from classrooms.reports.learner.steps import PARENT

_FIRST_SOUND = "Say the word slowly, and write a letter for the first sound that you hear."
_LAST_SOUND = "Say the word to its very end, and write a letter for the last sound."
_DR_AND_TR = "Before r, d sounds like j and t like ch, but we always write dr and tr: dress, trip."
_BY_HEART = "Sound out what you can, and learn the tricky part by heart: the ai of said."
_HOMOPHONES = "Some words sound alike, so the meaning picks the spelling: over there, their hats."
_CONTRACTIONS = "An apostrophe stands where letters are left out: did not, didn't."

RULES = {
    # Steps
    "initial-consonant": _FIRST_SOUND,
    "final-consonant": _LAST_SOUND,
    "short-vowel": "Every word has a vowel: stretch the word, and write its middle sound.",
    "digraph": "Some single sounds take two letters, like the sh in ship and the ck in duck.",
    "blend": "In a blend you hear each consonant, so each gets its letter: flag, stop, jump.",
    "long-vowel": "A vowel that says its name usually needs a silent e or a partner: cake, rain.",
    "other-vowel": "Some vowels are neither short nor long, and have spellings of their own: "
    "car, coin, moon.",
    "harder-consonant": "Some consonant sounds are spelled with letters that you cannot hear or "
    "would not expect: catch, knee, face.",
    "inflection": "An ending keeps its spelling however it sounds: jumped, played, wanted.",
    "syllable": "Say a long word by syllables, each with its vowel, and remember that a short "
    "vowel often needs two consonants after it: rab-bit.",
    "affix": "Find the base word, then add a part that is always spelled alike: un-, -ful.",
    "heart-word": _BY_HEART,
    "homophone": _HOMOPHONES,
    "contraction": _CONTRACTIONS,
    # Skills
    "initial-consonants": _FIRST_SOUND,
    "final-consonants": _LAST_SOUND,
    "short-a": "The sound that starts apple is spelled a: cat, map, bag.",
    "short-i": "The sound that starts itch is spelled i, and the mouth is nearly shut: pig, sit.",
    "short-o": "The sound that starts octopus is spelled o, and the mouth is wide open: hot, mop.",
    "short-u": "The sound that starts up is spelled u: sun, bug, cup.",
    "short-e": "The sound that starts edge is spelled e, and the chin drops more than for i: bed.",
    "digraphs": "In sh, ch, th and wh, two letters stand for one sound: ship, chin, bath.",
    "ck-ff-ll-ss": "Right after a short vowel, a short word usually ends in ck, ff, ll or ss: "
    "duck, bell, miss.",
    "am-an": "Before m and n, short a sounds different but is still spelled a: jam, fan.",
    "ng-nk": "The hum that ends ring is spelled ng, and with a k after it, nk: pink.",
    "l-blends": "The l after the first sound is easy to miss, and needs its letter: flag, clap.",
    "r-blends": "The r after the first sound is easy to miss, and needs its letter: frog, crab.",
    "s-blends": "After the s comes a second sound, and each needs its letter: stop, swim.",
    "final-blends": "Two sounds end the word, and the first of them is easy to miss: jump, nest.",
    "inflections": "An ending keeps its spelling however it sounds: jumped, played, wanted.",
    "silent-e": "A silent e at the end makes the vowel say its name: cap, cape.",
    "open-vowels": "A vowel that ends a syllable says its name, and a last y says i or e: "
    "go, my, baby.",
    "vowel-teams": "Two letters can spell one long vowel: ai, ee and oa inside a word, "
    "and ay at its end.",
    "other-blends": "Each sound at the start gets a letter, and q always brings a u: "
    "twin, splash, quit.",
    "r-controlled": "An r changes the vowel before it, and the vowel is still written: "
    "car, bird, fork.",
    "diphthongs": "Write oi and ou inside a word, and oy and ow at its end: coin, boy, out, cow.",
    "other-vowels": "The oo spells two sounds (moon, book), and aw and ew often end a word: "
    "saw, new.",
    "tch-dge": "Right after a short vowel, ch is usually spelled tch, and j is dge: catch, badge.",
    "soft-c-g": "Before e, i or y, c says s and g often says j: face, cage.",
    "silent-letters": "In kn, wr and mb, one letter is written but not said: knee, wrap, lamb.",
    "ending-changes": "Before an ending, double the consonant, drop the e, or change y to i: "
    "hopping, making, cried.",
    "heart-words": _BY_HEART,
    "se-ve-ze": "A last v, and often a last s or z, takes a silent e: twelve, horse, freeze.",
    "vowel-families": "Some neighbors change a vowel, so learn them together: all, old, ind, wa, "
    "wor, and the ea of head.",
    "contractions": _CONTRACTIONS,
    "homophones": _HOMOPHONES,
    "syllable-sounds": "Say each syllable alone, and write all of its sounds: bas-ket, chil-dren.",
    "double-consonants": "After a short vowel, the middle consonant is usually doubled (rabbit), "
    "but some words keep one (lemon).",
    "consonant-le": "A last syllable that sounds like ul is most often spelled le: table, little.",
    "prefixes": "A prefix joins a base word, and neither changes: unlock, refill, misspell.",
    "suffixes": "Write the base word, then its suffix, and give -ful one l: slowly, helpful.",
    "harder-heart-words": "Find the part that is not spelled as it sounds, and learn it by heart: "
    "the s of island.",
    "weak-vowels": "Any vowel may sound like uh without stress, so say the word as it is spelled: "
    "pen-CIL, doc-TOR.",
    "longer-suffixes": "Shun is spelled -tion or -sion, cher is -ture, and us is -ous: station, "
    "picture, famous.",
}


def rule_for(codes: Sequence[str]) -> str:
    """Return the rule of a step, of a skill, or of some patterns of one skill."""
    if set(codes) <= {"dr-", "tr-"}:
        return _DR_AND_TR
    return RULES.get(codes[0]) or RULES.get(PARENT.get(codes[0], ""), "")
