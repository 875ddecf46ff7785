"""Runs time-window on each map, and prints the worst times of all searches as Markdown tables.

Usage: window.py BUILD-FOLDER MAPS-FOLDER SCRATCH-FOLDER (tests/bench/window sets these up)
"""

import subprocess
import sys
from pathlib import Path
from statistics import median

BUILD, FOLDER, SCRATCH = map(Path, sys.argv[1:])
SEARCHES = ["bfs", "dfs", "dijkstra", "astar", "greedy", "jps",
            "bfs+both", "dijkstra+both", "astar+both"]
FRAMES = ["Playing", "Scrubbing", "Panning", "Drawing"]
STALLS = ["Searching", "Editing, undoing", "Filling, undoing", "Radius", "Rotating",
          "Loading", "Saving"]
TARGETS = [16] * len(FRAMES) + [33] * len(STALLS)


def run(*arguments):
    """The program's lines, by their first word."""
    output = subprocess.run([BUILD / "tests/bench/time-window", *arguments], text=True,
                            stdout=subprocess.PIPE, check=True).stdout
    lines = {}
    for word, *rest in map(str.split, output.splitlines()):
        lines.setdefault(word, []).append(rest)
    return lines


def empty_map(side):
    path = SCRATCH / f"empty-{side}.txt"
    path.write_text("S" + ("." * side + "\n")[1:] + ("." * side + "\n") * (side - 2)
                    + "." * (side - 1) + "E\n")
    return path


def comb_map(side):
    """A winding corridor, lined with dead ends that depth-first search leaves waiting."""
    there = ["." * side, (".#" * side)[:side], "#" * (side - 1) + "."]
    rows = [row[::-1] if turn % 2 else row for turn in range(side // 3) for row in there]
    path = SCRATCH / f"comb-{side}.txt"
    path.write_text("\n".join(["S" + rows[0][1:], *rows[1:-1], rows[-1].replace(".", "E")]))
    return path


def maps():
    for side in 20, 400:
        yield f"{side}²", empty_map(side)
    berlin = FOLDER / "Berlin_0_1024.map"
    if berlin.is_file():
        yield berlin.stem, berlin
    else:
        print(f"Skipping {berlin}, which is missing.", file=sys.stderr)
    yield "4096² empty", empty_map(4096)
    maze = SCRATCH / "maze.gridwave"
    subprocess.run([BUILD / "src/cli/gridwave-cli", "generate", "maze", "--size", "4096x4096",
                    "--seed", "1", "-o", maze], check=True, stdout=subprocess.DEVNULL)
    yield "4096² maze", maze


def judge(times, targets):
    return [f"**{time:.0f}**" if round(time) > target else f"{time:.0f}"
            for time, target in zip(times, targets)]


def measure(path, *options):
    lines = run(*options, path, *SEARCHES)
    for search in lines["search"]:
        print(path.name, *options, *search, file=sys.stderr)
    *times, seconds = (max(map(float, column)) for column in list(zip(*lines["search"]))[1:])
    times += [float(lines[word][0][0])
              for word in ("filling", "radius", "rotating", "loading", "saving")]
    peaks = [float(lines[word][0][0]) for word in ("megabytes", "megabytes-rotating")]
    return [*judge(times, TARGETS), f"{seconds:.1f}", lines["wake-ups"][0][0],
            *judge(peaks, [1200 if options else 700] * 2), lines["strokes"][0][0]]


def print_row(cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(cells):
    print()
    print_row(cells)
    print_row(["---"] + ["--:"] * (len(cells) - 1))


def main():
    starts = [[float(run(*options)["first-frame"][0][0]) for options in ([], ["--empty"])]
              for _ in range(9)]
    ours, empty = map(median, zip(*starts))
    print(f"First frame: {ours:.0f} ms, {ours / empty:.2f} times an empty window's {empty:.0f} ms.")

    for title, options in ("One search", []), ("Inspector and Compare", ["--panes"]):
        print_heading([title, *FRAMES, *STALLS, "Seconds to the end", "Wake-ups", "Peak MiB",
                       "After rotating", "MiB for 1000 strokes"])
        for name, path in maps():
            print_row([name, *measure(path, *options)])

    print_heading(["Frontier entries", "Wheel", "Scrollbar", "Scrubbing", "Longest stall"])
    for side in 99, 4095:
        length, *times = run("--frontier", comb_map(side))["frontier"][0]
        print_row([f"{int(length):,}", *judge(map(float, times), [16, 16, 16, 33])])


main()
