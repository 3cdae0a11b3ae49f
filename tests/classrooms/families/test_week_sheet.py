import re
from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.families import parent_pages
from classrooms.families.parent_links import make_link
from classrooms.families.week_sheet import sheet_of
from classrooms.families.week_words import with_patterns
from classrooms.models import WordList
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_of
from tests.classrooms.class_helpers import make_class, text_of, url
from tests.classrooms.families.histories import has_short_a_but_drops_the_l
from words.lessons import all_lessons

LESSONS = {lesson.code: lesson for lesson in all_lessons()}


@pytest.fixture
def group(client, teacher):
    """Ava and Ben have English at home, and Caro has Spanish. The week is about ck."""
    classroom = make_class(teacher, "Ava\nBen\nCaro", name="Room 9")
    parent_pages.set_language(classroom.students.get(given="Caro"), "es")
    group = classroom.groups.get()
    set_week(group, LESSONS["ck"])
    client.force_login(teacher)
    return group


def sheets_in(response):
    """Return each sheet's language and HTML."""
    return re.findall(r'<article[^>]* lang="(\w+)">(.*?)</article>', response.text, re.DOTALL)


def give_list(group, words, sentences=None):
    own = WordList.objects.create(
        classroom=group.classroom,
        author=group.classroom.teachers.get(),
        name="Low group",
        words=words.split(),
        sentences=sentences or {},
    )
    set_week(group, own)
    return week_of(group)


def test_the_teacher_is_told_who_needs_which_version(client, group):
    group.classroom.students.filter(given="Ben").update(short_list=True)

    page = client.get(url("week-sheet", group))

    assert (
        "English: 1 copy, for Ava. English, shorter list: 1 copy, for Ben. "
        "Español: 1 copy, for Caro."
    ) in text_of(page)
    (_, whole), (_, short), (language, spanish) = sheets_in(page)
    assert short.count("marked-word") < whole.count("marked-word")
    assert language == "es"
    assert "vocal corta" in spanish


def test_she_can_pick_a_language_and_print_a_copy_for_each_child(client, group):
    def languages(**query):
        return [code for code, _ in sheets_in(client.get(url("week-sheet", group), query))]

    assert languages() == ["en", "es"]
    assert languages(copies="all") == ["en", "en", "es"]
    assert languages(lang="es") == ["es"]
    assert languages(lang="xx", copies="9999") == ["en", "es"]


def test_a_sheet_marks_the_pattern_and_the_tricky_parts(client, group):
    set_week(group, LESSONS["b-d-h"])
    assert "th<b>e</b>" in client.get(url("week-sheet", group)).text

    assert with_patterns("cake", {"a_e"}).pieces == [
        ("c", False),
        ("a", True),
        ("k", False),
        ("e", True),
    ]
    assert with_patterns("Fire truck", {"-ck"}).pieces == [("Fire tru", False), ("ck", True)]


def test_a_sheet_names_no_child_group_list_or_shorter_list(client, group):
    give_list(group, "duck sock rock lock chick check sick back")
    group.classroom.students.update(short_list=True)

    for _, html in sheets_in(client.get(url("week-sheet", group))):
        assert not re.search("Ava|Ben|Caro|Maple|Low group|Room 9|[Gg]rade|shorter", html)


def test_her_own_list_has_a_rule_only_if_a_lesson_fits_it(group):
    fitting = sheet_of(give_list(group, "duck sock rock lock said"), "en")
    mixed = sheet_of(give_list(group, "river duck Monday"), "en")

    assert "spelled ck" in str(fitting.week.rule)
    assert [each.word for each in fitting.week.heart_words] == ["said"]
    assert mixed.week.rule is None


def test_her_sentences_stay_text_and_she_is_told_of_those_that_do_not_fit(client, group):
    words = LESSONS["ck"].words
    give_list(group, " ".join(words), {word: f"<i>{word}</i> {'so ' * 60}" for word in words})

    page = client.get(url("week-sheet", group))

    assert "&lt;i&gt;duck" in page.text
    assert "7 sentences did not fit" in text_of(page)


def test_a_word_that_the_class_refuses_is_nowhere_on_the_sheet(client, group):
    group.classroom.rulings.create(word="duck", accepted=False)

    sheet = sheet_of(week_of(group), "en")

    listed = [each.word for each in sheet.week.words]
    examples = [each.example.word for each in sheet.sort.columns]
    assert "duck" not in " ".join([*listed, *examples, *sheet.sort.words, *sheet.sentences])


def test_a_group_with_no_words_has_no_sheet(client, group):
    set_week(group, None)

    page = client.get(url("week-sheet", group))

    assert "There are no words for this week yet." in text_of(page)
    assert not sheets_in(page)


def test_every_lessons_sort_is_worded_in_spanish(group):
    for lesson in all_lessons():
        set_week(group, lesson)
        columns = sheet_of(week_of(group), "es").sort.columns
        assert all(each.heading for each in columns), f"Add {lesson.code} to sorts.es.toml"


def family_page(phone, group, name="Ava"):
    return phone.get(url("parent-report", make_link(group.classroom.students.get(given=name))))


def test_the_familys_page_has_the_weeks_words_and_rule_below_its_first_screen(phone, group):
    page = family_page(phone, group, "Caro")

    assert re.search(
        "Esta noche Practiquen duck, sock y rock: .* Las palabras de esta semana .* vocal corta",
        text_of(page),
    )
    assert re.search('data-clip="/static/speech/[^"]+" lang="en" aria-label="duck"', page.text)


def test_tonight_has_other_words_each_day(phone, group, time_machine):
    time_machine.move_to(timezone.now() + timedelta(days=1))

    assert "Practice lock, tack and check" in text_of(family_page(phone, group))


def test_the_childs_own_need_comes_before_the_weeks_words(phone, group):
    has_short_a_but_drops_the_l(group.classroom.students.get(given="Ava"))
    set_week(group, LESSONS["ai-ay"])

    text = text_of(family_page(phone, group))

    assert re.search("Tonight Say block, club and .* This week’s words", text)


def test_an_old_week_is_not_called_this_week_and_then_goes(phone, group, time_machine):
    time_machine.move_to(timezone.now() + timedelta(days=14))
    text = text_of(family_page(phone, group))
    assert "The latest words from class" in text
    assert "This week" not in text

    time_machine.move_to(timezone.now() + timedelta(days=14))
    assert "duck" not in family_page(phone, group).text


def test_a_child_who_has_left_the_class_is_given_no_words(phone, group):
    link = make_link(group.classroom.students.get(given="Ava"))
    group.classroom.students.update(archived_at=timezone.now())

    assert "duck" not in phone.get(url("parent-report", link)).text
