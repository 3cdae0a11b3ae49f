"""Tells words from headings, spelling patterns and prose, by one piece of text alone."""

import re

from classrooms.word_lists.parser.phrases import usual_form
from words.lexicon import british_lexicon
from words.sounds import sounds_of


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


QUOTES = "\"'“”„‘’«»`"
BLANK = re.compile(r"_{2,}")
NOTHING = re.compile(r"(?i)\W*(?:n/a|tb[adc])\W*")
WEEKDAYS = word_set("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = word_set(
    """january february march april may june july august september october november december"""
)
# Each is a heading only if the list's layout sets it apart, since each is a spelling word too.
WORD_HEADINGS = word_set(
    """word words spelling spellings vocabulary vocab list challenge challenges bonus review
    extra extension core basic tricky sight oddball oddballs digraphs blends homophones
    contractions compounds plurals prefixes suffixes nouns verbs adjectives adverbs optional
    advanced"""
)
# What follows one of these, as in "Test: Friday", is not the list's words.
FORM_LABELS = word_set(
    """name date class teacher student school grade room subject topic theme title week unit
    lesson test quiz due score total signature signed homework activities activity directions
    instructions note notes reminder remember tip hint rule focus skill goal objective pattern
    patterns sound sounds letter letters phoneme phonemes grapheme graphemes phonics grammar
    story dictation sentence sentences example examples definition definitions meaning source
    synonym synonyms antonym antonyms"""
)
PARTS_OF_SPEECH = word_set("noun verb adjective adverb n v adj adv")
_FUNCTION_WORDS = word_set(
    """a an the to of or and in on at by for from with is are was were be will not that this
    these i you your we our he she it they my his her their who when something someone very"""
)
_SCHOOL_TALK = word_set(
    """please practice practise study child children students parents test tested quiz homework
    week week's words spelling spellings write learn learning due night sign return remember
    each sentence sentences times order alphabetical abc"""
)
_GRAPHEMES = word_set(
    """ai ay ee ea oa oe ou ow oi oy oo ie ei ey igh eigh ough augh ue ew ui au aw ar er ir ur
    ure ch sh th wh ph ck ng nk qu kn wr gn mb tch dge ing ed es est ly ful tion sion cian ous
    le bl cl fl gl pl sl br cr fr gr pr tr sc sk sm sn sp sw tw scr spl spr str thr squ ff ll
    ss zz cv vc cvc cvce cvcc ccvc cvvc vce vcv vccv"""
)
_TOKEN = re.compile(r"[^\W_]+(?:['’‐-][^\W_]+)*")
_WRITTEN_PATTERN = re.compile(
    r"/[^/\s]{1,5}/|[-–_][a-z]{1,5}|[a-z]{1,5}[-–]|[aeiouy][-_–]+(?:c-)?e|[āēīōūăĕĭŏŭ]", re.I
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ry|ch|il|st|er)|[eyt])?"
_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|(?-i:[A-Z]))\b"
_HEADING = re.compile(
    rf"""\b(?:words|spellings?|vocab(?:ulary)?|homework|dictation|phonics|elementary|academy)\b
    | \b(?:digraphs?|blends|vowels?|consonants?|(?:suf|pre)fix(?:es)?|syllables?|homophones)\b
    | \b(?:contractions|plurals|nouns|verbs|adjectives|patterns?|endings|controlled|frequency)\b
    | \b(?:sounds|letters|practi[cs]e|review|challenge|bonus)\b
    | \bword\ (?:list|wall|study|sort|bank|work|famil|of\ the)
    | \b(?:sight|heart|tricky|mystery)\ (?:word|list)\b
    | \b(?:extra|weekly)\ (?:credit|list|test)\b
    | \b(?:week|wk|unit|lesson|list|grade|module|sort|year|term|room|set|group|level|stage|phase
        |page|day|step|class|book|part|column|test|chapter|theme|block|cycle|autumn|spring|summer)
        (?:[\ .#:]+{_NUMBER}|\d)
    | \b(?:this|next|last)\ week | \bweek\ (?:of|beginning|commencing|ending)\b
    | \b(?:first|second|third|fourth|fifth|\d\w\w)\ grade\b | \w\ group$
    | \b(?:on|below|above)\ level
    | \b(?:short|long|silent|magic|soft|hard|bossy|final)[\ -]['"“‘]?(?:[aeiouycgrkw]|oo)\b
    | \b{_MONTH}\.?\ \d | \d(?:st|nd|rd|th)?(?:\ of)?[\ -]{_MONTH}\b | \d[/.-]\d+[/.-]\d | \d/\d
    | \blook\W.{{0,12}}\bcover\W.{{0,6}}\bwrite\b""",
    re.IGNORECASE | re.VERBOSE,
)
_LETTERHEAD = re.compile(
    r"""https?://|www\.|\w@\w|\w\.(?:com|org|net|edu)\b|©|^copyright\ \S|^```
    | ^(?:Dear|Hello|Hi)\ (?i:parent|famil|guardian|carer|all\b|every|.{1,40}[,!:]$)
    | ^(?:Thanks|(?:Many|With)\ thanks|Thank\ [Yy]ou|Sincerely|Love|From|Best|Warmly
        |(?:\w+\ )?(?i:regards|wishes))[,!.]$
    | \b(?:Mr|Mrs|Ms|Mx|Miss|Dr)\.?\ (?!Mr|Ms|Miss|Dr)[A-Z]\w""",
    re.VERBOSE,
)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def tokens(text: str) -> list[str]:
    """Return the words of a text as typed, without its numbers and punctuation."""
    return [token for token in _TOKEN.findall(text) if has_letters(token)]


def bare(text: str) -> str:
    """Return a word without the quotes, stars and punctuation around it."""
    found = [token for token in _TOKEN.finditer(text) if has_letters(token[0])]
    if not found:
        return ""
    start, end = found[0].start(), found[-1].end()
    is_possessive = text[end - 1 : end + 1].lower() in ("s'", "s’")
    return text[start : end + (is_possessive and not set(text[:start]) & {"'", "‘"})]


def is_single(text: str) -> bool:
    """Whether it is surely one entry: a word, or a phrase that we know."""
    return len(tokens(text)) == 1 or bool(usual_form(bare(text)))


def is_in_dictionary(word: str) -> bool:
    return word.lower() in british_lexicon().words


def is_name(word: str) -> bool:
    """Whether it is a name such as Texas: the dictionary lacks it, yet we know how it is said."""
    word = re.sub("['’]s$", "", word.lower())
    return len(word) > 2 and word.isalpha() and not is_in_dictionary(word) and bool(sounds_of(word))


def are_related(first: str, second: str) -> bool:
    """Whether two words are taught as a pair: sea and see, or baby and babies."""
    first, second = sorted((each.lower().replace("’", "'") for each in (first, second)), key=len)
    stem = first[: max(3, len(first) - 2)]
    sound_alike = not set(sounds_of(first)).isdisjoint(sounds_of(second))
    return sound_alike or second.startswith(stem) or (len(first) > 2 and second.endswith(first))


def is_pattern(text: str) -> bool:
    """Whether it names letters or sounds, and nothing else: "-at", "a_e", "/ai/ and /ee/"."""
    pieces = [piece for piece in _pieces(text) if piece.lower() not in ("and", "or", "vs", "&")]
    return bool(pieces) and all(map(_is_one_pattern, pieces))


def is_heading(text: str) -> bool:
    """Whether it is a title, a date, a line to fill in, a greeting or the like, in any list."""
    text = text.replace("’", "'").strip('"')
    words = [word.lower() for word in tokens(text)]
    if _LETTERHEAD.search(text):
        return True
    if BLANK.search(text) and not text.islower() and FORM_LABELS.intersection(words[:2]):
        return True
    if usual_form(bare(text)) or (len(words) < 2 and not re.search(r"\d|[-/]", text)):
        return False
    if text.islower() and len(words) > 3 and not is_instruction(text) and words[-1] != "words":
        return False  # a row, which may well hold "words" or "short a"
    written = [piece for piece in _pieces(text) if _WRITTEN_PATTERN.fullmatch(piece)]
    names_pattern = len(words) > 1 and (
        bool(written) or (words[0] in _GRAPHEMES and words[1] in ("sound", "family", "says", "as"))
    )
    are_headings = len(words) > 1 and not text.islower() and _are_all_headings(words)
    return names_pattern or are_headings or bool(_HEADING.search(text))


def may_be_entry(heading: str) -> bool:
    """Whether a heading could be an entry too, as "last week" could and "red words" could not."""
    is_plain = re.fullmatch("[a-z]{3,} [a-z]{3,}", heading)
    return bool(is_plain) and not re.search("words?|spellings|vowel|sounds", heading)


def is_instruction(text: str) -> bool:
    """Whether it talks of school work, as notes to parents do."""
    return sum(word.lower().replace("’", "'") in _SCHOOL_TALK for word in tokens(text)) >= 2


def has_function_word(text: str) -> bool:
    return any(word.lower() in _FUNCTION_WORDS for word in tokens(text))


def is_function_word(word: str) -> bool:
    return word.lower() in _FUNCTION_WORDS


def is_capitalized(text: str) -> bool:
    return bare(text)[:1].isupper()


def is_ended(text: str) -> bool:
    return text.rstrip(f"{QUOTES})* ").endswith((".", "!", "?"))


def is_prose(text: str) -> bool:
    """Whether it is running text in any list. A row of words may have a capital or a period."""
    count = len(tokens(text))
    if count < 2 or is_single(text):
        return False
    if is_ended(text) and is_capitalized(text):
        return True
    return has_function_word(text) and (is_instruction(text) or (is_ended(text) and count > 4))


def _pieces(text: str) -> list[str]:
    pieces = (piece.strip(f"{QUOTES}().:*") for piece in re.split(r"[\s,;]+", text))
    return [piece for piece in pieces if has_letters(piece)]


def _is_one_pattern(piece: str) -> bool:
    parts = piece.lower().split("/")
    return bool(_WRITTEN_PATTERN.fullmatch(piece)) or all(
        part in _GRAPHEMES or _WRITTEN_PATTERN.fullmatch(part) for part in parts
    )


def _are_all_headings(words: list[str]) -> bool:
    return len(words) < 5 and all(word in WORD_HEADINGS or word in FORM_LABELS for word in words)
