"""Short ways to write down what a child did. "fn/fan" is fn for fan, and "/fan" is no answer."""

from datetime import date, timedelta

from msgspec.structs import replace

from classrooms.reports.learner import Judgments, dictated, judge, measure

FIRST_DAY = date(2026, 9, 4)
INVENTORY = (
    "fan pet dig rob hope wait gum sled stick shine dream blade coach fright chewed crawl wishes "
    "thorn shouted spoil growl third camped tries clapping riding"
)
NO_VOWELS = (
    "fn/fan pt/pet d/dig rb/rob hp/hope wt/wait gm/gum sd/sled sk/stick sn/shine jm/dream "
    "bd/blade kh/coach ft/fright"
)
RANDOM_KEYS = (
    "hgfd/paper asdf/ship qwe/flag jjjkl/cake zxcv/drum uiop/nest lkjh/rain mnbv/cat wert/bed "
    "ghj/stop"
)


def day_of(week):
    return FIRST_DAY + timedelta(weeks=week)


def check(answers, week=0):
    pairs = (answer.split("/") for answer in answers.split())
    return [dictated(pair[0], pair[-1], day_of(week), session_id=week) for pair in pairs]


def weekly(*checks, first=0):
    return [row for week, answers in enumerate(checks, first) for row in check(answers, week)]


def own_words(answers, week=0):
    """Words of the child's choosing in Pea Pods. They said which word each miss was."""
    own = {"task": "spelling", "intent": "confirmed", "session_id": 100 + week}
    return [replace(row, **own) for row in check(answers, week)]


def cards(words, week=0, outcome="right"):
    """Words built in Octopus Blends, each with a two-letter blend."""
    own = {"task": "blend-building", "outcome": outcome, "session_id": 200 + week}
    return [replace(row, blend=row.written[:2], **own) for row in check(words, week)]


def measured(rows, **keywords):
    return measure(rows, **{"as_of": max(row.day for row in rows), **keywords})


def learner_of(rows, overrules=None, untaught=()):
    """`overrules` are in spelling, by skill."""
    by_strand = {("spelling", code): status for code, status in (overrules or {}).items()}
    return judge(measured(rows).overview, Judgments(by_strand, set(untaught)))


def named(focuses):
    return [code for focus in focuses for code in focus.codes]


def directions(learner):
    return {code: trend.direction for code, trend in learner.trends.items()}
