import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from classrooms.list_files import MAX_BYTES, UnreadableList
from classrooms.word_lists import parser as list_parser
from classrooms.word_lists.parser.results import by_reason, quoted
from words.entries import is_known
from words.features import Mark, explain
from words.guesser import guesses
from words.lexicon import normalize, standard_lexicon
from words.lists import sentence_for
from words.pictures import picture_of
from words.speech import word_clip


class Command(BaseCommand):
    help = "Look up words, explain misspellings, or read a spelling list."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        actions.add_parser("check", help="print each word with ok, unknown or blocked")
        actions.add_parser("guess", help="print each misspelling with up to three guesses")
        actions.add_parser(
            "explain", help="read written, a tab and intended; add the features right and wrong"
        )
        actions.add_parser("say", help="print each entry with its clip, sentence and picture")
        weekly = actions.add_parser("list", help="print a spelling list's entries and sentences")
        weekly.add_argument("file", type=Path, help="a text, CSV or Excel (.xlsx) file")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] == "list":
            self._print_list(options["file"])
            return
        answers = {"check": _check, "guess": _guess, "explain": _explain, "say": _say}
        answer = answers[options["action"]]
        for number, line in enumerate(sys.stdin, start=1):
            line = line.removeprefix("\ufeff")
            if not line.strip():
                continue
            try:
                self.stdout.write("\t".join(answer(line)))
            except CommandError as problem:
                self.stderr.write(f"Line {number}: {problem}")

    def _print_list(self, file: Path) -> None:
        lexicon = standard_lexicon()
        try:
            with file.open("rb") as source:
                reading = list_parser.read_file(source.read(MAX_BYTES + 1), lexicon)
        except OSError as error:
            raise CommandError(f"Could not open {file}: {error.strerror}.") from error
        except UnreadableList as refusal:
            raise CommandError(str(refusal)) from refusal
        for entry in reading.entries:
            self.stdout.write(f"{entry.text}\t{entry.sentence}")
        for note in (*reading.notes, *by_reason(reading.left_out)):
            self.stderr.write(note)
        if unknown := [each.text for each in reading.entries if not is_known(each.text, lexicon)]:
            self.stderr.write(f"Not in the dictionary, so check the spelling: {quoted(unknown)}.")
        if not reading.entries:
            raise CommandError(list_parser.NO_WORDS)


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _check(line: str) -> list[str]:
    word = _tidy(line)
    return [word, standard_lexicon().check(normalize(word))]


def _guess(line: str) -> list[str]:
    written = _tidy(line)
    return [written, *guesses(written)]


def _say(line: str) -> list[str]:
    entry = _tidy(line)
    return [entry, word_clip(entry) or "", sentence_for(entry), picture_of(entry) or ""]


def _explain(line: str) -> list[str]:
    pair = [_tidy(part) for part in line.rstrip().split("\t")]
    if len(pair) != 2:
        raise CommandError("give what was written, a tab, and the word that was meant.")
    marks = explain(*pair).marks
    right = _features(mark for mark in marks if mark.right)
    wrong = _features(mark for mark in marks if not mark.right)
    return [*pair, right, wrong]


def _features(marks: Iterable[Mark]) -> str:
    return ",".join(dict.fromkeys(mark.feature for mark in marks))
