"""The three parallel lists of a placement, and when it stops.

They are fixed, so that scores compare from year to year. Each goes from short vowels to endings,
and later words try the earlier steps again. docs/measurements.md has the method and figures.
"""

from words.lists import CheckWord, sentence_for

MOST_MISSES = 8  # by then a child is clearly past their level

FORMS = {
    "fall": """
        cup fog jet kit lab pep bell puff thin dunk glass quack fly shy play snow green book
        star found shout hiding waving clapped lunches
    """,
    "winter": """
        jog let map mud six chat pass that land chest dress spill stick cry mule spray train
        claw town storm tiger helped taking wishes smiling
    """,
    "spring": """
        cat get gum him pop tip bath miss much ship black crash scuff glue line fruit queen stew
        brown paper spoon hoping landed making swimming
    """,
}
_FORM_OF_MONTH = {
    **dict.fromkeys((7, 8, 9, 10, 11), "fall"),
    **dict.fromkeys((12, 1, 2), "winter"),
    **dict.fromkeys((3, 4, 5, 6), "spring"),
}


def placement_words(form: str = "fall") -> list[CheckWord]:
    """Return a form's 25 words, from easy to hard."""
    return [CheckWord(word, sentence_for(word)) for word in FORMS[form].split()]


def form_for(month: int) -> str:
    return _FORM_OF_MONTH[month]
