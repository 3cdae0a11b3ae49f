"""From the teacher's report to a family's phone, and to paper. Every name is invented."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_classroom_pages import assert_fits_and_is_accessible
from tests.classrooms.families import histories
from tests.harness.browsing import PHONE

COUNT_PRINTS = "window.prints = 0; window.print = () => { window.prints += 1; }"


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_teacher_shares_a_page_sees_it_opened_and_revokes_it(shared_site, new_page):
    seeded = shared_site.seed_class(["Ava", "W" * 60])
    ava = seeded.student_ids["Ava"]
    play = histories.has_short_a_but_drops_the_l
    shared_site.shell("play(Student.objects.get(pk=ava))", play=play, ava=ava)
    teacher, phone = new_page(PHONE, signed_in=seeded), new_page((320, 568))

    teacher.goto(f"{shared_site.url}/students/{ava}/report/")
    button(teacher, "Turn on sharing").click()
    teacher.get_by_label("Español").check()
    teacher.get_by_label("Your note").fill("¡Qué buen mes!")
    button(teacher, "Save and preview").click()
    expect(teacher.get_by_text("¡Qué buen mes!")).to_be_visible()
    teacher.get_by_role("link", name="Back to sharing").click()
    teacher.get_by_label("Who is it for?").fill("Abuela")
    button(teacher, "Make a family link").click()
    address = teacher.locator(".address").inner_text()
    teacher.reload()
    assert_fits_and_is_accessible(teacher)
    with teacher.expect_response("**/opened/"):
        teacher.get_by_role("link", name=address).click()
    teacher.goto(f"{shared_site.url}/students/{ava}/family/")
    expect(teacher.locator(".links li")).to_contain_text(["Not opened yet"])
    expect(teacher.locator(".links li")).to_have_count(1)
    assert_fits_and_is_accessible(teacher)

    with phone.expect_response("**/opened/"):
        phone.goto(address)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Así va Ava")
    assert_fits_and_is_accessible(phone)
    phone.get_by_role("link", name="English").tap()
    expect(phone.locator(".blends-part")).to_contain_text("bock (for block)")
    phone.set_viewport_size({"width": 375, "height": 667})
    expect(phone.locator(".tonight")).to_be_in_viewport(ratio=1)
    with phone.expect_download() as saved:
        phone.get_by_role("link", name="Save as a PDF").tap()
    assert "Ava’s words" in histories.pdf_text(saved.value.path().read_bytes())
    expect(phone.get_by_role("status")).to_have_text("Your PDF is ready.")
    phone.get_by_role("link", name="Back to the report").tap()
    expect(phone.locator(".tonight")).to_be_visible()

    teacher.get_by_role("link", name="Families").click()
    expect(teacher.get_by_text("Abuela: opened")).to_be_visible()
    assert_fits_and_is_accessible(teacher)
    teacher.get_by_role("link", name="Ava", exact=True).click()
    button(teacher, "Turn off the link").click()
    expect(teacher.get_by_text("no longer works")).to_be_visible()
    assert phone.reload().status == 404
    assert_fits_and_is_accessible(phone)


def test_one_click_prints_a_page_a_child_however_full(shared_site, new_page):
    notes = {"W" * 60: histories.LONG_NOTE, "Maximiliana Guadalup": ""}
    seeded = shared_site.seed_class([*notes, "Ava"])
    for name, note in notes.items():
        child, fill = seeded.student_ids[name], histories.fill_every_part
        shared_site.shell("fill(child, 'es', note)", fill=fill, child=child, note=note)
    page = new_page.laptop(signed_in=seeded)
    page.add_init_script(COUNT_PRINTS)
    families = f"{shared_site.url}/classrooms/{seeded.classroom_id}/families/"

    def assert_a_page_a_child():
        for paper in ("Letter", "A4"):
            sheets = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
            texts = [sheet.extract_text() for sheet in sheets]
            named = [[name for name in ("Ava", "Maxi", "WWW") if name in text] for text in texts]
            assert named == [["Ava"], ["Maxi"], ["WWW"]]

    page.goto(families)
    page.get_by_role("link", name="Print the whole class").click()
    page.wait_for_url("**/print/")
    assert page.evaluate("document.fonts.ready.then(() => window.prints)") == 1
    assert_a_page_a_child()
    assert_fits_and_is_accessible(page)

    page.goto(families)
    button(page, "Turn on sharing for everyone").click()
    button(page, "Make letters with QR codes").click()
    expect(page.locator(".letter")).to_have_count(3)
    assert_a_page_a_child()

    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{shared_site.url}/students/{seeded.student_ids['W' * 60]}/family/preview/")
    assert_fits_and_is_accessible(page)
