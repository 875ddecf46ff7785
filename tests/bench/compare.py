"""Runs the searches and their peers in turn, checks their lengths and prints Markdown tables.

Usage: compare.py BUILD-FOLDER MAPS-FOLDER [COMMIT] (tests/bench/searches builds what it needs)
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean, median

from driver import measure, run, table

BUILD, FOLDER = map(Path, sys.argv[1:3])
COMMITS = sys.argv[3:]
MAPS = ["brc202d", "maze512-1-0", "8room_000", "random512-10-0", "Berlin_0_1024"]
QUERIES = 100
ROUNDS = 5
NAMES = {
    "bare": "Bare BFS loop", "boost": "Boost.Graph BFS", "bfs": "BFS",
    "js-astar": "PathFinding.js A*", "astar": "A*", "js-jps": "PathFinding.js JPS", "jps": "JPS",
}
# These have no peer, and are timed only beside another commit.
OTHERS = {
    "Dijkstra": ["dijkstra"], "Greedy": ["greedy"], "DFS": ["dfs"],
    "A*, four-way": ["--rule=diagonals=never", "astar"],
    "DFS, four-way": ["--rule=diagonals=never", "dfs"],
    "BFS, eight-way": ["--rule=diagonals=both-open", "bfs"],
}


def build_of(commit):
    return BUILD / "peers" / commit / "_build" if commit else BUILD


def read_queries(name):
    for path in FOLDER / f"{name}.map", FOLDER / f"{name}.map.scen":
        if not path.is_file():
            sys.exit(f"{path} is missing. docs/speed.md says which maps are needed.")
    rows = path.read_text().strip().splitlines()[1:]
    return [rows[i * len(rows) // QUERIES].split() for i in range(QUERIES)]


def contend(who, commit, name, queries, turn):
    """The mean time of a query in this round, and the lengths by query number."""
    path = FOLDER / f"{name}.map"
    numbers = range(QUERIES)
    if who.startswith("js-"):
        # Slow enough that its queries are dealt out among the rounds.
        numbers = numbers[turn::ROUNDS]
        command = ["node", Path(__file__).with_name("pathfinding-js.js"), who[3:], path]
    elif who == "boost":
        command = [BUILD / "peers/boost-bfs", path]
    else:
        command = [build_of(commit) / "tests/bench/time-search", "--seconds=0.05", "--lengths",
                   *OTHERS.get(who, [who]), path]
    words, lengths = run(*command, queries=[queries[i] for i in numbers])
    return float(words[0]), dict(zip(numbers, lengths, strict=True))


def check_lengths(lengths, queries):
    published = [float(query[8]) for query in queries]
    for (who, commit), found in lengths.items():
        expected = lengths["boost", None] if who in ("bare", "boost", "bfs") else published
        if who in OTHERS:
            expected = lengths[who, None]
        for i, length in found.items():
            # The published lengths have as few as six significant digits.
            if abs(length - expected[i]) > 1e-5 * max(length, 1):
                sys.exit(f"{NAMES.get(who, who)} {commit or ''} gives {length}, "
                         f"not {expected[i]}, for {' '.join(queries[i])}")


def time_contenders():
    """By contender and commit, the time of a query on each map."""
    ours = ["bfs", "astar", "jps", *(OTHERS if COMMITS else [])]
    contenders = [(who, commit) for who in dict.fromkeys([*NAMES, *ours])
                  for commit in [None, *(COMMITS if who in ours else [])]]
    queries = {name: read_queries(name) for name in MAPS}
    rounds = defaultdict(list)
    for turn in range(ROUNDS):
        print(f"Round {turn + 1} of {ROUNDS}", file=sys.stderr)
        for name in MAPS:
            lengths = {}
            for contender in contenders:
                time, lengths[contender] = contend(*contender, name, queries[name], turn)
                rounds[contender, name].append(time)
            check_lengths(lengths, queries[name])
    return {contender: [sum(rounds[contender, name]) / ROUNDS if contender[0].startswith("js-")
                        else median(rounds[contender, name]) for name in MAPS]
            for contender in contenders}


def ratio_row(title, above, below):
    ratios = [a / b for a, b in zip(above, below)]
    return [title, *(f"{ratio:,.2f}" if ratio < 10 else f"{ratio:,.0f}"
                     for ratio in [*ratios, geometric_mean(ratios)])]


def short_queries():
    def time(commit, who, side):
        runs = [measure(build_of(commit), who, f"short:{side}") for _ in range(3)]
        return f"{median(figures.microseconds for figures in runs):.2f}"

    table(["µs a short query", "64²", "4096²", *(f"4096² at `{commit}`" for commit in COMMITS)],
          [[NAMES.get(who, "Dijkstra"), time(None, who, 64),
            *(time(commit, who, 4096) for commit in [None, *COMMITS])]
           for who in ("bfs", "dijkstra", "astar", "jps")])


def main():
    times = time_contenders()
    table(["CPU µs a query", *MAPS],
          [[name, *(f"{time:,.0f}" for time in times[who, None])] for who, name in NAMES.items()])
    table(["Ratio of times", *MAPS, "Geometric mean"],
          [ratio_row(f"{NAMES[a]} ÷ {NAMES[b]}", times[a, None], times[b, None]) for a, b in
           [("bfs", "bare"), ("boost", "bfs"), ("js-astar", "astar"), ("js-jps", "jps")]])
    for commit in COMMITS:
        table([f"Times as fast as `{commit}`", *MAPS, "Geometric mean"],
              [ratio_row(NAMES.get(who, who), times[who, commit], times[who, None])
               for who in ["bfs", "astar", "jps", *OTHERS]])
    short_queries()


main()
