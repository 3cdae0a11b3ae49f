import re
from string import Formatter

import pytest

from classrooms.families import parent_links, parent_pages
from classrooms.families.parent_links import make_link
from classrooms.families.wording import Wording, sentences
from classrooms.models import ParentPage, Student
from classrooms.reports.learner.steps import STEPS
from tests.classrooms.class_helpers import attempt, build_reports, text_of, url
from tests.classrooms.families.histories import dictate, has_short_a_but_drops_the_l
from words.lexicon import Verdict, standard_lexicon
from words.skills import SKILLS

LANGUAGES = ParentPage.Language.values


def page_for(student):
    return url("parent-report", make_link(student))


def test_the_page_opens_on_spelling_blends_and_tonight_and_the_note_follows(phone, teacher, maya):
    has_short_a_but_drops_the_l(maya)
    parent_pages.set_note(maya, "A fine month", by=teacher)

    text = text_of(phone.get(page_for(maya)))

    assert re.search(
        "Spelling Maya spells short vowels well.* Blends Maya needs practice with blends like "
        ".* Tonight Say block, club and .* A fine month .* bock \\(for block\\)",
        text,
    )


def test_an_overrule_and_a_skill_not_yet_taught_reach_the_page_at_once(phone, maya):
    has_short_a_but_drops_the_l(maya)
    maya.overrules.create(skill="silent-e", strand="spelling", status="secure")
    maya.classroom.untaught.create(skill="l-blends")

    text = text_of(phone.get(page_for(maya)))

    assert "Silent e at the end Spells this well." in text
    assert "needs practice" not in text
    assert "bock" not in text


def test_the_page_tells_of_the_present_term(phone, maya, time_machine):
    time_machine.move_to("2027-02-10 15:00Z")
    maya.classroom.terms.create(name="Fall", first="2026-09-01", last="2026-12-20")
    maya.classroom.terms.create(name="Winter", first="2027-01-04", last="2027-03-20")
    has_short_a_but_drops_the_l(maya)

    assert "Jan 4 – Feb 3" in text_of(phone.get(page_for(maya)))


def test_a_guess_at_the_word_meant_does_not_go_home(phone, maya):
    dictate(maya, "fog/frog cab/crab tip/trip")
    attempt(maya, "gab", "wrong", intended="grab", intent="guessed", laid=[0, 1, 2])
    build_reports(maya)

    text = text_of(phone.get(page_for(maya)))

    assert "fog (for frog)" in text
    assert "gab" not in text


def test_before_any_play_there_is_something_to_do_and_no_claim(phone, maya):
    text = text_of(phone.get(page_for(maya)))

    assert "Tonight Read a story together." in text
    assert not re.search("well|practice|Skills this year|0 of", text)


@pytest.mark.parametrize("ending", ["", "pdf/"])
def test_a_revoked_link_says_so_in_both_languages_and_has_no_buttons(phone, maya, ending):
    address = page_for(maya)
    parent_links.revoke_link(student=maya, link_id=maya.parent_links.get().pk)

    page = phone.get(address + ending)

    assert page.status_code == 404
    assert "This link does not work" in page.text
    assert "Este enlace no funciona" in page.text
    assert not re.search("<a |Maya", page.text)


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
    assert 'Escriba <b lang="en">block</b>' in spanish
    assert '<html lang="en"' in english
    assert "Maya needs practice" in english


def test_markup_in_a_name_or_a_note_stays_text(phone, teacher, maya):
    Student.objects.filter(pk=maya.pk).update(given="<i>{0}*x*")
    parent_pages.set_note(maya, "<i>*{name}*", by=teacher)
    page = phone.get(page_for(maya)).text
    assert "&lt;i&gt;{0}*x*’s words" in page
    assert "&lt;i&gt;{0}*x* has had no spelling check" in page
    assert "&lt;i&gt;*{name}*" in page
    assert "<i>" not in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_and_skill_has_a_name_and_a_game_with_no_rude_word(language):
    skills = sentences("skills", language)
    assert list(skills) == list(SKILLS)
    assert list(sentences("steps", language)) == list(STEPS)
    for code, parts in skills.items():
        assert parts.keys() == sentences("skills", "en")[code].keys()
        assert all(text.count("*") % 2 == 0 for text in parts.values())
        assert len(parts["how"]) < 300
        for run in Wording(language, "").about(code, "how").runs:
            assert not run.is_example or standard_lexicon().check(run.text) is not Verdict.BLOCKED


def test_every_sentence_is_in_both_languages_with_the_same_blanks():
    def blanks(language):
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None, "name"}
            for key, text in sentences("page", language).items()
        }

    assert blanks("es") == blanks("en")
