"""A class in real browsers: a projector, tablets, and the taps that make a move."""

import re
from dataclasses import replace
from functools import cached_property

from playwright.sync_api import expect

from games.catalog import GAMES
from tests.browser import backstage
from tests.harness.browsing import TABLET
from tests.harness.processes import wait_until

_CSRF = "c" * 32
_REACHES_VERSION = """(root, version) => new Promise((resolve, reject) => {
  const look = () => Number(root.dataset.version) >= version && resolve();
  new MutationObserver(look).observe(root, { attributes: true });
  setTimeout(() => reject(`The page never reached version ${version}.`), 15000);
  look();
})"""


class Class:
    """An open session. `options` change the preset's rules; `choices` are the session's fields."""

    def __init__(
        self, site, new_page, game="peas", students=4, *, preset="printed", options=None, **choices
    ):
        self.site, self.new_page = site, new_page
        self.seeded = site.seed_class(students)
        self.names = list(self.seeded.student_ids)
        self.tablets, self.is_at_tables = {}, game in GAMES
        self.id, self.code = site.shell(
            "call(*arguments)",
            call=backstage.open_session,
            arguments=(
                self.seeded.classroom_id,
                game,
                preset,
                {"seconds": None, **(options or {})} if game in GAMES else options,
                choices,
            ),
        )

    def backstage(self, call, *arguments, **keywords):
        result = behind(self.site, self.id, call, *arguments, **keywords)
        # A laptop pushes only its own changes, so it is given one that changes nothing.
        self.do("timers", timers=self.site.shell(f"GameSession.objects.get(pk={self.id}).timers"))
        return result

    def ask(self, call, *arguments):
        return behind(self.site, self.id, call, *arguments)

    def do(self, action, **fields):
        cookies = {**self.seeded.cookies, "csrftoken": _CSRF}
        with self.site.client(cookies=cookies, headers={"X-CSRFToken": _CSRF}) as client:
            client.post(f"/sessions/{self.id}/do/{action}/", data=fields).raise_for_status()

    @cached_property
    def projector(self):
        page = self.new_page.projector(signed_in=self.seeded)
        page.goto(f"{self.site.url}/sessions/{self.id}/")
        return page

    def console(self, size=(375, 667)):
        """On a phone with a sign-in of its own, so that the projector's cover is not over it."""
        cookies = behind(self.site, self.seeded.teacher_id, backstage.sign_in)
        page = self.new_page(size, signed_in=replace(self.seeded, cookies=cookies))
        page.goto(f"{self.site.url}/sessions/{self.id}/console/")
        return page

    def join(self, name, size=TABLET, *, page=None, url=None, answer="Yes", **options):
        page = self.tablets[name] = page or self.new_page(size, **options)
        page.goto(f"{url or self.site.url}/join/{self.code}/")
        page.get_by_role("link", name=name).tap()
        page.get_by_role("button", name=answer).tap()
        page.wait_for_url("**/play/*/")
        return page

    def join_the_rest(self):
        """With no browser, which keeps a test quick."""
        rest = [pk for name, pk in self.seeded.student_ids.items() if name not in self.tablets]
        self.backstage(backstage.join_unseen, rest)
        return self

    def start(self, **hands):
        """Through to the first pass or turn. `hands` gives named children their peas."""
        self.projector.get_by_role("button", name="Start").click()
        expect(self.projector.locator("#more-time")).to_be_visible()
        for name, peas in hands.items():
            self.backstage(backstage.set_hand, name, peas)
        if self.projector.locator("#go-on").count():
            self.projector.get_by_role("button", name="Start round 1").click()
        expect(self.projector.locator("#buzzer")).to_be_visible()
        return self

    def begin(self, **hands):
        """As `start`, with no projector and with the rest of the class joined."""
        rest = [pk for name, pk in self.seeded.student_ids.items() if name not in self.tablets]
        self.backstage(backstage.begin, rest, hands)
        for page in self.tablets.values():
            self.wait_for(page)
        return self

    def wait_for(self, page):
        """Until the page shows all that has happened. For one table, or a teacher's page."""
        version = self.backstage(backstage.version)
        page.locator("#root").evaluate(_REACHES_VERSION, version)

    def attempts(self, name, fields=("written", "outcome")):
        query = "Attempt.objects.filter(student=student).values_list(*fields)"
        student = self.seeded.student_ids[name]
        return self.site.shell(f"list({query})", student=student, fields=fields)

    def set_classroom(self, **fields):
        update = "Classroom.objects.filter(pk=classroom).update(**fields)"
        self.site.shell(update, classroom=self.seeded.classroom_id, fields=fields)

    def set_student(self, name, **fields):
        update = "Student.objects.filter(pk=student).update(**fields)"
        self.site.shell(update, student=self.seeded.student_ids[name], fields=fields)


def behind(site, session_id, call, *arguments, **keywords):
    return site.shell(
        "call(*arguments, **keywords)",
        call=call,
        arguments=(session_id, *arguments),
        keywords=keywords,
    )


def button(page, name):
    return page.get_by_role("button", name=name)


def set_timers(teachers_page, choice):
    teachers_page.locator("#tools").click()
    chosen = button(teachers_page, re.compile(f"^{choice}"))

    def is_chosen():
        chosen.click()  # again, if a busy machine made the page say that it did not go through
        expect(chosen).not_to_have_attribute("data-js-pressed", "")
        return "(chosen)" in chosen.text_content()

    wait_until(is_chosen, what=f"timers to be {choice}")
    button(teachers_page, "Close").click()


def prompt(page):
    return page.locator("#prompt .prompt-line:visible")


def token(page):
    return page.locator("#root").get_attribute("data-token")


def piece(page, name):
    return page.locator(f'[data-piece="{name}"]:enabled').first


def lay(page, letters, start=0):
    """Capitals are peas to lay. Those in front go on last to first, as the pod grows."""
    numbered = list(enumerate(letters, -start))
    for place, letter in [*reversed(numbered[:start]), *numbered[start:]]:
        if letter.isupper():
            piece(page, f"pea:{letter.lower()}").tap()
            piece(page, f"place:{place}").tap()


def laid(page):
    return "".join(page.locator("#places .laid:visible").all_inner_texts()).replace("\n", "")


def tap_out(page, form):
    """Make the move that a form spells, and wait until it has been answered."""
    root = page.locator("#root")
    expect(root).to_have_attribute("data-token", form["token"])
    match form:
        case {"type": "build"}:
            lay(page, form["letters"], int(form["start"]))
            page.locator("#done").tap()
        case {"type": "cant-go" | "spin" as kind}:
            page.locator(f"#{kind}").tap()
        case {"type": "go"}:
            piece(page, f"space:{form['to']}").tap()
        case {"type": "join"}:
            _hold(page, form["blend"])
            piece(page, f"ending:{form['ending']}").tap()
        case {"type": "put-back", "blend": blend} if blend and page.locator(".drop").count():
            _hold(page, blend)
            page.locator(".drop").nth(int(form["tip"])).tap()
        case {"type": "put-back" | "give-back"}:
            page.locator("#put-back").tap()
        case {"type": "take"}:
            piece(page, "take:{owner}:{ending}:{blend}".format(**form)).tap()
        case {"type": "pick"}:
            piece(page, f"pick:{form['ending']}").tap()
    expect(root).not_to_have_attribute("data-token", form["token"])


def _hold(page, blend):
    card = piece(page, f"blend:{blend}")
    if card.get_attribute("aria-pressed") != "true":
        card.tap()
