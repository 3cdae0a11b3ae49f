"""Make static/pictures from words/data/pictures.tsv and the Fluent Emoji package.

    npm pack @iconify-json/fluent-emoji-flat@1.2.6
    python -m scripts.build_pictures iconify-json-fluent-emoji-flat-1.2.6.tgz --sheet sheet.html

Open the sheet in a browser, and look at every picture that you added.
"""

import argparse
import json
import tarfile
from collections import defaultdict
from collections.abc import Mapping
from html import escape
from pathlib import Path
from xml.etree import ElementTree

from words.pictures import CHOICES, Picture, parse_choices

STATIC = Path(__file__).resolve().parent.parent / "static"
# Shapes and their paint. Anything else could hold a script, a link or the word's letters.
ALLOWED_TAGS = {
    *("svg", "g", "defs", "use", "path", "circle", "ellipse", "rect"),
    *("clipPath", "mask", "linearGradient", "radialGradient", "stop"),
}


def read_emoji(package: Path) -> dict[str, str]:
    """Return each emoji's shapes, which fill a square of about 32 units."""
    with tarfile.open(package) as archive:
        file = archive.extractfile("package/icons.json")
        icons = json.load(file)["icons"] if file else {}
    return {name: icon["body"] for name, icon in icons.items()}


def draw(shapes: str, is_plural: bool) -> str:
    """Return an SVG document. A plural has two of the thing, corner to corner."""
    if is_plural:
        shapes = (
            f'<g transform="scale(.6)"><g id="_">{shapes}</g><use href="#_" x="21.3" y="21.3"/></g>'
        )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{shapes}</svg>\n'


def is_only_shapes(svg: str) -> bool:
    """Return whether an SVG document has no script, text or link to another file."""
    for element in ElementTree.fromstring(svg).iter():
        if element.tag.rpartition("}")[2] not in ALLOWED_TAGS or element.text or element.tail:
            return False
        for name, value in element.attrib.items():
            if name.startswith("on") or (name.endswith("href") and not value.startswith("#")):
                return False
    return True


def build(pictures: set[Picture], emoji: Mapping[str, str], static: Path) -> None:
    """Write each picture and delete the rest. On a ValueError, nothing has changed."""
    files = {}
    for picture in sorted(pictures):
        if picture.emoji not in emoji:
            raise ValueError(f"The package has no emoji named “{picture.emoji}”.")
        svg = draw(emoji[picture.emoji], picture.is_plural)
        if not is_only_shapes(svg):
            raise ValueError(f"“{picture.emoji}” holds more than shapes. Choose another.")
        files[static / picture.path] = svg
    for unused in set(static.glob("pictures/*.svg")) - set(files):
        unused.unlink()
    for path, svg in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")


def contact_sheet(choices: Mapping[str, Picture]) -> str:
    """Return a page that shows every picture above its words."""
    words = defaultdict(list)
    for entry, picture in choices.items():
        words[picture].append(entry)
    figures = "".join(
        f'<figure><img src="{(STATIC / picture.path).as_uri()}" alt="" width="96">'
        f"<figcaption>{escape(', '.join(entries))}</figcaption></figure>"
        for picture, entries in words.items()
    )
    style = "figure { display: inline-grid; width: 96px; margin: 8px; text-align: center }"
    return f'<!doctype html><meta charset="utf-8"><style>{style}</style>{figures}'


def main() -> None:
    parser = argparse.ArgumentParser(description="Make static/pictures from pictures.tsv.")
    parser.add_argument("package", type=Path, help="the .tgz file that npm pack saved")
    parser.add_argument("--sheet", type=Path, help="also write a page of all the pictures here")
    arguments = parser.parse_args()
    try:
        choices = parse_choices(CHOICES.read_text(encoding="utf-8"))
        build(set(choices.values()), read_emoji(arguments.package), STATIC)
    except (OSError, ValueError, KeyError, tarfile.TarError) as error:
        parser.exit(1, f"{error}\n")
    if arguments.sheet:
        arguments.sheet.write_text(contact_sheet(choices), encoding="utf-8")
    print(f"{len(set(choices.values()))} pictures for {len(choices)} entries")


if __name__ == "__main__":
    main()
