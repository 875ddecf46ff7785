"""Bad input under a memory cap ends in status 2 and one line that names the cause.

Usage: test_strain.py GRIDWAVE-CLI
"""

import subprocess
import tempfile
from pathlib import Path

import tap
from program import CLI, MEMORY_LIMIT, SANITIZED

CAP = "" if SANITIZED else f"ulimit -v {MEMORY_LIMIT // 1024}"


def run(script):
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(["bash", "-c", f'cli() ( {CAP}\nexec "$0" "$@" )\n{script}', CLI],
                              cwd=folder, capture_output=True, text=True)
        return done, [path.name for path in Path(folder).iterdir() if path.name != "in"]


def expect_refusals(*cases):
    for script, cause in cases:
        done, left = run(script)
        assert (done.returncode, done.stdout, left) == (2, "", []), (script, done, left)
        assert cause in done.stderr and done.stderr.count("\n") == 1, (script, done.stderr)


def files_that_are_not_maps():
    for command in "solve", "trace", "scenarios", "convert -o out.txt", "render -o out.png":
        expect_refusals((f": > in; cli {command} in", "empty"),
                        (f"cli {command} .", "directory"),
                        (f"truncate -s 129M in; cli {command} in", "128 MiB"),
                        (f"yes | cli {command} -", "128 MiB"))


def messages_stay_one_plain_line():
    odd = r"$'<a>\n\e[2J\xff'"
    expect_refusals((f"cli solve {odd}", "<a>  [2J\ufffd: "),
                    (f"cli {odd}", "“<a>  [2J\ufffd”"),
                    (f"cli solve - --{odd}", "--<a>  [2J\ufffd"),
                    (r"printf '[Gridwave]\nversion=1\n[Rules]\nties=\e%099999d\n[Grid]\n.' 0"
                     " | cli solve -", "“ " + "0" * 79 + "…”"))


def headers_that_lie():
    moving_ai = r"printf 'type octile\nheight %s\nwidth 2\nmap\n..\n' {} | cli solve -"
    expect_refusals((moving_ai.format(4096), "4096"), (moving_ai.format(10 ** 12), "4096"),
                    (r"printf 'P5 4096 4096 255\nab' | cli solve -", "fewer pixels"))


def too_many_queries():
    expect_refusals(("(echo version 1; yes '0 a 2 2 0 0 1 1 1' | head -n 6000000) > in;"
                     "cli scenarios in", "limit of 1000000"))


def impossible_flags():
    expect_refusals(("echo SE | cli solve - --algorithm jps --diagonals never", "both-open"),
                    ("echo SE | cli solve - --from 9,9", "outside"),
                    ("echo SE | cli render - -o out.png --cell-size 99999", "fits is"),
                    ("cli generate maze --size 5000x2 -o out.txt", "4096"))


def the_largest_map_never_aborts():
    for command in "solve --algorithm dijkstra", "render -o out.png", "render -o out.svg":
        done, _ = run(f"cli generate scatter --size 4096x4096 -o in.txt && cli {command} in.txt")
        assert done.returncode == 0 or (done.returncode == 2 and "memory" in done.stderr), done


def a_closed_pipe_is_no_success():
    done, _ = run("cli generate rooms --size 300x300 -o in.txt; set -o pipefail;"
                  "cli trace in.txt | head -n 1")
    assert done.stdout.startswith("step,") and done.returncode != 0, done


tap.run(
    files_that_are_not_maps,
    messages_stay_one_plain_line,
    headers_that_lie,
    too_many_queries,
    impossible_flags,
    the_largest_map_never_aborts,
    a_closed_pipe_is_no_success,
)
