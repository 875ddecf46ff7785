"""Runs the searches and their peers in turn, checks their lengths and prints Markdown tables.

Usage: compare.py BUILD-FOLDER MAPS-FOLDER (tests/bench/searches builds what it needs)
"""

import subprocess
import sys
import tempfile
from collections import defaultdict, namedtuple
from pathlib import Path
from statistics import geometric_mean, median

BUILD, FOLDER = map(Path, sys.argv[1:])
DRIVER = BUILD / "tests/bench/time-search"
MAPS = ["brc202d", "maze512-1-0", "8room_000", "random512-10-0", "Berlin_0_1024"]
QUERIES = 100
ROUNDS = 3
NAMES = {
    "bare": "Bare BFS loop", "boost": "Boost.Graph BFS", "bfs": "BFS", "dfs": "DFS",
    "dijkstra": "Dijkstra", "greedy": "Greedy", "astar": "A*", "jps": "JPS",
    "js-astar": "PathFinding.js A*", "js-jps": "PathFinding.js JPS",
}
CONTENDERS = ["bare", "boost", "bfs", "js-astar", "astar", "js-jps", "jps"]

Figures = namedtuple("Figures", "microseconds expanded nanoseconds bytes")


def run(*command, queries=()):
    """The words of the program's first line, and the lengths that follow."""
    text = "".join(" ".join(query[4:8]) + "\n" for query in queries)
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit("Failed: " + " ".join(map(str, command)))
    first, *lengths = done.stdout.splitlines()
    return first.split(), [float(length) for length in lengths]


def measure(algorithm, workload, *options, seconds=0.05):
    words, _ = run(DRIVER, f"--seconds={seconds}", *options, algorithm, workload)
    return Figures(*map(float, words[::2]))


def table(heading, rows):
    for row in [heading, ["---"] + ["--:"] * (len(heading) - 1), *rows]:
        print("|", " | ".join(row), "|")
    print(flush=True)


def read_queries(name):
    for path in FOLDER / f"{name}.map", FOLDER / f"{name}.map.scen":
        if not path.is_file():
            sys.exit(f"{path} is missing. docs/speed.md says which maps are needed.")
    rows = path.read_text().strip().splitlines()[1:]
    return [rows[i * len(rows) // QUERIES].split() for i in range(QUERIES)]


def contend(who, name, queries, turn):
    """This round's part of the mean time, and the lengths by query number."""
    path = FOLDER / f"{name}.map"
    numbers = range(QUERIES)
    share = 1 / ROUNDS
    if who.startswith("js-"):
        # Slow enough that its queries are dealt out among the rounds.
        numbers = numbers[turn::ROUNDS]
        share = len(numbers) / QUERIES
        command = ["node", Path(__file__).with_name("pathfinding-js.js"), who[3:], path]
    elif who == "boost":
        command = [BUILD / "peers/boost-bfs", path]
    else:
        command = [DRIVER, "--seconds=0.05", "--lengths", who, path]
    words, lengths = run(*command, queries=[queries[i] for i in numbers])
    return float(words[0]) * share, dict(zip(numbers, lengths, strict=True))


def compare_with_peers():
    queries = {name: read_queries(name) for name in MAPS}
    times = defaultdict(float)
    for turn in range(ROUNDS):
        print(f"Round {turn + 1} of {ROUNDS}", file=sys.stderr)
        for name in MAPS:
            lengths = {}
            for who in CONTENDERS:
                time, lengths[who] = contend(who, name, queries[name], turn)
                times[who, name] += time
            published = [float(query[8]) for query in queries[name]]
            for who, found in lengths.items():
                expected = lengths["boost"] if who in ("bare", "boost", "bfs") else published
                for i, length in found.items():
                    # The published lengths have as few as six significant digits.
                    if abs(length - expected[i]) > 1e-5 * max(length, 1):
                        sys.exit(f"{NAMES[who]} gives {length}, not {expected[i]}, "
                                 f"for {' '.join(queries[name][i])}")
    table(["CPU µs a query", *MAPS],
          [[NAMES[who], *(f"{times[who, name]:,.0f}" for name in MAPS)] for who in CONTENDERS])
    rows = []
    for slow, fast, target in [("boost", "bfs", "≥ 2"), ("bfs", "bare", "≤ 2.1"),
                               ("js-astar", "astar", "≥ 7"), ("js-jps", "jps", "≥ 60")]:
        ratios = [times[slow, name] / times[fast, name] for name in MAPS]
        rows.append([f"{NAMES[slow]} ÷ {NAMES[fast]}", *(f"{ratio:.2f}" for ratio in ratios),
                     f"**{geometric_mean(ratios):.2f}**", target])
    table(["Ratio of times", *MAPS, "Geometric mean", "Target"], rows)


def growth():
    rows, growths = [], {}
    for who in "bare", "bfs", "dijkstra", "astar":
        rounds = [[measure(who, f"flood:{side}").nanoseconds for side in (400, 4096)]
                  for _ in range(ROUNDS if who in ("bare", "bfs") else 1)]
        small, large = map(median, zip(*rounds))
        growths[who] = large / small
        rows.append([NAMES[who], f"{small:.1f}", f"{large:.1f}", f"{growths[who]:.2f}",
                     f"{growths[who] / growths['bare']:.2f}"])
    table(["ns an expanded cell", "400²", "4096²", "Growth", "÷ the bare loop's (target ≤ 2)"],
          rows)


def time_map_tasks(kind, side, folder):
    """Our nanoseconds a cell and the peer's, by task. Both must come to the same cells."""
    def read(*command):
        lines = subprocess.check_output([*command, path, "6", "60"], text=True).splitlines()
        return {name: (float(time), count) for name, time, count in map(str.split, lines)}

    path = Path(folder, "map.txt")
    subprocess.run([BUILD / "src/cli/gridwave-cli", "generate", kind, f"--size={side}x{side}",
                    "-o", path], check=True, stdout=subprocess.DEVNULL)
    ours = read(BUILD / "tests/bench/time-map-tasks")
    peers = read("/usr/bin/python3", Path(__file__).with_name("opencv-tasks.py"))
    peers["flood"] = ours.pop("bare")
    for name, (_, count) in ours.items():
        if count != peers[name][1]:
            sys.exit(f"{name} on {kind} comes to {count} cells, and to the peer's {peers[name][1]}")
    return {name: (ours[name][0], peers[name][0]) for name in ours}


def map_tasks():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for kind in "rooms", "maze":
            small, large = (time_map_tasks(kind, side, folder) for side in (400, 4096))
            rows += [[f"{name.replace('-', ' ').capitalize()}, `{kind}`",
                      *(f"{time:.1f}" for pair in zip(small[name], large[name]) for time in pair)]
                     for name in small]
    table(["ns a cell of the map", "400²", "4096²", "Peer, 400²", "Peer, 4096²"], rows)


def short_queries():
    table(["µs a short query", "64²", "4096²"],
          [[NAMES[who], *(f"{measure(who, f'short:{n}').microseconds:.2f}" for n in (64, 4096))]
           for who in ("bfs", "dijkstra", "astar", "jps")])


def memory():
    rows = []
    for who in "bfs", "dfs", "dijkstra", "astar", "greedy", "jps":
        alone = measure(who, "rubble:4096" if who == "jps" else "flood:4096", seconds=0).bytes
        each = "–"
        if who in ("bfs", "dijkstra", "astar"):
            both = measure(who, "halves:4096", "--rule=bidirectional=true", seconds=0).bytes
            each = f"{both / 2:.1f}"
        rows.append([NAMES[who], f"{alone:.1f}", each])
    table(["Peak bytes a cell (target ≤ 24)", "One side", "Each of two sides"], rows)


compare_with_peers()
growth()
map_tasks()
short_queries()
memory()
