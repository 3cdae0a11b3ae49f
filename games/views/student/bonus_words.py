"""A tablet's requests about bonus words. Each gets the present screen back."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.access import JoinedTablet
from games.engine import narration
from games.engine.narration import Notice
from games.engine.protocol import seeded_rng
from games.planning.bonus_words import bonus_word_for, missed_in_games
from games.play import bonus_words
from games.play.loading import load_table_and_session
from games.views.screens import screen_response
from games.views.student.play import joined_tablet_required, respond_at_table, tablet_screen_or_404


@joined_tablet_required
@require_POST
def ask(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """Give a child a bonus word. It is chosen before the lock is taken, so no move waits for it."""
    key, notice = request.POST.get("key", ""), None
    live = load_table_and_session(tablet.table_id)
    offer = bonus_words.offer_to(live, live.seat_at(tablet.tablet_id)) if live else None
    if live and offer and offer.key == key and (student := live.players[offer.seat].student):
        lexicon, missed = live.lexicon, missed_in_games(student.pk)
        among = bonus_words.candidates(live, offer, lexicon)
        rng = seeded_rng(live.game.seed, f"bonus:{offer.seat}:{live.game.version}")
        word = offer.word or bonus_words.returning_word(live, offer, missed, lexicon)
        if word := word or bonus_word_for(student.pk, among, rng) or "":
            is_aided = missed.get(word) == timezone.localdate()
            return respond_at_table(tablet, bonus_words.give, key=key, word=word, is_aided=is_aided)
        notice = Notice("", narration.NO_BONUS_WORD)
    return screen_response(tablet_screen_or_404(tablet), notice)


@joined_tablet_required
@require_POST
def put_away(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, skip = request.POST.get("key", ""), "skip" in request.POST
    return respond_at_table(tablet, bonus_words.put_away, key=key, skip=skip)


@joined_tablet_required
@require_POST
def answer(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, letters = request.POST.get("key", ""), request.POST.get("letters", "")
    return respond_at_table(tablet, bonus_words.answer, key=key, letters=letters)
