"""The week's check: one tap, each group on its own words, and shorter lists."""

import pytest
from django.urls import reverse

from classrooms.models import Student, WordList
from classrooms.reports import services
from classrooms.weeks.planning import set_week
from classrooms.weeks.this_week import week_of
from games.models import GameSession
from games.sessions import controls, lifecycle
from tests.games.driver import make_class
from tests.games.views.browsers import words_on
from words.lessons import all_lessons

SAID = ["cat", "dog", "pig", "hen", "bug", "fox", "cup", "bed", "map", "net"]


def give_list(group, words):
    author = group.classroom.teachers.get()
    fields = {"classroom": group.classroom, "author": author, "name": group.name}
    set_week(group, WordList.objects.create(words=words, **fields))


def driver_for(room, session):
    """A driver for a session that a view opened."""
    driver = room.make_driver("check", children=0, options={"words": ("at",)})
    driver.id, driver.classroom = session.pk, room.classroom
    return driver


def opened(room):
    return driver_for(room, lifecycle.open_sessions(room.classroom).get())


def spell_all(driver, child):
    """Spell every word rightly, and return them."""
    live, seat = driver.place(child)
    for word in (words := live.state.words_of(seat)):
        driver.move(child, type="spell", letters=word)
    return words


def score_of(child):
    services.build_pending_reports()
    [score] = services.latest_report(Student.objects.get(pk=child.pk)).checks
    return score.right, score.asked


@pytest.fixture
def room(room):
    give_list(room.maple, ["ship", "fish"])
    give_list(room.willow, SAID)
    Student.objects.filter(pk=room.eli.pk).update(short_list=True)
    return room


def test_one_tap_opens_a_groups_words_for_tablets_to_say(room):
    answer = room.post("week-check", group=room.willow.pk)

    session = opened(room).session
    assert answer.url == f"/sessions/{session.pk}/"
    assert (session.group, session.options["words"]) == (room.willow, SAID)
    assert session.is_self_paced
    assert not session.options.get("coached")


def test_a_class_of_one_group_needs_no_group_named(room):
    room.delete(room.willow)

    room.post("week-check")

    assert room.titles == ["Five-minute check"]
    assert opened(room).session.options["words"] == ["ship", "fish"]


def test_she_reads_a_list_that_tablets_cannot_say(room):
    give_list(room.willow, ["cat", "zeugma"])

    room.post("week-check", group=room.willow.pk)

    assert not opened(room).session.is_self_paced


def test_a_group_with_no_words_leads_to_the_form(room):
    set_week(room.willow, None)

    answer = room.post("week-check", group=room.willow.pk)

    assert f"/check/?group={room.willow.pk}" in answer.url
    assert room.titles == []


def test_another_classs_group_opens_nothing(room):
    assert room.post("week-check", group=make_class(1).groups.get().pk).status_code == 404


def test_one_tap_checks_every_group_and_each_child_begins_on_joining(room):
    game = room.game().begin([room.ben])
    assert "End Pea Pods?" in words_on(room.post("week-check"))

    room.post("week-check", ending=game.id)

    assert room.titles == ["Five-minute check, Maple", "Five-minute check, Willow"]
    for child, first in ((room.ada, "ship"), (room.dee, "cat"), (room.ben, "ship")):
        assert "Tap the big speaker." in room.tap(child).text
        assert spell_all(driver_for(room, room.session_of(child)), child)[0] == first
    assert len(room.titles) == 2
    maple = room.session_of(room.ben)
    assert f'id="join-code">{maple.code}' in room.teacher.get(f"/sessions/{maple.pk}/").text


def test_every_groups_check_shares_a_projector_whose_code_outlasts_its_own_group(room):
    projector = room.post("week-check").url
    room.tap(room.dee)
    assert f"1 of 6 joined, 0 finished {room.dee.given}" in words_on(room.teacher.get(projector))
    for child in (room.ada, room.ben, room.cy):
        room.tap(child)
        spell_all(driver_for(room, room.session_of(child)), child)
    assert room.titles == ["Five-minute check, Willow"]

    page = room.teacher.get(projector)

    names = " ".join(child.given for child in room.children[:4])
    assert f"4 of 6 joined, 3 finished {names}" in words_on(page)
    assert f'id="join-code">{room.session_of(room.dee).code}' in page.text
    grid = room.teacher.get(reverse("today-grid", args=[room.classroom.pk]))
    assert "Your class may see this" in grid.text


def test_that_projector_pauses_and_ends_every_group_and_the_teachers_view_only_one(room):
    projector = room.post("week-check").url
    room.tap(room.dee)
    beside = room.game()

    assert "Continue" in room.teacher.post(f"{projector}do/pause/", {"every_group": 1}).text
    assert room.session_of(room.dee).paused
    assert "not reached lower their score" in room.teacher.get(f"{projector}?sheet=end").text
    room.teacher.post(f"{projector}console/do/end/")
    assert room.titles == ["Five-minute check, Willow", "Pea Pods"]
    assert "every_group" in room.teacher.get(f"{projector}?sheet=end").text
    assert "All done" in room.teacher.post(f"{projector}do/end/", {"every_group": 1}).text
    assert room.titles == [beside.session.title]


def test_a_group_that_tablets_cannot_check_is_left_for_her_to_set_up(room):
    give_list(room.willow, ["cat", "zeugma"])

    page = room.teacher.get(room.post("week-check").url)

    assert room.titles == ["Five-minute check, Maple"]
    assert "open for Maple. Tablets have no voice for “zeugma”. Now set it up" in words_on(page)
    assert 'value="zeugma"' in page.text


def test_a_shorter_list_is_scored_out_of_itself_beside_a_whole_one(room):
    room.post("week-check", group=room.willow.pk)
    check = opened(room)
    check.join(room.eli, check.join(room.dee), sharing=True)
    check.start()
    live = check.table(room.dee)
    lists = {child: live.state.words_of(check.place(child)[1]) for child in (room.dee, room.eli)}

    for number in range(len(lists[room.dee])):
        for child, words in lists.items():
            if number < len(words):
                check.move(child, type="spell", letters=words[number])
    check.do(lifecycle.end)

    assert list(lists[room.eli][:5]) == SAID[:5]
    assert (score_of(room.dee), score_of(room.eli)) == ((10, 10), (5, 5))
    assert check.replays()


def test_a_shorter_list_stops_early_when_she_reads(room):
    room.post("new-check", group=room.willow.pk, source="week", words=SAID)
    check = opened(room).begin([room.dee, room.eli])

    check.do(controls.advance_class_to, len(SAID))

    assert check.session.ended_at
    assert (check.attempts(room.dee).count(), check.attempts(room.eli).count()) == (10, 5)


def test_a_shorter_list_on_paper(room):
    fields = {"group": room.willow.pk, "source": "week", "words": SAID, "reader": "paper"}
    sheet = room.teacher.get(room.post("new-check", **fields).url)
    row = SAID[:5] + [""] * 5

    answers = {f"wrote-{child.pk}": row for child in (room.dee, room.eli)}
    room.teacher.post(f"/sessions/{GameSession.objects.get().pk}/answers/", answers)

    assert "stop after word 5" in words_on(sheet)
    assert (score_of(room.dee), score_of(room.eli)) == ((5, 10), (5, 5))


def test_the_form_offers_the_groups_lesson_with_the_shorter_list_first(room):
    set_week(room.willow, next(each for each in all_lessons() if "-ck" in each.patterns))
    words = room.teacher.get(f"/classrooms/{room.classroom.pk}/check/?group={room.willow.pk}")
    short = [each.word for each in week_of(room.willow, is_short=True).words]
    assert [each.text for each in words.context["table"].entries][: len(short)] == short


def test_follow_ups_keep_to_what_was_taught(room):
    set_week(room.willow, next(each for each in all_lessons() if "-ck" in each.patterns))
    options = {"words": ("cat",), "recorded": True, "follow_ups": 3}
    check = room.make_driver("check", classroom=room.classroom, options=options)

    live, seat = check.begin([room.eli]).place(room.eli)

    follow_ups = live.state.words_of(seat)[1:]
    assert len(follow_ups) == 3
    assert all(map(week_of(room.willow).taught.allows, follow_ups))


def test_a_placement_can_be_for_one_group(room):
    room.game()

    room.post("new-placement", season="fall", reader="teacher", group=room.willow.pk)

    assert room.titles == ["Pea Pods", "Placement, Willow"]
