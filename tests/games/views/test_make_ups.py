"""A check's make-ups, its answers on paper, and each child's follow-ups."""

import re

import pytest

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt
from classrooms.reports import gradebook, judgments, services
from classrooms.reports.learner.word_choice import FOLLOW_UPS, skills_of
from classrooms.roster import enrollment
from games.models import GameSession
from games.sessions import controls, lifecycle, lobby
from tests.classrooms.class_helpers import build_reports
from tests.classrooms.reports.attempts import dictated
from tests.games.views.browsers import teacher_of, words_on

WORDS = ("flag", "frog", "crab")


@pytest.fixture
def check(make_driver):
    """Child 01 took it, Child 02 joined and wrote nothing, and Child 03 was away."""
    driver = make_driver("check", children=3, options={"words": WORDS, "recorded": True})
    driver.begin(driver.children[:2])
    spell(driver, driver.children[0], WORDS)
    driver.do(lifecycle.end)
    return driver


def spell(driver, child, answers):
    for letters in answers:
        driver.move(child, type="spell", letters=letters)


def open_make_up(driver, reader="recorded"):
    teacher_of(driver).post(f"/sessions/{driver.id}/make-up/", {"reader": reader})
    driver.id = GameSession.objects.get(makes_up=driver.id, ended_at=None).pk


def column(driver):
    services.build_pending_reports()
    reports = services.class_reports(driver.classroom)
    book = gradebook.gradebook(reports, gradebook.checks_of(reports))
    return [score and (score.right, score.asked, score.unanswered) for _, [score] in book.rows]


def send(driver, rows, saved=None, **headers):
    fields = {f"wrote-{child.pk}": cells for child, cells in rows.items()}
    fields |= {f"saved-{child.pk}": text for child, text in (saved or {}).items()}
    return teacher_of(driver).post(f"/sessions/{driver.id}/answers/", fields, headers=headers)


def written_by(child):
    return list(child.attempts.values_list("written", flat=True))


def test_the_teacher_sees_who_missed_a_check(check):
    services.build_pending_reports()
    teacher = teacher_of(check)

    book = teacher.get(f"/classrooms/{check.classroom.pk}/reports/checks/")
    page = teacher.get(f"/sessions/{check.id}/results/")

    assert "Make-ups 2 missed" in words_on(book)
    assert "2 have not taken it Child 02 , Child 03" in words_on(page)


def test_a_make_up_is_for_them_alone_and_lands_in_the_checks_column(check):
    took_it, blank, away = check.children
    open_make_up(check)
    assert list(lobby.joinable(check.session)) == [blank, away]
    with pytest.raises(ServiceError):
        check.do(lobby.sign_in, took_it, check.join(blank).pk, sharing=False)

    check.begin([away])
    spell(check, blank, ["flag", "fog"])
    spell(check, away, WORDS)
    assert list(lobby.joinable(check.session)) == [blank, away]
    check.do(lifecycle.end)

    assert column(check) == [(3, 3, 0), (1, 3, 1), (3, 3, 0)]
    assert written_by(blank) == ["flag", "fog", ""]


def test_a_make_up_has_only_the_words_that_the_class_was_given(make_driver):
    driver = make_driver("check", children=2, options={"words": WORDS})
    driver.begin(driver.children[:1])
    driver.do(controls.advance_class_to, 1)
    driver.do(lifecycle.end)

    open_make_up(driver, "teacher")

    assert driver.session.options["words"] == ["flag", "frog"]


def test_a_check_that_is_left_out_stays_left_out(check):
    judgments.strike_session(check.classroom, check.id, struck=True)

    teacher_of(check).post(f"/sessions/{check.id}/make-up/")
    send(check, {check.children[2]: WORDS})

    assert GameSession.objects.count() == 1
    assert not Attempt.objects.filter(session_struck=False).exists()


def test_answers_on_paper_are_stored_once_however_often_they_are_sent(check):
    _, blank, away = check.children

    for _ in range(2):
        send(check, {blank: ["Flag ", "-", "cab"], away: ["flag", "", ""]})

    assert column(check) == [(3, 3, 0), (1, 3, 1), (1, 3, 2)]
    assert written_by(blank) == ["flag", "", "cab"]


def test_she_can_correct_a_row_or_take_it_back(check):
    away = check.children[2]
    send(check, {away: ["flag", "fog", "crab"]})
    judgments.strike(away.attempts.get(intended="crab"), struck=True)

    state = send(check, {away: WORDS}, **{"HX-Request": "true"})

    assert words_on(state) == "Saved"
    assert column(check)[2] == (2, 2, 0)
    send(check, {away: ["", "", ""]}, saved={away: ",".join(WORDS)})
    assert column(check)[2] is None


def test_a_stale_page_does_not_empty_a_row_that_was_typed_elsewhere(check):
    _, blank, away = check.children
    send(check, {away: WORDS})

    send(check, {blank: WORDS, away: ["", "", ""]})

    assert written_by(away) == list(WORDS)


@pytest.mark.parametrize("cells", [["flag", "", "crab"], ["fl4g"], ["flag", "frog", "shit"]])
def test_a_bad_row_is_shown_again_and_holds_no_other_back(check, cells):
    _, blank, away = check.children

    page = send(check, {blank: WORDS, away: cells})

    assert (written_by(blank), written_by(away)) == (list(WORDS), [])
    assert "not saved yet. The others are. Child 03" in words_on(page)
    assert all(f'value="{cell}"' in page.text for cell in cells)


def test_a_rude_slip_on_paper_is_masked_and_outlasts_a_correction(check):
    away = check.children[2]
    send(check, {away: ["flag".replace("l", ""), "fog", "crab"]})
    page = teacher_of(check).get(f"/sessions/{check.id}/answers/")
    mask, *_ = re.findall(f'name="wrote-{away.pk}" value="([^"]*)"', page.text)

    send(check, {away: [mask, "frog", "crab"]})

    assert written_by(away) == ["*_**", "frog", "crab"]


def test_paper_never_overwrites_what_a_child_did_on_a_tablet(check):
    page = send(check, {check.children[0]: ["f", "f", "c"]})

    assert "has taken it on a tablet" in words_on(page)
    assert written_by(check.children[0]) == list(WORDS)


def test_typed_answers_follow_a_merge_and_can_still_be_corrected(check):
    _, kept, duplicate = check.children
    send(check, {kept: ["flag"], duplicate: ["flag", "fog", "cab"]})

    enrollment.merge_students(kept=kept, duplicate=duplicate)
    send(check, {kept: WORDS})

    assert written_by(kept) == list(WORDS)


def test_tablets_follow_up_each_childs_own_misses_outside_the_score(make_driver):
    options = {"words": ("cat", "ship"), "recorded": True, "follow_ups": FOLLOW_UPS}
    driver = make_driver("check", children=2, options=options)
    misses = {"r-blends": ("fog frog", "cab crab"), "silent-e": ("mad made", "bik bike")}
    for child, pairs in zip(driver.children, misses.values(), strict=True):
        for pair in pairs:
            dictated(child, *pair.split(), practice=True, session_id=0)
    build_reports(*driver.children)
    tablet = driver.join(driver.children[0])
    driver.join(driver.children[1], tablet, sharing=True)
    driver.start()
    [live] = driver.tables
    own = {child: live.state.words_of(driver.place(child)[1]) for child in driver.children}

    for number in range(2 + FOLLOW_UPS):
        for child in driver.children:
            spell(driver, child, [own[child][number][: 2 if number == 4 else None]])

    for skill, words in zip(misses, own.values(), strict=True):
        assert any(skill in skills_of(word) for word in words[2:])
    assert column(driver) == [(2, 2, 0), (2, 2, 0)]
    assert Attempt.objects.filter(follow_up=True).count() == 2 * FOLLOW_UPS
    summary = f"/classrooms/{driver.classroom.pk}/reports/sessions/{driver.id}/"
    assert "Child 01 2 of 2 Extra words" in words_on(teacher_of(driver).get(summary))
    assert driver.replays()


@pytest.mark.parametrize(("fields", "count"), [({}, FOLLOW_UPS), ({"same_words": "on"}, 0)])
def test_a_recorded_check_has_follow_ups_unless_she_leaves_them_out(check, fields, count):
    fields = {"words": "frog", "reader": "recorded", **fields}

    teacher_of(check).post(f"/classrooms/{check.classroom.pk}/check/", fields)

    assert lifecycle.open_sessions(check.classroom).get().options["follow_ups"] == count
