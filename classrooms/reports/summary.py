"""A student's report, worked out from their attempts.

Read one with `services.latest_report(student).summary`, which is None until a session of theirs
has ended. It then has the teacher's overrules and not-yet-taught marks applied, and:

- `skills`: a `Standing` in spelling for every skill of `words.skills.SKILLS`, in teaching order.
  Each has a `status`, its `title`, `right` of `tries`, the `words` in which it was right and its
  `misses` (`written`, `meant`), both newest first, and its `patterns` with their own statuses.
  One never tried is `NOT_ENOUGH`, with no tries.
- `blend_skills`: the same for word building (choosing blend cards), by family. Its patterns are
  the cards ("sl"). Never add the two strands up.
- `having(Status.SECURE)`: the standings of both strands with that status; `standing(code, strand)`.
- `words_made`: each word that the child got right, newest first, without lucky rare ones.
- `weeks`: each `Week` with an attempt, oldest first. `words_so_far` never falls.
- `notes`: b/d reversals and possible accents, for the teacher.
- `spelling`, `families`, `questions`: the plain counts.

It is stored as JSON. After changing it, raise `classrooms.models.reports.REPORT_FORMAT`.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from classrooms.reports import evidence
from classrooms.reports.counts import Family, Spelling, families_of, spelling_of
from classrooms.reports.evidence import BUILDING, QUESTION, RIGHT, Row
from classrooms.reports.standings import Standing, standings_of
from classrooms.reports.statuses import Status as Status
from classrooms.reports.statuses import Strand as Strand
from classrooms.reports.weeks import Week, weeks_of


class Remark(Struct, frozen=True):
    sentence: str
    words: tuple[tuple[str, str], ...]  # written and meant, the newest first


class Summary(Struct, frozen=True):
    spelling: Spelling
    families: tuple[Family, ...]
    questions: int
    questions_right: int
    skills: tuple[Standing, ...] = ()
    blend_skills: tuple[Standing, ...] = ()
    words_made: tuple[str, ...] = ()
    weeks: tuple[Week, ...] = ()
    notes: tuple[Remark, ...] = ()

    def standings(self, strand: Strand) -> tuple[Standing, ...]:
        return self.skills if strand is Strand.SPELLING else self.blend_skills

    def standing(self, code: str, strand: Strand = Strand.SPELLING) -> Standing:
        found = (each for each in self.standings(strand) if each.code == code)
        return next(found, None) or Standing(code, strand)

    def having(self, status: Status) -> list[Standing]:
        return [each for each in (*self.skills, *self.blend_skills) if each.status is status]

    @property
    def needs_help_with(self) -> list[str]:
        return list(dict.fromkeys(each.title for each in self.having(Status.NEEDS_HELP)))

    @property
    def has_spelling(self) -> bool:
        return bool(self.spelling.right or self.spelling.missed)

    @property
    def has_blends(self) -> bool:
        return bool(self.questions) or any(family.met for family in self.families)

    @property
    def blends_right(self) -> int:
        return sum(blend.right for family in self.families for blend in family.blends)

    @property
    def blends_counted(self) -> int:
        return sum(blend.right + blend.wrong for family in self.families for blend in family.blends)


def summarize(rows: Iterable[Row]) -> Summary:
    """Summarize attempts, given oldest first. The teacher's judgments are not applied."""
    kept = [row for row in rows if not (row.struck or row.session_struck)]
    spelled: list[Row] = []
    built: list[Row] = []
    by_strand = {Strand.SPELLING: spelled, Strand.BUILDING: built}
    for row in kept:
        by_strand[row.strand].append(row)
    counted = [row for row in spelled if not row.left_out]
    questions = [row for row in built if row.task == QUESTION]
    skills = standings_of(counted, Strand.SPELLING)
    blend_skills = standings_of((row for row in built if not row.left_out), Strand.BUILDING)
    made = (row.written for row in reversed(kept) if row.outcome == RIGHT and not row.is_lucky)
    return Summary(
        spelling=spelling_of(spelled),
        families=families_of([row for row in built if row.task == BUILDING]),
        questions=len(questions),
        questions_right=sum(row.outcome == RIGHT for row in questions),
        skills=skills,
        blend_skills=blend_skills,
        words_made=tuple(dict.fromkeys(made)),
        weeks=weeks_of(kept, skills + blend_skills),
        notes=_remarks(counted),
    )


def _remarks(counted: Sequence[Row]) -> tuple[Remark, ...]:
    found: dict[str, list[tuple[str, str]]] = {}
    for row in reversed(counted):
        for note in evidence.notes(row):
            found.setdefault(note.sentence, []).append((row.written, row.meant))
    return tuple(Remark(sentence, tuple(dict.fromkeys(words))) for sentence, words in found.items())
