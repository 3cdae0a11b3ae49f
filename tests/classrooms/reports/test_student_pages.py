"""A student's Spelling report, Blend report and progress, for each kind of child."""

import re

import pytest

from classrooms.models import Membership
from classrooms.reports import queue, services
from classrooms.reports.learner.steps import BLENDS, STEPS, title_of
from classrooms.reports.spelling_rules import RULES
from tests.classrooms.class_helpers import (
    attempt,
    build_reports,
    get_when_built,
    make_teacher,
    text_of,
    url,
)
from tests.classrooms.reports.attempts import built, drops_the_l
from tests.classrooms.reports.children import (
    EASY,
    INVENTORY,
    L_AND_R,
    NO_L_OR_R,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    plays_cards,
    read,
    weekly,
)
from words.features import marks_of
from words.skills import SKILLS

PAGES = ("student-report", "blend-report", "student-progress")
MISSES, KNOWS = f"{EASY} {NO_L_OR_R}", f"{EASY} {L_AND_R}"


def test_a_child_who_writes_no_vowels_starts_at_short_vowels_and_nothing_harder(client, maya):
    weekly(maya, NO_VOWELS)

    text = read(client, "student-report", maya)

    assert "Start here Short vowels Needs help" in text
    assert "The rule Every word has a vowel" in text
    assert "gm for gum" in text
    assert "Long vowels For later" in text
    taught = re.search(r"Words to teach ((?:\w+, )+\w+)", text)[1].split(", ")
    assert not {mark.feature for word in taught for mark in marks_of(word)} & {"long-vowel"}


def test_a_child_with_26_of_26_has_no_need_and_is_not_growing_in_anything(client, maya):
    weekly(maya, INVENTORY)

    text = read(client, "student-report", maya)

    assert "26 of 26 whole words right" in text
    assert not re.search("Growing|Needs help|Watch", text)


def test_misses_that_are_split_over_several_skills_still_give_a_start(client, maya):
    weekly(maya, "sam:stamp pace:place cumb:crumb qeen:queen sun:skunk cat bed ship chin bath")

    text = read(client, "student-report", maya)

    assert "Start here Blends Needs help" in text
    assert "Give a spelling check" not in text


def test_random_keys_get_one_flag_and_no_need_until_the_teacher_counts_them(client, maya):
    sessions = [check(maya, RANDOM_KEYS, days) for days in (7, 0)]
    build_reports(maya)
    flagged = read(client, "student-report", maya)
    assert flagged.count("Answers looked random") == 1
    assert "Needs help" not in flagged

    client.post(url("count-doubtful", maya), {"session": sessions, "action": "count"})
    services.build_pending_reports()
    counted = read(client, "student-report", maya)
    assert "Needs help" in counted
    assert "counted them as real tries. Undo" in counted

    client.post(url("count-doubtful", maya), {"session": sessions, "action": "undo"})
    services.build_pending_reports()
    assert read(client, "student-report", maya) == flagged


def test_counting_one_childs_answers_leaves_a_classmates_doubtful(client, maya, leo):
    check(leo, RANDOM_KEYS)
    session = check(maya, RANDOM_KEYS)
    leo.attempts.update(session_id=session)

    client.post(url("count-doubtful", maya), {"session": session, "action": "count"})

    assert not leo.attempts.filter(vouched=True).exists()


@pytest.mark.parametrize("session", ["", "x", "9" * 5000, "\0"])
def test_counting_a_session_that_is_none_changes_nothing(client, maya, session):
    fields = {"session": session, "action": "count", "page": "//elsewhere.invalid/"}

    page = client.post(url("count-doubtful", maya), fields, follow=True)

    assert "Nothing was changed" in page.text


def test_a_child_who_spells_by_ear_is_told_of_heart_words_and_homophones(client, maya):
    by_ear = "sed:said frend:friend agen:again evry:every there:their wuz:was thay:they"
    weekly(maya, f"{by_ear} duz:does wun:one cat bed ship")

    text = read(client, "student-report", maya)

    assert re.search("Start here (Common h|H)eart words Needs help", text)
    assert re.search(r"Homophones .{,30} there for their", text)
    assert "sed for said" in text


def test_misses_with_no_known_cause_are_said_plainly_as_whole_words(client, maya):
    weekly(maya, "gett:get eate:eat rings:ring bedd:bed cat pig ship")

    text = read(client, "student-report", maya)

    assert "Only 3 of 7 whole words right" in text
    assert "gett for get" in text
    assert "Ready for harder words" not in text


def test_a_child_who_stops_after_five_of_ten_has_five_unanswered(client, classroom, maya):
    session = check(maya, "cat bed pig hot sun :map :ship :chin :bath :flag")
    build_reports(maya)

    text = read(client, "student-report", maya)

    assert "5 of 10 whole words right. 5 not answered: map, ship, chin, bath, flag" in text
    for page in ("class-reports", "gradebook"):
        assert "5 of 10, 5 not answered" in read(client, page, classroom)
    assert "Maya Brindlow 5 of 10 5 not answered" in read(
        client, "session-summary", classroom, session
    )
    assert "nothing written for flag" in read(client, "student-tries", maya)


def test_steps_with_no_evidence_are_folded_into_one_line(client, maya):
    weekly(maya, "cat bed pig hot sun")

    assert "Not checked: digraphs, blends, long vowels" in read(client, "student-report", maya)


def test_every_step_and_skill_has_a_rule_of_one_sentence():
    assert RULES.keys() == {*STEPS, *SKILLS}
    assert all(rule.count(".") == 1 for rule in RULES.values())


def test_the_blend_report_rests_on_spelling_however_well_the_cards_go(client, maya):
    for days in (14, 7, 0):
        plays_cards(maya, days)
    weekly(maya, MISSES, MISSES, MISSES)

    text = read(client, "blend-report", maya)

    assert "Needs help with" in text
    assert "Spelling 0 of 24 dictated blends right" in text
    assert "With cards 24 of 24 right in Octopus Blends" in text
    assert re.search(r"sl (Watch|Needs help) [0-9/ ]*0/3 3/3 sip for slip", text)


def test_the_blend_report_names_every_blend_and_goes_month_by_month(client, maya, time_machine):
    time_machine.move_to("2026-11-10 15:00Z")
    client.force_login(maya.classroom.teachers.get())
    check(maya, f"{EASY} jup:jump", days_ago=30)
    weekly(maya, "jump lamp")

    text = read(client, "blend-report", maya)

    assert set(map(title_of, BLENDS)) <= set(re.findall(r"[a-z-]+", text))
    assert "Oct Nov Total" in text
    assert re.search(r"-mp [A-Za-z ]+ 0/1 2/2 2/3", text)


def test_ng_alone_never_shows_that_blends_are_secure(client, maya):
    weekly(maya, f"{EASY} ring king wing sing song long hang thing")

    assert "Blends have not been checked yet" in read(client, "blend-report", maya)


def test_missing_ng_before_any_blend_is_asked_starts_at_ng(client, maya):
    weekly(maya, f"{EASY} rin:ring kin:king win:wing sin:sing son:song lon:long")

    assert f"Start here {title_of('ng-nk')} Needs help" in read(client, "student-report", maya)


def test_cards_alone_never_show_that_a_blend_is_mastered(client, maya):
    for days in range(0, 70, 7):
        plays_cards(maya, days)
    build_reports(maya)

    text = read(client, "blend-report", maya)

    assert "Blends have not been checked yet" in text
    assert not re.search("Secure|All right|Growing", text)


def test_missed_cards_are_at_most_something_to_watch(client, maya):
    for word in ("gluff", "blick", "flin", "plam", "clug"):
        attempt(maya, word, "wrong", blend=word[:2])
    weekly(maya, KNOWS, KNOWS)

    text = read(client, "blend-report", maya)

    assert "0/5 Watch" in text
    assert "Needs help" not in text


def test_a_child_whose_checks_are_doubtful_is_not_said_to_have_had_none(client, maya):
    weekly(maya, RANDOM_KEYS)

    assert "Blends need another check" in read(client, "blend-report", maya)


def test_the_blend_report_is_there_for_a_child_who_starts_below_blends(client, maya):
    weekly(maya, f"{NO_VOWELS} fg:flag sp:slip cp:clap")

    text = read(client, "blend-report", maya)

    assert "Blends can wait: start with short vowels" in text
    assert "fg for flag" in text
    assert "Needs help" not in text


def test_a_child_who_misses_only_dr_and_tr_is_told_apart_from_r_blends(client, maya):
    answers = f"{KNOWS} press jress:dress jrum:drum chrip:trip chrap:trap"
    weekly(maya, answers, answers)

    assert "Start here dr and tr Needs help" in read(client, "student-report", maya)
    text = read(client, "blend-report", maya)
    assert "Needs help with dr and tr" in text
    assert "d sounds like j" in text
    assert "R-blends Secure" not in text


def test_being_stuck_changes_the_advice(client, maya, leo):
    weekly(maya, MISSES)
    weekly(leo, *[MISSES] * 4)

    new, stuck = (read(client, "student-report", each) for each in (maya, leo))

    assert "Teach it in a small group" in new
    assert "Stuck since" in stuck
    assert "one-on-one" in stuck
    assert "small group" not in stuck


def test_a_slip_is_named_and_is_not_secure(client, maya):
    weekly(maya, *[KNOWS] * 4, MISSES, MISSES)

    text = read(client, "student-report", maya)

    assert "Slipped" in text
    assert "review it" in text
    assert "Blends Secure" not in text


def test_a_mastery_is_named_and_drawn_and_its_old_misses_are_no_evidence(client, maya):
    weekly(maya, *[MISSES] * 4, *[KNOWS] * 3)

    steps = read(client, "student-report", maya).partition("Words right")[0]
    picture = client.get(url("student-progress", maya)).text

    assert "Blends Improving since" in steps
    assert "sip for slip" not in steps
    assert re.search(r'aria-label="Needs help from [^"]*Secure from', picture)


@pytest.mark.parametrize("name", [*PAGES, "conference"])
def test_a_student_who_has_not_played_has_no_zero(client, maya, name):
    build_reports(maya)

    text = read(client, name, maya)

    assert "No activity yet" in text
    assert "0 of" not in text


def test_the_spelling_report_lists_words_right_and_missed_as_written(client, maya):
    attempt(maya, "frog")
    attempt(maya, "kat", "wrong")
    attempt(maya, "cat", first_try=False)
    attempt(maya, "wen", rare=True)
    attempt(maya, "zzz", "wrong", struck=True)
    build_reports(maya)

    text = read(client, "student-report", maya)

    assert "Words right in checks and games cat frog Words missed as written kat Print" in text


def test_a_card_from_a_teachers_own_deck_is_in_the_blend_report(client, maya):
    attempt(maya, "string", blend="str")
    attempt(maya, "ship", blend="sh")
    build_reports(maya)

    text = read(client, "blend-report", maya)

    assert "str Not checked 1/1 cards: string" in text
    assert "1 of 1 right (ship)" in text


def test_a_page_refreshes_itself_only_while_a_report_is_being_made(client, maya):
    pages = [url("class-reports", maya.classroom), *(url(name, maya) for name in PAGES)]
    queue.queue_reports([maya.pk])

    assert all('hx-select="#report"' in client.get(page).text for page in pages)
    services.build_pending_reports()
    assert not any('hx-select="#report"' in client.get(page).text for page in pages)


def test_a_specialist_is_led_to_reports_and_nowhere_else(client, classroom, maya):
    specialist = make_teacher("specialist")
    Membership.objects.create(classroom=classroom, teacher=specialist, role="specialist")
    client.force_login(specialist)
    readable = {url("class-reports", classroom)}
    readable |= {url("student-report", student) for student in classroom.students.all()}

    pages = "".join(client.get(page).text for page in (url("home"), *readable))

    links = set(re.findall(r'href="(/(?:classrooms|students)/\d[^"?]*)', pages))
    assert links >= readable
    assert all("/report" in link and client.get(link).status_code == 200 for link in links)


def test_a_conference_shows_no_other_child_and_leads_to_none(client, maya, leo):
    check(maya, RANDOM_KEYS)
    weekly(maya, MISSES)
    client.post(url("archive-student", leo))  # it leaves a message with his name

    page = client.get(url("conference", maya))

    assert re.search("Spelling report.*Blend report.*sip for slip.*Progress", text_of(page))
    assert not re.search('Leo|Zoë|hgfd|vbnm|<button type="submit"', page.text)
    assert re.findall(r'<a [^>]*href="([^"]*)"', page.text) == [url("student-report", maya)]


def test_every_status_leads_to_its_words_and_says_what_did_not_count(client, maya):
    drops_the_l(maya)
    built(maya, "FLag", aided=True)
    built(maya, "FRG", "wrong", intended="frog", intent="guessed")
    build_reports(maya)
    behind = f"{url('student-tries', maya)}?skill=l-blends&amp;strand=spelling"
    assert behind in client.get(url("student-report", maya)).text

    text = text_of(get_when_built(client, behind.replace("&amp;", "&")))

    assert "Needs help 0 of 4 right" in text
    assert "flag right Not counted: with help" in text
    assert "frg" not in text
    assert "perhaps for frog Our guess" in read(client, "student-tries", maya)
    of_one_blend = read(client, "student-tries", maya, skill="sl-", strand="spelling")
    assert "sip for slip" in of_one_blend
    assert "plum" not in of_one_blend
