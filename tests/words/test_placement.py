import pytest

from classrooms.reports.learner.steps import rank_of
from classrooms.reports.learner.word_choice import skills_of
from words.dictation import can_dictate
from words.placement import FORMS, form_for, placement_words


def test_the_three_forms_have_25_words_each_and_share_none():
    assert [len(placement_words(form)) for form in FORMS] == [25, 25, 25]
    assert len({each.word for form in FORMS for each in placement_words(form)}) == 75
    assert {form_for(month) for month in range(1, 13)} == set(FORMS)


@pytest.mark.parametrize("form", FORMS)
def test_a_form_goes_from_easy_to_hard_with_three_words_or_more_at_each_step(form):
    ranks = [max(map(rank_of, skills_of(each.word))) for each in placement_words(form)]

    assert ranks == sorted(ranks)
    assert all(ranks.count(rank) >= 3 for rank in range(1, rank_of("inflection") + 1))


@pytest.mark.parametrize("form", FORMS)
def test_every_word_can_be_played_by_a_tablet_or_read_with_a_sentence(form):
    assert all(can_dictate(each.word) and each.sentence for each in placement_words(form))
