"""Choosing one student's words for a day: this week's, spaced review, and their own gap."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import chain, groupby, islice
from math import ceil
from random import Random

from classrooms.models import Classroom, Student
from classrooms.reports.learner.steps import rank_of
from classrooms.reports.learner.word_choice import EASIEST_WORDS, skills_of
from classrooms.reports.services import latest_report
from classrooms.weeks.this_week import ThisWeek, week_for
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.voice import shown_entries, voice_of
from games.engine.practice import Assignment, PracticeWord, Support
from games.engine.tailoring import Goals
from games.models import GameSession
from games.planning.checks import words_to_read
from games.planning.needs import Urgency, needs_of
from games.planning.table_skills import goals_for
from games.planning.today.history import RETURNS_AFTER_DAYS, history_of, is_mastered, words_due
from games.planning.today.support import is_beginner, support_level
from games.planning.week_games import goals_of
from words.decodable import patterns_of
from words.entries import is_blocked, key_of
from words.features.heart_words import TRICKY_PARTS
from words.lesson_matching import lesson_teaching
from words.lessons import SortColumn, all_lessons
from words.lists import CheckWord, sentence_for
from words.pictures import picture_of
from words.skills import SKILL_OF_PATTERN, SKILLS
from words.sorts import allowed_sort, listed_words, with_more_words

# By whether the student is in kindergarten, and whether they have a shorter list.
WORD_COUNTS = {(False, False): 10, (False, True): 6, (True, False): 7, (True, True): 5}
WEEK_PERCENT, LEAST_WEEK_PERCENT = 70, 60
DAYS_TO_GO_ROUND = 4  # from Monday, so that every word comes before Friday's check
MASTERED_SHARE = 0.8  # of a list, from which other words stand in for some
SORT_SHARE = 1 / 3  # of the words in a list's sort, that must be the list's own
SKILLS_AT_ONCE = 3


def assignment_for(student: Student, today: date, rng: Random) -> Assignment:
    """Return a student's assignment, from what is stored of them by now."""
    return _Planner(student, today, rng).assignment()


class _Planner:
    def __init__(self, student: Student, today: date, rng: Random) -> None:
        self.student, self.today, self.rng = student, today, rng
        self.week = week_for(student)
        grade, learner = _working_grade(student, self.week), latest_report(student).learner
        self.lexicon, self.voice = lexicon_for(student.classroom_id), voice_of(student.classroom_id)
        doubtful = [flag.session_id for flag in learner.overview.flags if not flag.counted]
        self.history = history_of(student, today, doubtful, self.voice)
        self.needs = needs_of(learner, grade)
        self.top_rank = max(self.needs.ceiling, EASIEST_WORDS)
        self.is_beginner = is_beginner(learner, grade)
        self.support = support_level(learner, grade, self.history)
        self.count = WORD_COUNTS[grade == Classroom.Grade.KINDERGARTEN, student.short_list]
        self.listed = [each.word for each in self.week.words]

    def assignment(self) -> Assignment:
        words = self._words()
        tries = (each for word in words for each in self.history.get(word, ()))
        return Assignment(
            words=tuple(map(self._practice_word, words)),
            sort=self._sort(),
            goals=self._goals(words),
            capitals=any(each.missed_a_capital for each in tries),
        )

    def _words(self) -> list[str]:
        own = self._askable_words()
        if not own:
            return list(islice(self._other_words(), self.count))
        mastered = sum(is_mastered(self.history.get(word, ())) for word in own)
        is_done = self.history.keys() >= set(own) and mastered >= MASTERED_SHARE * len(own)
        least = ceil(self.count * LEAST_WEEK_PERCENT / 100)
        wanted = least if is_done else max(least, self.count * WEEK_PERCENT // 100)
        own = self._in_turn(own, wanted)
        taken = min(wanted, len(own))
        room = min(self.count, taken * 100 // LEAST_WEEK_PERCENT) - taken
        others = list(islice(self._other_words(with_stand_ins=is_done), room))
        own = own[: self.count - len(others)]
        return _spread(self.rng.sample(own, len(own)), others)

    # This week's words

    def _askable_words(self) -> list[str]:
        """A child who cannot read gets only words that are spoken, unless the list has none."""
        spoken = list(filter(self._is_spoken, self.listed))
        return spoken if spoken and self.is_beginner else self.listed

    def _in_turn(self, words: Collection[str], wanted: int) -> list[str]:
        """Order the list: some that were just missed, the untried, then the longest unasked."""
        began = self.week.started_on or date.min
        last = {word: self.history[word][-1] for word in words if word in self.history}
        tried_on = {word: each.day for word, each in last.items() if each.day >= began}

        def turn(word: str) -> tuple[object, ...]:
            return (
                word in tried_on,
                is_mastered(self.history.get(word, ())),
                tried_on.get(word, began),
                not self._is_spoken(word),
                self._lacks_picture(word),
                self.rng.random(),
            )

        ordered = sorted(words, key=turn)
        missed = [word for word in ordered if word in last and not last[word].is_right]
        days_left = max(1, DAYS_TO_GO_ROUND - self.today.weekday())
        kept_for_new = ceil((len(words) - len(tried_on)) / days_left)
        return list(dict.fromkeys(missed[: max(1, wanted - kept_for_new)] + ordered))

    def _stand_ins(self) -> Iterator[str]:
        """Yield other words with the week's patterns, for a student who has mastered its list."""
        patterns = set(self.week.patterns)
        skills = sorted({SKILL_OF_PATTERN[pattern] for pattern in patterns})
        near = chain.from_iterable(map(listed_words, skills))
        in_lessons = (word for each in all_lessons() for word in (*each.words, *each.sort_words))
        found = self._fresh_first(chain(near, in_lessons)) if patterns else ()
        return (word for word in found if patterns & patterns_of(word))

    # The other words

    def _other_words(self, *, with_stand_ins: bool = False) -> Iterator[str]:
        """Yield words from outside the list. Every second is a missed word, while any are due."""
        seen = set(map(key_of, self.listed))

        def suitable(words: Iterable[str], *, in_reach: bool = True) -> Iterator[str]:
            for word in words:
                if key_of(word) in seen or (in_reach and not self._is_in_reach(word)):
                    continue
                may_be_read = word in self.history and not self.is_beginner
                if self._is_taught(word) and (may_be_read or self._is_spoken(word)):
                    seen.add(key_of(word))
                    yield word

        gap = suitable(self._words_with(self.needs.wanted))
        earlier = suitable(self._earlier_words())
        has_need = Urgency.NEED in self.needs.wanted.values()
        own = (gap, earlier) if has_need or self.today.toordinal() % 2 else (earlier, gap)
        stand_ins = suitable(self._stand_ins(), in_reach=False) if with_stand_ins else iter(())
        rest = chain(islice(stand_ins, 2), _alternate(*own, stand_ins))
        yield from _alternate(suitable(words_due(self.history, self.today)), rest)
        level = self.needs.level
        skills = sorted(SKILLS, key=lambda code: (rank_of(code) > level, -rank_of(code)))
        yield from suitable(self._words_with(dict.fromkeys(skills, Urgency.NONE)))

    def _earlier_words(self) -> list[str]:
        """Return the earlier weeks' words that are not owed as misses, the latest week's first."""
        words = [each.word for each in self.week.earlier_words]
        return sorted(
            (word for word in words if word not in self.history or self._has_rested(word)),
            key=lambda word: is_mastered(self.history.get(word, ())),
        )

    def _has_rested(self, word: str) -> bool:
        last = self.history[word][-1]
        return last.is_right and (self.today - last.day).days >= RETURNS_AFTER_DAYS[-1]

    def _words_with(self, skills: Mapping[str, Urgency]) -> Iterator[str]:
        """Yield words from a few skills at a time, in turn. Needs are not mixed with the rest."""
        for _, alike in groupby(skills, key=skills.__getitem__):
            while some := list(islice(alike, SKILLS_AT_ONCE)):
                yield from _alternate(*(self._words_of_skill(code) for code in some))

    def _words_of_skill(self, code: str) -> Iterator[str]:
        """Yield a skill's taught words, first those with the patterns that the student misses."""
        missed = set(self.needs.missed.get(code, ()))
        words = filter(self._is_taught, self._fresh_first(listed_words(code)))
        if not missed:
            return words
        return iter(sorted(words, key=lambda w: (w in self.history, not missed & patterns_of(w))))

    def _fresh_first(self, words: Iterable[str]) -> list[str]:
        """Order words by how long ago they were asked, and otherwise at random."""

        def freshness(word: str) -> tuple[date, bool, float]:
            asked = self.history[word][-1].day if word in self.history else date.min
            return asked, self._lacks_picture(word), self.rng.random()

        return sorted(dict.fromkeys(words), key=freshness)

    # What a word needs

    def _is_taught(self, word: str) -> bool:
        is_allowed = word in self.listed or self.week.taught.allows(word)
        return is_allowed and not is_blocked(word, self.lexicon)

    def _is_in_reach(self, word: str) -> bool:
        return all(rank_of(code) <= self.top_rank for code in skills_of(word))

    def _is_spoken(self, word: str) -> bool:
        """Say whether tablets can say a word, so that it cannot be taken for another."""
        [entry] = shown_entries([CheckWord(word, self._sentence(word))], self.voice)
        return not (entry.is_silent or entry.is_unclear)

    def _lacks_picture(self, word: str) -> bool:
        return self.support.usual is Support.FIRST_SOUND and not picture_of(word)

    def _sentence(self, word: str) -> str:
        return self._own_sentences.get(word) or sentence_for(word)

    @cached_property
    def _own_sentences(self) -> dict[str, str]:
        """The sentences of the group's lists, and of the checks in which a word was missed."""
        missed = [word for word, tries in self.history.items() if not is_mastered(tries)]
        asked = self.student.attempts.filter(intended__in=missed, practice=False)
        checks = GameSession.objects.filter(
            classroom=self.student.classroom_id, pk__in=asked.values("session_id")
        )
        given = (each for check in checks.order_by("pk") for each in words_to_read(check))
        words = chain(self.week.earlier_words, given, self.week.words)
        return {each.word: each.sentence for each in words if each.sentence}

    def _practice_word(self, word: str) -> PracticeWord:
        tricky = self.week.tricky_parts.get(word) or TRICKY_PARTS.get(key_of(word), ())
        return PracticeWord(
            word=word,
            sentence=self._sentence(word),
            support=self.support.for_word(self.history.get(word, ()), is_heart_word=bool(tricky)),
            tricky=tuple(tricky),
            is_spoken=self._is_spoken(word),
        )

    # The sort and the game

    def _sort(self) -> tuple[SortColumn, ...]:
        """Return the week's sort. With no week, it is that of a lesson on the student's gap."""

        def suits(word: str) -> bool:
            return self._is_taught(word) and (not self.is_beginner or self.voice.can_say(word))

        if lesson := self.week.lesson:  # its own sort is short, and would be the same every day
            return allowed_sort(with_more_words(self.week.sort, lesson.words), suits)
        if self.listed:
            sort = allowed_sort(self.week.sort, suits)
            whole_list = {each.word for each in replace(self.week, is_short=False).words}
            shown = [word in whole_list for column in sort for word in column.words]
            return sort if sum(shown) >= SORT_SHARE * len(shown) else ()
        patterns = (
            pattern
            for code in self.needs.wanted
            for pattern in self.needs.missed.get(code) or SKILLS[code].patterns
            if pattern in self.week.taught.patterns
        )
        lessons = filter(None, map(lesson_teaching, patterns))
        sorts = (
            allowed_sort(lesson.sort, lambda word: suits(word) and self._is_in_reach(word))
            for lesson in {each.code: each for each in lessons}.values()
        )
        return self.rng.choice(list(islice(filter(None, sorts), SKILLS_AT_ONCE)) or [()])

    def _goals(self, words: Iterable[str]) -> Goals:
        if self.listed:
            return goals_of(self.week)
        skills = goals_for([self.needs], list(self.needs.wanted)[:SKILLS_AT_ONCE]).skills
        taught = self.week.taught
        in_reach = frozenset(each for each in taught.patterns if rank_of(each) <= self.top_rank)
        return Goals(tuple(map(key_of, words)), skills, taught=replace(taught, patterns=in_reach))


def _working_grade(student: Student, week: ThisWeek) -> int:
    """Return the grade of the group's lesson, or the class's if it has only one group.

    A lesson says a child's level where each group has its own. A whole class may be reviewing.
    """
    classroom, lesson = student.classroom, week.lesson
    if lesson and lesson.grade != classroom.grade and classroom.groups.count() > 1:
        return lesson.grade
    return classroom.grade


def _spread(own: Sequence[str], others: Sequence[str]) -> list[str]:
    """Mix other words in evenly, so that a step that ends early is still mostly the week's."""
    places = {word: (at + 1) / len(own) for at, word in enumerate(own)}
    places |= {word: (at + 1) / len(others) for at, word in enumerate(others)}
    return sorted(places, key=places.__getitem__)


def _alternate(*sources: Iterable[str]) -> Iterator[str]:
    """Yield one word from each source in turn, taking none before it is asked for."""
    left = [iter(each) for each in sources]
    while left:
        source = left.pop(0)
        if word := next(source, ""):
            left.append(source)
            yield word
