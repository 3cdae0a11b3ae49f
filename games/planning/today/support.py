"""How much support a student gets with a word. It steps down with success, and up with misses."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import median_high

from classrooms.models import Classroom
from classrooms.reports.learner import Learner
from classrooms.reports.learner.steps import rank_of
from games.engine.practice import Support
from games.planning.today.history import History, Try

STEPS_DOWN_FROM = 0.8  # the share of a day's words that were right
STEPS_UP_BELOW = 0.5
FEWEST_TRIES = 3  # for a day to tell

_VOWELS = rank_of("short-vowel")
_Grade = Classroom.Grade


@dataclass(frozen=True)
class SupportLevel:
    """One student's support for a new word, and the most that they are ever given."""

    usual: Support
    most: Support

    def for_word(self, tries: Sequence[Try], *, is_heart_word: bool) -> Support:
        """Return a step less than the word's last try had if that was right, else a step more."""
        support = int(self.usual)
        if tries and tries[-1].is_right:
            support = min(support, tries[-1].support - 1)
        elif tries:
            support = max(support, tries[-1].support + 1)
        # The first sound of "the" or "of" teaches nothing.
        return _at_most(min(self.most, Support.OWN_TILES) if is_heart_word else self.most, support)


def is_beginner(learner: Learner, grade: int) -> bool:
    """Say whether a student is still learning consonants or short vowels, and so cannot read."""
    if learner.level is None or grade == _Grade.KINDERGARTEN:
        return grade == _Grade.KINDERGARTEN and (learner.level or 0) <= _VOWELS
    return learner.ceiling <= _VOWELS


def support_level(learner: Learner, grade: int, history: History) -> SupportLevel:
    """Work out a student's support from their latest day of Today, or else from their report."""
    is_new_to_letters = grade == _Grade.KINDERGARTEN or learner.ceiling < _VOWELS
    first_sounds_suit = grade <= _Grade.FIRST and is_new_to_letters and is_beginner(learner, grade)
    most = Support.FIRST_SOUND if first_sounds_suit else Support.OWN_TILES
    tries = _latest_day(history)
    if not tries:
        return SupportLevel(min(most, _from_report(learner, grade)), most)
    share = sum(each.is_right for each in tries) / len(tries)
    step = -1 if share >= STEPS_DOWN_FROM else int(share < STEPS_UP_BELOW)
    return SupportLevel(_at_most(most, median_high(each.support for each in tries) + step), most)


def _from_report(learner: Learner, grade: int) -> Support:
    if learner.level is None:
        by_grade = {_Grade.KINDERGARTEN: Support.FIRST_SOUND, _Grade.FIRST: Support.EXTRA_TILES}
        return by_grade.get(_Grade(grade), Support.NONE)
    if learner.ceiling < _VOWELS:
        return Support.FIRST_SOUND
    if learner.ceiling == _VOWELS:
        return Support.OWN_TILES
    return Support.EXTRA_TILES if learner.ceiling < rank_of("other-vowel") else Support.NONE


def _latest_day(history: History) -> list[Try]:
    """Return the tries of the latest day on which Today had enough of them."""
    by_day: dict[date, list[Try]] = defaultdict(list)
    for each in (each for tries in history.values() for each in tries if each.in_today):
        by_day[each.day].append(each)
    telling = [day for day, tries in by_day.items() if len(tries) >= FEWEST_TRIES]
    return by_day[max(telling)] if telling else []


def _at_most(most: Support, support: int) -> Support:
    return Support(max(Support.NONE, min(most, support)))
