import re
from string import Formatter

import pytest

from classrooms.families import parent_pages
from classrooms.families.parent_links import make_link
from classrooms.families.report import family_report
from classrooms.families.wording import Phrase, sentences
from classrooms.models import ParentPage, Student
from classrooms.reports import judgments
from classrooms.reports.statuses import Status, Strand
from tests.classrooms.class_helpers import attempt, build_reports, text_of, url
from tests.classrooms.families.histories import dictate, has_short_a_but_drops_the_l
from words.lexicon import Verdict, standard_lexicon
from words.skills import SKILLS

LANGUAGES = ParentPage.Language.values
L_BLENDS = "Two sounds together, like fl and cl"


def report_of(student, language=None):
    return family_report(Student.objects.get(pk=student.pk), language)


def told(points):
    return {str(point.skill): str(point.detail) for point in points}


def page_for(student):
    return url("parent-report", make_link(student))


def test_a_family_hears_what_is_secure_what_is_not_and_how_to_help(maya):
    has_short_a_but_drops_the_l(maya)
    report = report_of(maya)
    assert told(report.strengths)["The short a sound"] == "Spells this well. Made dad, bat, nap."
    assert list(told(report.worked_on)) == [L_BLENDS]
    assert [str(game.skill) for game in report.games] == [L_BLENDS] * 2
    assert report.games[0].how != report.games[1].how
    assert report.chart.in_words.count("Week of") == 2
    assert [bar.count for bar in report.chart.bars] == [4, 8]
    assert ("sip", "slip") in report.words.missed.shown


def test_one_day_is_a_good_start_and_no_more(maya):
    dictate(maya, "cat map bag sad hat nap sip/slip")
    build_reports(maya)
    report = report_of(maya)
    assert {detail.split(".")[0] for detail in told(report.strengths).values()} == {"A good start"}
    assert report.worked_on == []
    assert "too early" in report.nothing_worked_on
    assert str(report.games[0].skill) == L_BLENDS
    assert report.chart is None


def test_choosing_cards_is_never_called_spelling(maya):
    for word in ("frog", "from", "fry"):
        attempt(maya, word, blend="fr")
    build_reports(maya)
    (detail,) = told(report_of(maya).strengths).values()
    assert detail.startswith("A good start with word cards.")


def test_a_guess_at_the_word_meant_is_not_shown(maya):
    attempt(maya, "frag", "wrong", intended="frog", intent="guessed", laid=[0, 1, 2, 3])
    build_reports(maya)
    assert report_of(maya).words.missed.shown == [("frag", "")]


def test_a_skill_not_yet_taught_is_neither_a_need_nor_homework(maya):
    has_short_a_but_drops_the_l(maya)
    judgments.set_untaught(maya.classroom, ["l-blends"])
    report = report_of(maya)
    assert L_BLENDS not in {str(each.skill) for each in (*report.worked_on, *report.games)}


def test_the_teachers_overrule_is_what_the_family_reads(maya):
    has_short_a_but_drops_the_l(maya)
    judgments.overrule(maya, "short-a", Strand.SPELLING, Status.NEEDS_HELP)
    judgments.overrule(maya, "silent-e", Strand.SPELLING, Status.SECURE)
    report = report_of(maya)
    assert "The short a sound" in told(report.worked_on).keys() - told(report.strengths).keys()
    assert told(report.strengths)["Silent e at the end"] == "Spells this well."


def test_a_skill_that_needed_help_and_is_now_secure_is_good_news(maya):
    has_short_a_but_drops_the_l(maya)
    dictate(maya, "flag clap slip plum", days_ago=2)
    dictate(maya, "glad club block flat", days_ago=1)
    build_reports(maya)
    assert [str(skill) for skill in report_of(maya).newly_secure] == [L_BLENDS]


@pytest.mark.parametrize("grade", range(6))
def test_before_any_play_there_are_two_games_and_no_claims(phone, maya, grade):
    maya.classroom.grade = grade
    maya.classroom.save()
    page = phone.get(page_for(maya))
    assert page.text.count('class="home-game"') == 2
    assert not re.search("can do|working on|Progress|0 of", text_of(page))


def test_a_page_names_no_other_child_even_on_the_teachers_laptop(client, maya, leo):
    attempt(maya, "frog")
    attempt(leo, "twig")
    build_reports(maya, leo)
    client.post(url("archive-student", leo))
    page = client.get(page_for(maya)).text
    assert "frog" in page
    assert not re.search("Leo|twig|Zoë|Brindlow", page)
    assert "Maya" not in re.search("<title>.*</title>", page)[0]


def test_the_teacher_sets_the_language_and_the_parent_can_switch(phone, maya):
    has_short_a_but_drops_the_l(maya)
    parent_pages.set_language(maya, "es")
    spanish, odd, english = (
        phone.get(page_for(maya) + query).text for query in ("", "?lang=../x", "?lang=en")
    )
    assert spanish == odd
    assert '<html lang="es"' in spanish
    assert 'Como en <b lang="en">flag</b>' in spanish
    assert '<html lang="en"' in english
    assert "What Maya can do" in english


def test_markup_in_a_name_or_a_note_stays_text(phone, teacher, maya):
    Student.objects.filter(pk=maya.pk).update(given="<i>{0}*x*")
    parent_pages.set_note(maya, "<i>*{name}*", by=teacher)
    page = phone.get(page_for(maya)).text
    assert "&lt;i&gt;{0}*x*’s words" in page
    assert "&lt;i&gt;*{name}*" in page
    assert "<i>" not in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_has_a_name_and_a_game_with_no_rude_word(language):
    skills = sentences("skills", language)
    assert list(skills) == list(SKILLS)
    for parts in skills.values():
        assert list(parts) == ["name", "game", "how"]
        assert all(text.count("*") % 2 == 0 for text in parts.values())
        assert len(parts["how"]) < 300
        for run in Phrase(parts["how"]).runs:
            assert not run.is_example or standard_lexicon().check(run.text) is not Verdict.BLOCKED


def test_every_sentence_is_in_both_languages_with_the_same_blanks():
    def blanks(language):
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None, "name"}
            for key, text in sentences("page", language).items()
        }

    assert blanks("es") == blanks("en")
