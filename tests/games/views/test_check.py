"""The five-minute check, from the teacher's form to the attempts."""

import re

import pytest

from classrooms.models import Attempt, WordList
from games.models import GameSession
from tests.games.class_session import make_class
from tests.games.views.browsers import (
    holding,
    signed_in,
    tablets_of,
    teacher_of,
    token_on,
    words_on,
)
from words.dictating import clip_to_dictate
from words.lists import words_for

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
    lines = re.search(r"<textarea[^>]*>(.*)</textarea>", page.text, re.DOTALL)[1].splitlines()
    return [line.split()[0] for line in lines]


def spell(lesson, tablet, letters):
    token = token_on(tablet.get(f"/play/{lesson.id}/screen/"))
    fields = {"token": token, "type": "spell", "letters": letters}
    return tablet.post(f"/play/{lesson.id}/move/", fields)


def lead(lesson, played):
    return teacher_of(lesson).post(f"/sessions/{lesson.id}/console/do/lead/", {"played": played})


def test_the_suggested_list_opens_as_it_is_offered(form):
    page = form()
    assert "(least known)" in page.text
    text = re.search(r"<textarea[^>]*>(.*)</textarea>", page.text, re.DOTALL)[1]

    form("post", words=text.replace("&#x27;", "'"))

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


def test_a_word_that_the_dictionary_lacks_is_named_before_the_check_opens(form):
    page = form("post", words="1. CAT\n2. frend")
    assert "not in the dictionary, so check the spelling: “frend”" in words_on(page).replace(
        '"', ""
    )
    assert not GameSession.objects.exists()

    form("post", words="1. CAT\n2. frend", seen="cat frend")

    assert GameSession.objects.get().options["words"] == ["cat", "frend"]


def test_tablets_dictate_only_words_whose_recordings_passed(form):
    assert all(map(clip_to_dictate, offered(form(source="l-blends", reader="recorded"))))

    page = form("post", words="frog, rhinoceros", reader="recorded")

    assert "another word: rhinoceros." in words_on(page)
    assert "frog, rhinoceros" in page.text
    assert not GameSession.objects.exists()


@pytest.mark.parametrize("recorded", [False, True])
def test_the_word_is_never_in_a_childs_page_or_on_the_projector(lesson_of, recorded):
    lesson = lesson_of("check", children=2, options={**WORDS, "recorded": recorded})
    (mine, _), teacher = tablets_of(lesson), teacher_of(lesson)
    pages = [mine.get(f"/play/{lesson.id}/"), teacher.get(f"/sessions/{lesson.id}/")]
    lesson.start()

    pages += [mine.get(f"/play/{lesson.id}/"), spell(lesson, mine, "sip")]
    pages += [teacher.get(f"/sessions/{lesson.id}/?sheet=tools")]

    assert not any(re.search(r"\b(slip|frog\b(?!\")|ice)\b", page.text) for page in pages)


def test_the_class_goes_on_together_and_a_second_tap_skips_no_word(lesson_of):
    lesson = lesson_of("check", children=6, options=WORDS)
    tablets = tablets_of(lesson)
    lesson.start()
    assert [len(live.players) for live in lesson.tables] == [1] * 6
    console = teacher_of(lesson).get(f"/sessions/{lesson.id}/console/")
    assert "slip Do not slip on the ice." in words_on(console)
    spell(lesson, tablets[0], "sip")

    lead(lesson, 1)
    console = lead(lesson, 1)

    assert "Word 2 of 3 frog" in words_on(console)
    assert all("Word 2 of 3" in tablet.get(f"/play/{lesson.id}/").text for tablet in tablets)
    attempt = Attempt.objects.get()
    assert (attempt.task, attempt.written, attempt.intended) == ("dictation", "sip", "slip")
    assert (attempt.outcome, attempt.intent, attempt.laid) == ("wrong", "known", [0, 1, 2])


def test_a_latecomer_starts_at_the_word_that_the_class_is_on(lesson_of):
    lesson = lesson_of("check", children=2, options=WORDS)
    lesson.begin(lesson.children[:1])
    lead(lesson, 2)

    late = holding(lesson.join(lesson.children[1]))
    spell(lesson, late, "crab")
    lead(lesson, 3)

    assert list(Attempt.objects.values_list("intended", "outcome")) == [("crab", "right")]
    assert lesson.session.status == "ended"
    assert "All done." in late.get(f"/play/{lesson.id}/").text


def test_two_children_on_one_tablet_each_spell_each_word(lesson_of):
    lesson = lesson_of("check", children=2, options=WORDS)
    tablet = lesson.join(lesson.children[0])
    lesson.join(lesson.children[1], tablet, sharing=True)
    lesson.start()

    handed_over = spell(lesson, holding(tablet), "sip")
    spell(lesson, holding(tablet), "slip")

    assert "sip" not in words_on(handed_over).split()
    assert [lesson.attempts(child).count() for child in lesson.children] == [1, 1]


def test_a_rare_word_in_place_of_the_dictated_one_is_a_plain_miss(lesson_of):
    lesson = lesson_of("check", children=1, options={"words": ("when",)})
    [tablet] = tablets_of(lesson)
    lesson.start()

    spell(lesson, tablet, "wen")

    assert Attempt.objects.values_list("outcome", "rare").get() == ("wrong", False)
