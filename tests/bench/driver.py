"""Runs time-search, and prints Markdown tables."""

import subprocess
import sys
from collections import namedtuple

Figures = namedtuple("Figures", "microseconds expanded nanoseconds bytes")


def run(*command, queries=()):
    """The words of the program's first line, and the lengths that follow."""
    text = "".join(" ".join(query[4:8]) + "\n" for query in queries)
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit("Failed: " + " ".join(map(str, command)))
    first, *lengths = done.stdout.splitlines()
    return first.split(), [float(length) for length in lengths]


def measure(build, algorithm, workload, *options, seconds=0.05):
    words, _ = run(build / "tests/bench/time-search", f"--seconds={seconds}", *options, algorithm,
                   workload)
    return Figures(*map(float, words[::2]))


def table(heading, rows):
    for row in [heading, ["---"] + ["--:"] * (len(heading) - 1), *rows]:
        print("|", " | ".join(row), "|")
    print(flush=True)
