"""A course's rules give its published figures, and files from the first release still open."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from program import CLI, REAL_MAPS

RELEASED = Path(__file__).resolve().parents[1] / "cases" / "version-1"


def run(*arguments, text=""):
    return subprocess.run([CLI, *arguments], input=text, capture_output=True, encoding="utf-8")


def solve(path, *flags, text=""):
    return json.loads(run("solve", path, "--json", *flags, text=text).stdout)


def berkeley_figures_come_out():
    figures = {"mediumMaze.lay": [(269, 68), (269, 68), (221, 68), (146, 130)],
               "bigMaze.lay": [(620, 210), (620, 210), (549, 210), (390, 210)]}
    if not (REAL_MAPS / "berkeley").is_dir():
        raise unittest.SkipTest("GRIDWAVE_REAL_MAPS has no berkeley folder")
    for name, wanted in figures.items():
        results = [solve(REAL_MAPS / "berkeley" / name, "--course=berkeley", "--algorithm", search)
                   for search in ("bfs", "dijkstra", "astar", "dfs")]
        assert [(result["expanded"], result["moves"]) for result in results] == wanted, name


def released_files_open_and_are_written_the_same():
    """Each was written by Gridwave at ebe32df, which also gave the answer beside it."""
    paths = sorted(RELEASED.glob("*.gridwave"))
    assert paths
    for path in paths:
        assert solve(path) == json.loads(path.with_suffix(".json").read_text()), path
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, path.name)
            assert run("convert", path, "-o", copy).returncode == 0
            assert copy.read_bytes() == path.read_bytes(), path


def data_keeps_x_and_y():
    for flags in [], ["--coordinates=a1"], ["--course=berkeley"]:
        assert solve("-", "--to=1,1", *flags, text="S#\n.E\n")["path"] == [[0, 0], [0, 1], [1, 1]]
        assert "\n2,0,1," in run("trace", "-", *flags, text="S#\n.E\n").stdout


def move_costs_reach_json_and_csv():
    flags = ["--move-costs=10,14.05", "--diagonals=always"]
    assert solve("-", *flags, text="S..\n..E\n")["cost"] == 24.05
    assert run("trace", "-", *flags, text="S.\n.E\n").stdout.endswith("4,1,1,14.05,0,14.05,0,0\n")


def stopping_early_is_the_reason():
    result = solve("-", "--to=1,1", "--algorithm=dijkstra", "--diagonals=always",
                   "--end-test=offer", text="[Gridwave]\nversion=1\nstart=0,0\n[Grid]\n..\n.9\n")
    assert (result["reason"], result["least_cost"], result["expanded"]) == ("stops-early", 10, 1)


def help_says_what_a_course_sets():
    assert "cs50      order=up,down,left,right; ties=oldest" in run("solve", "--help").stdout


tap.run(
    berkeley_figures_come_out,
    released_files_open_and_are_written_the_same,
    data_keeps_x_and_y,
    move_costs_reach_json_and_csv,
    stopping_early_is_the_reason,
    help_says_what_a_course_sets,
)
