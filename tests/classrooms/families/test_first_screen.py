"""What each kind of child's family reads. The children are simulated, or written out."""

import re
from datetime import date, timedelta
from functools import cache
from random import Random

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags
from msgspec.structs import replace

from classrooms.families.first_screen import count_words
from classrooms.families.home_practice import practice_words
from classrooms.families.outlook import Outlook
from classrooms.families.report import report_from
from classrooms.families.week_words import LatestWeek, WeekWords
from classrooms.families.wording import Wording
from classrooms.models import Classroom, ParentPage, Student
from classrooms.reports.learner import Judgments, Status, Term, dictated, judge, measure
from classrooms.reports.learner.steps import step_of
from words.features import marks_of
from words.lists import words_for
from words.simulated_spellers import Kind, make_class
from words.skills import SKILLS

FIRST_DAY = date(2026, 9, 4)
EASY = "cat pig hot sun bed map"
DIGRAPHS = "ship chin bath duck bell miss"
R_BLENDS = "frog crab drum trip"
DROPPED = "fog/frog cab/crab dum/drum tip/trip"
HARDER = "cake rain bike car coin moon catch knee badge jumped fishing boxes"


class Family:
    """Reads the report of a child who took one check a week: "word" or "written/meant"."""

    def __init__(self, *checks, rows=(), terms=(), **judgments):
        self.rows = list(rows)
        for week, answers in enumerate(checks):
            for answer in answers.split():
                written, _, meant = answer.partition("/")
                self.rows.append(dictated(written, meant or written, day_of(week), week))
        as_of = max((row.day for row in self.rows), default=FIRST_DAY)
        self.measured = measure(self.rows, as_of=as_of)
        learner = judge(self.measured.overview, Judgments(**judgments))
        self.outlook = Outlook(learner, self.measured.detail, terms)
        self.report = self.read()
        screen = self.report.first_screen
        self.spelling, self.blends = (str(line.sentence) for line in screen.lines)
        self.tonight = str(screen.tonight)
        self.own_words = [each.written for each in screen.own_words]

    def read(self, language="en", name="Maya", week=None):
        student = Student(given=name, classroom=Classroom(is_sample=True))
        say = Wording(language, name)
        return report_from(self.outlook, self.measured.checks, student, say, week)

    def text(self, template="_report.html", **reader):
        report = self.read(**reader)
        context = {"report": report, "screen": report.first_screen, "say": report.say}
        html = render_to_string(
            f"classrooms/families/{template}", {**context, "student": report.student}
        )
        return " ".join(strip_tags(html).split())

    @property
    def learned(self):
        return [bar.learned for bar in self.report.chart.bars]


def day_of(week):
    return FIRST_DAY + timedelta(weeks=week)


def cards(words, blend, outcome="right"):
    return [
        replace(
            dictated(word, word, day_of(week), 100 + week),
            task="blend-building",
            blend=blend,
            outcome=outcome,
        )
        for week in range(14)
        for word in words.split()
    ]


def weeks(count, *lists):
    return [" ".join((EASY, DIGRAPHS, *lists))] * count


@cache
def cast():
    return {
        "grew": Family(*weeks(7, DROPPED), *weeks(7, R_BLENDS)),
        "stuck": Family(*weeks(14, DROPPED), rows=cards("frog from fry", "fr")),
        "slipped": Family(
            *weeks(11, R_BLENDS),
            *[f"{EASY} sip/ship cin/chin bat/bath fis/fish {R_BLENDS}"] * 3,
        ),
        "strong": Family(*weeks(14, R_BLENDS, HARDER)),
        "no vowels": Family("fn/fan pt/pet d/dig rb/rob gm/gum hp/hope wt/wait sld/sled"),
        "only games": Family(rows=cards("flag flip flat", "fl")),
        "random keys": Family("hgfd/paper asdf/frog qwer/ship jkl/cat zxcv/rain"),
        "by heart": Family(f"{EASY} sed/said frend/friend agen/again evry/every there/their"),
        "nothing": Family(),
    }


@cache
def simulated():
    """Every kind of speller, after one check and after a term, with lists drawn at random."""
    rng, families = Random(5), []
    listed = sorted({each.word for code in SKILLS for each in words_for(code)[:12]})
    lists = [rng.sample(listed, 25 if week == 0 else 10) for week in range(14)]
    for child in make_class(rng):
        rows = [
            dictated(written, word, day_of(week), week)
            for week, words in enumerate(lists)
            if child.is_present(rng, for_check=True)
            for written, word in zip(child.answers(words, week, rng), words, strict=True)
        ]
        families += [(child.kind, Family(rows=rows[:count])) for count in (25, 85, None)]
    return families


def test_six_kinds_of_child_get_six_different_openings():
    kinds = ("grew", "stuck", "slipped", "strong", "no vowels", "only games")

    assert len({(cast()[kind].spelling, cast()[kind].blends) for kind in kinds}) == 6


def test_mastering_r_blends_is_the_news_and_octobers_misses_are_gone():
    family = cast()["grew"]

    assert re.fullmatch(r"Maya has learned blends like .r\.", family.blends)
    assert "/".join(family.own_words) in DROPPED.split()
    assert "Lately" not in family.text()


def test_a_child_who_drops_the_r_all_term_is_stuck_however_well_the_cards_go():
    family = cast()["stuck"]

    assert re.fullmatch(r"Maya is still finding blends like .r and .r hard\.", family.blends)
    assert "This has been hard since Sep 4." in family.text()
    assert "A little practice" not in family.text()


def test_being_stuck_changes_the_advice():
    early, stuck = Family(*weeks(1, DROPPED)), cast()["stuck"]

    assert "tap each sound" in early.tonight
    assert "teacher" not in early.tonight
    assert "paper letters" in stuck.tonight
    assert "Talk with the teacher" in stuck.tonight
    assert early.report.game != stuck.report.game


def test_a_child_who_has_just_learned_one_step_is_not_stuck_on_the_next():
    long_vowels = "cak/cake bik/bike ran/rain bot/boat"
    family = Family(*weeks(9, DROPPED, long_vowels), *weeks(5, R_BLENDS, long_vowels))

    assert "needs practice with long vowels" in family.spelling
    assert "has learned" in family.blends


def test_a_child_who_slipped_is_not_said_to_spell_it_well():
    family = cast()["slipped"]

    assert "has slipped lately on letter pairs" in family.spelling
    assert family.tonight.startswith("Review")
    assert not re.search("one sound[^.]* Spells this well", family.text())


def test_a_strong_speller_is_called_one_and_gets_no_easy_homework():
    family = cast()["strong"]

    assert family.spelling == "Maya is spelling very well: 30 of the last 30 words right."
    assert "clap the syllables" in family.tonight


def test_a_child_who_writes_no_vowels_works_on_short_vowels_and_nothing_above():
    family = cast()["no vowels"]

    assert "does not write vowels yet" in family.spelling
    assert "later" in family.blends
    assert re.search(r"Write \w_\w and \w_\w\.", family.tonight)
    assert not re.search("[Ss]ilent|team|[Ll]ong vowel", family.text())


@pytest.mark.parametrize("outcome", ["right", "wrong"])
def test_card_play_never_says_that_a_blend_is_learned(outcome):
    family = Family(rows=cards("flag flip flat", "fl", outcome))

    assert "no spelling check yet" in family.spelling
    assert "in games" in family.blends
    assert not re.search("well|has learned|now learned|improved", family.text())
    assert family.report.chart is None


def test_only_dr_and_tr_are_named_and_practiced_when_the_other_blends_are_right():
    family = Family(*weeks(2, "frog crab grin brag prop jress/dress jum/drum chip/trip chap/trap"))

    assert re.fullmatch(r"Maya needs practice with .*dr and tr\.", family.blends)
    words = practice_words(family.outlook.needs[0], family.outlook)
    assert {word[:2] for word in words} <= {"dr", "tr"}


def test_r_blends_are_not_praised_while_the_only_dr_and_tr_were_missed():
    others = "frog crab grin brag prop"
    family = Family(
        *weeks(1, others, "jum/drum"), *weeks(1, others, "chip/trip"), *weeks(6, others)
    )

    assert "r-blends" not in {each.code for each in family.outlook.strengths}


def test_keys_pressed_at_random_never_go_home():
    mashed = "hgfd/paper asdf/frog qwer/ship jkl/cat zxcv/rain"
    alone, after_a_real_one = cast()["random keys"], Family(f"{EASY} {DROPPED}", mashed)

    assert "needs another spelling check" in alone.spelling
    assert "will get a fresh chance to show us blends" in alone.blends
    assert alone.report.parts == []
    assert after_a_real_one.text() == Family(f"{EASY} {DROPPED}").text()


def test_words_that_no_pattern_explains_are_not_passed_over():
    family = cast()["by heart"]

    assert "tricky words" in family.spelling
    assert "Words to learn by heart" in family.text()


def test_a_check_that_was_left_halfway_says_so():
    family = Family("cat pig hot sun bed /ship /chin /bath /duck /bell")

    assert "5 of 10 words right, and 5 left blank" in family.text()


@pytest.mark.parametrize("rude", ["shit", "***_*"])
def test_a_rude_word_written_by_accident_is_not_shown_even_masked(rude):
    family = Family(*weeks(1, R_BLENDS, f"cake rain bike {rude}/shirt bid/bird fok/fork fam/farm"))

    assert "(for " in family.text()
    assert rude not in family.text()


def test_the_chart_rises_only_for_the_child_who_learned_and_falls_after_a_slip():
    grew, stuck, slipped, strong = (cast()[k] for k in ("grew", "stuck", "slipped", "strong"))

    assert grew.learned[0] == 0
    assert grew.learned[-1] == 1
    assert set(stuck.learned + strong.learned + slipped.learned) == {0}
    assert len({bar.count for bar in stuck.report.chart.bars}) == 1
    assert slipped.report.chart.bars[-1].count < slipped.report.chart.bars[0].count


def test_the_chart_covers_the_year_and_the_sentences_cover_the_term():
    spring = Term("Spring", day_of(26), day_of(40))
    family = Family(*weeks(7, DROPPED), *weeks(30, R_BLENDS), terms=[spring])

    assert [bar.label for bar in family.report.chart.bars][::8] == ["Sep", "May"]
    assert family.learned[-1] == 1
    assert re.fullmatch(r"Maya spells blends like .r well\.", family.blends)


@pytest.mark.parametrize(
    ("check", "sentence"),
    [
        ("rig/ring kig/king wig/wing sog/song log/long", "Maya needs practice with ng and nk."),
        ("ring king wing sing song long hang thing", "Maya spells ng and nk well."),
    ],
)
def test_a_week_on_ng_names_no_blend_that_was_never_tried(check, sentence):
    assert Family(*weeks(2, check)).blends == sentence


def test_the_teachers_word_stands_over_the_checks():
    overrules = {("spelling", "short-a"): Status.NEED}
    family = Family(*weeks(14, DROPPED), overrules=overrules)

    assert "needs practice with short a" in family.spelling
    assert "cat" in family.tonight
    assert "later" in family.blends


@pytest.mark.parametrize("language", ParentPage.Language.values)
@pytest.mark.parametrize("name", ["Maya", "Ana Sofía", "María de los Ángeles"])
def test_every_first_screen_is_under_sixty_words(language, name):
    assert {kind for kind, _ in simulated()} == set(Kind)
    for family in (*cast().values(), *(family for _, family in simulated())):
        for week in (None, LatestWeek("", "", WeekWords([], [], None), ["duck", "sock", "rock"])):
            text = family.text("_first_screen.html", language=language, name=name, week=week)
            assert count_words(f"Wordpods English Español {text}") < 60, text


def test_no_word_to_practice_lies_above_a_step_that_is_a_need():
    checked = 0
    for _, family in simulated():
        learner = family.outlook.learner
        needs = (s for code, s in learner.spelling.items() if s.status is Status.NEED)
        ranks = [step_of(each.code).rank for each in needs if each.code in SKILLS]
        tonight = family.report.first_screen.tonight.runs
        for word in (run.text for run in tonight if run.is_example and "_" not in run.text):
            if ranks := [rank for rank in ranks if rank is not None]:
                hardest = max(step_of(mark.pattern).rank or 0 for mark in marks_of(word))
                assert hardest <= max(min(ranks), step_of("short-a").rank), family.tonight
                checked += 1
    assert checked > 50


def test_misses_go_home_only_while_they_are_recent():
    shown = [
        family.outlook.last_day - miss.day
        for _, family in simulated()
        for part in family.report.parts
        for point in part.points
        for miss in point.misses
    ]

    assert max(shown) <= timedelta(weeks=4)
