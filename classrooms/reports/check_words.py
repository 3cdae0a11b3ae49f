"""What the next five-minute check should ask."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Max

from classrooms.models import Attempt, Classroom
from classrooms.reports.judgments import untaught_in
from classrooms.reports.services import class_reports
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status
from classrooms.reports.summary import Summary
from classrooms.word_lists.rulings import lexicon_for
from words.features import marks_of
from words.lexicon import Verdict
from words.lists import CheckWord, words_for
from words.skills import SKILLS

# What another try is worth where a child has been missing a skill and the report cannot yet say
# so, against one at a skill that they never met.
_WORTH_OF_A_SUSPICION = 24
_WORTH_OF_OLD_GROUND = 0.5  # a skill from two or more grades back
_WORTH_WHEN_SETTLED = 0.1


def least_known(classroom: Classroom) -> list[str]:
    """The skills that suit the class, the one about which its reports know least first.

    Misses that do not yet add up to a status are the greatest unknown of all.
    """
    return least_known_in(classroom, _summaries(classroom))


def least_known_in(classroom: Classroom, summaries: Sequence[Summary]) -> list[str]:
    standings = _standings(classroom, summaries)
    worth = _worths(classroom, standings, asked=Counter())
    return sorted(standings, key=lambda code: (-worth[code], -SKILLS[code].grade))


def words_for_check(
    classroom: Classroom, skill_code: str | None, count: int = 10
) -> list[CheckWord]:
    """Words that the class has had least lately. With no skill, a mix that tells the most."""
    if skill_code is None:
        return _mixed(classroom, count)
    return _freshest_first(classroom, words_for(skill_code))[:count]


def _summaries(classroom: Classroom) -> list[Summary]:
    return [report.summary for report in class_reports(classroom) if report.summary]


def _standings(classroom: Classroom, summaries: Sequence[Summary]) -> dict[str, list[Standing]]:
    """Every student's, for each skill that suits the class and has a list."""
    untaught = untaught_in(classroom)
    return {
        code: [summary.standing(code) for summary in summaries]
        for code, skill in SKILLS.items()
        if skill.grade <= classroom.grade and code not in untaught and words_for(code)
    }


def _last_dictated(classroom: Classroom) -> dict[str, int]:
    """Each word's latest session."""
    dictated = Attempt.objects.filter(student__classroom=classroom, task=Attempt.Task.DICTATION)
    return dict(dictated.order_by().values_list("intended").annotate(Max("session_id")))


def _freshest_first(classroom: Classroom, words: Sequence[CheckWord]) -> list[CheckWord]:
    lexicon, last = lexicon_for(classroom.pk), _last_dictated(classroom)
    allowed = (each for each in words if lexicon.check(each.word) is not Verdict.BLOCKED)
    return sorted(allowed, key=lambda each: last.get(each.word, 0))


def _mixed(classroom: Classroom, count: int) -> list[CheckWord]:
    standings = _standings(classroom, _summaries(classroom))
    listed = list(dict.fromkeys(word for code in standings for word in words_for(code)))
    tests = {each: sorted({mark.skill for mark in marks_of(each.word)}) for each in listed}
    fair = [each for each in listed if standings.keys() >= set(tests[each])]
    fresh = _freshest_first(classroom, fair or listed)
    # The half that was had most lately rests, unless it is needed to fill the list.
    last = _last_dictated(classroom)
    unused = sum(each.word not in last for each in fresh)
    left = fresh[: max(count, unused, len(fresh) // 2)]
    chosen: list[CheckWord] = []
    asked: Counter[str] = Counter()
    while left and len(chosen) < count:
        worth = _worths(classroom, standings, asked)
        # A long word tests more, but costs time and courage.
        best = max(
            left, key=lambda each: sum(worth.get(code, 0) for code in tests[each]) / _cost(each)
        )
        left.remove(best)
        chosen.append(best)
        asked.update(tests[best])
    return sorted(chosen, key=lambda each: len(each.word))


def _cost(word: CheckWord) -> float:
    return max(len(word.word), 5)


def _worths(
    classroom: Classroom, standings: dict[str, list[Standing]], asked: Counter[str]
) -> dict[str, float]:
    return {
        code: _worth(its, asked[code])
        * (_WORTH_OF_OLD_GROUND if SKILLS[code].grade < classroom.grade - 1 else 1)
        for code, its in standings.items()
    }


def _worth(standings: Sequence[Standing], asked: int) -> float:
    """What one more word with this skill would tell, when the list has `asked` of them."""
    if not standings:
        return 1 / (1 + asked)
    worth = 0.0
    for each in standings:
        if each.status in (Status.SECURE, Status.NEEDS_HELP):
            worth += _WORTH_WHEN_SETTLED / (1 + asked)
            continue
        # Squared, so that one child's run of misses outweighs everybody's stray slips.
        missed = (each.recent.count(False) / (len(each.recent) + 1)) ** 2
        worth += 1 / (1 + each.dictated + asked) + _WORTH_OF_A_SUSPICION * missed / (1 + asked)
    return worth / len(standings)
