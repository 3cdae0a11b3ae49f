"""Where a child stands on each skill, with the words that show it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from msgspec import Struct

from classrooms.reports import thresholds
from classrooms.reports.evidence import DICTATION, PASSED_OVER, Row, findings
from classrooms.reports.statuses import Status, Strand, Try, changes, status_of
from words.skills import SKILLS, Skill


class Miss(Struct, frozen=True):
    written: str
    meant: str  # "" where a blend made no word, and none was asked for
    pattern: str
    passed_over: bool  # a missed chance: the blend was put back although it made this word
    times: int


class Pattern(Struct, frozen=True):
    """One pattern of a skill: "sl-" or "a_e" in spelling, and the card "sl" in word building."""

    pattern: str
    status: Status
    right: int
    tries: int


class Change(Struct, frozen=True):
    day: date
    status: Status


class Standing(Struct, frozen=True):
    code: str  # a key of words.skills.SKILLS
    strand: Strand
    status: Status = Status.NOT_ENOUGH
    right: int = 0
    tries: int = 0
    dictated: int = 0  # of the tries
    recent: tuple[bool, ...] = ()  # the latest tries, the oldest first
    words: tuple[str, ...] = ()  # in which it was right, the newest first
    misses: tuple[Miss, ...] = ()  # the newest first
    patterns: tuple[Pattern, ...] = ()  # those tried, in the alphabet's order
    changes: tuple[Change, ...] = ()  # of the measured status, the oldest first
    measured: Status | None = None  # what the tries say, if the teacher overruled it

    @property
    def skill(self) -> Skill:
        return SKILLS[self.code]

    @property
    def title(self) -> str:
        return self.skill.title

    @property
    def standards(self) -> list[str]:
        """Common Core codes: those for spelling, or for decoding in word building."""
        prefix = "L." if self.strand is Strand.SPELLING else "RF."
        return [code for code in self.skill.standards if code.startswith(prefix)]

    @property
    def has_evidence(self) -> bool:
        return bool(self.tries or self.measured)

    @property
    def commonest_misses(self) -> list[Miss]:
        return sorted(self.misses, key=lambda miss: -miss.times)

    @property
    def patterns_apart(self) -> list[Pattern]:
        """The patterns that need help although the family as a whole does not."""
        if self.measured or self.status is Status.NEEDS_HELP:
            return []
        return [each for each in self.patterns if each.status is Status.NEEDS_HELP]

    @property
    def recent_right(self) -> int:
        return sum(self.recent)


def standings_of(counted: Iterable[Row], strand: Strand) -> tuple[Standing, ...]:
    """Work out a standing for each skill attempted. Rows are of one strand, the oldest first."""
    tries: defaultdict[str, list[Try]] = defaultdict(list)
    by_pattern: defaultdict[str, defaultdict[str, list[Try]]] = defaultdict(
        lambda: defaultdict(list)
    )
    missed: defaultdict[str, list[tuple[str, str, str, bool]]] = defaultdict(list)
    for row in counted:
        meant, dictated = row.meant, row.task == DICTATION
        word = meant or row.written
        as_try = Try(row.day, word, False, dictated), Try(row.day, word, True, dictated)
        for finding in findings(row):
            tries[finding.skill].append(as_try[finding.right])
            for pattern, right in finding.patterns:
                by_pattern[finding.skill][pattern].append(as_try[right])
            if not finding.right:
                miss = row.written, meant, finding.pattern, row.outcome == PASSED_OVER
                missed[finding.skill].append(miss)
    return tuple(
        _standing(code, strand, tries[code], by_pattern[code], missed[code])
        for code in SKILLS
        if code in tries
    )


def _standing(
    code: str,
    strand: Strand,
    tries: Sequence[Try],
    by_pattern: dict[str, list[Try]],
    missed: Sequence[tuple[str, str, str, bool]],
) -> Standing:
    history = tuple(Change(*change) for change in changes(tries, strand))
    return Standing(
        code=code,
        strand=strand,
        status=history[-1].status if history else Status.NOT_ENOUGH,
        right=len(tries) - len(missed),
        tries=len(tries),
        dictated=sum(each.dictated for each in tries),
        recent=tuple(each.right for each in tries[-thresholds.RECENT :]),
        words=tuple(dict.fromkeys(each.word for each in reversed(tries) if each.right)),
        misses=tuple(Miss(*miss, times) for miss, times in Counter(reversed(missed)).items()),
        patterns=tuple(
            Pattern(pattern, status_of(its, strand), sum(each.right for each in its), len(its))
            for pattern, its in sorted(by_pattern.items())
        ),
        changes=history,
    )
