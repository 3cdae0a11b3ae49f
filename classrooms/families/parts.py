"""The part about spelling and the part about blends, below a family's first screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.families.first_screen import TONES, Tone
from classrooms.families.outlook import BLENDS, Need, Outlook, State, Strength
from classrooms.families.topics import topic_of_need
from classrooms.families.wording import Phrase, Wording
from classrooms.reports.learner.statuses import Miss
from classrooms.reports.learner.steps import BLEND_FAMILIES, PARENT, PARTS
from classrooms.reports.learner.stored import Score
from words.skills import SKILLS

MOST_STRENGTHS = 3  # in spelling
MOST_OWN_WORDS = 3
MOST_WORDS_MADE = 12
MOST_BUILT = 6


@dataclass(frozen=True)
class Point:
    name: Phrase
    detail: Phrase
    tone: Tone
    misses: tuple[Miss, ...] = ()


@dataclass(frozen=True)
class Part:
    code: str
    title: str
    opening: list[Phrase]
    points: list[Point]
    closing: list[Phrase]


def parts_of(outlook: Outlook, checks: Sequence[Score], say: Wording) -> list[Part]:
    parts = [_spelling(outlook, checks, say), _blends(outlook, say)]
    return [part for part in parts if part.points or part.closing]


def _spelling(outlook: Outlook, checks: Sequence[Score], say: Wording) -> Part:
    found = {each.code: each for each in outlook.strengths if not each.is_blend}
    # A step speaks for its skills, unless one of them has news that it has not.
    strengths = [
        each
        for each in found.values()
        if not (step := found.get(PARENT.get(each.code, ""))) or (each.is_gain and not step.is_gain)
    ]
    points = _strengths(strengths[:MOST_STRENGTHS], say)
    points += [_need(each, outlook, say) for each in outlook.needs if not each.is_blend]
    if outlook.heart_words:
        name, detail = say.phrase("heart_words"), say.phrase("heart_words_about")
        points.append(Point(name, detail, Tone.PRACTICE, outlook.heart_words))
    made = outlook.detail.words_made[:MOST_WORDS_MADE]
    closing = [say.phrase("words_made", words=Phrase.of_examples(made))] if made else []
    closing += _latest_check(outlook, checks, say)
    return Part("spelling", say["spelling"], [], points, closing)


def _blends(outlook: Outlook, say: Wording) -> Part:
    strengths = [each for each in outlook.strengths if each.is_blend]
    families = [each for each in strengths if each.code != BLENDS.code]
    advised = [each for each in outlook.needs if each.is_blend]
    points = _strengths(families or strengths, say)
    points += [_need(each, outlook, say) for each in advised or filter(None, [outlook.blend_need])]
    closing = []
    if outlook.blends_can_wait and not points:
        first = topic_of_need(outlook.needs[0], outlook, say)
        closing.append(say.phrase("blends_wait", topic=first))
    if built := [word for family in BLEND_FAMILIES for word in outlook.history(family).built[:2]]:
        closing.append(say.phrase("built", words=Phrase.of_examples(built[:MOST_BUILT])))
    return Part("blends", say["blends"], [say.phrase("blends_about")], points, closing)


def _latest_check(outlook: Outlook, checks: Sequence[Score], say: Wording) -> list[Phrase]:
    """Give the latest score that counts. "0 of 10" would add nothing to the child's own tries."""
    # A placement goes on until words are missed, so its score would only alarm.
    score = next((s for s in reversed(checks) if not (s.doubtful or s.placement)), None)
    if score is None or not score.right:
        return []
    key = "check_unfinished" if score.unanswered else "check"
    counts = {"right": score.right, "count": score.asked, "unanswered": score.unanswered}
    told = say.phrase(key, day=say.when(score.day), **counts)
    is_ahead = outlook.learner.later and score.right + score.unanswered < score.asked
    return [say.phrase("check_ahead", first=told) if is_ahead else told]


def _strengths(strengths: Sequence[Strength], say: Wording) -> list[Point]:
    points, used = [], set[str]()
    for each in strengths:
        detail = say.phrase(f"point_{each.level}")
        if own := sorted(each.words, key=used.__contains__)[:MOST_OWN_WORDS]:
            detail = say.phrase("with_own_words", first=detail, words=Phrase.of_examples(own))
        used.update(own)
        points.append(Point(say.about(each.code, "name"), detail, Tone.GOOD))
    return points


def _need(need: Need, outlook: Outlook, say: Wording) -> Point:
    code = need.focus.codes[0]
    if need.is_blend and code not in SKILLS:
        name = say.phrase("these_blends", blends=topic_of_need(need, outlook, say))
    else:
        name = say.about(code if PARTS[code] else need.skill, "name")
    detail = say.phrase(f"point_{need.state}", day=say.when(need.since) if need.since else "")
    tone = Tone.UNKNOWN if need.state is State.NEXT else TONES[need.state]
    return Point(name, detail, tone, need.misses)
