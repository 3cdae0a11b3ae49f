"""Which word was meant, where the child chose it: our guess, their answer, the teacher's word."""

import re

from django.db import transaction
from django.db.models import Q

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Report
from classrooms.reports.queue import queue_reports
from classrooms.word_lists.rulings import lexicon_for
from words.guesser import guesses
from words.lexicon import Lexicon, Verdict, normalize

Intent, Outcome = Attempt.Intent, Attempt.Outcome

UNANSWERED = (Intent.UNKNOWN, Intent.GUESSED)
_MOST_GUESSED_AT_ONCE = 12  # a game's worth
_WORD = re.compile("[a-z]{1,30}")


def guesses_for(
    attempt: Attempt, lexicon: Lexicon, favored: frozenset[str] = frozenset()
) -> list[str]:
    """Guess up to three intended words, the likeliest first. It stores nothing."""
    hand = "".join(attempt.choices)
    return guesses(
        attempt.written, lexicon=lexicon, beneath=attempt.given, hand=hand, favored=favored
    )


def confirm(attempt: Attempt, word: str | None) -> None:
    """Store the child's first answer: one of `guesses_for`, or None for "something else"."""
    intent = Intent.CONFIRMED if word else Intent.DECLINED
    unanswered = Attempt.objects.filter(pk=attempt.pk, intent__in=UNANSWERED)
    if not unanswered.update(intended=word or "", intent=intent):
        return
    attempt.intended, attempt.intent = word or "", intent
    # In mid-session no report holds this attempt yet, and the session's end will ask for one.
    holds_it = Q(built_at__gte=attempt.made_at) | Q(pending_since__isnull=False)
    if Report.objects.filter(holds_it, student=attempt.student_id).exists():
        queue_reports([attempt.student_id])


@transaction.atomic
def correct(attempt: Attempt, text: str) -> None:
    """The teacher's word. Even a real word is a miss if another was meant. Blank is "not known"."""
    if attempt.task != Attempt.Task.SPELLING:
        raise ServiceError(
            "You can change the word meant only for a word that the child thought of, in Pea Pods."
        )
    word, lexicon = normalize(text), lexicon_for(attempt.student.classroom_id)
    if word and not (_WORD.fullmatch(word) and lexicon.check(word) is Verdict.OK):
        raise ServiceError("Type one word that the dictionary has, or accept it under Words first.")
    if not word and lexicon.check(attempt.written) is Verdict.OK:
        attempt.intended, attempt.intent = attempt.written, Intent.ASSUMED
    else:
        attempt.intended, attempt.intent = word, Intent.CORRECTED
    attempt.outcome = Outcome.RIGHT if attempt.intended == attempt.written else Outcome.WRONG
    attempt.save(update_fields=["intended", "intent", "outcome"])
    queue_reports([attempt.student_id])


def note_guesses(student_id: int) -> None:
    """Store a guess for each of the newest misses that nobody explained."""
    unknown = Attempt.objects.filter(
        student=student_id,
        task=Attempt.Task.SPELLING,
        outcome=Outcome.WRONG,
        intent=Intent.UNKNOWN,
        finished=True,
    )
    newest = list(unknown.select_related("student").order_by("-pk")[:_MOST_GUESSED_AT_ONCE])
    if not newest:
        return
    lexicon = lexicon_for(newest[0].student.classroom_id)
    for attempt in newest:
        if found := guesses_for(attempt, lexicon):
            unknown.filter(pk=attempt.pk).update(intended=found[0], intent=Intent.GUESSED)
