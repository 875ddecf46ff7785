"""Times each kind of work at one size and at ten times that, and prints Markdown tables.

Usage: growth.py BUILD-FOLDER (tests/bench/searches builds what it needs)
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from driver import measure, table

BUILD = Path(sys.argv[1])
CLI = BUILD / "src/cli/gridwave-cli"
# Each has ten times the cells of the one before.
SIDES = [410, 1295, 4096]
LIST_SIDES = [316, 1000]
NAMES = {"bare": "Bare BFS loop", "bfs": "BFS", "dfs": "DFS", "dijkstra": "Dijkstra",
         "astar": "A*", "greedy": "Greedy", "jps": "JPS"}
CHECKED = {"`bfs`": [], "`dfs`": ["--algorithm=dfs"],
           "`astar`, ties to the oldest": ["--algorithm=astar", "--ties=oldest"],
           "`dijkstra`, `both-open`": ["--algorithm=dijkstra", "--diagonals=both-open"]}


def searches():
    def time(who, side):
        return median(measure(BUILD, who, f"flood:{side}").nanoseconds for _ in range(3))

    table(["ns an expanded cell", *(f"{side}²" for side in SIDES)],
          [[NAMES[who], *(f"{time(who, side):.1f}" for side in SIDES)]
           for who in ("bare", "bfs", "dijkstra", "astar")])


def time_map_tasks(kind, side, folder):
    """Our nanoseconds a cell and the peer's, by task. Both must come to the same cells."""
    def read(*command):
        lines = subprocess.check_output([*command, path, "6", "60"], text=True).splitlines()
        return {name: (float(time), count) for name, time, count in map(str.split, lines)}

    path = folder / "map.txt"
    subprocess.run([CLI, "generate", kind, f"--size={side}x{side}", "-o", path], check=True,
                   stdout=subprocess.DEVNULL)
    ours = read(BUILD / "tests/bench/time-map-tasks")
    peers = read("/usr/bin/python3", Path(__file__).with_name("opencv-tasks.py"))
    peers["flood"] = ours.pop("bare")
    for name, (_, count) in ours.items():
        if count != peers[name][1]:
            sys.exit(f"{name} on {kind} comes to {count} cells, and to the peer's {peers[name][1]}")
    return {name: f"{ours[name][0]:.1f} ({peers[name][0]:.1f})" for name in ours}


def map_tasks(folder):
    rows = []
    for kind in "rooms", "maze":
        sizes = [time_map_tasks(kind, side, folder) for side in SIDES]
        rows += [[f"{name.replace('-', ' ').capitalize()}, `{kind}`",
                  *(size[name] for size in sizes)] for name in sizes[0]]
    table(["ns a cell of the map (the peer's)", *(f"{side}²" for side in SIDES)], rows)


def time_check(map_path, lines, rules, status):
    """CPU microseconds a line."""
    cells = map_path.with_name("cells.txt")
    cells.write_text("".join(lines))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([CLI, "check", map_path, cells, *rules], stdout=subprocess.DEVNULL)
    if done.returncode != status:
        sys.exit(f"check {' '.join(rules)} gives status {done.returncode}, not {status}")
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) * 1e6 / len(lines)


def time_lists(rules, side, folder):
    """The times of a right list, and of one that lacks some lines near its end."""
    path = folder / "open.txt"
    path.write_text("S" + (("." * side + "\n") * side)[1:-2] + "E\n")
    rows = subprocess.check_output([CLI, "trace", path, *rules], text=True).splitlines()[1:]
    lines = ["step {}: visiting ({}, {}) g={}\n".format(*row.split(",")) for row in rows]
    return (time_check(path, lines, rules, 0),
            time_check(path, lines[:-3 * side] + lines[-side:], rules, 1))


def checks(folder):
    table(["µs a line",
           *(f"{kind}, {side}²" for kind in ("Right", "Wrong") for side in LIST_SIDES)],
          [[name, *(f"{time:.1f}" for kind in zip(*(time_lists(rules, side, folder)
                                                    for side in LIST_SIDES)) for time in kind)]
           for name, rules in CHECKED.items()])


def memory():
    rows = []
    for who in "bfs", "dfs", "dijkstra", "astar", "greedy", "jps":
        workload = "rubble:4096" if who == "jps" else "flood:4096"
        each = "–"
        if who in ("bfs", "dijkstra", "astar"):
            both = measure(BUILD, who, "halves:4096", "--rule=bidirectional=true", seconds=0).bytes
            each = f"{both / 2:.1f}"
        rows.append([NAMES[who], f"{measure(BUILD, who, workload, seconds=0).bytes:.1f}", each])
    table(["Peak bytes a cell", "One side", "Each of two sides"], rows)


searches()
with tempfile.TemporaryDirectory() as scratch:
    map_tasks(Path(scratch))
    checks(Path(scratch))
memory()
