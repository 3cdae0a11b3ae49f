"""The wheel, in a virtual environment of its own and far from the checkout."""

import io
import re
import subprocess
import zipfile

import pytest
from django.urls import reverse
from pypdf import PdfReader

from tests.harness.processes import ROOT
from tests.harness.site import Site, environment_for

PLACES = {
    **{package: package for package in ("bench", "classrooms", "config", "games", "words")},
    **{folder: f"config/{folder}" for folder in ("docs/teachers", "static", "templates")},
}
IMPORT_EVERYTHING = """
import django, importlib, sys
django.setup()
for name in sys.argv[1:]:
    assert importlib.import_module(name).__file__.startswith(sys.prefix), name
"""


@pytest.fixture(scope="module")
def packed(installed):
    with zipfile.ZipFile(installed.wheel) as wheel:
        return set(wheel.namelist())


@pytest.fixture(scope="module")
def demo(installed, tmp_path_factory):
    data, program = tmp_path_factory.mktemp("demo"), [installed.programs / "wordpods"]
    with Site("--demo", data=data, program=program, PYTHONPATH="") as site:
        yield site


def enter_as(client, role, **fields):
    client.get("/demo/")
    fields = {"role": role, "csrfmiddlewaretoken": client.cookies["csrftoken"], **fields}
    return client.post("/demo/", data=fields, follow_redirects=True).raise_for_status()


def test_it_holds_every_file_of_the_product(packed):
    wanted = {
        f"{place}/{path.relative_to(ROOT / folder).as_posix()}"
        for folder, place in PLACES.items()
        for path in (ROOT / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert wanted - packed == set()


def test_it_declares_every_license_that_the_readme_credits(packed):
    credits = (ROOT / "README.md").read_text(encoding="utf-8").partition("## License")[2]
    linked = set(re.findall(r"\]\(([\w/.-]+)\)", credits))
    assert len(linked) >= 6
    assert linked <= {name.partition(".dist-info/licenses/")[2] for name in packed}


def test_every_module_finds_what_it_imports(installed, packed, tmp_path):
    modules = [name[:-3].replace("/", ".") for name in sorted(packed) if name.endswith(".py")]
    modules = [name.removesuffix(".__init__") for name in modules]
    environment = environment_for(tmp_path, PYTHONPATH="", DJANGO_SETTINGS_MODULE="config.settings")
    command = [installed.programs / "python", "-c", IMPORT_EVERYTHING, *modules]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_it_serves_a_game_with_its_styles_and_scripts(demo, game):
    with demo.client() as client:
        page = enter_as(client, "teacher", game=game).text
        files = set(re.findall(r'"(/static/[^"#?]+)', page))
        assert {".css", ".js"} <= {path[path.rindex(".") :] for path in files}
        assert {client.get(path).status_code for path in files} == {200}


def test_it_serves_speech(demo):
    take = min((ROOT / "static/speech").glob("*.mp3"))
    with demo.client() as client:
        assert client.get(f"/static/speech/{take.name}").content == take.read_bytes()


def test_it_makes_a_familys_page_and_pdf(demo):
    with demo.client() as client:
        assert "Ada" in enter_as(client, "parent").text
        enter_as(client, "teacher")
        pdf = client.get(reverse("student-pdf", args=[1])).raise_for_status().content
    assert "Ada" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
