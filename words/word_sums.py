"""The parts that a word is made of, written as a sum: hop + ing, un + lock, did + not."""

from words.entries import key_of
from words.features.affixes import as_prefixed, as_suffixed
from words.features.bases import Base, as_inflected, compound_parts
from words.features.contractions import as_contraction
from words.sounds import sounds_of

# 'd is left out, since it stands for had or would.
_SHORT_FOR = {"n't": "not", "'s": "is", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am"}
_IRREGULAR = {
    "can't": ("can", "not"),
    "don't": ("do", "not"),
    "won't": ("will", "not"),
    "let's": ("let", "us"),
}


def parts_summed(entry: str) -> tuple[str, ...]:
    """Return the two parts of a word, each as it is spelled alone, or () if it has none."""
    word = key_of(entry)
    if contraction := as_contraction(word):
        second = _SHORT_FOR.get(contraction.ending.pattern) if contraction.ending else None
        return _IRREGULAR.get(word) or ((entry[: len(contraction.first)], second) if second else ())
    for sounds in sounds_of(word):
        if inflected := as_inflected(word, sounds):
            return inflected.base.word, inflected.ending
        if suffixed := as_suffixed(word, sounds):
            return suffixed.base.word, suffixed.affix
        if prefixed := as_prefixed(word, sounds):
            return prefixed.affix, prefixed.base.word
        if len(parts := compound_parts(Base(word, sounds))) > 1:
            return tuple(part.word for part in parts)
    return ()
