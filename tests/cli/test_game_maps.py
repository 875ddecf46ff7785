"""Several markers, floods, the nearest cell, a radius, metres and dear terrain.

The expected values come from the small searches here, which share nothing with the program.
Usage: test_game_maps.py GRIDWAVE-CLI
"""

import csv
import heapq
import json
import math
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

import tap
from program import CLI, REAL_MAPS

YARD = Path(__file__).resolve().with_name("yard.map.scen")
BLOCKED = "S....#....\n..##.#.E..\n...#.#....\n.....#....\n"
DIJKSTRA = "--algorithm", "dijkstra"


def run(*arguments, text=""):
    return subprocess.run([CLI, *map(str, arguments)], input=text, capture_output=True,
                          encoding="utf-8")


def solve(source, *flags, status=0):
    path, text = (source, "") if isinstance(source, Path) else ("-", source)
    done = run("solve", path, "--json", *flags, text=text)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)


def table(*arguments, text=""):
    return list(csv.DictReader(run(*arguments, text=text).stdout.splitlines()))


def expect_refusal(text, arguments, *words):
    done = run(*arguments, text=text)
    assert (done.returncode, done.stdout) == (2, ""), done
    assert all(word in done.stderr for word in words), done.stderr


def distances(costs, origins, backward=False):
    """The least cost between each cell and an origin. A move costs what it enters."""
    found, waiting = {}, [(0, cell) for cell in origins]
    while waiting:
        g, (x, y) = heapq.heappop(waiting)
        if (x, y) not in found:
            found[x, y] = g
            for near in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & costs.keys():
                heapq.heappush(waiting, (g + costs[(x, y) if backward else near], near))
    return found


def random_maps():
    """A table, the costs of its open cells, three of them as starts, and three as ends."""
    for seed in range(25):
        dice = random.Random(seed)
        costs = {(x, y): dice.choice([1, 1, 2, 10, 37, 99]) for x in range(9) for y in range(7)
                 if dice.random() < 0.7}
        text = "\n".join(",".join(str(costs.get((x, y), "#")) for x in range(9)) for y in range(7))
        cells = dice.sample(sorted(costs), 6)
        yield text, costs, cells[:3], cells[3:]


def marks(flag, cells):
    return [word for x, y in cells for word in (flag, f"{x},{y}")]


def the_cheapest_pair_wins():
    for text, costs, starts, ends in random_maps():
        reached = distances(costs, starts)
        least = min((reached[end] for end in ends if end in reached), default=None)
        for algorithm in "dijkstra", "astar":
            result = solve(text, "--terrain", "--algorithm", algorithm, *marks("--from", starts),
                           *marks("--to", ends), status=int(least is None))
            path = list(map(tuple, result["path"]))
            assert result["cost"] == result["least_cost"] == least, text
            assert least is None or (path[0] in starts and path[-1] in ends
                                     and sum(map(costs.get, path[1:])) == least)


def a_flood_is_a_distance_field_and_a_flow_field():
    for text, costs, _, ends in random_maps():
        for flood, flag, within in ("from-end", "--to", 10**6), ("from-start", "--from", 40):
            backward = flood == "from-end"
            flags = "--terrain", *DIJKSTRA, "--flood", flood, "--within", within, *marks(flag, ends)
            wanted = {cell: g for cell, g in distances(costs, ends, backward).items()
                      if g <= within}
            rows = {(int(row["x"]), int(row["y"])): row
                    for row in table("trace", "-", *flags, text=text)}
            assert {cell: int(row["g"]) for cell, row in rows.items()} == wanted, text
            for cell in rows.keys() - set(ends):
                parent = int(rows[cell]["parent_x"]), int(rows[cell]["parent_y"])
                assert wanted[cell] == wanted[parent] + costs[parent if backward else cell]
            result = solve(text, *flags)
            assert result["reached"] == len(wanted)
            assert result["farthest"]["cost"] == max(wanted.values())


def a_breadth_first_range_counts_moves():
    assert solve("S99..", "--flood", "from-start", "--within", 2)["farthest"] == {
        "cell": [2, 0], "moves": 2, "cost": 18}


def repeated_marks_are_all_marks():
    for text, flags in [("E..S.G", []), ("E,0,0,S,0,E", []), ("E..S.E", ["--walls", "x"])]:
        assert solve(text, *flags)["path"] == [[3, 0], [4, 0], [5, 0]]
        assert "2 ends" in run("solve", "-", *flags, text=text).stderr
    assert solve("E..S.G", "--to", "1,0")["path"][-1] == [1, 0]
    assert solve("E..S.GG", "--legend", "G=open")["path"][-1] == [0, 0]


def the_nearest_cell_is_closest_and_then_cheapest():
    for text, costs, starts, _ in random_maps():
        wall = min({(x, y) for x in range(9) for y in range(7)} - costs.keys())
        reached = distances(costs, starts[:1])
        nearest = solve(text, "--terrain", "--nearest", *marks("--from", starts[:1]),
                        *marks("--to", [wall]), status=1)["nearest"]
        assert (math.dist(nearest["cell"], wall), nearest["cost"]) == min(
            (math.dist(cell, wall), g) for cell, g in reached.items()), text
        assert sum(costs[tuple(cell)] for cell in nearest["path"][1:]) == nearest["cost"]
    assert "nearest" not in solve(BLOCKED, status=1)


def robot_map(origin="[-1, 2, 0]", resolution="0.05"):
    """20 by 30 cells of 5 cm, with one wall, at 10,15."""
    picture = Image.new("L", (20, 30), 255)
    picture.putpixel((10, 15), 0)
    picture.save("floor.png")
    Path("floor.yaml").write_text(f"image: floor.png\nresolution: {resolution}\nnegate: 0\n"
                                  f"origin: {origin}\noccupied_thresh: 0.65\nfree_thresh: 0.196\n")
    return Path("floor.yaml")


def a_radius_in_metres_blocks_whole_cells():
    for resolution in "0.05", "0.05000000074505806":
        rows = table("trace", robot_map(resolution=resolution), "--flood", "from-start",
                     "--from", "0,0", "--radius", "0.3m")
        assert {(int(row["x"]), int(row["y"])) for row in rows} == {
            (x, y) for x in range(20) for y in range(30) if (x - 10) ** 2 + (y - 15) ** 2 > 36}
    expect_refusal("", "solve floor.yaml --from 0,0 --to 1,0 --radius 0.3".split(), "write 0.3m")


def points_in_metres_run_up_from_the_origin():
    flags = "--from", "-1m,2m", "--to", "-0.86m,2.04m"
    result = solve(robot_map(), *flags)
    assert result["path"] == [[0, 29], [1, 29], [2, 29]]
    assert result["path_metres"] == [[-0.975, 2.025], [-0.925, 2.025], [-0.875, 2.025]]
    assert result["metres"] == 0.1
    assert run("solve", "floor.yaml", "--csv", *flags).stdout.splitlines()[::3] == [
        "x,y,cost,x_metres,y_metres", "2,29,2,-0.875,2.025"]

    run("convert", "floor.yaml", "--radius", "0.3m", "-o", "floor.gridwave")
    assert Path("floor.gridwave").read_text().count("#") == 1
    assert solve(Path("floor.gridwave"), *flags)["path_metres"] == result["path_metres"]
    expect_refusal("", ["solve", "floor.gridwave", "--from", "4,15", "--to", "0,0"], "halo")
    expect_refusal("", ["solve", "floor.yaml", "--from", "9m,9m", "--to", "0,0"], "outside")
    expect_refusal("", ["solve", robot_map("[0, 0, 1.5]"), *flags], "yaw")


def only_what_is_new_makes_version_2():
    for text, flags, version in [("S9E", [], 1), ("S9E", DIJKSTRA, 1), ("SEE", [], 2),
                                 ("S,10,E", ["--terrain"], 2), ("S.E", ["--radius", "1"], 2),
                                 ("S.E", ["--flood", "from-end", "--within", "1"], 2),
                                 ("S.#", ["--nearest", "--to", "2,0"], 2)]:
        assert run("convert", "-", *flags, "-o", "saved.gridwave", text=text).returncode == 0
        assert f"version={version}\n" in Path("saved.gridwave").read_text(), text
        assert run("solve", "saved.gridwave", "--json").stdout == run(
            "solve", "-", "--json", *flags, text=text).stdout


def costs_to_99_are_kept_or_the_loss_is_named():
    for text in "S,12,99,E,#", "S\n12\n99\nE\n#":
        flags = "--terrain", "--split", "comma"
        for name in "dear.gridwave", "dear.csv":
            assert run("convert", "-", *flags, "-o", name, text=text).stderr == ""
            assert solve(Path(name))["cost"] == 112, name
        assert "above 9" in run("convert", "dear.gridwave", "-o", "dear.txt").stderr


def labels_and_tile_ids_are_not_taken_for_costs():
    for text in (",10,11,12\n20,S,#,.\n21,.,#,E", "12,S,#,.\n11,.,#,.\n10,.,#,E",
                 "S,10,11\n11,10,E"):
        expect_refusal(text, ["solve", "-"], "not clear")
        assert "cannot say" in run("convert", "-", "--terrain", "-o", "odd.csv", text=text).stderr


def what_cannot_be_done_is_refused():
    assert solve("S" + "E" * 256)["moves"] == 1
    expect_refusal("S" + "E" * 257, ["solve", "-"], "257", "256")
    expect_refusal("S" + "." * 257, ["solve", "-", *marks("--to", [(x, 0) for x in range(257)])],
                   "256")
    expect_refusal("S,100,E", ["solve", "-", "--terrain"], "“100”", "1 to 99")
    for flags, words in [("--radius 0.3m", "no resolution"), ("--from 1m,1m", "no resolution"),
                         ("--radius -1", "not a radius"), ("--radius 2", "halo"),
                         ("--to 5,0", "is a wall"), ("--flood from-end --within x", "not a range"),
                         ("--flood from-end --algorithm astar", "bfs and dijkstra"),
                         ("--within 1,000", "not a range"),
                         ("--flood from-end --csv", "no one path"),
                         ("--to 0,1 --to 0,2 --bidirectional", "one start and one end"),
                         ("--to 0,1 --to 0,2 --algorithm jps", "one start and one end")]:
        expect_refusal(BLOCKED, ["solve", "-", *flags.split()], words)


def check_follows_a_radius_or_says_why_not():
    Path("post.txt").write_text("S...E\n..#..\n.....\n.....\n")
    Path("two.txt").write_text("SEE\n")
    straight = "0,0\n1,0\n2,0\n3,0\n4,0\n"
    assert run("check", "post.txt", "-", "--path", text=straight).returncode == 0
    assert run("check", "post.txt", "-", "--path", "--radius", 1, text=straight).returncode == 1
    expect_refusal(straight, ["check", "post.txt", "-", "--flood", "from-start"], "cannot be check")
    expect_refusal(straight, ["check", "two.txt", "-"], "cannot be checked")


def each_query_has_a_row():
    keys = "line", "end_x", "published", "found", "cost", "matches"
    assert [[row[key] for key in keys] for row in table("scenarios", YARD, "--each")] == [
        ["2", "2", "2.41", "true", "2.414214", "true"], ["3", "4", "0", "false", "", "true"],
        ["4", "4", "0", "true", "0", "true"]]
    flags = "scenarios", YARD, "--each", "--diagonals", "never"
    assert [row["matches"] for row in table(*flags)] == [""] * 3
    assert "Nothing was compared" in run(*flags).stderr


def real_map(*parts):
    if not REAL_MAPS.joinpath(*parts).is_file():
        raise unittest.SkipTest(f"GRIDWAVE_REAL_MAPS has no {parts[-1]}")
    return REAL_MAPS.joinpath(*parts)


def a_micromouse_reaches_one_of_four_goals():
    path = real_map("text", "AAMC24Maze.txt")
    cells = {(x, y): symbol for y, line in enumerate(path.read_text().splitlines())
             for x, symbol in enumerate(line[::2])}
    reached = distances({cell: 1 for cell in cells if cells[cell] in " SG"},
                        [cell for cell in cells if cells[cell] == "S"])
    goals = [reached[cell] for cell in cells if cells[cell] == "G"]
    assert len(goals) == 4 and solve(path)["moves"] == min(goals)


def a_robot_keeps_clear_of_the_depot_walls():
    path = real_map("pictures", "depot.yaml")
    greys = Image.open(path.with_suffix(".pgm"))
    cells = {(x, y) for x in range(greys.width) for y in range(greys.height)}
    disc = [(x, y) for x in range(-6, 7) for y in range(-6, 7) if x * x + y * y <= 36]
    clear = cells - {(x + dx, y + dy) for x, y in cells if 1 - greys.getpixel((x, y)) / 255 > 0.25
                     for dx, dy in disc}
    result = solve(path, "--radius", "0.3m", "--from", "2m,2m", "--to", "28m,5m")
    assert set(map(tuple, result["path"])) <= clear
    assert result["moves"] == distances(dict.fromkeys(clear, 1), [(40, 266)])[560, 206]


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    tap.run(
        the_cheapest_pair_wins,
        a_flood_is_a_distance_field_and_a_flow_field,
        a_breadth_first_range_counts_moves,
        repeated_marks_are_all_marks,
        the_nearest_cell_is_closest_and_then_cheapest,
        a_radius_in_metres_blocks_whole_cells,
        points_in_metres_run_up_from_the_origin,
        only_what_is_new_makes_version_2,
        costs_to_99_are_kept_or_the_loss_is_named,
        labels_and_tile_ids_are_not_taken_for_costs,
        what_cannot_be_done_is_refused,
        check_follows_a_radius_or_says_why_not,
        each_query_has_a_row,
        a_micromouse_reaches_one_of_four_goals,
        a_robot_keeps_clear_of_the_depot_walls,
    )
