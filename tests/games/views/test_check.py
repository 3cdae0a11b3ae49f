"""The five-minute check, from the teacher's form to the attempts."""

import re

import pytest

from classrooms.models import Attempt, WordList
from games.models import GameSession
from tests.classrooms.word_lists.sounds import record
from tests.games.driver import make_class
from tests.games.views.browsers import (
    holding,
    signed_in,
    tablets_of,
    teacher_of,
    token_on,
    words_on,
)
from tests.harness.html_forms import Page
from words.dictation import can_dictate
from words.lexicon import standard_lexicon
from words.lists import words_for
from words.skills import SKILLS

WORDS = {"words": ("slip", "frog", "crab"), "sentences": ("Do not slip on the ice.",)}


@pytest.fixture
def classroom(db):
    return make_class(2)


@pytest.fixture
def form(classroom):
    teacher, path = signed_in(classroom.teachers.get()), f"/classrooms/{classroom.pk}/check/"

    def visit(method="get", **fields):
        return getattr(teacher, method)(path, fields)

    return visit


def offered(page):
    return fields_of(page).get("words", [])


def fields_of(page):
    return next(form for form in Page("/", page.text).forms if "source" in form.values).values


def spell(driver, tablet, letters):
    token = token_on(tablet.get(f"/play/{driver.id}/screen/"))
    fields = {"token": token, "type": "spell", "letters": letters}
    return tablet.post(f"/play/{driver.id}/move/", fields)


def lead(driver, played):
    return teacher_of(driver).post(f"/sessions/{driver.id}/console/do/lead/", {"played": played})


def test_the_suggested_list_opens_as_it_is_offered(form):
    page = form()
    assert "(most in need of a check)" in page.text

    form("post", **fields_of(page))

    options = GameSession.objects.get().options
    assert options["words"] == offered(page)
    assert len(options["words"]) == 10
    assert all(options["sentences"])


def test_it_takes_a_built_in_list_or_one_that_she_saved(classroom, form):
    saved = WordList.objects.create(
        classroom=classroom, author=classroom.teachers.get(), name="Week 3", words=["ship", "chin"]
    )

    assert offered(form(source=f"list-{saved.pk}")) == ["ship", "chin"]
    assert set(offered(form(source="l-blends"))) < {each.word for each in words_for("l-blends")}


def test_pasted_words_are_shown_in_a_table_before_the_check_opens(form):
    page = form("post", source="own", text="1. Monday - We swim on Monday.\n2. frend")
    assert offered(page) == ["Monday", "frend"]
    assert "Not in our dictionary, so check the spelling." in words_on(page)
    assert not GameSession.objects.exists()

    form("post", **fields_of(page))

    options = GameSession.objects.get().options
    assert (options["words"], options["sentences"]) == (
        ["Monday", "frend"],
        ["We swim on Monday.", ""],
    )


def test_a_check_with_too_many_words_keeps_them_for_her_to_choose_from(form):
    words = sorted(standard_lexicon().familiar)[100:132]

    page = form("post", words=words)

    assert "the most is 30. Take out 2." in words_on(page)
    assert offered(page) == words


def test_tablets_are_offered_only_built_in_words_that_they_can_say(form):
    assert all(map(can_dictate, offered(form(source="l-blends", reader="recorded"))))


def test_a_word_with_no_voice_is_named_and_the_check_opens_once_she_records_it(classroom, form):
    page = form("post", words=["frog", "Zorblat"], reader="recorded")
    assert "Tablets have no voice for Zorblat" in words_on(page)
    assert "Record Zorblat" in words_on(page)
    form("post", **fields_of(page))
    assert not GameSession.objects.exists()

    record(classroom, "Zorblat")
    form("post", **fields_of(page))

    assert GameSession.objects.get().options["words"] == ["frog", "Zorblat"]


def test_she_is_warned_once_of_an_unrecorded_sentence_and_of_a_bare_homophone(classroom, form):
    record(classroom, "gnus")

    page = form("post", words=["frog", "gnus"], sentences=["Kiss a frog.", ""], reader="recorded")

    assert "Your sentence is not recorded for frog" in words_on(page)
    assert "which word you mean by gnus" in words_on(page)
    assert not GameSession.objects.exists()
    form("post", **fields_of(page))
    assert GameSession.objects.get().options["sentences"] == ["Kiss a frog.", ""]


def test_a_homophone_with_no_sentence_gets_a_warning_whoever_reads_it(form):
    assert "This sounds like another word." in form("post", text="gnus").text
    assert "This sounds like another word." not in form("post", text="their").text


@pytest.mark.parametrize("recorded", [False, True])
def test_the_word_is_never_in_a_childs_page_or_on_the_projector(make_driver, recorded):
    driver = make_driver("check", children=2, options={**WORDS, "recorded": recorded})
    (mine, _), teacher = tablets_of(driver), teacher_of(driver)
    pages = [mine.get(f"/play/{driver.id}/"), teacher.get(f"/sessions/{driver.id}/")]
    driver.start()

    pages += [mine.get(f"/play/{driver.id}/"), spell(driver, mine, "sip")]
    pages += [teacher.get(f"/sessions/{driver.id}/?sheet=tools")]

    assert not any(re.search(r"\b(slip|frog\b(?!\")|ice)\b", page.text) for page in pages)


def test_the_class_goes_on_together_and_a_second_tap_skips_no_word(make_driver):
    driver = make_driver("check", children=6, options=WORDS)
    tablets = tablets_of(driver)
    driver.start()
    assert [len(live.players) for live in driver.tables] == [1] * 6
    console = teacher_of(driver).get(f"/sessions/{driver.id}/console/")
    assert "slip Do not slip on the ice." in words_on(console)
    spell(driver, tablets[0], "sip")

    lead(driver, 1)
    console = lead(driver, 1)

    assert "Word 2 of 3 frog" in words_on(console)
    assert all("Word 2 of 3" in tablet.get(f"/play/{driver.id}/").text for tablet in tablets)
    attempt = Attempt.objects.get()
    assert (attempt.task, attempt.written, attempt.intended) == ("dictation", "sip", "slip")
    assert (attempt.outcome, attempt.intent, attempt.laid) == ("wrong", "known", [0, 1, 2])


def test_a_latecomer_starts_at_the_word_that_the_class_is_on(make_driver):
    driver = make_driver("check", children=2, options=WORDS)
    driver.begin(driver.children[:1])
    lead(driver, 2)

    late = holding(driver.join(driver.children[1]))
    spell(driver, late, "crab")
    lead(driver, 3)

    assert list(driver.attempts(driver.children[1]).values_list("intended", "outcome")) == [
        ("crab", "right"),
        ("slip", "unanswered"),
        ("frog", "unanswered"),
    ]
    assert driver.session.status == "ended"
    assert "All done." in late.get(f"/play/{driver.id}/").text


def test_two_children_on_one_tablet_each_spell_each_word(make_driver):
    driver = make_driver("check", children=2, options=WORDS)
    tablet = driver.join(driver.children[0])
    driver.join(driver.children[1], tablet, sharing=True)
    driver.start()

    handed_over = spell(driver, holding(tablet), "sip")
    spell(driver, holding(tablet), "slip")

    assert "sip" not in words_on(handed_over).split()
    assert [driver.attempts(child).count() for child in driver.children] == [1, 1]


def test_a_rare_word_in_place_of_the_dictated_one_is_a_plain_miss(make_driver):
    driver = make_driver("check", children=1, options={"words": ("when",)})
    [tablet] = tablets_of(driver)
    driver.start()

    spell(driver, tablet, "wen")

    assert Attempt.objects.values_list("outcome", "rare").get() == ("wrong", False)


@pytest.mark.parametrize("code", SKILLS)
def test_every_built_in_list_opens_as_a_check_with_its_sentences(form, code):
    form("post", **fields_of(form(source=code)))

    options = GameSession.objects.get().options
    assert options["words"] == [each.word for each in words_for(code)[:10]]
    assert all(options["sentences"])


def test_a_check_with_a_contraction_has_an_apostrophe_key_for_every_word(make_driver):
    driver = make_driver(
        "check", children=1, options={"words": ("cat", "didn't", "we'll"), "recorded": True}
    )
    [tablet] = tablets_of(driver)
    driver.start()
    assert "Apostrophe" in tablet.get(f"/play/{driver.id}/screen/").text

    for letters in ("cat", "didn't", "crap's", "well"):
        spell(driver, tablet, letters)

    answers = Attempt.objects.order_by("pk").values_list("written", "outcome")
    assert list(answers) == [("cat", "right"), ("didn't", "right"), ("well", "wrong")]
