"""Simulated children take checks, and the model's statements are set against the truth.

The truth is each child's chance of being right, which the model never sees.
"""

from collections import defaultdict
from datetime import timedelta
from random import Random
from statistics import mean

from msgspec.structs import replace

from classrooms.reports.learner import (
    Direction,
    Reason,
    Status,
    check_words,
    dictated,
    judge,
    measure,
)
from classrooms.reports.learner.steps import STEPS, step_of
from classrooms.reports.learner.word_choice import FOLLOW_UPS
from tests.classrooms.reports.learner.children import FIRST_DAY, INVENTORY, day_of
from words.dictation import can_dictate
from words.features import explain, marks_of
from words.lists import words_for
from words.placement import FORMS, MOST_MISSES
from words.simulated_spellers import PERFECT, STAGES, Kind, make_class, make_speller, stage_of
from words.skills import SKILLS as ALL_SKILLS

# The children's levels end at endings, and so do their checks.
SKILLS = {code: skill for code, skill in ALL_SKILLS.items() if stage_of(code) in STAGES}
WEEKS = 14
WEAK, SOUND = 0.6, 0.9  # a chance below the one is weak, and from the other on is sound
LISTED = sorted({each.word for code in SKILLS for each in words_for(code)})
RANKS = {code: step.rank for code, step in STEPS.items() if step.rank is not None}


class Shares(defaultdict):
    """How often each named thing came true."""

    def __init__(self):
        super().__init__(list)

    def note(self, name, came_true):
        self[name].append(bool(came_true))

    def share(self, name):
        return mean(self[name])


def sit(child, words, week, rng):
    answers = child.answers(words, week, rng)
    return [dictated(*pair, day_of(week), week) for pair in zip(answers, words, strict=True)]


def play(child, week, rng):
    """Six words of the child's own. A miss that is a word passes; half the rest are confirmed."""
    rows = []
    for word in rng.sample([word for word in LISTED if len(word) <= 4], 6):
        written = child.write(word, week, rng)
        row = dictated(written, written if written in LISTED else word, day_of(week), 100 + week)
        intent = rng.choice(["confirmed", "unknown"])
        rows.append(replace(row, task="spelling", intent=intent, day=row.day - timedelta(days=2)))
    return rows


def learner_of(rows, week=0):
    return judge(measure(rows, as_of=day_of(week)).overview)


def chance_at(child, skill, week):
    return mean(child.chance(pattern, week) for pattern in SKILLS[skill].patterns)


def advised(learner):
    """The advice in the order of learning. A strand is above and below nothing."""
    focuses = (learner.in_order, *learner.needs)
    return [focus for focus in focuses if focus and focus.step.rank is not None]


def advised_rank(learner):
    return max((RANKS[stage_of(focus.skill)] for focus in advised(learner)), default=-1)


def is_above_seen_gap(learner, rows):
    """By the marks alone: is there advice above a stage with half of four or more words missed?"""
    words = defaultdict(list)
    for row in rows:
        marks = [mark for mark in explain(row.written, row.intended).marks if not mark.excused]
        for stage in {stage_of(mark.skill) for mark in marks} & RANKS.keys():
            words[stage].append(all(m.right for m in marks if stage_of(m.skill) == stage))
    gaps = [RANKS[stage] for stage, its in words.items() if len(its) >= 4 and mean(its) <= 0.5]
    return advised_rank(learner) > min(gaps, default=PERFECT)


def start_of(learner):
    """The starting feature, or None past every stage."""
    start = learner.start and learner.start.step.feature
    return None if start == "syllable" and learner.reason is Reason.NEXT else start


def until_stopped(rows):
    """The answers up to the miss at which a placement stops."""
    misses = [at for at, row in enumerate(rows) if row.written != row.intended]
    return rows[: misses[MOST_MISSES - 1] + 1] if len(misses) >= MOST_MISSES else rows


def placements(seeds):
    """One sitting of about 25 words, by a child of each level and one who writes no vowels."""
    shares = Shares()
    forms = [words.split() for words in FORMS.values()]
    for seed in seeds:
        rng = Random(seed)
        lists = {
            "ours": forms[seed % 3],
            "inventory": INVENTORY.split(),
            "any": rng.sample(LISTED, 25),
        }
        children = [(make_speller(Kind.STEADY, rng, n), n) for n in range(PERFECT + 1)]
        for child, level in [*children, (make_speller(Kind.NO_VOWELS, rng), 2)]:
            truth = STAGES[level] if level < PERFECT else None
            for name, words in lists.items():
                rows = sit(child, words, 0, rng)
                if name == "ours":
                    whole = start_of(learner_of(rows))
                    shares.note("ours, with no stop: right start", whole == truth)
                    rows = until_stopped(rows)
                learner = learner_of(rows)
                start = start_of(learner)
                shares.note(f"{name}: right start", start == truth)
                if name == "ours":
                    shares.note(f"ours, {list(FORMS)[seed % 3]}: right start", start == truth)
                    shares.note("ours: stopped early", len(rows) < len(words))
                    off = RANKS.get(start, PERFECT - 1) - RANKS.get(truth, PERFECT - 1)
                    shares.note("ours: within one step", abs(off) <= 1)
                if level == 0:
                    misses = sum(row.written != row.intended for row in rows)
                    shares.note(f"{name}: the weakest child misses at most 8", misses <= 8)
                shares.note(f"{name}: above a seen gap", is_above_seen_gap(learner, rows))
                if truth:
                    shares.note(f"{name}: above the true gap", advised_rank(learner) > RANKS[truth])
                shares.note("real answers flagged", learner.doubtful)
    return shares


def first_checks(seeds):
    """One check of ten words, by children with a weakness at a stage or in two of its skills."""
    shares = Shares()
    ours = [each.word for each in check_words([], skills=SKILLS, last_asked={}, today=FIRST_DAY)]
    for seed in seeds:
        rng = Random(seed)
        children = [(make_speller(Kind.STEADY, rng, n), STAGES[n]) for n in range(1, PERFECT)]
        children += [
            (make_speller(Kind.DROPS_L_AND_R, rng), "blend"),
            (make_speller(Kind.SWAPS_E_AND_I, rng), "short-vowel"),
        ]
        for name, words in {"ours": ours, "any": rng.sample(LISTED, 10)}.items():
            for child, stage in children:
                learner = learner_of(sit(child, words, 0, rng))
                named = {stage_of(focus.skill) for focus in (*learner.needs, *learner.watch)}
                shares.note(f"{name}: weakness named", stage in named)
                shares.note(f"{name}: a sound stage named", named & sound_stages(child))
            masher = make_speller(Kind.RANDOM_KEYS, rng)
            shares.note("random keys flagged", learner_of(sit(masher, words, 0, rng)).doubtful)
    return shares


def sound_stages(child):
    weak = {stage_of(code) for code in SKILLS if chance_at(child, code, 0) < SOUND}
    return set(STAGES) - weak


def terms(seeds, lists):
    """Classes of 24 play each week and take a ten-word check.

    `lists` is "class" (one check chosen for all), "tablets" (that, and each child's follow-ups),
    "own" (chosen for each child), "any" (ten listed words at random) or "weekly" (ten words of one
    skill, as a teacher's own lists are).
    """
    shares = Shares()
    for seed in seeds:
        rng = Random(seed)
        children = make_class(rng)
        rows, weekly = [[] for _ in children], [[] for _ in children]
        for week in range(WEEKS):
            if lists != "own":
                words = words_of_week(lists, [its[-1] for its in weekly if its], rows, week, rng)
            for child, own, its in zip(children, rows, weekly, strict=True):
                if child.is_present(rng, for_check=False):
                    own += play(child, week, rng)
                if child.is_present(rng, for_check=True):
                    if lists == "own":
                        words = words_of_week(lists, its[-1:], [own], week, rng)
                    more = follow_ups(its[-1:], own, words, week) if lists == "tablets" else []
                    own += sit(child, [*words, *more], week, rng)
                its.append(learner_of(own, week))
        for each in zip(children, rows, weekly, strict=True):
            note_term(shares, *each)
    return shares


def follow_ups(learners, rows, besides, week, skills=SKILLS):
    asked = {row.intended: row.day for row in rows if row.task == "dictation"}
    chosen = check_words(
        learners,
        skills=skills,
        last_asked=asked | dict.fromkeys(besides, day_of(week)),
        today=day_of(week),
        allows=lambda word: word not in besides and can_dictate(word),
        count=FOLLOW_UPS,
    )
    return [each.word for each in chosen]


def words_of_week(lists, learners, rows, week, rng, skills=SKILLS):
    if lists == "any":
        return rng.sample(LISTED, 10)
    if lists == "weekly":
        return [each.word for each in rng.sample(words_for(rng.choice(list(SKILLS))), 10)]
    asked = sorted(
        (row.day, row.intended) for own in rows for row in own if row.task == "dictation"
    )
    last_asked = {word: day for day, word in asked}
    chosen = check_words(learners, skills=skills, last_asked=last_asked, today=day_of(week))
    return [each.word for each in chosen]


def note_term(shares, child, rows, weekly):
    if child.kind is Kind.RANDOM_KEYS:
        shares.note("random keys given a need at the end", weekly[-1].needs)
        return
    note_statuses(shares, child, rows, weekly)
    note_trends(shares, child, rows, weekly)
    for week, learner in enumerate(weekly):
        unmet = [
            step.rank
            for step in STEPS.values()
            if step.rank is not None and learner.standing(step.code).status is Status.NEED
        ]
        ranks = [focus.step.rank for focus in advised(learner)]
        shares.note("advice above a need", max(ranks, default=0) > min(unmet, default=PERFECT))
        gaps = [RANKS[stage_of(code)] for code in SKILLS if chance_at(child, code, week) < WEAK]
        if gaps and learner.start:
            shares.note("advice above the true gap", advised_rank(learner) > min(gaps))
    if child.kind is Kind.DR_AND_TR:
        named = [
            {code for focus in (*each.needs, *each.watch) for code in focus.codes}
            for each in weekly
        ]
        statuses = [{each.standing(code).status for code in child.weak} for each in weekly]
        shares.note("dr or tr named", any(codes & child.weak for codes in named))
        shares.note("dr or tr a need in the Blend report", any(Status.NEED in s for s in statuses))
        shares.note("dr or tr ever secure", any(Status.SECURE in each for each in statuses))


def note_statuses(shares, child, rows, weekly):
    for code in {mark.skill for row in rows for mark in marks_of(row.intended)} & SKILLS.keys():
        chances = [chance_at(child, code, week) for week in range(WEEKS)]
        statuses = [learner.standing(code).status for learner in weekly]
        if max(chances) < WEAK:
            shares.note("weak skill ever secure", Status.SECURE in statuses)
        elif min(chances) >= SOUND:
            shares.note("sound skill ever a need", Status.NEED in statuses)
            shares.note("sound skill a need at the end", statuses[-1] is Status.NEED)
            shares.note("sound skill secure at the end", statuses[-1] is Status.SECURE)


def note_trends(shares, child, rows, weekly):
    checked = sorted({row.session_id for row in rows if row.task == "dictation"})

    def seen(stage, weeks):
        return {
            trend.direction
            for week in weeks
            for code, trend in weekly[week].trends.items()
            if step_of(code).code == stage
        }

    if shift := child.shift:
        direction = Direction.IMPROVING if child.kind is Kind.MASTERS else Direction.SLIPPED
        event = child.kind, shift.stage, direction, [w for w in checked if w >= shift.week][:3]
    elif child.kind in (Kind.STEADY, Kind.NO_VOWELS):
        weak = [stage for stage in STAGES if child.chances[stage] < WEAK]
        event = weak and ("stalls", weak[0], Direction.STUCK, checked[:3])
    else:
        event = None
    if event:
        kind, stage, direction, weeks = event
        shares.note(f"named in three checks: {kind}", direction in seen(stage, weeks))
        shares.note("named in three checks", direction in seen(stage, weeks))
    for stage in STAGES:
        if not (shift and shift.stage == stage) and checked:
            false = {Direction.IMPROVING, Direction.SLIPPED}
            shares.note("unchanged stage ever improving or slipped", false & seen(stage, checked))
            shares.note("unchanged stage so at the end", false & seen(stage, checked[-1:]))
            if stage in sound_stages(child):
                shares.note("sound stage ever stuck", Direction.STUCK in seen(stage, checked))
