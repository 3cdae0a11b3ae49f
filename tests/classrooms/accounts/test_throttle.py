import re

import pytest
from django.test import RequestFactory
from django.utils import timezone

from classrooms import tasks
from classrooms.accounts import tablets, throttle
from classrooms.accounts.throttle import Secret, TooManyGuesses
from classrooms.families import parent_links
from classrooms.models import (
    Tablet,
    WrongGuess,
)
from classrooms.tokens import hashed
from tests.classrooms.accounts.cast import browser, is_signed_in, sign_in, text, url

SCHOOL = "192.0.2.7"


@pytest.fixture
def clock(db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


def guess(secret, subject="", *, cookie=None, tablet=None, address=SCHOOL, right=False):
    """Whether the guess was looked at."""
    request = RequestFactory().get("/", REMOTE_ADDR=address)
    if cookie:
        request.META["CSRF_COOKIE"] = cookie.ljust(32, "x")
    if tablet:
        Tablet.objects.get_or_create(token_hash=hashed(tablet))
        request.COOKIES[tablets.TABLET_COOKIE] = tablet
    try:
        throttle.check(request, secret, subject)
    except TooManyGuesses:
        return False
    if not right:
        throttle.record_failure(request, secret, subject)
    return True


def keep_guessing(clock, minutes, *arguments, **who):
    """As fast as is allowed. Returns how many guesses were looked at."""
    count = 0
    for minute in range(minutes):
        clock.shift(60 if minute else 0)
        while guess(*arguments, **who):
            count += 1
    return count


def test_a_class_behind_one_address_gets_in_despite_mistyped_codes(clock):
    for number in range(35):
        assert all(guess(Secret.CODE, cookie=f"child{number}") for _ in range(4))
        assert guess(Secret.CODE, cookie=f"child{number}", right=True)


@pytest.mark.parametrize("secret", [Secret.CODE, Secret.LINK])
def test_a_few_children_who_mash_keys_lock_out_only_themselves(clock, secret):
    for _ in range(6):
        clock.shift(60)
        for number in range(8):
            keep_guessing(clock, 1, secret, cookie=f"child{number}")
        assert guess(secret, cookie="newcomer", right=True)
    assert not guess(secret, cookie="child0", right=True)


def test_dropping_cookies_meets_the_addresss_limit_which_known_tablets_pass(clock):
    assert keep_guessing(clock, 5, Secret.CODE) == 300
    assert not guess(Secret.CODE, right=True)
    assert guess(Secret.CODE, tablet="known", right=True)
    assert guess(Secret.CODE, address="192.0.2.8", right=True)
    assert guess(Secret.LINK, right=True)


@pytest.mark.parametrize("secret", [Secret.PICTURES, Secret.PASSWORD])
def test_one_browser_cannot_lock_anybody_else_out(clock, secret):
    for _ in range(20):
        clock.shift(60)
        keep_guessing(clock, 1, secret, "7", tablet="classmate")
        assert guess(secret, "7", tablet="own", right=True)


def test_a_child_may_slip_five_times_and_waits_a_minute_after_six(clock):
    assert keep_guessing(clock, 1, Secret.PICTURES, "7", tablet="own") == 6
    clock.shift(60)
    assert guess(Secret.PICTURES, "7", tablet="own", right=True)


def test_a_picture_password_is_guessed_slowly_and_its_child_is_soon_let_in(clock):
    assert keep_guessing(clock, 45, Secret.PICTURES, "7") == 117
    assert guess(Secret.PICTURES, "8", right=True)
    clock.shift(5 * 60)
    assert guess(Secret.PICTURES, "7", right=True)


@pytest.mark.parametrize(
    ("first", "second"), [("2001:db8::1", "2001:db8::2"), (SCHOOL, f"::ffff:{SCHOOL}")]
)
def test_another_spelling_of_an_address_is_no_fresh_start(clock, first, second):
    keep_guessing(clock, 1, Secret.PICTURES, "7", address=first)
    assert not guess(Secret.PICTURES, "7", address=second)


def test_the_right_password_waits_too_and_the_page_says_how_long(clock, teacher):
    client = browser()
    client.get(url("sign-in"))
    for _ in range(5):
        sign_in(client, teacher.email.upper(), "wrong")
    clock.shift(20)
    assert "Wait 40 seconds" in text(sign_in(client, teacher.email))
    assert not is_signed_in(client)
    clock.shift(40)
    sign_in(client, teacher.email)
    assert is_signed_in(client)


def test_guessing_at_parent_links_ends_in_a_plain_page(clock, child):
    link, client = url("parent-report", parent_links.make_link(child)), browser()
    for _ in range(10):
        assert client.get(url("parent-report", "wrong")).status_code == 404
    page = client.get(link)
    assert (page.status_code, page["Retry-After"]) == (429, "60")
    assert "Wait 1 minute," in page.text
    assert browser().get(link).status_code == 200


def test_only_hashes_are_kept_and_not_for_long(clock):
    guess(Secret.PASSWORD, "teacher@school.example")
    counters = WrongGuess.objects.values_list("counter", flat=True)
    assert [bool(re.fullmatch("[0-9a-f]{64}", each)) for each in counters] == [True] * 3
    clock.shift(16 * 60)
    tasks.clean_up()
    assert not WrongGuess.objects.exists()


def test_behind_a_proxy_clients_are_told_apart_even_while_redis_is_away(school_site):
    def status(forwarded):
        client.cookies.clear()
        page = url("parent-report", "wrong")
        return client.get(page, headers={"X-Forwarded-For": forwarded}).status_code

    school_site.redis.kill()
    with school_site.client() as client:
        assert {status(SCHOOL) for _ in range(300)} == {404}
        assert status(SCHOOL) == 429
        assert status(f"192.0.2.99, {SCHOOL}") == 429  # the proxy appends the true one
        assert status("192.0.2.8") == 404
