import re
from string import ascii_lowercase

from classrooms.privacy.export import export
from classrooms.reports import judgments
from classrooms.reports.learner import Status, Strand
from classrooms.reports.learner.steps import BLENDS
from tests.classrooms.class_helpers import attempt, build_reports, get_when_built, url
from tests.classrooms.reports.children import (
    EASY,
    NO_L_OR_R,
    NO_VOWELS,
    RANDOM_KEYS,
    check,
    exported,
    plays_cards,
    read,
    weekly,
)


def listed(rows, heading):
    return {word for row in rows for word in row[heading].split(", ") if word}


def row_of(rows, **cells):
    [row] = [each for each in rows if cells.items() <= each.items()]
    return row


def test_a_misspelled_word_is_never_under_words_right(client, maya):
    weekly(maya, "mi:my sa:saw cat")

    rows = exported(client, maya, "skill")

    assert listed(rows, "Words right") == {"cat"}
    assert listed(rows, "Words missed") == {"mi for my", "sa for saw"}


def test_every_misspelling_is_in_the_export_of_the_class_and_of_the_student(client, maya):
    many = [f"f{letter}g" for letter in ascii_lowercase[1:]] + [f"fl{c}" for c in ascii_lowercase]
    check(maya, " ".join(f"{written}:flag" for written in many) + " sed:said dat:bat", 400)
    check(maya, RANDOM_KEYS)
    attempt(maya, "kat", "wrong")
    attempt(maya, "shp", "wrong", aided=True)
    attempt(maya, "zzz", "wrong", struck=True)
    build_reports(maya)

    missed = listed(exported(client, maya, "skill"), "Words missed")

    expected = {"sed for said", "dat for bat", "kat", "shp (with help)"}
    expected |= {"hgfd for paper (doubtful)", *(f"{written} for flag" for written in many)}
    assert missed >= expected
    assert "zzz" not in missed
    assert all(each in export(maya).decode() for each in expected)


def test_the_export_by_skill_says_what_the_spelling_report_says(client, maya):
    weekly(maya, *[NO_VOWELS] * 4)

    rows, page = exported(client, maya, "skill"), read(client, "student-report", maya)

    steps = [row for row in rows if row["Skill"] == "All"]
    for row in steps:
        assert "{Step} {Status} {Right lately} of {Tries lately}".format_map(row) in page
    start = row_of(steps, Advice="Start here")
    assert (start["Step"], start["Change"]) == ("Short vowels", "Stuck")
    assert row_of(steps, Step="Long vowels")["Status"] == "For later"


def test_the_export_by_blend_has_every_blend_spelled_and_built(client, maya):
    plays_cards(maya)
    weekly(maya, f"{EASY} {NO_L_OR_R} jump")

    rows = exported(client, maya, "blend")

    assert len([row for row in rows if row["Blend"] != "All"]) == len(BLENDS)
    sl = row_of(rows, Blend="sl")
    assert (sl["Dictated right"], sl["Dictated tries"], sl["Cards right"]) == ("0", "1", "1")
    assert (sl["Words right"], sl["Words missed"]) == ("", "sip for slip")
    assert f"sl {sl['Status']} 0/1" in read(client, "blend-report", maya)
    assert row_of(rows, Blend="final mp")["Words right"] == "jump"


def test_the_export_by_check_has_unanswered_words_and_no_doubtful_score(client, maya):
    weekly(maya, RANDOM_KEYS, "cat bd:bed :pig")

    rows = exported(client, maya, "check")

    scores = [
        (row["Right"], row["Words"], row["Not answered"], row["Looks random"]) for row in rows
    ]
    assert scores == [("", "7", "0", "yes"), ("1", "3", "1", "no")]


def test_an_export_follows_an_overrule_at_once(client, maya):
    weekly(maya, NO_L_OR_R)
    assert row_of(exported(client, maya, "skill"), Skill="L-blends")["Status"] == "Needs help"

    judgments.overrule(maya, "l-blends", Strand.SPELLING, Status.SECURE)

    row = row_of(exported(client, maya, "skill"), Skill="L-blends")
    assert (row["Status"], row["Set by the teacher"]) == ("Secure", "yes")


def test_an_export_of_some_dates_has_only_their_words(client, maya):
    check(maya, "sip:slip", days_ago=4000)
    weekly(maya, "cat")

    rows = exported(client, maya, "skill", start="2020-01-01")

    assert listed(rows, "Words missed") == set()
    assert listed(rows, "From") == {"2020-01-01"}


def test_the_export_opens_rightly_in_excel(client, classroom, maya):
    weekly(maya, NO_L_OR_R)
    classroom.students.filter(pk=maya.pk).update(given="=Maya")

    content = get_when_built(client, url("export-reports", classroom)).content

    assert content.startswith(b"\xef\xbb\xbf")
    assert b'"\'=Maya Brindlow"' in content
    assert '"Zoë Quillfeather","Nothing yet"' in content.decode()
    assert not re.search(rb'"\d+/\d+"', content)
    assert client.get(url("export-reports", classroom), {"by": "moon"}).status_code == 404
