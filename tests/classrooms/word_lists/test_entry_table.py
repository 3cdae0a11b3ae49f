"""The table that a teacher sees before her words are saved."""

import pytest

from classrooms.models import WordList
from tests.classrooms.class_helpers import text_of, upload, url
from tests.classrooms.roster.parser.lists import workbook
from tests.harness.html_forms import Page


class ListPage:
    """A list's page, with its fields sent back as a browser would send them."""

    def __init__(self, client, address):
        self.client, self.address = client, address
        self.response = client.get(address)

    @property
    def fields(self):
        forms = Page(self.address, self.response.text).forms
        return next(form for form in forms if "left_out" in form.values).values

    @property
    def rows(self):
        return list(
            zip(self.fields.get("words", ()), self.fields.get("sentences", ()), strict=True)
        )

    def send(self, **changes):
        self.response = self.client.post(self.address, self.fields | changes)
        return self


@pytest.fixture
def page(client, classroom):
    return ListPage(client, url("new-word-list", classroom))


def test_a_paste_is_shown_before_it_is_saved_whichever_button_she_presses(page):
    page.send(text="Week 3\n1. FROG\n2. SHIP - The ship is big.", this_week="")

    assert page.rows == [("frog", ""), ("ship", "The ship is big.")]
    assert "Week 3 Looks like a title or a heading." in text_of(page.response)
    assert not WordList.objects.exists()

    page.send(words=["Fred", "ship"], this_week="")

    saved = WordList.objects.get()
    assert (saved.words, saved.sentences) == (["Fred", "ship"], {"ship": "The ship is big."})


def test_a_file_and_a_paste_add_to_the_rows_that_she_has_edited(page):
    page.send(text="cat, hat").send(
        sentences=["A cat naps.", ""], text="hat, bat", **upload(workbook(A=[["Word"], ["mat"]]))
    )

    assert page.rows == [("cat", "A cat naps."), ("hat", ""), ("bat", ""), ("mat", "")]
    assert "hat In the list already." in text_of(page.response)


def test_what_was_left_out_goes_back_to_its_place_with_one_tap(page):
    page.send(text="cat\nbook review\npond - small lake")

    assert page.send(put_back=0).rows == [("cat", ""), ("book review", ""), ("pond", "")]
    assert page.send(put_back=0).rows[-1] == ("pond", "small lake")
    assert "Left out" not in text_of(page.response)
    assert not WordList.objects.exists()


def test_a_row_that_she_takes_out_can_be_put_back_with_its_sentence(page):
    rows = page.send(text="cat - A cat naps.\nhat\nbat").rows

    assert page.send(take_out=0).rows == rows[1:]
    assert page.send(put_back=0).rows == rows


def test_a_rude_word_has_no_button_to_put_it_back(page):
    page.send(text="cat, crap")

    assert "never shows to children" in text_of(page.response)
    assert 'name="put_back"' not in page.response.text


def test_a_refused_file_loses_nothing_that_she_typed(page):
    page.send(text="cat").send(name="Pets", text="dog", **upload(b"%PDF-1.7"))

    assert "This is a PDF" in text_of(page.response)
    assert (page.rows, page.fields["name"]) == ([("cat", ""), ("dog", "")], ["Pets"])


def test_only_a_word_that_may_be_a_slip_has_a_warning(page):
    page.send(text="Wednesday, June, Mrs, I, we’re, frend")

    assert text_of(page.response).count("check the spelling") == 1
    assert "Take out frend Not in our dictionary" in text_of(page.response)


def test_a_word_is_not_saved_twice(page):
    page.send(text="march, arch").send(words=["march", "March"])

    assert "in the list already" in text_of(page.response)
    assert not WordList.objects.exists()


def test_a_saved_list_opens_in_the_table_and_is_saved_as_it_was(client, classroom, teacher):
    stored = {"words": ["i", "monday", "can't", "words"], "sentences": {"can't": "I can’t go."}}
    saved = WordList.objects.create(classroom=classroom, author=teacher, name="Old", **stored)

    assert ListPage(client, url("word-list", classroom, saved)).send().response.status_code == 302
    assert WordList.objects.values("words", "sentences").get() == stored


def test_a_list_made_for_a_game_leads_back_to_its_set_up(client, classroom):
    set_up = url("new-session", classroom, "peas")
    links = Page(set_up, client.get(set_up).text).links
    page = ListPage(client, next(link for link in links if "lists/new" in link))

    page.send(text="frog").send()

    assert page.response.url == f"{set_up}?list={WordList.objects.get().pk}"


def test_a_list_leads_back_to_no_other_site(client, classroom):
    page = ListPage(client, url("new-word-list", classroom) + "?next=//school.invalid/")

    assert page.send(words="frog").response.url == url("class-words", classroom)
