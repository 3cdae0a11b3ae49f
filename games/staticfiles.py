"""Serves each activity's static/ folder, so that a game needs no entry in the settings."""

from django.contrib.staticfiles.finders import FileSystemFinder
from django.core.files.storage import FileSystemStorage

from games.catalog import CATALOG


class ActivityFinder(FileSystemFinder):
    """Finds games/peas/static/peas.css at games/peas/peas.css, and so on."""

    def __init__(self) -> None:
        self.locations = [(each.path, str(each.folder / "static")) for each in CATALOG.values()]
        self.storages = {}
        for prefix, root in self.locations:
            storage = self.storages[root] = FileSystemStorage(location=root)
            storage.prefix = prefix  # type: ignore[attr-defined]
