"""A family's names for steps, skills and blends."""

from classrooms.families.outlook import BLENDS, Need, Outlook
from classrooms.families.wording import Phrase, Wording
from classrooms.reports.learner import Standing
from classrooms.reports.learner.steps import BLEND_FAMILIES, NG_AND_NK, PARTS, title_of
from words.features import marks_of
from words.skills import SKILLS

_MOST_BLENDS = 2


def topic_of(code: str, outlook: Outlook, say: Wording) -> Phrase:
    """Name something that goes well, to stand in a sentence: "short vowels", "blends like fl"."""
    if not _is_named_by_example(code):
        return say.about(code, "topic")
    best = max(_blends_in(code, outlook), key=lambda each: each.recent.right - each.recent.missed)
    if code == BLENDS.code and not best.recent.attempts and _is_tried(NG_AND_NK, outlook):
        return say.about(NG_AND_NK, "topic")
    return say.phrase("blends_like", blends=say.listed([title_of(best.code)]))


def topic_of_need(need: Need, outlook: Outlook, say: Wording) -> Phrase:
    """Name a need, to stand in a sentence. Blends are named by those that the child misses."""
    codes = need.focus.codes
    if need.is_blend and not PARTS[codes[0]]:
        return say.listed([title_of(code) for code in codes])
    code = codes[0] if PARTS[codes[0]] else need.focus.skill
    if not _is_named_by_example(code):
        return say.about(code, "topic")
    blends = sorted(_blends_in(code, outlook), key=lambda each: -each.recent.missed)
    if need.focus.skill == NG_AND_NK and not blends[0].recent.missed:
        return say.about(NG_AND_NK, "topic")
    shown = {mark.pattern for miss in need.misses for mark in marks_of(miss.meant)}
    missed = [each for each in blends if each.recent.missed and each.status.is_concern]
    named = sorted(missed, key=lambda each: each.code not in shown)[:_MOST_BLENDS] or blends[:1]
    return say.phrase("blends_like", blends=say.listed([title_of(each.code) for each in named]))


def _is_named_by_example(code: str) -> bool:
    return code == BLENDS.code or (code in SKILLS and SKILLS[code].feature is BLENDS.feature)


def _is_tried(code: str, outlook: Outlook) -> bool:
    return outlook.learner.standing(code).recent.attempts > 0


def _blends_in(code: str, outlook: Outlook) -> list[Standing]:
    families = [BLEND_FAMILIES[code]] if code in BLEND_FAMILIES else BLEND_FAMILIES.values()
    return [outlook.learner.standing(blend) for family in families for blend in family]
