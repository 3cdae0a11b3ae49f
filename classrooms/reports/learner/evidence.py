"""What an attempt is evidence of, if anything."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from msgspec import Struct

from classrooms.reports.learner.judgments import Strand
from classrooms.reports.learner.steps import PARENT
from words.features import Mark, Note, explain
from words.features.masking import is_masked, letters_to_mark
from words.interning import interned
from words.skills import SKILL_OF_PATTERN, Feature, skill_of_blend

# The values of Attempt's choices.
SPELLING, DICTATION = "spelling", "dictation"
BUILDING, QUESTION = "blend-building", "blend-question"
RIGHT, WRONG, PASSED_OVER, UNANSWERED = "right", "wrong", "passed-over", "unanswered"
SAID = frozenset({"known", "confirmed", "corrected"})
FIRST_SOUND = 3  # of Attempt.support: all but the first sound was given

# With room for all the spellings of a class's year, since each report goes through them again.
_analysis = lru_cache(maxsize=32768)(explain)


class Row(Struct, gc=False):
    """An attempt, light enough to read by the hundred thousand."""

    day: date  # in the school's time zone
    laid: tuple[int, ...]
    pk: int
    student_id: int
    task: str
    outcome: str
    written: str
    intended: str
    intent: str
    blend: str
    finished: bool
    first_try: bool
    aided: bool
    rare: bool
    struck: bool
    session_struck: bool
    session_id: int
    placement: bool = False
    follow_up: bool = False
    practice: bool = False
    vouched: bool = False
    bonus: bool = False
    support: int = 0  # above 0, the word was built from tiles in sound boxes

    @property
    def strand(self) -> Strand:
        return Strand.BUILDING if self.is_building else Strand.SPELLING

    @property
    def is_building(self) -> bool:
        return self.task in (BUILDING, QUESTION)

    @property
    def is_lucky(self) -> bool:
        """A rare word that the child hit upon. Dictated, "wen" for when is a plain miss."""
        return self.rare and self.outcome == RIGHT and self.task != DICTATION

    @property
    def is_first_sound(self) -> bool:
        """The child picked only how the word starts, although `written` is all of it."""
        return self.support == FIRST_SOUND

    @property
    def is_masked(self) -> bool:
        """A dictated word was misspelled as a rude one, so `written` holds no letters."""
        return is_masked(self.written)

    @property
    def left_out(self) -> str:
        """Why it counts for nothing, for a teacher; "" if it counts."""
        if self.struck or self.session_struck:
            return "left out by a teacher" if self.struck else "its session is left out"
        if not self.written:
            return "not answered"
        if not self.finished:
            return "Done was not tapped" if self.task == DICTATION else "time ran out"
        if self.bonus and self.intended[: len(self.intended) // 2].startswith(self.written):
            return "a bonus word that was not finished"  # nobody saw whether the child tried
        if self.support:
            return "only the first sound" if self.is_first_sound else "with sound boxes"
        if self.aided:
            return "with help"
        if not self.first_try:
            return "not the first try"
        return "a rare word" if self.is_lucky else ""

    @property
    def meant(self) -> str:
        """The word meant; "" if it is unknown or only guessed."""
        if self.outcome == RIGHT:
            return self.written
        return self.intended if self.intent in SAID else ""


class Finding(Struct, frozen=True, gc=False):
    """One attempt at one step, skill or pattern. A word is never two, so one slip is one miss."""

    code: str
    right: bool
    part: str  # the skill of a step, or the pattern of a skill: the first missed, else the first


def dictated(written: str, intended: str, day: date, session_id: int) -> Row:
    """Return the row of a word that was read aloud and written once, unaided, or left blank."""
    return Row(
        day=day,
        laid=tuple(range(len(written))),
        pk=0,
        student_id=0,
        task=DICTATION,
        outcome=RIGHT if written == intended else WRONG if written else UNANSWERED,
        written=written,
        intended=intended,
        intent="known",
        blend="",
        finished=bool(written),
        first_try=True,
        aided=False,
        rare=False,
        struck=False,
        session_struck=False,
        session_id=session_id,
    )


def findings(row: Row) -> tuple[Finding, ...]:
    """Return what the attempt shows at each level, supposing that it counts."""
    if row.is_building:
        return _card(row.blend, row.outcome == RIGHT)
    return _spelled(row.written, row.meant, None if row.task == DICTATION else row.laid)


def notes(row: Row) -> tuple[Note, ...]:
    """Return the notes, such as a b for a d, that the child's own letters earn."""
    if row.outcome != WRONG or row.is_building:
        return ()
    analysis = _analysis(row.written, row.meant)
    is_own = any(mark.excused and _is_own(mark, row.laid) for mark in analysis.marks)
    return analysis.notes if is_own or row.task == DICTATION else ()


def is_unexplained(row: Row) -> bool:
    """Say whether a known word is wrong although no pattern in it is: "sed" for said."""
    if row.outcome != WRONG or row.is_building or not row.meant:
        return False
    if row.written.lower() == row.meant.lower():  # only a capital is wrong, which has its note
        return False
    return all(mark.right for mark in _analysis(row.written, row.meant).marks)


def _is_own(mark: Mark, laid: tuple[int, ...]) -> bool:
    return not set(mark.places).isdisjoint(laid)


@lru_cache(maxsize=256)
def _card(blend: str, right: bool) -> tuple[Finding, ...]:
    if len(blend) == 1:  # d + eck for neck says nothing of blends, nor of the sound of d
        return ()
    pattern = f"{blend}-" if f"{blend}-" in SKILL_OF_PATTERN else blend
    of_skill = Finding(skill_of_blend(blend), right, pattern)
    # A teacher's own deck may hold a card that is no pattern of ours.
    is_ours = pattern in SKILL_OF_PATTERN
    return (of_skill, Finding(pattern, right, pattern)) if is_ours else (of_skill,)


@lru_cache(maxsize=32768)
def _spelled(written: str, meant: str, laid: tuple[int, ...] | None) -> tuple[Finding, ...]:
    marks = [
        mark
        for mark in _analysis(written, meant).marks
        if not mark.excused and (laid is None or _is_own(mark, laid))
    ]
    patterns = _pooled(Finding(mark.pattern, mark.right, mark.pattern) for mark in marks)
    skills = _pooled(Finding(PARENT[each.code], each.right, each.code) for each in patterns)
    steps = [Finding(PARENT[each.code], each.right, each.code) for each in skills]
    has_long_vowel = any(mark.feature is Feature.LONG_VOWEL for mark in marks)
    if has_long_vowel and set(letters_to_mark(written, meant).lower()).isdisjoint("aeiouy"):
        # "bk" for bike: this child needs vowels as such, whatever the list was about.
        steps.append(Finding(Feature.SHORT_VOWEL.value, False, ""))
    return interned((*_pooled(steps), *skills, *patterns))


def _pooled(found: Iterable[Finding]) -> list[Finding]:
    by_code: dict[str, Finding] = {}
    for each in found:
        if by_code.setdefault(each.code, each).right and not each.right:
            by_code[each.code] = each
    return list(by_code.values())
