"""The words that a teacher accepts or refuses for her class."""

import re
from functools import lru_cache

from django.db import transaction
from django.db.models import QuerySet

from classrooms import signals
from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Classroom, WordRuling
from classrooms.reports.queue import queue_reports
from words.lexicon import Lexicon, Verdict, british_lexicon, normalize, standard_lexicon

_WORD = re.compile("[a-z]{2,30}")
# Where the task named another word, an accepted one is still the wrong answer.
_OWN_CHOICE = (Attempt.Task.SPELLING, Attempt.Task.BLEND_BUILDING)


def lexicon_for(classroom_id: int) -> Lexicon:
    """Return the dictionary with this classroom's rulings applied."""
    classroom = Classroom.objects.filter(pk=classroom_id).order_by()
    rows = classroom.values_list("british_spellings", "rulings__word", "rulings__accepted")
    return _lexicon_with(frozenset(rows))  # with no rulings, there is one row that has no word


@lru_cache(maxsize=256)
def _lexicon_with(rulings: frozenset[tuple[bool, str | None, bool | None]]) -> Lexicon:
    """Build a lexicon. Equal rulings give the same object, since results are cached on it."""
    is_british = any(british for british, _, _ in rulings)
    dictionary = british_lexicon() if is_british else standard_lexicon()
    if not any(word for _, word, _ in rulings):
        return dictionary
    return dictionary.with_rulings(
        accepted=[word for _, word, accepted in rulings if word and accepted],
        refused=[word for _, word, accepted in rulings if word and not accepted],
    )


def _dictionary_of(classroom_id: int) -> Lexicon:
    is_british = Classroom.objects.filter(pk=classroom_id, british_spellings=True).exists()
    return british_lexicon() if is_british else standard_lexicon()


@transaction.atomic
def rule_on_british(*, classroom: Classroom, accepted: bool) -> None:
    """Turn British spellings on or off. Turning them on marks earlier attempts right for good."""
    classroom.british_spellings = accepted
    classroom.save(update_fields=["british_spellings"])
    if not accepted:
        return
    missed = _chosen_in(classroom.pk).filter(outcome=Attempt.Outcome.WRONG)
    missed = missed.exclude(written__in=classroom.rulings.values("word"))
    british = british_lexicon().words - standard_lexicon().words
    for word in sorted(british.intersection(missed.values_list("written", flat=True))):
        signals.word_accepted.send(Classroom, classroom=classroom, word=word)
        _correct_attempts(classroom, word)


@transaction.atomic
def rule_on(*, classroom: Classroom, text: str, accepted: bool) -> str:
    """Accept or refuse a word, and return it normalized. Accepting corrects earlier attempts."""
    word = normalize(text)
    if not _WORD.fullmatch(word):
        raise ServiceError("Type one word of 2 to 30 letters, a to z.")
    if standard_lexicon().check(word) is Verdict.BLOCKED:
        raise ServiceError("Wordpods always keeps that word out of the games.")
    if classroom.rulings.filter(word=word, accepted=not accepted).exists():
        delete_ruling(classroom=classroom, word=word)
    ruling, _ = WordRuling.objects.get_or_create(
        classroom=classroom, word=word, defaults={"accepted": accepted}
    )
    if accepted:
        signals.word_accepted.send(Classroom, classroom=classroom, word=word)
        ruling.corrected += _correct_attempts(classroom, word)
        ruling.save(update_fields=["corrected"])
    return word


@transaction.atomic
def delete_ruling(*, classroom: Classroom, word: str) -> None:
    if not _WORD.fullmatch(word := normalize(word)):
        return
    for ruling in classroom.rulings.filter(word=word):
        if ruling.accepted and _dictionary_of(classroom.pk).check(word) is not Verdict.OK:
            _undo_corrections(ruling)
        ruling.delete()


def recent_misses(classroom: Classroom, *, limit: int = 30) -> list[str]:
    """Return the newest misspellings, as candidates for accepting, without their writers."""
    missed = _chosen_in(classroom.pk).filter(
        outcome=Attempt.Outcome.WRONG, finished=True, struck=False, session_struck=False
    )
    missed = missed.exclude(written__in=classroom.rulings.values("word"))
    newest = missed.order_by("-pk").values_list("written", flat=True)[: limit * 5]
    known = _dictionary_of(classroom.pk).words
    return [word for word in dict.fromkeys(newest) if word not in known][:limit]


def _chosen_in(classroom_id: int) -> QuerySet[Attempt]:
    return Attempt.objects.filter(student__classroom=classroom_id, task__in=_OWN_CHOICE)


def _correct_attempts(classroom: Classroom, word: str) -> list[int]:
    """Mark the class's misses of a word right, and return their ids."""
    missed = _chosen_in(classroom.pk).filter(written=word, outcome=Attempt.Outcome.WRONG)
    if word in standard_lexicon().words:
        # It was a word all along, and the teacher said that another was meant.
        missed = missed.exclude(intent=Attempt.Intent.CORRECTED)
    student_by_attempt = dict(missed.values_list("pk", "student_id"))
    # What a child or the teacher said is kept, in case the ruling is taken back.
    unsaid = missed.filter(intent__in=[Attempt.Intent.UNKNOWN, Attempt.Intent.GUESSED])
    unsaid.update(intended=word, intent=Attempt.Intent.ASSUMED)
    missed.update(outcome=Attempt.Outcome.RIGHT)
    queue_reports(list(student_by_attempt.values()))
    return list(student_by_attempt)


def _undo_corrections(ruling: WordRuling) -> None:
    """Mark wrong again what a ruling corrected. Attempts that were right when made stay so."""
    corrected = _chosen_in(ruling.classroom_id).filter(
        pk__in=ruling.corrected, outcome=Attempt.Outcome.RIGHT
    )
    student_ids = list(corrected.values_list("student_id", flat=True))
    assumed = corrected.filter(intent=Attempt.Intent.ASSUMED)
    assumed.update(intended="", intent=Attempt.Intent.UNKNOWN)
    corrected.update(outcome=Attempt.Outcome.WRONG)
    queue_reports(student_ids)
