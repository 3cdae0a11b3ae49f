"""The benchmark runs, and counts truly. Its figures are held to no limit here."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.harness.processes import ROOT
from tests.harness.servers import Postgres, Redis


def public_keys():
    [row] = re.findall(r"\| `bench .*", (ROOT / "docs/api.md").read_text(encoding="utf-8"))
    return set(re.findall(r"`(\w+)`", row))


def bench(*words, **variables):
    command = [sys.executable, ROOT / "manage.py", "bench", *words]
    environment = os.environ | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=240)


def test_its_last_line_has_every_figure_from_games_over_two_web_processes():
    with Postgres() as postgres, Redis() as redis:
        words = ("--tablets", "16", "--seconds", "12", "--timer", "10")
        result = bench(*words, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])
    assert {"tablets", "cpu_ratio"} < public_keys() <= set(figures)
    assert (figures["tablets"], figures["errors"]) == (16, 0), result.stderr
    assert figures["taps"] > figures["moves"] > 0
    assert 0 < figures["p50_ms"] <= figures["p95_ms"]
    assert 0 < figures["draft_p50_ms"] <= figures["draft_p95_ms"]
    assert figures["pongs"] > 0
    assert figures["timer_late_p99_ms"] >= 0
    assert sum(figures["timers_ended_by"].values()) == figures["timers"] > 0


@pytest.mark.parametrize(
    ("words", "variables", "refusal"),
    [
        (["--tablets", "0"], {}, "--tablets takes 1 to 3000"),
        (
            [],
            {"DATABASE_URL": "postgres://db.invalid/x", "REDIS_URL": "redis://db.invalid"},
            "both on this computer",
        ),
    ],
)
def test_it_refuses_what_it_should_not_run(words, variables, refusal):
    result = bench(*words, **variables)
    assert (result.returncode, refusal in result.stderr) == (1, True)
