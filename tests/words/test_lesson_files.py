"""Reading lesson files that a person has edited."""

import pytest

from words.lessons import FILES, HeartWord, LessonFileError, SortColumn, read_lessons

LESSON = """
[[lesson]]
code = "ck"
title = "ck"
patterns = "-ck"
rule = "Duck ends with C and K."
parent_rule.en = "It follows a short vowel."
parent_rule.es = "Va después de una vocal corta."
words = "duck sock"
heart_words = "said m(y)"
sentences = ["My duck said quack."]
sort."-ck" = "duck sock"
sort."-g" = "dug"
"""


def read(folder, text, encoding="utf-8"):
    for name in FILES:
        (folder / name).write_text("")
    (folder / "grade-1.toml").write_text(text, encoding=encoding)
    return read_lessons(folder)


def test_a_lesson_takes_its_grade_from_its_file_and_marks_its_heart_words(tmp_path):
    [lesson] = read(tmp_path, LESSON, "utf-8-sig")

    assert (lesson.grade, lesson.words, lesson.chain) == (1, ("duck", "sock"), ())
    assert lesson.heart_words == (HeartWord("said", (1, 2)), HeartWord("my", (1,)))
    assert lesson.sort == (SortColumn("-ck", ("duck", "sock")), SortColumn("-g", ("dug",)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "ck"', "title = ck", r"grade-1.toml is not valid TOML: .*line 4"),
        ("[[lesson]]", "[lesson]", r"must begin with the line \[\[lesson\]\]"),
        ('title = "ck"', "", r"grade-1.toml, lesson 1 \(ck\): “title” is missing"),
        ("title", "titel", "“titel” is not a field"),
        ('title = "ck"', "title = 3", "“title” must be some text"),
        ('code = "ck"', 'code = "Week 1"', "only small letters"),
        ('patterns = "-ck"', 'patterns = "ck"', "“ck” is not a pattern"),
        ("parent_rule.es", "parent_rule.fr", "“parent_rule.es” is missing"),
        ('words = "duck sock"', 'words = "duck, sock"', "“duck,” in “words” is not a word"),
        ('words = "duck sock"', 'words = "duck duck"', "“duck” is in “words” twice"),
        ("m(y)", "my", "tricky part of “my”"),
        ("m(y)", "m(y", "tricky part of “m"),
        ('["My duck said quack."]', '"My duck."', "“sentences” must be a list"),
        ('sort."-g" = "dug"', "", "two or more columns"),
        ('"dug"', '"duck"', "“duck” is in “sort” twice"),
        ('"dug"', f'"dug"{LESSON}', r"lesson 2 \(ck\): An earlier lesson has this code"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, old, new, message):
    with pytest.raises(LessonFileError, match=message):
        read(tmp_path, LESSON.replace(old, new))


def test_a_file_that_is_missing_or_not_utf_8_is_named(tmp_path):
    with pytest.raises(LessonFileError, match=r"kindergarten\.toml could not be opened"):
        read_lessons(tmp_path)
    with pytest.raises(LessonFileError, match=r"grade-1\.toml must be saved as UTF-8"):
        read(tmp_path, LESSON, "cp1252")
