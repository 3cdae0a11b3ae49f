"""The manual's links lead somewhere, and the site serves the teacher's guide whole."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.games.views.browsers import stranger
from tests.harness.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GUIDE = ROOT / "docs" / "teachers"
SOURCES = "bench classrooms config deploy games measurements scripts static templates tests words"
NOT_TEXT = {".mp3", ".png", ".pyc", ".svg", ".ttf", ".woff2", ".wordpods"}


def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    children = (child for token in parse(page) for child in token.children or ())
    return [link for each in children if (link := each.attrs.get("href") or each.attrs.get("src"))]


def anchors(page):
    tokens = parse(page)
    headings = (tokens[n + 1].content for n, t in enumerate(tokens) if t.type == "heading_open")
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}


def target(page, link):
    file = link.partition("#")[0]
    return (page.parent / file).resolve() if file else page


def test_every_link_anchor_and_picture_in_the_docs_exists():
    broken = []
    for page in PAGES:
        for link in links(page):
            path, anchor = target(page, link), link.partition("#")[2]
            if not path.exists() or (anchor and anchor not in anchors(path)):
                broken.append((str(page.relative_to(ROOT)), link))
    assert broken == []


@pytest.mark.parametrize("guide", ["teachers", "schools", "developers"])
def test_a_guides_contents_list_all_its_pages(guide):
    contents = ROOT / "docs" / guide / "README.md"
    listed = {target(contents, link) for link in links(contents)}
    assert set(contents.parent.glob("*.md")) - listed == {contents}


def test_every_doc_that_the_source_names_exists():
    files = [path for folder in SOURCES.split() for path in (ROOT / folder).rglob("*")]
    missing = [
        (str(path.relative_to(ROOT)), named)
        for path in [*files, ROOT / "pyproject.toml"]
        if path.suffix not in NOT_TEXT and path.is_file()
        for named in re.findall(rb"(?<![\w/])docs/[\w/.-]*\w", path.read_bytes())
        if not (ROOT / named.decode()).exists()
    ]
    assert missing == []


def test_the_teachers_guide_links_only_to_what_the_site_serves():
    targets = {target(page, link) for page in GUIDE.glob("*.md") for link in links(page)}
    assert [path for path in targets if not path.is_relative_to(GUIDE)] == []


def test_help_leads_to_every_page_anchor_and_picture_of_the_guide(db):
    answers, waiting = {}, ["/help/"]
    while waiting:
        address, _, anchor = waiting.pop().partition("#")
        if address not in answers:
            answers[address] = answer = stranger().get(address)
            assert answer.status_code == 200, address
            if answer["Content-Type"] != "image/png":
                found = re.findall(r'(?:href|src)="((?:/help/|#)[^"]*)"', answer.text)
                waiting += [address + each if each[0] == "#" else each for each in found]
        if anchor:
            assert f'id="{anchor}"' in answers[address].text
    assert len(answers) == len([*GUIDE.glob("*.md"), *GUIDE.glob("images/*.png")])


@pytest.mark.parametrize("address", ["/help/nothing/", "/help/images/", "/help/images/no.png"])
def test_help_has_nothing_but_the_guide(db, address):
    assert stranger().get(address).status_code == 404
