"""What a tablet with an empty cache fetches, from the code page to a game."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import backstage


def count_bytes(page):
    """By request, as they crossed the wire: compressed, with headers, and without sound."""
    sizes, engine = Counter(), page.context.new_cdp_session(page)

    def begin(event):
        if event["type"] != "Media":
            sizes[event["requestId"]] = event["response"]["encodedDataLength"]

    def grow(event):
        if event["requestId"] in sizes:
            sizes[event["requestId"]] += event["encodedDataLength"]

    def finish(event):
        if event["requestId"] in sizes:
            sizes[event["requestId"]] = event["encodedDataLength"]

    engine.on("Network.responseReceived", begin)
    engine.on("Network.dataReceived", grow)
    engine.on("Network.loadingFinished", finish)
    engine.send("Network.enable")
    return sizes


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_a_students_first_load_is_under_150_kb(open_class, new_page, game):
    room, page = open_class(game, 30), new_page()
    classmates = [pk for name, pk in room.seeded.student_ids.items() if name != "Ava"]
    room.ask(backstage.join_unseen, classmates)
    sizes = count_bytes(page)
    page.goto(f"{room.site.url}/join/")
    room.join("Ava", page=page)
    room.ask(backstage.begin, [], {})  # `room.begin` would push the same screen several times
    expect(page.locator("#game")).to_be_visible()
    page.evaluate(
        "Promise.all([document.fonts.ready, ...[...document.images].map((i) => i.decode())])"
    )
    print(f"{game}: {sizes.total():.0f} bytes in {len(sizes)} requests")
    assert 50_000 < sizes.total() < 150_000
