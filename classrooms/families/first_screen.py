"""The top of a family's page: spelling, blends, the child's own words, and what to do tonight."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from classrooms.families.outlook import BLENDS, Level, Need, Outlook, State, Strength
from classrooms.families.topics import topic_of, topic_of_need
from classrooms.families.wording import Phrase, Wording
from classrooms.reports.learner import Direction, Reason
from classrooms.reports.learner.steps import STEPS, rank_of, step_of

MOST_WORDS = 59
_WORDS_AROUND = 4  # the brand, the two languages, and the mark of a sample
_STRONG_WORDS, _STRONG_SHARE = 20, 0.9
_OWN_WORDS = 3


class Tone(StrEnum):
    """A sentence's color and icon. The words say the same."""

    GOOD = "good"
    PRACTICE = "practice"
    HELP = "help"
    UNKNOWN = "unknown"

    @property
    def icon(self) -> str:
        icons = {Tone.GOOD: "check", Tone.PRACTICE: "footsteps", Tone.HELP: "flag"}
        return icons.get(self, "sandglass")


TONES = {
    State.SLIPPED: Tone.HELP,
    State.STUCK: Tone.HELP,
    State.NEED: Tone.PRACTICE,
    State.WATCH: Tone.PRACTICE,
    State.IN_GAMES: Tone.PRACTICE,
    State.NEARLY: Tone.GOOD,
    State.NEXT: Tone.GOOD,
}


@dataclass(frozen=True)
class Line:
    label: str
    sentence: Phrase
    tone: Tone


@dataclass(frozen=True)
class OwnWords:
    label: str
    written: str
    meant: str = ""  # where the reader could not tell
    is_right: bool = True


@dataclass(frozen=True)
class FirstScreen:
    title: str
    dates: str
    lines: list[Line]  # spelling, then blends
    own_words: list[OwnWords]  # a then-and-now pair, if there is one
    tonight: Phrase


@dataclass(frozen=True)
class _News:
    """One sentence, as clauses with no subject."""

    tone: Tone
    clause: Phrase
    praise: Phrase | None = None  # comes first
    is_gain: bool = False
    joiner: str = "and"

    def sentence(self, say: Wording) -> Phrase:
        if self.praise:
            return say.sentence(self.joiner, first=self.praise, second=self.clause)
        return say.sentence("alone", first=self.clause)


def first_screen(outlook: Outlook, tonight: Phrase, say: Wording) -> FirstScreen:
    """Word the first screen. If it would be too long, praise is left to the parts below."""
    spelling, blends = _spelling(outlook, say), _blends(outlook, say)
    days = dict.fromkeys(map(say.when, (outlook.first_day, outlook.last_day)))
    screen = FirstScreen(
        title=say["title" if say.name else "title_unnamed"],
        dates=" – ".join(days) if outlook.has_work else "",
        lines=[],
        own_words=_own_words(outlook, say),
        tonight=tonight,
    )
    news = {"spelling": spelling, "blends": blends}
    for shortened in [*sorted(news, key=lambda key: news[key].is_gain), ""]:
        lines = [Line(say[key], each.sentence(say), each.tone) for key, each in news.items()]
        screen = replace(screen, lines=lines)
        if not shortened or _length(screen, say) <= MOST_WORDS:
            break
        news[shortened] = replace(news[shortened], praise=None)
    return screen


def count_words(text: str) -> int:
    return sum(bool(re.search(r"\w", each)) for each in text.split())


def _length(screen: FirstScreen, say: Wording) -> int:
    texts = [screen.title, screen.dates, say["tonight"], str(screen.tonight)]
    texts += [f"{line.label} {line.sentence}" for line in screen.lines]
    for each in screen.own_words:
        texts += [each.label, each.written, each.meant and f"{say['meant']} {each.meant}"]
    return _WORDS_AROUND + count_words(" ".join(texts))


def _spelling(outlook: Outlook, say: Wording) -> _News:
    learner, words = outlook.learner, outlook.learner.overview.words
    need = next((each for each in outlook.needs if not each.is_blend), None)
    best = _best_in_spelling(outlook)

    def news(tone: Tone, key: str, **blanks: object) -> _News:
        return _praised(_News(tone, say.phrase(key, **blanks)), best, outlook, say)

    if not outlook.is_checked and (need is None or need.state in (State.IN_GAMES, State.NEXT)):
        if learner.doubtful:
            return _News(Tone.UNKNOWN, say.phrase("check_again"))
        unchecked = say.phrase("not_checked")
        if need and need.state is State.IN_GAMES:
            return replace(_of_need(need, outlook, say), praise=unchecked)
        return _News(Tone.UNKNOWN, say.phrase("only_games") if outlook.has_work else unchecked)
    if need and need.state.is_trouble:
        return _praised(_of_need(need, outlook, say), best, outlook, say)
    for code, trend in learner.trends.items():
        if trend.direction is Direction.SLIPPED and step_of(code) not in (BLENDS, *learner.later):
            return news(Tone.HELP, "is_slipped", topic=topic_of(code, outlook, say))
    if outlook.heart_words:
        return news(Tone.PRACTICE, "by_heart")
    if need and need.state is State.NEARLY:
        return _praised(_of_need(need, outlook, say), best, outlook, say)
    if outlook.needs and outlook.needs[0].state is not State.NEXT:
        return news(Tone.GOOD if best and best.is_gain else Tone.PRACTICE, "on_blends")
    if words.attempts >= _STRONG_WORDS and words.right >= _STRONG_SHARE * words.attempts:
        strong = _News(Tone.GOOD, say.phrase("strong", right=words.right, count=words.attempts))
        if not (best and best.is_gain):
            return strong
    if outlook.needs and best:
        if learner.is_ahead and need is None:  # the line on blends tells what comes next
            return _News(Tone.GOOD, _praise(best, outlook, say))
        return _praised(_of_need(outlook.needs[0], outlook, say), best, outlook, say)
    if learner.reason in (Reason.ALL_MET, Reason.TAUGHT_IS_MET):
        met = _News(Tone.GOOD, say.phrase(learner.reason.name.lower()))
        return _praised(met, best if best and best.is_gain else None, outlook, say)
    return _News(Tone.UNKNOWN, say.phrase("just_begun"))


def _best_in_spelling(outlook: Outlook) -> Strength | None:
    """Pick a gain, or else the furthest step that goes well and is above no second gap."""
    start = outlook.learner.start
    rank = start.step.rank if start and outlook.learner.later else None
    fitting = (
        each
        for each in outlook.strengths
        if not each.is_blend and (each.is_gain or each.code in STEPS)
        if rank is None or rank_of(each.code) <= rank
    )
    return min(fitting, key=lambda each: (not each.is_gain, each.code not in STEPS), default=None)


def _blends(outlook: Outlook, say: Wording) -> _News:
    strengths = [each for each in outlook.strengths if each.is_blend]
    whole = next((each for each in strengths if each.code == BLENDS.code), None)
    gain = whole if whole and whole.is_gain else next((s for s in strengths if s.is_gain), None)
    need = outlook.blend_need
    if need and (need.state is not State.NEXT or outlook.learner.is_ahead):
        return _praised(_of_need(need, outlook, say), gain, outlook, say)
    if outlook.blends_can_wait and not (gain or (whole and whole.level is Level.SECURE)):
        return _News(Tone.UNKNOWN, say.phrase("blends_later"))
    if best := gain or whole or next(iter(strengths), None):
        return _News(Tone.GOOD, _praise(best, outlook, say))
    standing = outlook.learner.standing(BLENDS.code)
    if standing.recent.attempts and not standing.from_play:
        return _News(Tone.UNKNOWN, say.phrase("blends_begun"))
    if outlook.learner.doubtful:  # blends may have been among the answers that were set aside
        return _News(Tone.UNKNOWN, say.phrase("blends_next_check"))
    is_played = standing.recent.attempts or _has_cards(outlook)
    return _News(Tone.UNKNOWN, say.phrase("blends_in_games" if is_played else "blends_not_checked"))


def _has_cards(outlook: Outlook) -> bool:
    return any(step_of(each.code) == BLENDS for each in outlook.learner.overview.building)


def _of_need(need: Need, outlook: Outlook, say: Wording) -> _News:
    key = f"is_{need.state}_vowels" if need.lacks_vowels else f"is_{need.state}"
    clause = say.phrase(key, topic=topic_of_need(need, outlook, say))
    return _News(TONES[need.state], clause)


def _praised(news: _News, strength: Strength | None, outlook: Outlook, say: Wording) -> _News:
    if strength is None:
        return news
    return replace(
        news,
        tone=Tone.GOOD if strength.is_gain and news.tone is Tone.PRACTICE else news.tone,
        praise=_praise(strength, outlook, say),
        is_gain=strength.is_gain,
        joiner="but" if news.tone is Tone.HELP else "and",
    )


def _praise(strength: Strength, outlook: Outlook, say: Wording) -> Phrase:
    return say.phrase(f"has_{strength.level}", topic=topic_of(strength.code, outlook, say))


def _own_words(outlook: Outlook, say: Wording) -> list[OwnWords]:
    """Show a then-and-now pair, or else words that were right, or else a real try."""
    if pair := outlook.pair:
        meant = "" if pair.now == pair.then.meant else pair.then.meant
        then = OwnWords(say["then"], pair.then.written, meant, is_right=False)
        return [then, OwnWords(say["now"], pair.now)]
    tries = [miss for need in outlook.needs for miss in need.misses]
    if not (tries and outlook.needs[0].lacks_vowels):
        if spelled := next((each.words for each in outlook.strengths if each.words), None):
            return [OwnWords(say["spelled"], ", ".join(spelled[:_OWN_WORDS]))]
        if made := outlook.detail.words_made:
            return [OwnWords(say["made"], ", ".join(made[:_OWN_WORDS]))]
    tries = sorted(tries, key=lambda miss: len(miss.meant))[:1]
    return [OwnWords(say["tried"], each.written, each.meant, is_right=False) for each in tries]
