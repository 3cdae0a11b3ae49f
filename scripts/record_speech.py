"""Record the clips in static/speech, keeping only takes that a recognizer hears rightly.

It can be stopped at any time, and the next run goes on from there. See docs/developers/speech.md.
"""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # so that the script runs from a bare checkout
os.environ.setdefault("OMP_NUM_THREADS", "1")  # read when the numeric libraries load

from speech.clip_store import ClipStore  # noqa: E402
from speech.judge import Judge  # noqa: E402
from speech.lines import Group, wanted_groups  # noqa: E402
from speech.takes import Take, forms_of, is_recorded, next_takes  # noqa: E402

from words.lexicon import standard_lexicon  # noqa: E402
from words.speech import RECORDINGS  # noqa: E402

FULL_BYTES = 39_500_000  # the folder must stay under 40 MB
BATCH = 16  # takes that are recognized together, and saved together


def parse_arguments(names: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", type=Path, help="af_heart.bin; without it, only print counts")
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="groups to record")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="a time limit")
    arguments = parser.parse_args()
    if arguments.voice and not arguments.voice.is_file():
        parser.error(f"no {arguments.voice}: docs/developers/speech.md says where to get it")
    return arguments


def batches(groups: list[Group], store: ClipStore) -> Iterator[list[Take]]:
    """Every group's first takes, and then the further takes of what is still missing."""
    rounds = [(each, each.first_takes) for each in groups] + [(each, each.takes) for each in groups]
    for group, most in rounds:
        while takes := next_takes(group, store, most):
            yield from (takes[start : start + BATCH] for start in range(0, len(takes), BATCH))


def record(groups: list[Group], store: ClipStore, voice: Path, minutes: float) -> None:
    from speech.recorder import Recorder

    deadline = time.monotonic() + minutes * 60
    recorder = Recorder(Judge(standard_lexicon()), voice)
    size = store.size()
    for takes in batches(groups, store):
        if time.monotonic() >= deadline or size >= FULL_BYTES:
            print(f"Stopped at the {'size' if size >= FULL_BYTES else 'time'} limit.")
            return
        for take, outcome in zip(takes, recorder.record(takes), strict=True):
            store.add(take.spoken, outcome.clip)
            size += len(outcome.clip or b"")
            result = "kept" if outcome.clip else f"heard as {outcome.heard!r}"
            print(time.strftime("%X"), take.group.name, take.spoken, result, sep="\t", flush=True)
        store.save()


def report(groups: list[Group], store: ClipStore) -> None:
    for group in groups:
        recorded = sum(is_recorded(text, group, store) for text in group.texts)
        alone = sum(bool(store.row(text).file) for text in group.texts)
        print(
            f"{group.name}: {len(group.texts)} wanted, {recorded} recorded"
            + (f" ({alone} as the word alone)" if group.is_words else "")
            + f", {len(next_takes(group, store, group.takes))} to try"
        )
    print(f"{store.size() / 1e6:.2f} MB")


def main() -> None:
    groups = wanted_groups(standard_lexicon())
    arguments = parse_arguments([group.name for group in groups])
    store = ClipStore(RECORDINGS, ROOT / "static" / "speech")
    if arguments.voice:
        store.keep_only({f for each in groups for text in each.texts for f in forms_of(text, each)})
        chosen = [group for group in groups if group.name in arguments.only]
        record(chosen, store, arguments.voice, arguments.minutes)
    report(groups, store)


if __name__ == "__main__":
    main()
