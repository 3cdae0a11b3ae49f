"""The site's Help: the pages and pictures of docs/teachers/, served with no other host."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import slugify
from django.views.decorators.http import require_safe

_CONTENTS = "README"


class _Article(NamedTuple):
    title: str
    html: SafeString


@login_not_required
@require_safe
def page(request: HttpRequest, topic: str = _CONTENTS) -> HttpResponse:
    article = _article(_find("*.md", topic))
    return render(request, "guide.html", {"article": article, "is_contents": topic == _CONTENTS})


@login_not_required
@require_safe
def image(request: HttpRequest, picture: str) -> HttpResponse:
    return HttpResponse(_find("images/*.png", picture).read_bytes(), content_type="image/png")


def _find(pattern: str, name: str) -> Path:
    """Look the name up among the guide's files, so that no path is built from an address."""
    for path in settings.GUIDE_FOLDER.glob(pattern):
        if path.stem == name:
            return path
    raise Http404


@cache
def _article(path: Path) -> _Article:
    """Render a page. Headings get GitHub's anchors, and links to files become site addresses."""
    from markdown_it import MarkdownIt  # loaded only once somebody opens Help

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(path.read_text(encoding="utf-8"))
    for number, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = slugify(tokens[number + 1].content)
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs["href"] = _address(str(child.attrs["href"]))
            elif child.type == "image":
                picture = Path(str(child.attrs["src"])).stem
                child.attrs["src"] = reverse("help-image", args=[picture])
    html = markdown.renderer.render(tokens, markdown.options, {})
    return _Article(title=tokens[1].content, html=SafeString(html))


def _address(link: str) -> str:
    file, mark, anchor = link.partition("#")
    if not file:
        return link
    topic = Path(file).stem
    address = reverse("help") if topic == _CONTENTS else reverse("help-topic", args=[topic])
    return address + mark + anchor
