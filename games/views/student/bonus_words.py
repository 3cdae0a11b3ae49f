"""A tablet's requests about bonus words. Each gets the present screen back."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classrooms.word_lists.rulings import lexicon_for
from games.access import JoinedTablet
from games.engine import narration
from games.engine.narration import Notice
from games.engine.protocol import Outcome, Refusal, seeded_rng
from games.planning.bonus_words import bonus_word_for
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
        among = bonus_words.candidates(live, offer, lexicon_for(live.session.classroom_id))
        rng = seeded_rng(live.game.seed, f"bonus:{offer.seat}:{live.game.version}")
        if word := offer.word or bonus_word_for(student.pk, among, rng):
            with edit_session(tablet.session_id) as change:
                bonus_words.give(change, tablet_id=tablet.tablet_id, key=key, word=word)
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
    """Mark a bonus word. After a miss, show how it is spelled."""
    key, letters, notice = request.POST.get("key", ""), request.POST.get("letters", ""), None
    with edit_session(tablet.session_id) as change:
        try:
            tried = bonus_words.answer(change, tablet_id=tablet.tablet_id, key=key, letters=letters)
        except Refusal as refusal:
            notice = refusal_notice(refusal.reason, type(refusal).__name__)
        else:
            if tried and tried.outcome is not Outcome.RIGHT:
                notice = Notice("", narration.OTHER_ANSWER, word=tried.intended)
    return screen_response(tablet_screen_or_404(tablet), notice)
