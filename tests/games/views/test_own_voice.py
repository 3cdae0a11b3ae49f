"""A teacher's own recordings: making them, and who hears them where."""

import io
import re
import wave
from datetime import timedelta
from random import Random
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from classrooms.models import Attempt, Recording, Student, WordList
from classrooms.privacy.erasure import erase_classroom
from classrooms.word_lists import recordings
from games.engine.narration import FIXED_IT, Notice
from games.models import GameSession
from games.planning.today.assignment import assignment_for
from games.realtime.versions import Versions
from games.sessions import lifecycle
from games.views.screens import render_screen, screen_response
from tests.classrooms.class_helpers import get_when_built, url
from tests.classrooms.word_lists.sounds import record, tone
from tests.games.driver import make_class
from tests.games.views.browsers import holding, signed_in, tablets_of, teacher_of, words_on
from words.lists import sentence_for
from words.speech import recording_of, word_clip

UNHEARD = "Zorblat"  # no built-in voice will ever say it
HERS = "A frog in my throat made me cough."


@pytest.fixture
def classroom(db):
    return make_class(2)


@pytest.fixture
def teacher(classroom):
    return signed_in(classroom.teachers.get())


def save(teacher, classroom, audio, text="frog", kind="word"):
    fields = {"text": text, "kind": kind, "audio": SimpleUploadedFile("a.wav", audio)}
    return teacher.post(url("save-recording", classroom), fields)


def address(recording):
    return url("recording", recording.token)


def dictated(driver, tablet):
    screen = tablet.get(f"/play/{driver.id}/screen/").text
    button = re.search(r'id="listen"[^>]*data-clip="([^"]*)"', screen)
    return button[1].split() if button else []


def check_of(make_driver, word, sentence=""):
    options = {"words": (word,), "sentences": (sentence,), "recorded": True}
    driver = make_driver("check", children=1, options=options)
    [tablet] = tablets_of(driver)
    driver.start()
    return driver, tablet


def in_stereo():
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((2, 2, 16000, 0, "NONE", ""))
        file.writeframes(tone()[44:])
    return content.getvalue()


def test_she_records_a_word_redoes_it_and_deletes_it(classroom, teacher):
    assert "Your voice" in save(teacher, classroom, tone()).text
    first = Recording.objects.get()
    save(teacher, classroom, tone(0.5), text="Frog")
    second = Recording.objects.get()

    assert teacher.get(address(first)).status_code == 404
    assert teacher.get(address(second)).content == tone(0.5)

    line = {"text": "frog", "kind": "word"}
    teacher.post(url("delete-recording", classroom), line | {"token": first.token})
    assert Recording.objects.exists()
    page = teacher.post(url("delete-recording", classroom), line | {"token": second.token})
    assert "Built-in voice" in page.text
    assert not Recording.objects.exists()


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (bytes, "could not be read"),
        (lambda: b"<html>" * 50, "could not be read"),
        (lambda: tone()[:30], "could not be read"),
        (lambda: tone()[:-101], "could not be read"),
        (in_stereo, "could not be read"),
        (lambda: tone(loudness=5), "Nothing was heard"),
        (lambda: tone(0.05), "Nothing was heard"),
        (lambda: tone(7), "A word may take 5 seconds"),
    ],
)
def test_a_bad_recording_is_refused_and_the_earlier_one_stays(classroom, teacher, make, why):
    earlier = record(classroom, "frog")

    page = save(teacher, classroom, make())

    assert page.status_code == 422
    assert why in page.text
    assert Recording.objects.get() == earlier


def test_nothing_but_the_sound_of_a_file_is_kept(classroom, teacher):
    save(teacher, classroom, tone() + b"<script>")

    assert bytes(Recording.objects.get().audio) == tone()


def test_a_full_classroom_takes_a_shorter_redo_but_nothing_more(classroom, teacher):
    earlier = record(classroom, "frog")
    record(classroom, "crab")
    classroom.recordings.filter(text="crab").update(seconds=recordings.MAX_MINUTES * 60 - 0.31)

    assert "can keep 30 minutes" in save(teacher, classroom, tone(), text="ship").text
    assert "can keep 30 minutes" in save(teacher, classroom, tone(1)).text
    assert classroom.recordings.get(text="frog") == earlier
    assert save(teacher, classroom, tone(0.25)).status_code == 200


@pytest.mark.parametrize(
    ("wanted", "status", "part", "sent"),
    [
        ("bytes=0-1", 206, slice(2), "bytes 0-1/9644"),
        ("bytes=44-", 206, slice(44, None), "bytes 44-9643/9644"),
        ("bytes=-4", 206, slice(-4, None), "bytes 9640-9643/9644"),
        ("bytes=9000-99999", 206, slice(9000, None), "bytes 9000-9643/9644"),
        ("bytes=9644-", 416, slice(0), "bytes */9644"),
        ("bytes=0-1,5-6", 200, slice(None), None),
    ],
)
def test_a_recording_is_served_in_ranges(classroom, teacher, wanted, status, part, sent):
    answer = teacher.get(address(record(classroom, "frog")), headers={"Range": wanted})

    assert (answer.status_code, answer.get("Content-Range")) == (status, sent)
    assert answer.content == tone()[part]
    assert answer["Content-Type"] == "audio/wav"


def test_her_word_wins_at_once_and_only_in_her_class(make_driver):
    driver, tablet = check_of(make_driver, "frog")
    other_class, other_tablet = check_of(make_driver, "frog")
    built_in = dictated(driver, tablet)

    hers = address(record(driver.classroom, "frog"))

    assert dictated(driver, tablet) == [hers, built_in[1], hers]
    assert "frog" not in hers
    assert tablet.get(hers).status_code == 200
    assert dictated(other_class, other_tablet) == built_in
    assert other_tablet.get(hers).status_code == 404


def test_her_sentence_is_never_replaced_by_a_built_in_one(make_driver):
    driver, tablet = check_of(make_driver, "frog", HERS)
    [word] = dictated(driver, tablet)
    assert word.endswith(word_clip("frog"))

    sentence = address(record(driver.classroom, HERS))

    assert dictated(driver, tablet) == [word, sentence, word]


def test_a_built_in_sentence_goes_with_her_word(make_driver):
    driver, tablet = check_of(make_driver, "frog", sentence_for("frog"))
    word, clip = address(record(driver.classroom, "frog")), recording_of(sentence_for("frog"))

    assert dictated(driver, tablet) == [word, f"/static/{clip}", word]


def test_a_child_is_told_what_to_do_if_a_recording_is_deleted_during_a_check(make_driver):
    driver, tablet = check_of(make_driver, UNHEARD)
    recordings.delete_recording(driver.classroom, record(driver.classroom, UNHEARD).token)

    assert "Ask your teacher to say this word." in tablet.get(f"/play/{driver.id}/screen/").text


def test_a_word_that_is_tapped_or_shown_in_a_game_is_heard_in_her_voice(make_driver):
    driver = make_driver("peas", children=2)
    hers = f'data-own-clip="{address(record(driver.classroom, "frog"))}"'
    notice = Notice("", FIXED_IT, word="frog")

    screen = render_screen(
        "parts/_notice", {"session": driver.session, "notice": notice}, versions=Versions()
    )
    elsewhere = render_screen("parts/_notice", {"notice": notice}, versions=Versions())

    assert screen_response(screen, notice).text.count(hers) == 2
    assert "data-own-clip" not in elsewhere.html


def test_practice_brings_a_word_back_with_her_sentence_and_voice(make_driver):
    driver, _ = check_of(make_driver, "cat", "A cat is a big yellow digger.")
    driver.move(driver.children[0], type="spell", letters="ct")
    Attempt.objects.update(made_at=timezone.now() - timedelta(days=1))
    record(driver.classroom, "cat")

    student = Student.objects.get(pk=driver.children[0].pk)

    words = assignment_for(student, timezone.localdate(), Random(1)).words

    [cat] = (each for each in words if each.word == "cat")
    assert cat.sentence == "A cat is a big yellow digger."
    assert cat.is_spoken


def test_a_saved_list_says_what_has_no_voice_and_warns_of_a_bare_homophone(classroom, teacher):
    saved = WordList.objects.create(
        classroom=classroom,
        author=classroom.teachers.get(),
        name="Week 3",
        words=["frog", UNHEARD, "gnus"],
        sentences={"frog": HERS},
    )
    record(classroom, "gnus")

    page = words_on(teacher.get(url("listen-to-list", classroom, saved)))

    assert "frog Built-in voice" in page
    assert f"{HERS} No voice yet" in page
    assert f"{UNHEARD} No voice yet" in page
    assert "gnus Your voice" in page
    assert page.count("sounds like another word") == 1
    assert "“gnus” sounds like another word, and has no sentence." in page


def test_her_recordings_can_be_found_after_their_list_has_gone(classroom, teacher):
    record(classroom, HERS)

    assert f"{HERS} Your voice" in words_on(teacher.get(url("recordings", classroom)))


def test_a_make_up_leads_her_to_record_what_tablets_cannot_say(make_driver):
    driver = make_driver("check", children=2, options={"words": ("frog", UNHEARD)})
    driver.begin(driver.children[:1])
    driver.do(lifecycle.end)
    Attempt.objects.all().delete()
    teacher, make_up = teacher_of(driver), url("make-up", driver.id)

    page = teacher.get(url("check-results", driver.id))
    assert re.findall('data-kind="word" data-text="(.*?)"', page.text) == [UNHEARD]
    teacher.post(make_up, {"reader": "recorded"})
    assert not GameSession.objects.filter(makes_up=driver.id).exists()

    hers = address(record(driver.classroom, UNHEARD))
    teacher.post(make_up, {"reader": "recorded"})

    driver.id = GameSession.objects.get(makes_up=driver.id).pk
    tablet = holding(driver.join(driver.children[1]))
    driver.start()
    driver.move(driver.children[1], type="skip")
    assert dictated(driver, tablet) == [hers]


def test_recordings_are_exported_with_their_classroom_and_erased_with_it(classroom, teacher):
    kept = record(classroom, "frog")

    export = get_when_built(teacher, url("export-classroom", classroom))
    erase_classroom(classroom)

    assert ZipFile(io.BytesIO(export.content)).read(f"recordings/{kept.pk}.wav") == tone()
    assert not Recording.objects.exists()
