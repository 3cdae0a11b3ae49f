"""`python -m bench.server_process WORDS` is `manage.py WORDS`, with a bare view added.

It answers each line of its input with what it has used, and stops when its input ends. It also
marks the events that the sweep causes.
"""

import json
import os
import re
import sys
import threading
import time
from pathlib import Path

import django
from django.conf import settings
from django.db.models.signals import post_init

from config import cli


def _memory_mb() -> list[float]:
    """Now, and at the most."""
    status = Path("/proc/self/status")
    if status.exists():
        text = status.read_text()
        return [int(re.findall(rf"{name}:\s+(\d+)", text)[0]) / 1024 for name in ("VmRSS", "VmHWM")]
    if sys.platform == "darwin":
        import resource

        return [resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2] * 2
    return [0, 0]


def _report_usage(answers: int) -> None:
    for _ in sys.stdin.buffer:
        os.write(answers, json.dumps([time.process_time(), *_memory_mb()]).encode() + b"\n")
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_report_usage, args=[os.dup(1)], daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    settings.ROOT_URLCONF = "bench.baseline_urls"
    from bench.timers import mark_sweeps_event

    post_init.connect(mark_sweeps_event, sender="games.GameEvent")
    cli.main()
