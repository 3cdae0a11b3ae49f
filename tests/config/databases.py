"""The sample backups, and ways to look at a database or a backup."""

import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import deepcopy
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections
from django.db.utils import ConnectionHandler

from config.backups.tables import EXCLUDED_APPS

SAMPLES = sorted((Path(__file__).parent / "backups" / "samples").glob("*.wordpods"))
OLDEST, NEWEST = SAMPLES[0], SAMPLES[-1]
# Those whose whole data folder is kept beside them.
WITH_FOLDERS = [sample for sample in SAMPLES if sample.with_suffix(".zip").exists()]

_SQLITE = deepcopy(settings.DATABASES["default"])  # before --postgres changes it


def sqlite_in(folder):
    return {**_SQLITE, "NAME": folder / "wordpods.sqlite3"}


def copy_database(source, target):
    target.mkdir(exist_ok=True)
    shutil.copy(source / "wordpods.sqlite3", target)


@contextmanager
def connected(database):
    """For this thread only."""
    usual = connections["default"]
    connections["default"] = ours = ConnectionHandler({"default": dict(database)})["default"]
    try:
        yield
    finally:
        ours.close()
        connections["default"] = usual


def elsewhere(work):
    """Starts `work` on a connection of its own to the same database. Returns its future."""
    database = connection.settings_dict

    def run():
        with connected(database):
            return work()

    threads = ThreadPoolExecutor(1)
    future = threads.submit(run)
    threads.shutdown(wait=False)
    return future


def run(*words):
    call_command(*map(str, words), stdout=(output := StringIO()))
    return output.getvalue()


def status(*words):
    output, code = StringIO(), 0
    try:
        call_command("status", *words, stdout=output)
    except SystemExit as stop:
        code = stop.code
    return code, output.getvalue()


def problems():
    code, text = status("--json")
    answer = json.loads(text)
    assert (code, answer["ok"]) == ((1, False) if answer["problems"] else (0, True))
    return answer["problems"]


def secrets_of(sample):
    return json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))


def every_row():
    models = apps.get_models(include_auto_created=True)
    return {
        model._meta.db_table: list(model._base_manager.order_by("pk").values())
        for model in models
        if model._meta.app_label not in EXCLUDED_APPS
    }


def manifest_of(backup):
    with ZipFile(backup) as archive:
        return json.loads(archive.read("manifest.json"))


def rewritten(source, target, *, manifest=None, rows=None, sign=False):
    """A sound zip with other contents. `sign` makes the manifest agree with the new rows."""
    with ZipFile(source) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    stated = {**manifest_of(source), **(manifest or {})}
    for table, change in (rows or {}).items():
        lines = members[f"tables/{table}.jsonl"] = change(members[f"tables/{table}.jsonl"])
        if sign:
            checksum = hashlib.sha256(lines).hexdigest()
            stated["tables"][table].update(rows=lines.count(b"\n"), sha256=checksum)
    with ZipFile(target, "w") as archive:
        for name, content in {**members, "manifest.json": json.dumps(stated)}.items():
            archive.writestr(name, content)
    return target
