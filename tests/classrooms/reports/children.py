"""Children's histories, as checks and games store them, and their pages as a teacher reads them."""

import csv
import io
from itertools import count

from classrooms.reports.learner.steps import BLENDS
from tests.classrooms.class_helpers import attempt, build_reports, get_when_built, text_of, url
from tests.classrooms.reports.attempts import ago, dictated

_sessions = count(1000)

INVENTORY = (
    "fan pet dig rob hope wait gum sled stick shine dream blade coach fright chewed crawl wishes "
    "thorn shouted spoil growl third camped tries clapping riding"
)
NO_VOWELS = "fn:fan pt:pet d:dig rb:rob hp:hope wt:wait gm:gum sld:sled stk:stick shn:shine"
RANDOM_KEYS = "hgfd:paper qwer:flag zxcv:ship jklk:drum asdf:boat uiop:cake vbnm:rain"
EASY = "cat bed pig hot sun map ship chin bath"
L_AND_R = "flat clap slip plum frog crab grin brag"
NO_L_OR_R = "fat:flat cap:clap sip:slip pum:plum fog:frog cab:crab gin:grin bag:brag"
WORD_WITH = dict(
    zip(
        BLENDS,
        (  # noqa: SIM905
            "blot clap flat glad plum slip brag crab drum frog grin press trip scab skip smell "
            "snap spin stop swim act gift held elf milk elm help belt jump sand tent kept desk "
            "wasp nest next dwell twin quit scrap shrub split spring squid strap thrill pink"
        ).split(),
        strict=True,
    )
)


def check(student, answers, days_ago=0):
    """Store a check. An answer is a right word, "written:meant", or ":meant" if left blank."""
    fields = {"session_id": next(_sessions), "made_at": ago(days_ago)}
    for answer in answers.split():
        written, _, meant = answer.partition(":")
        if written:
            dictated(student, written, meant, **fields)
        else:
            blank = {"task": "dictation", "intent": "known", "finished": False}
            attempt(student, "", "unanswered", intended=meant, **blank, **fields)
    return fields["session_id"]


def weekly(student, *checks):
    """Store a check for each week, the last of them today, and build the report."""
    for weeks_ago, answers in zip(range(len(checks) - 1, -1, -1), checks, strict=True):
        check(student, answers, 7 * weeks_ago)
    build_reports(student)


def plays_cards(student, days_ago=0):
    for word in L_AND_R.split():
        attempt(student, word, blend=word[:2], made_at=ago(days_ago))


def read(client, name, *rows, **query):
    """Return a report's own text, without the explanations that follow it."""
    text = text_of(get_when_built(client, url(name, *rows), query))
    return text.partition("What the statuses mean")[0]


def exported(client, student, by, **query):
    address = url("export-reports", student.classroom)
    text = get_when_built(client, address, {"by": by, **query}).content.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text))
    return [row for row in rows if row["Student"] == student.full_name]


def fill_reports(student):
    """Give a student the fullest reports: every blend in every month, and one of each notice."""
    right = f"{EASY} {INVENTORY} jam duck bell catch badge face knee lamb moon car go baby"
    right += " rabbit table pencil unlock helpful station didn't we'll island"
    for days_ago in range(365, 0, -30):
        check(student, f"{right} {' '.join(WORD_WITH.values())}", days_ago)
        for blend, word in WORD_WITH.items():
            attempt(student, word, laid=list(range(len(word))), made_at=ago(days_ago))
            if blend.endswith("-"):
                attempt(student, word, blend=blend[:-1], made_at=ago(days_ago))
    attempt(student, "ship", blend="sh")
    check(student, RANDOM_KEYS, days_ago=4)
    by_ear = "sed:said frend:friend agen:again evry:every there:their wuz:was wun:one"
    by_ear += " rabit:rabbit tabul:table helpfull:helpful stashun:station didnt:didn't"
    watched = f"dat:bat pin:pen sop:stop jup:jump {EASY} duck " + f"f{'a' * 38}g:flag"
    dropped = " ".join(f"{word[0]}{word[2:]}:{word}" for word in list(WORD_WITH.values())[:13])
    blanks = " ".join(f":{word}" for word in INVENTORY.split())
    for days_ago in (3, 2, 1):
        check(student, f"{watched} {dropped} {by_ear} {blanks}", days_ago)
    build_reports(student)
