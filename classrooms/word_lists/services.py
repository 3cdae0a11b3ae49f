"""Finding, saving and copying a teacher's spelling lists."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.text import Truncator

from classrooms.access import TEACHING_ROLES
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Teacher, WordList
from classrooms.word_lists.parser import Entry
from words.entries import is_blocked, is_known, key_of
from words.lexicon import Lexicon
from words.lists import CheckWord, sentence_for, words_for
from words.skills import SKILLS

_PATTERN_WORDS = 20
MAX_LISTS = 200  # in a classroom
MAX_NAME_LENGTH = 60


@dataclass(frozen=True)
class Overview:
    word_list: WordList
    patterns: list[str]  # their titles
    unknown: list[str]  # words that she could accept
    refused: list[str]  # since the list was saved


def lists_for(classroom: Classroom, teacher: Teacher) -> QuerySet[WordList]:
    """Return her accessible lists, newest first, without other classrooms' copies of one."""
    within_reach = accessible_lists(classroom, teacher)
    seen, copies = set(), []
    for each in sorted(within_reach, key=lambda each: each.classroom_id != classroom.pk):
        content = (each.name, *each.words, *each.skills, *sorted(each.sentences.values()))
        if content in seen and each.classroom_id != classroom.pk:
            copies.append(each.pk)
        seen.add(content)
    return within_reach.exclude(pk__in=copies)


def accessible_lists(classroom: Classroom, teacher: Teacher) -> QuerySet[WordList]:
    """Return the lists of this classroom, of her others, and her own from erased classrooms."""
    if classroom.is_sample:  # her own words must not reach other visitors
        return classroom.word_lists.all()
    taught = teacher.memberships.filter(role__in=TEACHING_ROLES).values("classroom")
    hers = Q(classroom__in=taught) | Q(classroom=None, author=teacher)
    return WordList.objects.filter(hers | Q(classroom=classroom))


def words_of(word_list: WordList) -> list[CheckWord]:
    """Return the list's words. A list of patterns alone gives built-in words, from each in turn."""
    if word_list.words:
        sentences = word_list.sentences
        return [CheckWord(w, sentences.get(w) or sentence_for(w)) for w in word_list.words]
    rows = zip_longest(*map(words_for, word_list.skills))
    words = dict.fromkeys(word for row in rows for word in row if word)
    return list(words)[: max(_PATTERN_WORDS, len(word_list.skills))]


def overviews(word_lists: Iterable[WordList], lexicon: Lexicon) -> list[Overview]:
    return [
        Overview(
            word_list=each,
            patterns=[SKILLS[code].title for code in each.skills],
            unknown=[
                key_of(w)
                for w in each.words
                if w.isalpha() and not is_known(w, lexicon) and not is_blocked(w, lexicon)
            ],
            refused=[word for word in each.words if is_blocked(word, lexicon)],
        )
        for each in word_lists
    ]


@transaction.atomic
def save_list(
    word_list: WordList,
    *,
    classroom: Classroom,
    name: str,
    entries: Sequence[Entry],
    skills: Collection[str],
) -> None:
    """Save entries that an EntryTable has checked."""
    if not (entries or skills):
        raise ServiceError("Add some words, or pick a spelling pattern.")
    if word_list.pk is None:
        _check_capacity(classroom)
    word_list.classroom = classroom
    word_list.words = [entry.text for entry in entries]
    word_list.sentences = {entry.text: entry.sentence for entry in entries if entry.sentence}
    word_list.skills = [code for code in SKILLS if code in skills]
    word_list.name = name or _name_for(word_list)
    word_list.save()


@transaction.atomic
def copy_to_classroom(word_list: WordList, *, classroom: Classroom, teacher: Teacher) -> WordList:
    """Copy a list into a classroom, so that later edits to either leave the other alone."""
    _check_capacity(classroom)
    return classroom.word_lists.create(
        author=teacher,
        name=word_list.name,
        words=word_list.words,
        sentences=word_list.sentences,
        skills=word_list.skills,
    )


def entries_of(word_list: WordList) -> list[Entry]:
    """Return the words and sentences that the teacher gave."""
    return [Entry(word, word_list.sentences.get(word, "")) for word in word_list.words]


def _check_capacity(classroom: Classroom) -> None:
    if classroom.word_lists.count() >= MAX_LISTS:
        raise ServiceError(f"A classroom can keep {MAX_LISTS} lists. Delete one first.")


def _name_for(word_list: WordList) -> str:
    if word_list.words:
        day = format_date(timezone.localtime(word_list.created_at), "M j")
        name = f"{day}: {Truncator(', '.join(word_list.words)).words(3).replace(',…', '…')}"
    else:
        name = ", ".join(SKILLS[code].title for code in word_list.skills)
    return Truncator(name).chars(MAX_NAME_LENGTH)
