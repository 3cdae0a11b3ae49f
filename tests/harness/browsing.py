"""Chromium, pages that watch for their own faults, and the accessibility check."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

from tests.harness.processes import ROOT
from tests.harness.site import HOST

TABLET, PHONE, LAPTOP, PROJECTOR = (1024, 768), (375, 667), (1366, 768), (1280, 720)
LIVELY = {"reduced_motion": "no-preference"}  # for a page that animates, as most tablets' do

_PROGRAMS = (
    "chromium-headless-shell",  # the same engine, with no window to draw around each page
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Google/Chrome/Application/chrome.exe",
)
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    # It replaces Playwright's list. The WebUI ones each cost a process for the browser's own bar.
    "--disable-features=HttpsUpgrades,PaintHolding,Translate,MediaRouter,InitialWebUI,"
    "WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    # The microphone hears one built-in clip, over and over.
    "--use-fake-device-for-media-stream",
    f"--use-file-for-fake-audio-capture={ROOT}/tests/harness/samples/microphone.wav",
]
_CSP = "CSP violation:"
_WATCH_CSP = f"""addEventListener("securitypolicyviolation", (event) =>
  console.error("{_CSP}", event.violatedDirective, event.blockedURI, event.sourceFile))"""
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def find_chromium():
    found = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    return found or pytest.skip("Neither Chromium nor Chrome is installed.")


def launch(browser_type, program, *, microphone="allow"):
    """`microphone` is the answer when a page asks for it: "allow" or "deny"."""
    flags = [*_FLAGS, f"--use-fake-ui-for-media-stream={microphone}"]
    return browser_type.launch(executable_path=program, args=flags)


class Pages:
    """Opens pages, each on a device of its own. `problems` lists what must never happen."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.problems = []

    def __call__(self, size=TABLET, *, touch=True, signed_in=None, **options):
        """`signed_in` is what `Site.seed_class` gave. `options` are Playwright's, for a context."""
        # Drawing animations without a graphics card is most of a test's cost. See LIVELY.
        options.setdefault("reduced_motion", "reduce")
        viewport = {"width": size[0], "height": size[1]}
        context = self._browser.new_context(viewport=viewport, has_touch=touch, **options)
        self._contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(_WATCH_CSP)
        context.on("weberror", self._note_error)
        context.on("console", self._note_violation)
        context.on("request", self._note_request)
        for name, value in (signed_in.cookies if signed_in else {}).items():
            cookie = {"name": name, "value": value, "path": "/", "httpOnly": True}
            context.add_cookies([{**cookie, "domain": host} for host in (HOST, "127.0.0.1")])
        return context.new_page()

    def laptop(self, **options):
        return self(LAPTOP, touch=False, **options)

    def projector(self, **options):
        return self(PROJECTOR, touch=False, **options)

    def save_screenshots(self, name):
        folder = Path(ROOT, "test-results", re.sub(r"\W+", "-", name)[:120])
        pages = [page for context in self._contexts for page in context.pages]
        for number, page in enumerate(pages, 1):
            try:
                page.screenshot(path=folder / f"page-{number}.png", timeout=5000)
            except Error as error:
                print(f"No screenshot of page {number}: {error.message}")

    def close(self):
        for context in self._contexts:
            context.close()

    def _note_error(self, event):
        self.problems.append(f"JavaScript error: {event.error.stack or event.error}")

    def _note_violation(self, message):
        if message.text.startswith(_CSP):
            self.problems.append(message.text)

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in (HOST, "127.0.0.1"):
            self.problems.append(f"Request to another host: {request.url}")


def assert_accessible(page):
    """WCAG 2.2 AA, as far as axe can tell."""
    options = {
        "runOnly": {"type": "tag", "values": _WCAG},
        "resultTypes": ["violations"],
        "preload": False,  # it would fetch and inject styles, which the CSP forbids
    }
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, results.generate_report()
