import pytest
from django.test import Client

from classrooms.models import Classroom, Teacher, WordList
from classrooms.privacy.erasure import erase_classroom
from classrooms.weeks.this_week import week_of
from classrooms.word_lists import services
from classrooms.word_lists.rulings import lexicon_for, rule_on
from classrooms.word_lists.services import lists_for, words_of
from tests.classrooms.class_helpers import make_class, make_teacher, text_of, url
from words.lexicon import Verdict
from words.lists import CheckWord, sentence_for, words_for


def save(client, classroom, words="", **fields):
    """Send the table as she left it."""
    data = {"words": words.split(", "), "this_week": "", **fields}
    return client.post(url("new-word-list", classroom), data, follow=True)


def this_weeks_list(classroom):
    return week_of(classroom.groups.get()).word_list


def colleague(classroom, role):
    teacher = make_teacher(f"a-{role}")
    if role != "stranger":
        classroom.memberships.create(teacher=teacher, role=role)
    client = Client(SERVER_NAME="localhost")
    client.force_login(teacher)
    return client


def test_a_saved_list_becomes_this_weeks_with_its_entries_as_written(client, classroom):
    page = save(
        client, classroom, "frog, Monday, didn’t, ice cream", sentences=["", "It is Monday."]
    )

    assert words_of(this_weeks_list(classroom))[:2] == [
        CheckWord("frog", sentence_for("frog")),
        CheckWord("Monday", "It is Monday."),
    ]
    assert this_weeks_list(classroom).words[2:] == ["didn't", "ice cream"]
    assert ": frog, Monday" in this_weeks_list(classroom).name
    assert "Not in our dictionary" not in text_of(page)


def test_patterns_alone_make_a_list_with_words_from_each(client, classroom):
    save(client, classroom, skills=["silent-e", "short-a"])

    word_list = this_weeks_list(classroom)
    assert word_list.name == "Short a, Silent e"
    assert words_of(word_list)[:2] == [words_for("short-a")[0], words_for("silent-e")[0]]


def test_a_list_saved_for_later_leaves_this_weeks_alone_until_it_is_chosen(client, classroom):
    save(client, classroom, "frog", name="Now")
    client.post(url("new-word-list", classroom), {"words": "ship", "name": "Later"})
    assert this_weeks_list(classroom).name == "Now"
    assert [each.name for each in lists_for(classroom, Teacher.objects.get())] == ["Later", "Now"]

    later = WordList.objects.get(name="Later")
    client.post(url("use-word-list", classroom, later))
    assert this_weeks_list(classroom) == later

    client.post(url("delete-word-list", classroom, later))
    assert this_weeks_list(classroom) is None


def test_a_list_that_is_put_away_is_kept(client, classroom):
    save(client, classroom, "frog")

    client.post(url("choose-week", classroom.groups.get()), {"none": ""})

    assert this_weeks_list(classroom) is None
    assert "Saved lists (1)" in text_of(client.get(url("class-words", classroom)))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "Add some words, or pick a spelling pattern."),
        ({"text": "1 2 3"}, "no words to use"),
        ({"text": "frog " * 5000}, "20,000 characters"),
        ({"words": "frog", "name": "n" * 61}, "at most 60"),
        ({"words": "frog", "skills": "algebra"}, "Pick patterns from those shown."),
        ({"words": "café"}, "only the letters a to z"),
        ({"words": "crap"}, "never shows this word"),
        ({"words": "frog", "sentences": "A frog. " * 30 + "Hop!"}, "Shorten the sentence"),
        ({"sentences": "A frog hops."}, "Type the word"),
    ],
)
def test_a_list_that_cannot_be_saved_says_why_and_keeps_her_text(client, classroom, data, message):
    page = save(client, classroom, **data)

    assert message in text_of(page)
    assert all(data.get(name, "") in page.text for name in ("text", "words", "sentences", "name"))
    assert not WordList.objects.exists()


def test_a_classroom_keeps_only_so_many_lists(client, classroom, teacher):
    rows = [WordList(classroom=classroom, author=teacher) for _ in range(services.MAX_LISTS)]
    WordList.objects.bulk_create(rows)

    assert "Delete one first" in text_of(save(client, classroom, "frog"))


def test_a_word_that_the_dictionary_lacks_is_accepted_in_one_tap(client, classroom):
    assert "Accept “zorp”" in text_of(save(client, classroom, "a, I, frog, zorp"))

    page = client.post(
        url("class-words", classroom), {"ruling": "accept", "word": "zorp"}, follow=True
    )

    assert "Accept “" not in text_of(page)
    assert lexicon_for(classroom.pk).check("zorp") is Verdict.OK


def test_a_word_refused_later_is_named_beside_its_list(client, classroom):
    save(client, classroom, "frog, ship")
    rule_on(classroom=classroom, text="frog", accepted=False)

    assert "the games leave out: frog." in text_of(client.get(url("class-words", classroom)))


def test_a_co_teacher_sees_and_edits_the_classrooms_lists(client, classroom):
    save(client, classroom, "frog", name="<b>Pond</b>")
    word_list, co_teacher = WordList.objects.get(), colleague(classroom, "co-teacher")

    assert "&lt;b&gt;Pond" in co_teacher.get(url("class-words", classroom)).text
    co_teacher.post(
        url("word-list", classroom, word_list), {"words": ["frog", "toad"], "name": "Pond"}
    )

    assert this_weeks_list(classroom).words == ["frog", "toad"]


@pytest.mark.parametrize("role", ["specialist", "stranger"])
def test_nobody_else_can_reach_a_list(client, classroom, role):
    save(client, classroom, "frog")
    word_list, outsider = WordList.objects.get(), colleague(classroom, role)
    theirs = make_class(Teacher.objects.get(name=f"a-{role}"))

    for room in (classroom, theirs):
        for name in ("word-list", "use-word-list", "delete-word-list"):
            assert outsider.post(url(name, room, word_list)).status_code == 404
    for name in ("new-word-list", "british-spellings"):
        assert outsider.post(url(name, classroom)).status_code == 404


def test_a_list_is_reused_in_another_classroom_as_a_copy(client, classroom, teacher):
    save(client, classroom, "frog", sentences="A frog hops.", name="Pond")
    original, other = WordList.objects.get(), make_class(teacher, name="Room 13")
    assert "From your other classrooms (1)" in text_of(client.get(url("class-words", other)))

    client.post(url("use-word-list", other, original))

    copy = this_weeks_list(other)
    assert words_of(copy) == words_of(original)
    assert list(lists_for(other, teacher)) == [copy] != [original]


def test_her_lists_outlive_last_years_classroom_until_she_deletes_them(client, classroom, teacher):
    save(client, classroom, "frog")
    erase_classroom(classroom)
    next_year = make_class(teacher)

    (kept,) = lists_for(next_year, teacher)
    assert "frog" in text_of(client.get(url("class-words", next_year)))
    client.post(url("delete-word-list", next_year, kept))
    assert not WordList.objects.exists()


def test_the_sample_teacher_picks_patterns_and_stores_no_text(client, classroom, settings):
    settings.DEMO = True
    Teacher.objects.update(is_sample=True)
    Classroom.objects.update(is_sample=True)

    save(client, classroom, "frog", sentences="Maya is a frog.", name="Maya", skills="short-a")

    assert list(WordList.objects.values_list("name", "words", "sentences")) == [("Short a", [], {})]


def test_a_new_list_names_the_group_that_it_is_for(client, classroom):
    willow = classroom.groups.create(name="Willow")

    page = client.get(url("new-word-list", classroom), {"group": willow.pk})

    assert "New list for <bdi>Willow</bdi>" in page.text
