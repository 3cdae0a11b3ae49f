import re

import pytest

from classrooms.families import parent_links, parent_pages
from classrooms.models import Classroom, Membership, ParentLink, ParentPage, Student, Teacher
from classrooms.privacy import erasure, export
from classrooms.roster.enrollment import merge_students, move_student
from tests.classrooms.class_helpers import make_class, make_teacher, text_of, url


def share(client, student, action="on"):
    return client.post(url("share-student", student), {"action": action})


def ask(client, student, label=""):
    return client.post(url("make-parent-link", student), {"label": label}, follow=True)


def link(client, student, label=""):
    share(client, student)
    return re.search(r"/parent/[\w-]+/", ask(client, student, label).text)[0]


def test_no_link_is_made_until_sharing_is_turned_on(client, maya):
    assert "Turn on sharing" in client.get(url("student-report", maya)).text
    assert "Sharing is off for this child" in text_of(ask(client, maya))
    assert not ParentLink.objects.exists()


def test_asking_again_gives_an_adult_the_same_link(client, maya):
    assert link(client, maya, "Grandma") == link(client, maya, " grandma ") != link(client, maya)
    assert [each.label for each in maya.parent_links.all()] == ["Grandma", "Family"]


def test_revoking_one_adults_link_leaves_the_others(client, phone, maya):
    dad, mom = link(client, maya, "Dad"), link(client, maya, "Mom")
    client.post(url("revoke-parent-link", maya, ParentLink.objects.get(label="Dad")))
    assert [phone.get(each).status_code for each in (dad, mom)] == [404, 200]
    assert link(client, maya, "Dad") != dad


def test_turning_sharing_off_ends_every_link_for_good(client, phone, maya, leo):
    links = [link(client, maya, "Dad"), link(client, maya, "Mom"), link(client, leo)]
    share(client, maya, "off")
    share(client, maya, "on")
    assert [phone.get(each).status_code for each in links] == [404, 404, 200]
    client.post(url("archive-student", leo))
    client.post(url("share-class", leo.classroom), {"action": "off"})
    assert phone.get(links[2]).status_code == 404


def test_only_a_familys_own_visit_counts_as_opened(client, phone, maya):
    address = link(client, maya)
    opened = f"{address}opened/"
    phone.get(address)
    phone.post(opened, headers={"User-Agent": "facebookexternalhit/1.1 Facebot Twitterbot/1.0"})
    client.post(opened)
    assert "Not opened yet" in text_of(client.get(url("family", maya)))

    assert phone.post(opened, headers={"User-Agent": "Android 10; CUBOT X30"}).status_code == 204
    assert "Last opened" in text_of(client.get(url("family", maya)))
    assert "Family: opened" in text_of(client.get(url("families", maya.classroom)))
    assert not phone.cookies


def test_a_link_is_not_stored_and_outlives_the_secret_key(client, phone, teacher, maya, settings):
    address = link(client, maya)
    assert address.split("/")[2] not in str(ParentLink.objects.values().get())
    settings.SECRET_KEY = "another"
    client.force_login(teacher)
    assert phone.get(address).status_code == 200
    assert (
        "cannot be shown again"
        in client.get(url("parent-link", maya, ParentLink.objects.get())).text
    )
    assert phone.get(link(client, maya)).status_code == 200


def test_a_laptop_hands_out_no_link_for_home(client, maya):
    share(client, maya)
    page = text_of(ask(client, maya))
    assert "for use at school only" in page
    assert "letter" not in page + text_of(client.get(url("families", maya.classroom)))
    assert client.post(url("class-letters", maya.classroom)).status_code == 404


def test_each_shared_adult_gets_one_letter_in_their_language(school_server, client, maya, leo):
    link(client, maya, "Dad"), link(client, maya, "Mom"), share(client, leo)
    client.post(url("families", leo.classroom), {leo.pk: "es"})
    for _ in range(2):
        page = client.post(url("class-letters", maya.classroom), follow=True)
    assert re.findall(r'letter" lang="(\w+)"', page.text) == ["es", "en", "en"]
    assert len(set(re.findall(r"http://localhost/parent/[\w-]+/", page.text))) == 3
    assert "Vea las palabras que aprende Leo" in page.text
    assert "Zoë" not in page.text


@pytest.mark.parametrize("label", ["x" * 31, "x" * 100_000], ids=len)
def test_a_label_that_is_too_long_is_refused(client, maya, label):
    share(client, maya)
    assert "at most 30 characters" in ask(client, maya, label).text
    assert not ParentLink.objects.exists()


def test_a_child_has_no_more_than_twelve_links(client, maya):
    for number in range(12):
        parent_links.link_for(maya, str(number))
    assert "Turn one off to make another" in ask(client, maya, "One more").text


def test_a_refused_note_is_not_lost(client, maya):
    for note in ("Well done. " * 60, "Well done.\0"):
        page = client.post(url("family", maya), {"language": "en", "note": note})
        assert 'class="problem"' in page.text
        assert "Well done." in page.text
    assert not ParentPage.objects.exists()


def test_a_specialist_cannot_share(school_server, client, classroom, maya):
    made = parent_links.link_for(maya)
    specialist = make_teacher("specialist")
    Membership.objects.create(classroom=classroom, teacher=specialist, role="specialist")
    client.force_login(specialist)
    reads = [url(name, maya) for name in ("preview-parent-page", "student-pdf", "print-student")]
    reads += [url(name, classroom) for name in ("print-class", "class-pdfs")]
    writes = [url(name, maya) for name in ("family", "share-student", "make-parent-link")]
    writes += [url(name, classroom) for name in ("families", "share-class", "class-letters")]

    answers = [client.get(each) for each in (*reads, url("parent-link", maya, made))]
    answers += [client.post(each) for each in (*writes, url("revoke-parent-link", maya, made))]

    assert {each.status_code for each in answers} == {404}


def test_the_sample_teacher_stores_no_words_of_her_own(client, maya, settings):
    Teacher.objects.update(is_sample=True)
    Classroom.objects.update(is_sample=True)
    settings.DEMO = True
    link(client, maya, "A real name")
    client.post(url("family", maya), {"language": "es", "note": "A real name"})
    assert ParentPage.objects.values_list("language", "note").get() == ("es", "")
    assert ParentLink.objects.get().label == "Family"


def test_a_merge_keeps_the_duplicates_links_note_and_language(client, phone, maya, leo):
    address = link(client, leo)
    client.post(url("family", leo), {"language": "es", "note": "¡Muy bien!"})
    merge_students(kept=maya, duplicate=leo)
    assert re.search("Así va Maya.*¡Muy bien!", text_of(phone.get(address)))
    assert ParentPage.objects.get().shared


def test_a_moved_childs_link_works_and_only_the_new_teacher_controls_it(client, phone, maya):
    address = link(client, maya)
    move_student(maya, to=make_class(make_teacher("next")))
    assert share(client, maya, "off").status_code == 404
    assert phone.get(address).status_code == 200


def test_what_is_shared_is_exported_and_erased(teacher, maya):
    made = parent_links.link_for(maya, "Grandma")
    parent_pages.set_note(maya, "=Well done", by=teacher)
    content = export.export(Student.objects.get(pk=maya.pk)).decode()
    assert '"Grandma"' in content
    assert "'=Well done" in content
    assert made.seed not in content
    erasure.erase_student(maya)
    assert (ParentPage.objects.count(), ParentLink.objects.count()) == (0, 0)
