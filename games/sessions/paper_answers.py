"""Answers that children wrote on paper, and that their teacher types in: a row for each child."""

from collections.abc import Sequence
from itertools import zip_longest

from django.db.models import QuerySet

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Student
from classrooms.reports.queue import queue_reports
from games.audience import answers_in, check_takers
from games.engine.protocol import Refusal, TryAnotherWord
from games.engine.spelling import MOST_LETTERS, Keys, mark_spelling
from games.models import GameSession, Participant
from games.transactions import Change
from words.entries import SIGNS

BLANK = "-"  # typed for a word that the child was asked and left out
_DASHES = "-\N{EN DASH}\N{EM DASH}"
_ORIGIN = "paper:"


def students_on_paper(check: GameSession) -> QuerySet[Student]:
    """The check's students who have a row: those with no answers on a tablet, and not at one."""
    on_tablets = answers_in(check).exclude(origin__startswith=_ORIGIN)
    at_make_up = Participant.objects.filter(session__makes_up=check, session__ended_at=None)
    students = check_takers(check).exclude(pk__in=on_tablets.values("student"))
    return students.exclude(pk__in=at_make_up.values("student"))


def typed_rows(check: GameSession) -> dict[int, dict[str, str]]:
    """What is stored for each word, by student id."""
    rows: dict[int, dict[str, str]] = {}
    typed = Attempt.objects.filter(session_id=check.pk, origin__startswith=_ORIGIN)
    for student_id, word, written in typed.values_list("student", "intended", "written"):
        rows.setdefault(student_id, {})[word] = written or BLANK
    return rows


def save_row(
    change: Change, student_id: int, words: Sequence[str], cells: Sequence[str], *, capitals: bool
) -> None:
    """Make a student's attempts match their row, or raise ServiceError and change nothing.

    An answer that stays keeps its attempt, and so any strike. An empty row takes them all back.
    """
    check = change.session
    if not students_on_paper(check).filter(pk=student_id).exists():
        raise ServiceError("This child has taken it on a tablet, or it was not for them.")
    theirs = Attempt.objects.filter(session_id=check.pk, student=student_id)
    stored = {each.intended: each for each in theirs.filter(origin__startswith=_ORIGIN)}
    answers = _read_row(change, words, cells, stored, Keys(SIGNS, shift=capitals))
    # Blanks from a tablet go too, and the second of two rows that a merge has brought together.
    theirs.exclude(pk__in=[stored[word].pk for word in answers if word in stored]).delete()
    made_at = min((each.made_at for each in stored.values()), default=change.now)
    is_struck = Attempt.objects.filter(session_id=check.pk, session_struck=True).exists()
    for word, written in answers.items():
        attempt = stored.get(word) or Attempt(
            student_id=student_id,
            made_at=made_at,
            task=Attempt.Task.DICTATION,
            choices=[],
            first_try=True,
            aided=False,
            rare=False,
            placement=check.is_placement,
            session_struck=is_struck,
            session_id=check.pk,
            sitting=0,  # nobody sat at a tablet
            origin=f"{_ORIGIN}{check.pk}:{student_id}:{words.index(word)}",
        )
        if attempt.pk is None or attempt.written != written:
            _write(attempt, word, written)
    queue_reports([student_id])


def _write(attempt: Attempt, word: str, written: str) -> None:
    missed = Attempt.Outcome.WRONG if written else Attempt.Outcome.UNANSWERED
    attempt.outcome = Attempt.Outcome.RIGHT if written == word else missed
    attempt.written, attempt.intended, attempt.intent = written, word, Attempt.Intent.KNOWN
    attempt.laid, attempt.finished = list(range(len(written))), bool(written)
    attempt.save()


def _read_row(
    change: Change,
    words: Sequence[str],
    cells: Sequence[str],
    stored: dict[str, Attempt],
    keys: Keys,
) -> dict[str, str]:
    """Return what was written for each word asked. A placement ends at the last filled box."""
    filled = [cell.strip() for cell in cells[: len(words)]]
    while filled and not filled[-1]:
        filled.pop()
    if not filled:
        return {}
    if "" in filled:
        # It could mean right or left out, and a wrong guess would misplace the child.
        word = words[filled.index("")]
        raise ServiceError(f"“{word}” is empty. Type what the child wrote, or {BLANK} for nothing.")
    asked = words[: len(filled)] if change.session.is_placement else words
    return {
        word: _read_cell(change, word, cell, stored.get(word), keys)
        for word, cell in zip_longest(asked, filled, fillvalue=BLANK)
    }


def _read_cell(change: Change, word: str, cell: str, stored: Attempt | None, keys: Keys) -> str:
    if not cell.strip(_DASHES):
        return ""
    if stored and cell == stored.written:
        return cell  # it may be a mask
    try:
        # The period of Mrs. is no part of its spelling.
        return mark_spelling(cell.removesuffix("."), word, change.lexicon, keys)[0]
    except TryAnotherWord:
        why = (
            f"That is a rude word, and does not look like a try at this one. Type {BLANK} instead."
        )
    except Refusal:
        why = f"Type only letters, up to {MOST_LETTERS}."
    raise ServiceError(f"“{word}”: {why}")
