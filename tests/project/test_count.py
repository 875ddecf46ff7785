"""The closing lines of build-aux/test."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import tap

COUNTER = Path(__file__).resolve().parents[2] / "build-aux" / "count_tests.py"


def count(*programs):
    with tempfile.TemporaryDirectory() as folder:
        records = [{"name": "p", "result": result, "stdout": out} for result, out in programs]
        Path(folder, "testlog.json").write_text("".join(json.dumps(r) + "\n" for r in records))
        done = subprocess.run([sys.executable, COUNTER, folder], capture_output=True, text=True)
    return done.returncode, done.stdout.splitlines()


def counts_cases_not_programs():
    programs = ("OK", "1..2\n# ok, a comment\nok 1 /a\nok 2 /b\n"), ("OK", "not TAP\n")
    assert count(*programs) == (0, ["3 passed, 0 failed"])


def gives_the_reason_for_a_skip():
    assert count(("OK", "ok 1 /a # SKIP no maps\nok 2 /b\n"), ("SKIP", "1..0 # SKIP no bus\n")) == (
        0,
        ["Skipped p: /a (no maps)", "Skipped p (no bus)", "1 passed, 0 failed, 2 skipped"],
    )


def counts_a_failure_once():
    assert count(("ERROR", "ok 1 /a\nnot ok 2 /b\n")) == (1, ["Failed p: /b", "1 passed, 1 failed"])


def a_crash_or_a_hang_is_a_failure():
    status, lines = count(("ERROR", "1..3\nok 1 /a\n"), ("TIMEOUT", ""))
    assert (status, lines[-1]) == (1, "1 passed, 2 failed")


tap.run(
    counts_cases_not_programs,
    gives_the_reason_for_a_skip,
    counts_a_failure_once,
    a_crash_or_a_hang_is_a_failure,
)
