"""Recordings for tests: a tone stands in for a voice."""

import math
from array import array

from classrooms.word_lists.recordings import Kind, save_recording
from words import wav
from words.entries import is_entry


def tone(seconds=0.3, loudness=9000):
    count = round(seconds * wav.SAMPLE_RATE)
    samples = array("h", (round(loudness * math.sin(at / 6)) for at in range(count)))
    return wav.as_wav(samples.tobytes())


def record(classroom, text):
    save_recording(classroom, Kind.WORD if is_entry(text) else Kind.SENTENCE, text, tone())
    return classroom.recordings.get(text=text)
