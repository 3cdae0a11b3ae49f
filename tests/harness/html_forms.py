"""Reads a page's links, and its forms as a browser would send them."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin


@dataclass
class Form:
    """One way to send a form: with one of its buttons, or as an htmx control."""

    address: str
    method: str = "post"
    values: dict[str, list[str]] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)  # of every field, ticked or not
    choices: dict[str, list[str]] = field(default_factory=dict)
    button: tuple[str, ...] = ()  # its name and value
    label: str = ""  # its text
    by_htmx: bool = False

    def data(self):
        return self.values | ({self.button[0]: [self.button[1]]} if self.button else {})


class Page(HTMLParser):
    def __init__(self, address, html):
        super().__init__()
        self.address, self.links, self.forms = address, [], []
        self._form = self._open_field = self._open_button = None
        self._by_id, self._buttons = {}, []
        self.feed(html)
        for form, button in self._buttons:
            form = self._by_id.get(button.get("form"), form)
            if form is None:
                continue
            address = self._resolve(button.get("formaction") or form.address)
            pressed = (button["name"], button.get("value", "")) if "name" in button else ()
            own = {"address": address, "button": pressed, "label": button.get("text", "")}
            self.forms.append(Form(**vars(form) | own))

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        if "disabled" in given:
            return
        if tag == "a" and "href" in given:
            self.links.append(self._resolve(given["href"]))
        elif "data-page-state" in given and "hx-post" not in given:
            self.links.append(self._resolve(f"?{given['data-page-state'].lstrip('&')}"))
        elif tag == "form":
            address = self._resolve(given.get("action") or given.get("hx-post", ""))
            method = "post" if "hx-post" in given else given.get("method", "get")
            self._form = Form(address, method, by_htmx="hx-post" in given)
            self._by_id[given.get("id", "")] = self._form
        elif tag == "button" and "hx-post" in given:
            sent = json.loads(given.get("hx-vals", "{}"))
            values = {name: [str(value)] for name, value in sent.items()}
            self.forms.append(Form(self._resolve(given["hx-post"]), values=values, by_htmx=True))
        elif tag == "button" and given.get("type", "submit") == "submit":
            self._buttons.append((self._form, given))
            self._open_button = given
        elif self._form:
            self._read_field(self._form, tag, given)

    def handle_data(self, data):
        if self._open_button is not None:
            self._open_button["text"] = self._open_button.get("text", "") + data
        if self._open_field and self._form.types[self._open_field] == "textarea":
            self._form.values[self._open_field] = [data.strip()]

    def handle_endtag(self, tag):
        if tag in ("textarea", "select"):
            self._open_field = None
        elif tag == "button":
            self._open_button = None
        elif tag == "form":
            self._form = None

    def _read_field(self, form, tag, given):
        name, value = given.get("name"), given.get("value", "")
        if tag == "option" and (name := self._open_field):
            form.choices.setdefault(name, []).append(value)
            if "selected" in given or name not in form.values:
                form.values[name] = [value]
        elif name and tag in ("textarea", "select"):
            self._open_field, form.types[name] = name, tag
            if tag == "textarea":
                form.values[name] = [""]
        elif name and tag == "input":
            form.types[name] = kind = given.get("type", "text")
            if kind in ("checkbox", "radio"):
                value = given.get("value", "on")
                form.choices.setdefault(name, []).append(value)
            if kind not in ("checkbox", "radio", "file") or "checked" in given:
                form.values.setdefault(name, []).append(value)

    def _resolve(self, address):
        return urldefrag(urljoin(self.address, address)).url
