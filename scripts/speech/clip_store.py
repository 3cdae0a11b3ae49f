"""The clips on disk, and the table that says which text each one speaks."""

from collections.abc import Container
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path


@dataclass(frozen=True)
class Row:
    file: str  # empty if no take passed
    takes: int  # how many were tried, over all runs


class ClipStore:
    def __init__(self, table: Path, folder: Path) -> None:
        self._table = table
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        lines = table.read_text(encoding="utf-8").splitlines() if table.exists() else []
        self.rows = {
            text: Row(file, int(takes))
            for text, file, takes in (line.split("\t") for line in lines)
            if not file or (folder / file).exists()  # a deleted clip is recorded again
        }

    def add(self, text: str, clip: bytes | None) -> None:
        """Count one take, and keep its clip if it passed."""
        file = ""
        if clip:
            # Named by its content, so that no browser plays a stale take from its cache.
            file = f"{sha256(clip).hexdigest()[:10]}.mp3"
            (self._folder / file).write_bytes(clip)
        self.rows[text] = Row(file, self.row(text).takes + 1)

    def row(self, text: str) -> Row:
        return self.rows.get(text, Row("", 0))

    def keep_only(self, texts: Container[str]) -> None:
        self.rows = {text: row for text, row in self.rows.items() if text in texts}
        self.save()
        files = {row.file for row in self.rows.values()}
        for clip in self._folder.glob("*.mp3"):
            if clip.name not in files:
                clip.unlink()

    def size(self) -> int:
        return sum(clip.stat().st_size for clip in self._folder.glob("*.mp3"))

    def save(self) -> None:
        lines = (f"{text}\t{row.file}\t{row.takes}\n" for text, row in sorted(self.rows.items()))
        # Written aside and then renamed, so that an interrupted run leaves a whole table.
        draft = self._table.with_suffix(".tmp")
        draft.write_text("".join(lines), encoding="utf-8", newline="\n")
        draft.replace(self._table)
