"""A tablet's requests about bonus words. Each gets the present screen back."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from classrooms.word_lists.rulings import lexicon_for
from games.access import JoinedTablet
from games.engine import narration
from games.engine.narration import Notice
from games.engine.protocol import Refusal, seeded_rng
from games.planning.bonus_words import bonus_word_for, missed_in_games
from games.play import bonus_words
from games.realtime.reader import SessionReader
from games.transactions import edit_session
from games.views.screens import refusal_notice, screen_response
from games.views.student.play import joined_tablet_required, tablet_screen_or_404


@joined_tablet_required
@require_POST
def ask(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """Give a child a bonus word. It is chosen before the lock is taken, so no move waits for it."""
    key, notice = request.POST.get("key", ""), None
    reader = SessionReader(tablet.session_id)
    live = reader.table(reader.tables_by_tablet.get(tablet.tablet_id))
    offer = bonus_words.offer_to(live, live.seat_at(tablet.tablet_id)) if live else None
    if live and offer and offer.key == key and (student := live.players[offer.seat].student):
        lexicon, missed = lexicon_for(live.session.classroom_id), missed_in_games(student.pk)
        among = bonus_words.candidates(live, offer, lexicon)
        rng = seeded_rng(live.game.seed, f"bonus:{offer.seat}:{live.game.version}")
        word = offer.word or bonus_words.returning_word(live, offer, missed, lexicon)
        if word := word or bonus_word_for(student.pk, among, rng) or "":
            is_aided = missed.get(word) == timezone.localdate()
            with edit_session(tablet.session_id) as change:
                bonus_words.give(
                    change, tablet_id=tablet.tablet_id, key=key, word=word, is_aided=is_aided
                )
        else:
            notice = Notice("", narration.NO_BONUS_WORD)
    return screen_response(tablet_screen_or_404(tablet), notice)


@joined_tablet_required
@require_POST
def put_away(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, skip = request.POST.get("key", ""), "skip" in request.POST
    with edit_session(tablet.session_id) as change:
        bonus_words.put_away(change, tablet_id=tablet.tablet_id, key=key, skip=skip)
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_POST
def answer(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, letters, notice = request.POST.get("key", ""), request.POST.get("letters", ""), None
    with edit_session(tablet.session_id) as change:
        try:
            bonus_words.answer(change, tablet_id=tablet.tablet_id, key=key, letters=letters)
        except Refusal as refusal:
            notice = refusal_notice(refusal.reason, type(refusal).__name__)
    return screen_response(tablet_screen_or_404(tablet), notice)
