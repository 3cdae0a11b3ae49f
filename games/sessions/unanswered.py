"""Storing the words that a check asked and a student left unanswered, so that 5 is of 10."""

from collections.abc import Iterator, Sequence

from classrooms.models import Attempt
from games.models import GameSession, Sitting
from games.play.loading import load_tables


def record_unanswered(session: GameSession) -> None:
    """Store a blank attempt for each such word. Call it as the session ends."""
    words_asked = session.activity.words_asked
    if words_asked is None or session.is_solo:
        return
    asked = {
        (live.table.pk, player.seat): words_asked(live.state, player.seat)
        for live in load_tables(session)
        for player in live.players
    }
    if session.makes_up_id:  # it takes the place of a check that they joined and left blank
        _delete_blanks(session, list(session.participants.values_list("student", flat=True)))
    attempts = list(Attempt.objects.filter(session_id=session.reported_id))
    sittings = (
        Sitting.objects.filter(table__session=session).select_related("student").order_by("pk")
    )
    latest_sitting = {each.student_id: each for each in sittings}
    Attempt.objects.bulk_create(
        blank
        for participant in session.participants.all()
        if (sitting := latest_sitting.get(participant.student_id))
        for blank in _blanks(
            session, sitting, asked.get((sitting.table_id, sitting.seat), ()), attempts
        )
    )


def record_again(session: GameSession, student_ids: Sequence[int]) -> None:
    """Work out these students' blank attempts afresh, after answers have moved between them."""
    _delete_blanks(session, student_ids)
    record_unanswered(session)


def _delete_blanks(session: GameSession, student_ids: Sequence[int]) -> None:
    Attempt.objects.filter(
        session_id=session.reported_id, student__in=student_ids, origin__startswith="unanswered:"
    ).delete()


def _blanks(
    session: GameSession, sitting: Sitting, words: Sequence[str], attempts: Sequence[Attempt]
) -> Iterator[Attempt]:
    own = [each for each in attempts if each.student_id == sitting.student_id]
    answered = {each.intended for each in own}
    for number, word in enumerate(dict.fromkeys(words)):
        if sitting.student and word not in answered:
            yield Attempt(
                student=sitting.student,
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
                placement=session.is_placement,
                session_id=session.reported_id,
                sitting=sitting.pk,
                origin=f"unanswered:{sitting.pk}:{number}",
            )
