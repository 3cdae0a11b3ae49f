"""What to teach next: the children who need the same thing, and words to teach it with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from math import ceil

from classrooms.models import Student
from classrooms.reports.services import StudentReport
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status, Strand
from words.features import marks_of
from words.lexicon import Lexicon
from words.lists import words_for
from words.skills import SKILLS, Skill

LARGEST_GROUP = 6
WORDS_TO_TEACH = 8
MISSES_SHOWN = 3


@dataclass(frozen=True)
class Member:
    student: Student
    standings: tuple[Standing, ...]  # where they need help: in spelling, word building or both

    @property
    def only_in_building(self) -> bool:
        return all(each.strand is Strand.BUILDING for each in self.standings)


@dataclass(frozen=True)
class Need:
    skill: Skill
    groups: tuple[tuple[Member, ...], ...]
    is_whole_class: bool  # more than half have it, so small groups would be the slow way
    words: tuple[str, ...]
    misspellings: tuple[tuple[str, str], ...]  # written and meant, the commonest first

    @property
    def size(self) -> int:
        return sum(map(len, self.groups))


def needs_of(reports: Sequence[StudentReport], lexicon: Lexicon) -> list[Need]:
    """List the class's needs: the most widely shared first, and then in teaching order."""
    members: dict[str, list[Member]] = {code: [] for code in SKILLS}
    for report in reports:
        weak = report.summary.having(Status.NEEDS_HELP) if report.summary else []
        for code in {each.code for each in weak}:
            its = tuple(each for each in weak if each.code == code)
            members[code].append(Member(report.student, its))
    needs = [
        _need(SKILLS[code], those, len(reports), lexicon)
        for code, those in members.items()
        if those
    ]
    return sorted(needs, key=lambda need: -need.size)


def words_to_teach(code: str, standings: Sequence[Standing], lexicon: Lexicon) -> tuple[str, ...]:
    """Choose words for a skill: half that were missed, and new ones with the same patterns."""
    misses = [miss for standing in standings for miss in standing.misses]
    meant = Counter(miss.meant for miss in misses if lexicon.is_familiar(miss.meant))
    patterns = Counter(miss.pattern.strip("-") for miss in misses)
    missed = [word for word, _ in meant.most_common(WORDS_TO_TEACH // 2)]

    def hardness(word: str) -> int:
        return sum(patterns[m.pattern.strip("-")] for m in marks_of(word) if m.skill == code)

    listed = (each.word for each in words_for(code) if each.word not in lexicon.refused)
    easiest = islice((word for word in listed if word not in missed), 2 * WORDS_TO_TEACH)
    chosen = [*missed, *sorted(easiest, key=hardness, reverse=True)][:WORDS_TO_TEACH]
    return tuple(sorted(chosen, key=len))


def _need(skill: Skill, members: list[Member], class_size: int, lexicon: Lexicon) -> Need:
    standings = [standing for member in members for standing in member.standings]
    is_whole_class = len(members) > max(class_size / 2, LARGEST_GROUP)
    count = 1 if is_whole_class else ceil(len(members) / LARGEST_GROUP)
    # Those who miss most sit together.
    ranked = sorted(members, key=lambda member: member.standings[0].recent_right)
    cuts = [len(ranked) * number // count for number in range(count + 1)]
    misspellings = Counter(
        (miss.written, miss.meant)
        for standing in standings
        if standing.strand is Strand.SPELLING
        for miss in standing.misses
    )
    return Need(
        skill=skill,
        groups=tuple(
            tuple(sorted(ranked[start:end], key=members.index)) for start, end in pairwise(cuts)
        ),
        is_whole_class=is_whole_class,
        words=words_to_teach(skill.code, standings, lexicon),
        misspellings=tuple(pair for pair, _ in misspellings.most_common(MISSES_SHOWN)),
    )
