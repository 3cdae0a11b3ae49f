import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from classrooms import addresses
from classrooms.roster import cards, classrooms, enrollment
from tests.classrooms.class_helpers import text_of, url


def test_every_picture_is_drawn():
    sheet = Path(finders.find("art/icons.svg")).read_text(encoding="utf-8")
    drawn = re.findall(r'symbol id="([^"]+)"', sheet)

    assert len(set(cards.PICTURES) & set(drawn)) == 9


def test_a_card_prints_the_same_again_even_under_a_new_secret_key(client, teacher, maya, settings):
    first = client.get(url("class-cards", maya.classroom)).context["cards"]

    settings.SECRET_KEY = "another"
    client.force_login(teacher)

    [again] = client.get(url("student-card", maya)).context["cards"]
    assert again in first
    assert cards.student_for_card(again["address"].split("/")[-2]) == maya
    assert cards.is_picture_password(maya, [icon for icon, _ in again["pictures"]])


def test_a_password_is_three_different_pictures_in_their_order(maya, leo):
    pictures = cards.pictures_on(cards.card_of(maya))

    assert len(set(pictures)) == cards.PASSWORD_LENGTH
    for wrong in (pictures[::-1], pictures[:2], [], ["\0"] * 3):
        assert not cards.is_picture_password(maya, wrong)
    assert not cards.is_picture_password(leo, [])


def test_a_lost_card_stops_working_once_it_is_replaced(client, maya):
    lost = cards.card_of(maya)

    page = client.post(url("replace-card", maya), follow=True)

    assert cards.student_for_card(lost.token) is None
    assert not cards.is_picture_password(maya, cards.pictures_on(lost))
    assert cards.student_for_card(cards.card_of(maya).token) == maya
    assert "no longer work" in text_of(page)


@pytest.mark.parametrize(
    "archive",
    [enrollment.archive_student, lambda student: classrooms.archive_classroom(student.classroom)],
)
def test_the_card_of_someone_archived_is_nobodys(maya, archive):
    token = cards.card_of(maya).token

    archive(maya)

    assert cards.student_for_card(token) is None


def test_a_card_leads_only_to_an_address_of_this_computer(client, maya, monkeypatch):
    monkeypatch.setattr(addresses, "_bind_host", "192.0.2.7")

    def address(asked):
        page = client.get(
            url("student-card", maya), {"address": asked}, headers={"host": "127.0.0.1"}
        )
        return page.context["cards"][0]["address"]

    assert address("http://elsewhere.example").startswith("http://192.0.2.7/card/")


def test_cards_can_lead_to_another_of_its_addresses(client, maya, monkeypatch):
    monkeypatch.setattr(addresses, "_bind_host", "192.0.2.7")
    asked = {"address": "http://192.0.2.7"}

    page = client.get(url("student-card", maya), asked, headers={"host": "192.0.2.8"})

    assert page.context["origins"].offered[:2] == ["http://192.0.2.8", "http://192.0.2.7"]
    assert page.context["cards"][0]["address"].startswith("http://192.0.2.7/card/")
