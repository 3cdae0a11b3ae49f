"""Whose words, verdicts and win a game shows, when its seats have changed hands."""

from collections.abc import Iterable

from classrooms.models import Attempt
from games.engine.narration import MadeWord, Notice, Tone
from games.models import Game, Sitting
from games.play.tables import LiveTable, Player


def shared_seats(live: LiveTable) -> frozenset[int]:
    """The seats in which someone other than their present player tried a word in this game."""
    earlier = set(live.game.contributors) - {player.sitting_id for player in live.players}
    if not earlier:
        return frozenset()
    sittings = Sitting.objects.filter(pk__in=earlier).select_related("student")
    return frozenset(
        each.seat for each in sittings if each.student != live.players[each.seat].student
    )


def own_notices(live: LiveTable, seat: int) -> list[Notice]:
    """The seat's notices, without the verdict on a word that its last player tried."""
    notices = list(live.activity.narrator.notices(live.position.view(seat)))
    if live.players[seat].sitting_id in live.game.contributors or seat not in shared_seats(live):
        return notices
    return [each for each in notices if each.tone is Tone.PLAIN]


def own_words(live: LiveTable, player: Player, made: Iterable[MadeWord]) -> list[str]:
    """The words that a student made in this game, and at any table that they left for it."""
    words = {each.word for each in made if each.seat == player.seat}
    if player.student is None or live.session.is_solo or not live.activity.at_tables:
        return sorted(words)
    right = Attempt.objects.filter(
        student=player.student, session_id=live.session.pk, outcome=Attempt.Outcome.RIGHT
    ).exclude(task=Attempt.Task.BLEND_QUESTION)
    earlier_games = Game.objects.filter(table=live.table, pk__lt=live.game.pk)
    if last_ended := earlier_games.values_list("finished_at", flat=True).last():
        right = right.filter(made_at__gt=last_ended)
    tried = list(right.values_list("written", "origin"))
    if player.seat in shared_seats(live):
        return sorted({word for word, _ in tried})
    here = f"game:{live.game.pk}:"
    return sorted(words | {word for word, origin in tried if not origin.startswith(here)})
