"""Several sessions of one class at once, and which of them a child lands in."""

import pytest
from django.utils import timezone

from classrooms.exceptions import ServiceError
from classrooms.reports import services
from classrooms.roster import cards, enrollment
from games import audience
from games.models import GameSession
from games.sessions import controls, lifecycle, solo
from tests.games.driver import SessionDriver
from tests.games.views.browsers import holding, stranger, words_on

HTMX = {"HX-Request": "true"}


def take(check, *children):
    check.begin(children)
    for child in children:
        check.move(child, type="spell", letters="cat")
    return check


@pytest.fixture
def willows_check(room):
    """Dee took it, and Eli and Fay did not."""
    check = take(room.check(room.willow), room.dee)
    check.do(lifecycle.end)
    return check


def make_up(room, check):
    room.teacher.post(f"/sessions/{check.id}/make-up/", {"reader": "recorded"})
    return GameSession.objects.get(makes_up=check.id, ended_at=None)


def test_a_session_ends_only_the_one_for_the_same_children(room):
    room.game(), room.game(room.maple), room.game(room.willow)

    room.check(room.willow)
    assert room.titles == ["Five-minute check, Willow", "Pea Pods", "Pea Pods, Maple"]

    room.game(game="octopus")
    assert room.titles == ["Five-minute check, Willow", "Octopus Blends", "Pea Pods, Maple"]


def test_she_is_asked_only_about_the_game_that_would_end(room):
    room.game().begin([room.ada])
    check = {"words": "cat", "source": "own", "group": room.willow.pk}
    assert room.post("new-check", **check).status_code == 302
    room.tap(room.dee)

    assert "End Five-minute check, Willow?" in words_on(room.post("new-check", **check))


def test_the_only_group_is_the_whole_class(room):
    room.game(room.maple)
    room.delete(room.willow)

    room.check(room.maple)

    assert room.titles == ["Five-minute check"]


def test_any_code_the_bookmark_and_a_card_all_lead_to_the_childs_own_session(room):
    today = solo.open_solo(room.classroom, timezone.now())
    game, check = room.game().session, room.check(room.willow).session
    assert "Child 01" in stranger().get(f"/join/{check.code}/").text

    stranger().post(f"/join/{check.code}/{room.ada.pk}/")
    stranger().post(f"/join/{today.code}/{room.ben.pk}/")
    room.tap(room.cy)
    stranger().post(f"/join/{game.code}/{room.dee.pk}/")
    stranger().post(f"/card/{cards.card_of(room.eli).token}/")
    room.tap(room.fay)

    assert list(map(room.session_of, room.children)) == [game] * 3 + [check] * 3


def test_a_child_stays_in_their_game_and_their_name_is_protected_there(room):
    game = room.game().begin([room.dee])
    room.check(room.willow)

    assert "Ask your teacher to let you in." in room.tap(room.dee).text
    assert room.session_of(room.dee) == game.session
    assert game.session.join_requests.get().student == room.dee


def test_a_child_with_nothing_open_waits_and_is_led_on(room):
    room.check(room.willow)
    tablet, path = stranger(), f"{room.bookmark}{room.ada.pk}/"

    assert "Wait here for the next game." in tablet.get(path).text
    assert tablet.get(path, headers=HTMX).status_code == 204
    room.game(room.maple)

    assert tablet.get(path, headers=HTMX)["HX-Redirect"] == path
    assert "Is this you?" in tablet.get(path).text


def test_a_child_who_waits_at_a_code_that_ends_stops_asking(room):
    check = room.check(room.willow)
    path = f"/join/{check.session.code}/{room.ada.pk}/"
    check.do(lifecycle.end)

    assert stranger().get(path, headers=HTMX)["HX-Redirect"] == "/next-game/"


def test_a_child_who_has_finished_goes_on_to_the_next_session(room):
    check = take(room.check(room.willow), room.dee)
    tablet = stranger()
    assert "Wait here" in room.tap(room.dee, tablet).text
    game = room.game()

    room.tap(room.dee, tablet)

    assert room.session_of(room.dee) == game.session
    check.do(lifecycle.end)
    assert [each.outcome for each in check.attempts(room.dee)] == ["right"]


def test_a_result_offers_only_a_session_that_is_for_that_child(room):
    game = room.game(room.maple)
    tablet = holding(game.join(room.ada))
    game.start().do(lifecycle.end)
    room.game(room.willow)
    assert "Join my class" not in tablet.get(f"/play/{game.id}/screen/").text

    later = room.game()

    page = tablet.get(f"/play/{game.id}/screen/").text
    assert f"/join/{later.session.code}/{room.ada.pk}/" in page
    assert "data-refresh" in page


def test_a_friend_from_another_group_cannot_share_the_tablet(room):
    room.game(room.maple), room.game(room.willow)
    tablet = stranger()
    room.tap(room.ada, tablet)

    assert "Yes, with Child 01" in words_on(tablet.get(f"{room.bookmark}{room.ben.pk}/"))
    assert "Yes, instead of Child 01" in words_on(tablet.get(f"{room.bookmark}{room.dee.pk}/"))


def test_a_locked_game_sends_a_latecomer_to_today(room):
    game = room.game().begin([room.ada])
    game.do(controls.set_flag, "locked", True)
    assert "Child 02" not in stranger().get(room.bookmark).text
    today = solo.open_solo(room.classroom, timezone.now())

    room.tap(room.ben)

    assert room.session_of(room.ben) == today


def test_the_classs_lobby_does_not_wait_for_a_group_that_is_busy(room):
    game = room.game()
    room.check(room.willow)
    for child in (room.ada, room.ben):
        game.join(child)

    console = words_on(room.teacher.get(f"/sessions/{game.id}/console/"))

    assert "Not here yet: Child 03 Also open: Five-minute check, Willow" in console
    game.join(room.cy)
    assert list(game.seating.values()) == [{room.ada, room.ben, room.cy}]
    with pytest.raises(ServiceError):
        game.join(room.dee)


def test_a_groups_check_waits_for_its_own_children_to_have_a_turn(room):
    check = take(room.check(room.willow), room.dee, room.eli)
    assert not check.session.ended_at

    check.join(room.fay)
    check.move(room.fay, type="spell", letters="cat")

    assert check.session.ended_at


def test_a_child_whose_tablet_was_taken_awaits_a_turn(room, django_capture_on_commit_callbacks):
    check = room.check(room.willow)
    tablet = holding(check.join(room.fay))
    room.game()
    check.begin([room.dee, room.eli])

    with django_capture_on_commit_callbacks(execute=True):
        room.tap(room.ada, tablet)
    for child in (room.dee, room.eli):
        check.move(child, type="spell", letters="cat")

    assert check.participant(room.fay).tablet is None
    assert lifecycle.class_session_for(room.fay) == check.session


def test_tablets_in_the_classs_game_count_when_a_group_has_enough(room):
    check = room.check(room.willow)
    room.game().begin([room.ada, room.ben, room.cy])

    assert take(check, room.dee, room.eli).session.ended_at


def test_a_make_up_comes_first_for_those_who_missed_it_and_ends_nothing(room, willows_check):
    game, own = room.game().begin([room.ben]), room.game(room.willow)

    opened = make_up(room, willows_check)

    assert opened.title == "Five-minute check, Willow (make-up)"
    found = map(lifecycle.class_session_for, (room.ada, room.dee, room.eli))
    assert list(found) == [game.session, own.session, opened]
    assert make_up(room, willows_check) != opened
    assert len(room.titles) == 3


@pytest.mark.parametrize("since", ["nothing", "regrouping", "deleting"])
def test_only_the_group_as_it_was_has_missed_its_check(room, willows_check, since):
    if since == "regrouping":
        room.move([room.ada], room.willow), room.move([room.eli], room.maple)
    elif since == "deleting":
        room.delete(room.willow)
    services.build_pending_reports()
    reports = f"/classrooms/{room.classroom.pk}/reports"

    results = words_on(room.teacher.get(f"/sessions/{willows_check.id}/results/"))
    grid = words_on(room.teacher.get(f"/sessions/{willows_check.id}/answers/"))
    summary = words_on(room.teacher.get(f"{reports}/sessions/{willows_check.id}/"))
    book = words_on(room.teacher.get(f"{reports}/checks/"))

    assert "2 have not taken it Child 05 , Child 06" in results
    assert "Child 05" in grid
    assert "Child 01" not in grid
    assert "Dictated words, Willow" in summary
    assert "No tries in this session: Child 05 , Child 06" in summary
    assert "Willow" in book
    assert "Make-ups 2 missed" in book
    assert list(audience.students_due(make_up(room, willows_check))) == [room.eli, room.fay]


def test_a_busy_group_has_not_missed_the_classs_check(room):
    room.check(room.willow)
    check = take(room.check(), room.ada)
    check.do(lifecycle.end)

    assert list(audience.who_missed(check.session)) == [room.ben, room.cy]


def test_a_check_that_was_set_follows_a_merge(room, willows_check):
    enrollment.merge_students(kept=room.ada, duplicate=room.eli)

    assert set(audience.who_missed(willows_check.session)) == {room.ada, room.fay}


def test_playing_again_and_resuming_keep_to_the_group(room):
    game, earlier = room.game().begin([room.ada]), room.game(room.willow).begin([room.dee])
    earlier.do(lifecycle.suspend)
    between = room.check(room.willow)

    room.teacher.post(f"/sessions/{earlier.id}/do/take-out/")
    assert between.session.ended_at
    earlier.do(lifecycle.end)
    room.teacher.post(f"/sessions/{earlier.id}/again/")

    assert room.titles == ["Pea Pods", "Pea Pods, Willow"]
    assert game.session.is_running


def test_a_child_who_changes_group_keeps_their_seat(room):
    game = room.game(room.willow)
    tablet = holding(game.join(room.dee))
    game.start()
    room.game(room.maple)
    room.move([room.dee], room.maple)

    room.tap(room.dee, tablet)

    assert room.session_of(room.dee) == game.session
    assert game.place(room.dee)


def test_a_deleted_groups_game_goes_on_for_those_in_it_alone(room):
    whole, game = room.game(), room.game(room.willow).begin([room.dee])

    room.delete(room.willow)

    assert game.move(room.dee, type="cant-go") is None
    assert lifecycle.class_session_for(room.dee) == game.session
    assert lifecycle.class_session_for(room.ada) == whole.session
    game.do(lifecycle.end)
    again = room.teacher.post(f"/sessions/{game.id}/again/", follow=True)
    assert "the group is gone" in again.text
    assert room.titles == ["Pea Pods"]


def test_a_deleted_groups_empty_lobby_ends_and_no_other_opens(room):
    room.game(room.willow)
    stale = room.classroom.groups.get(name="Willow")

    room.delete(room.willow)

    assert room.titles == []
    with pytest.raises(ServiceError):
        SessionDriver(classroom=room.classroom, group=stale)


def test_a_corrected_name_leaves_its_other_session(room):
    maple, willow = room.game(room.maple).begin([room.ada]), room.game(room.willow)
    willow.join(room.dee)

    maple.correct_name(room.ada, room.dee)

    assert room.session_of(room.dee) == maple.session


def test_private_pages_stay_covered_while_any_projected_session_is_open(room):
    game, check = room.game(), room.check(room.willow)
    for each in (game, check):
        room.teacher.get(f"/sessions/{each.id}/")

    check.do(lifecycle.end)

    page = room.teacher.get(f"/classrooms/{room.classroom.pk}/reports/checks/")
    assert "games/teacher/cover.html" in [each.name for each in page.templates]
