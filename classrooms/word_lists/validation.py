"""What a spelling list may hold, whether it was pasted, uploaded or typed into its table."""

import re
import unicodedata

from words import entries
from words.dictation import sounds_like_another
from words.lexicon import Lexicon, standard_lexicon
from words.lists import sentence_for

MAX_ENTRIES = 60
MAX_SENTENCE_LENGTH = 200
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


def visible(text: str) -> str:
    """Return text without control or zero-width characters, but for tabs and line feeds."""
    unseen = {c for c in set(text) if unicodedata.category(c) in ("Cc", "Cf", "Cs")} - {"\t", "\n"}
    return text.translate(dict.fromkeys(map(ord, unseen)))


def has_rude_word(text: str) -> bool:
    """Say whether text has a word that is never shown to any class."""
    words = {word[: 2 * entries.MAX_LENGTH] for word in _WORD.findall(entries.key_of(text))}
    return any(entries.is_blocked(word, standard_lexicon()) for word in words)


def uses(sentence: str, entry: str) -> bool:
    """Say whether the entry is in the sentence, perhaps with an ending: "baking" uses bake."""
    word = entries.key_of(entry)
    forms = [re.escape(word)]
    if len(word) > 2:
        stem = word[:-1] if word[-1] in "ey" else word + word[-1]
        forms += [f"{forms[0]}(?:s|es|ed|ing|'s)", f"{re.escape(stem)}(?:i?e[sd]|ing)"]
    return bool(re.search(rf"(?<!\w)(?:{'|'.join(forms)})(?!'?\w)", entries.key_of(sentence)))


def entry_problem(text: str, lexicon: Lexicon) -> str:
    """Say why a list cannot hold this tidy entry, or return "" if it can."""
    if not text:
        return "Type the word that this sentence is for."
    if len(text) > entries.MAX_LENGTH or text.count(" ") >= entries.MAX_WORDS:
        return f"Use at most {entries.MAX_LENGTH} letters and {entries.MAX_WORDS} words in a row."
    if has_rude_word(text):
        return "Wordpods never shows this word to children."
    if entries.is_blocked(text, lexicon):
        return "This word is refused in this classroom. You can undo that on the Words page."
    if not entries.is_entry(text):
        return "Children have only the letters a to z, apostrophes, hyphens and spaces."
    return ""


def sentence_problem(sentence: str) -> str:
    if len(sentence) > MAX_SENTENCE_LENGTH:
        return f"Shorten the sentence to {MAX_SENTENCE_LENGTH} characters. It has {len(sentence)}."
    if has_rude_word(sentence):
        return "The sentence has a word that Wordpods never shows to children."
    return ""


def caution_for(text: str, sentence: str, lexicon: Lexicon) -> str:
    """Say what may be a slip in an entry that a list can hold."""
    if not entries.is_known(text, lexicon):
        return "Not in our dictionary, so check the spelling."
    if not (sentence or sentence_for(text)) and sounds_like_another(text):
        return "This sounds like another word. Add a sentence, so that children know which."
    return "The sentence does not use this word." if sentence and not uses(sentence, text) else ""
