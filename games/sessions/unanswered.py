"""Storing the words that a check asked and a student left unanswered, so that 5 is of 10."""

from collections.abc import Iterator, Sequence

from classrooms.models import Attempt
from games.models import GameSession, Participant, Sitting
from games.play.tables import load_tables


def record_unanswered(session: GameSession) -> None:
    """Store a blank attempt for each such word. Call it as the session ends."""
    words_asked = session.activity.words_asked
    if words_asked is None or session.is_solo:
        return
    asked = {live.table.pk: words_asked(live.state) for live in load_tables(session)}
    attempts = list(Attempt.objects.filter(session_id=session.pk))
    sittings = Sitting.objects.filter(table__session=session).order_by("pk")
    latest_sitting = {each.student_id: each for each in sittings}
    Attempt.objects.bulk_create(
        blank
        for participant in session.participants.all()
        if (sitting := latest_sitting.get(participant.student_id))
        for blank in _blanks(participant, sitting, asked.get(sitting.table_id, ()), attempts)
    )


def record_again(session: GameSession, student_ids: Sequence[int]) -> None:
    """Work out these students' blank attempts afresh, after answers have moved between them."""
    Attempt.objects.filter(
        session_id=session.pk, student__in=student_ids, origin__startswith="unanswered:"
    ).delete()
    record_unanswered(session)


def _blanks(
    participant: Participant, sitting: Sitting, words: Sequence[str], attempts: Sequence[Attempt]
) -> Iterator[Attempt]:
    own = [each for each in attempts if each.student_id == participant.student_id]
    answered = {each.intended for each in own}
    for number, word in enumerate(dict.fromkeys(words)):
        if word not in answered:
            yield Attempt(
                student_id=participant.student_id,
                # Not the session's end, since one that was left open may end days later.
                made_at=own[-1].made_at if own else sitting.started_at,
                task=Attempt.Task.DICTATION,
                outcome=Attempt.Outcome.UNANSWERED,
                intended=word,
                intent=Attempt.Intent.KNOWN,
                laid=[],
                choices=[],
                finished=False,
                first_try=True,
                aided=False,
                rare=False,
                session_struck=any(each.session_struck for each in attempts),
                session_id=participant.session_id,
                sitting=sitting.pk,
                origin=f"unanswered:{sitting.pk}:{number}",
            )
