"""What a family can do at home: one thing for tonight, and a longer game about the same need."""

from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.families.outlook import Need, Outlook, State
from classrooms.families.wording import Phrase, Wording
from classrooms.reports.learner import Status
from classrooms.reports.learner.steps import STEPS, rank_of
from words.features import marks_of
from words.lists import words_for

WORDS_TONIGHT = 3
_LOWEST_RANK = STEPS["short-vowel"].rank or 0  # no word is without a vowel


@dataclass(frozen=True)
class Game:
    title: Phrase
    how: Phrase


@dataclass(frozen=True)
class HomePractice:
    tonight: Phrase
    game: Game | None = None


def home_practice(outlook: Outlook, say: Wording, week: Sequence[str] = ()) -> HomePractice:
    """Choose the advice. It is about the child's start, or else the week's words, or no pattern."""
    need = outlook.needs[0] if outlook.needs else outlook.blend_need
    if outlook.heart_words and (need is None or not need.state.is_trouble):
        hearts = say.listed([miss.meant for miss in outlook.heart_words])
        return _practice("by_heart", "by_heart", say, words=hearts)
    if week and (need is None or need.state is State.NEXT):
        return _practice("week", "letters", say, words=say.listed(week[:WORDS_TONIGHT]))
    if need is None:
        return HomePractice(say.phrase("tonight_stretch" if outlook.is_checked else "tonight_read"))
    words = practice_words(need, outlook, week)
    listed, first = say.listed(words), say.listed(words[:1])
    if need.state is State.STUCK:
        key = "stuck_vowels" if need.lacks_vowels else "stuck"
        return _practice(key, "stuck", say, words=listed, word=first)
    game = Game(say.about(need.skill, "game"), say.about(need.skill, "how"))
    if need.lacks_vowels:
        gaps = ["".join("_" if each in "aeiou" else each for each in word) for word in words[:2]]
        blanks = {"words": say.listed(words[:2]), "gaps": say.listed(gaps)}
        return HomePractice(say.phrase("tonight_vowels", **blanks), game)
    if need.state is State.SLIPPED:
        return HomePractice(say.phrase("tonight_slipped", words=listed), game)
    return HomePractice(say.about(need.focus.step.code, "tonight", words=listed), game)


def practice_words(need: Need, outlook: Outlook, week: Sequence[str] = ()) -> list[str]:
    """Choose words that show the need and nothing harder: the child's misses, then the week's.

    A child who is stuck gets the easiest words instead.
    """
    rank = rank_of(need.skill)

    def faults(word: str) -> tuple[bool, ...]:
        marks = marks_of(word)
        hardest = max((rank_of(mark.pattern) for mark in marks), default=0)
        return (
            hardest > max(rank, _LOWEST_RANK),
            not any(need.holds(mark.pattern) for mark in marks),
            any(outlook.learner.standing(m.skill).status is Status.NOT_TAUGHT for m in marks),
        )

    own = [] if need.state is State.STUCK else [*(miss.meant for miss in need.misses), *week]
    listed = [each.word for each in words_for(need.skill)]
    return sorted(dict.fromkeys(own + listed), key=faults)[:WORDS_TONIGHT]


def _practice(tonight: str, game: str, say: Wording, **blanks: Phrase) -> HomePractice:
    return HomePractice(
        say.phrase(f"tonight_{tonight}", **blanks),
        Game(say.phrase(f"game_{game}"), say.phrase(f"how_{game}", **blanks)),
    )
