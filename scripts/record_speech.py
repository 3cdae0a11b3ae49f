"""Record the clips in static/speech, keeping only takes that a recognizer hears rightly.

See docs/speech.md. Needs scripts/requirements-speech.txt.
"""

import argparse
import os
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # so that the script runs from a bare checkout
os.environ.setdefault("OMP_NUM_THREADS", "1")  # read when the numeric libraries load

from speech.clip_store import ClipStore  # noqa: E402
from speech.judge import Judge, read_sounds  # noqa: E402
from speech.lines import GROUPS, PHRASES, Group, game_phrases, wanted_lines  # noqa: E402
from speech.recorder import Recorder  # noqa: E402
from wordfreq import word_frequency  # noqa: E402

from words.lexicon import standard_lexicon  # noqa: E402
from words.speech import RECORDINGS  # noqa: E402

CMUDICT = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
# The folder must stay under 10 MB. Words stop short of that, to leave room for new phrases.
FULL_BYTES = 9_900_000
FULL_OF_WORDS_BYTES = 9_300_000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    names = [group.name for group in GROUPS]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="groups to record")
    parser.add_argument("--minutes", type=float, default=30, help="time limit (default: 30)")
    parser.add_argument("--retry", action="store_true", help="try again what was given up on")
    parser.add_argument("--cmudict", type=Path, default=CMUDICT, help="the pronouncing dictionary")
    arguments = parser.parse_args()
    if not arguments.cmudict.is_file():
        parser.error(f"no {arguments.cmudict}: install pocketsphinx-en-us, or pass --cmudict")
    return arguments


def record(lines: dict[str, Group], store: ClipStore, judge: Judge, minutes: float) -> None:
    deadline = time.monotonic() + minutes * 60
    recorder = Recorder(judge)
    for text, group in lines.items():
        if time.monotonic() >= deadline:
            print("Stopped at the time limit.")
            return
        if store.size() >= (FULL_BYTES if group is PHRASES else FULL_OF_WORDS_BYTES):
            print("Stopped at the size limit.")
            return
        outcome = recorder.record(text, group)
        store.add(text, outcome.clip, outcome.takes)
        if outcome.clip:
            print(f"take {outcome.takes}: {text}", flush=True)
        else:
            print(f"GAVE UP: {text}\n  heard: {outcome.heard}", flush=True)


def report(wanted: dict[str, Group], store: ClipStore) -> None:
    for group in GROUPS:
        texts = [text for text in wanted if wanted[text] is group]
        tried = [store.rows[text] for text in texts if text in store.rows]
        passed = [row for row in tried if row.file]
        at_once = sum(row.takes == 1 for row in passed)
        print(
            f"{group.name}: {len(texts)} wanted, {len(tried)} tried, "
            f"{len(passed)} recorded, {at_once} at the first take"
        )
    print(f"{store.size() / 1e6:.2f} MB")


def main() -> None:
    arguments = parse_arguments()
    lexicon = standard_lexicon()
    wanted = wanted_lines(game_phrases(), lexicon, lambda word: word_frequency(word, "en"))
    store = ClipStore(RECORDINGS, ROOT / "static" / "speech")
    store.keep_only(wanted)

    settled = {text for text, row in store.rows.items() if row.file or not arguments.retry}
    pending = {
        text: group
        for text, group in wanted.items()
        if group.name in arguments.only and text not in settled
    }
    if pending and arguments.minutes > 0:
        record(pending, store, Judge(lexicon, read_sounds(arguments.cmudict)), arguments.minutes)
    report(wanted, store)


if __name__ == "__main__":
    main()
