"""Other people's files on the command line: the flags that say how to read them, and the limits.

Usage: test_importing.py GRIDWAVE-CLI
"""

import json
import random
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
import writing_styles as styles
from program import CLI, REAL_MAPS, limit_memory

CASES = Path(__file__).resolve().parents[1] / "cases"


def run(data, *arguments):
    result = subprocess.run([CLI, *arguments], capture_output=True, preexec_fn=limit_memory,
                            input=data.encode() if isinstance(data, str) else data)
    return result.returncode, result.stdout.decode(), result.stderr.decode()


def read(data, *flags):
    """The map's rows as a text maze, and what was said on the way."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "map.txt")
        status, _, said = run(data, "convert", "-", "-o", output, *flags)
        assert status == 0, said
        return output.read_text().split(), said


def expect(data, flags, rows, notice=""):
    found, said = read(data, *flags)
    assert found == rows, found
    assert notice in said if notice else said == "", said


def expect_refusal(data, *words, flags=()):
    status, output, said = run(data, "solve", "-", *flags)
    assert (status, output, said.count("\n")) == (2, "", 1), (status, said)
    assert all(word in said for word in words), said


def a_table_of_bits_says_how_to_swap():
    expect("0,1\n1,1", [], [".#", "##"], "--walls 0")
    expect("0,1\n1,1", ["--walls", "0"], ["#.", ".."])


def tile_ids_need_walls():
    tiles = "-1,100,-1\n7.0,-1,0"
    expect_refusal(tiles, "Line 1", "“-1” “100” “7” “0”", "--walls")
    expect(tiles, ["--walls", "100, 7"], [".#.", "#.."])
    expect(tiles, ["--walls", "-1"], ["#.#", ".#."], "not as terrain")
    expect(b"1,9,1\n1,5,1\n", ["--walls", "9"], [".#.", "..."], "not as terrain")
    expect(tiles, ["--walls", "100,8"], [".#.", "..."], "No cell has the symbol “8”")


def a_table_of_costs_needs_terrain():
    costs = "1,9,1\n1,0,5.0"
    expect_refusal(costs, "--walls", "--terrain")
    expect_refusal(costs, "Line 2", "“0”", "1 to 99", flags=["--terrain"])
    expect(costs, ["--terrain", "--walls", "0"], [".9.", ".#5"])
    expect(costs, ["--terrain", "--walls", "0,9"], [".#.", ".#5"])
    expect("[[1, 2], [-1, 3]]", ["--terrain", "--walls", "-1"], [".2", "#3"])
    expect("1163\n1381", ["--terrain"], ["..63", ".38."])
    expect("S1#\n.1E", ["--terrain"], ["S.#", "..E"])
    expect("S9*\n#1E", ["--terrain", "--walls", "*"], ["S9#", "..E"])
    for number in "100", "2.5", "-3":
        expect_refusal(f"1;0\n2;{number}", f"“{number}”", "1 to 99",
                       flags=["--terrain", "--walls", "0"])


def walls_overrule_the_legend_and_keep_the_marks():
    expect("S#w\n█.E", ["--walls", "W,█"], ["S.#", "#.E"])
    expect("S#\n.E", ["--walls", "e"], ["S.", ".#"])
    expect("S9#\n..E", ["--walls", "#"], ["S.#", "..E"], "not as terrain")
    expect("S.,.\n.. E", ["--walls", " ,,"], ["S.#.", "..#E"])
    expect("type octile\nheight 1\nwidth 4\nmap\nS@TG", ["--walls", "@"], [".#.."], "rules")


def an_outer_wall_of_unusual_symbols_is_not_a_title():
    expect("Level 1\n*****\n*S E*\n*****", ["--walls", "*"], ["#####", "#S.E#", "#####"], "Line 1")
    expect("+--+\n|SE|\n+  +\n+--+", ["--walls", "+,-,|"], ["####", "#SE#", "#..#", "####"])
    expect("My level\nWWW\nWPW\nWWW", ["--walls", "W"], ["###", "#.#", "###"], "Line 1")


def two_starts_are_never_guessed_between():
    expect_refusal("S.A\n..E", "not clear", "“A”", "--walls")
    expect("S.A\n..E", ["--walls", "A"], ["S.#", "..E"])
    expect("S#A\n..E", ["--walls", "#"], ["S#.", "..E"], "“A”")


def every_command_takes_the_flags():
    for command in "solve", "trace":
        assert run("S?E", command, "-", "--walls", "?")[0] == 1
        assert run("P2 3 1 255 255 9 255", command, "-", "--threshold", "9", "--from", "0,0",
                   "--to", "2,0")[0] == 0
    with tempfile.NamedTemporaryFile("w") as grid:
        print("1,1,1", file=grid, flush=True)
        queries = "version 1\n0 m 3 1 0 0 2 0 2"
        assert run(queries, "scenarios", "-", "--map", grid.name)[0] == 2
        assert run(queries, "scenarios", "-", "--map", grid.name, "--walls", "0")[0] == 0


def a_flag_that_does_nothing_says_so():
    expect("S#E", ["--threshold", "9"], ["S#E"], "--threshold makes no difference")
    expect("P2 1 1 1 1", ["--walls", "1"], ["."], "--walls makes no difference")
    expect("P2 1 1 1 1", ["--terrain"], ["."], "--terrain makes no difference")
    for bad in "256", "-1", "grey":
        expect_refusal("S.E", "--threshold", "0 to 255", flags=["--threshold", bad])


def the_sample_files_are_read_rightly():
    for line in (CASES / "files.jsonl").read_text().splitlines():
        case = json.loads(line)
        status, output, said = run("", "solve", CASES / "files" / case["file"], "--json",
                                   *case["flags"])
        if status == 2 or case["expect"] == "refused":
            assert status == 2 and case["expect"] != "right", (case, said)
        else:
            result = json.loads(output)
            assert (result["moves"], result["cost"]) == (case["moves"], case["cost"]), case


def every_style_gives_the_grid_back():
    chance = random.Random(1)

    def expect_grid(grid, style, surroundings=styles.SURROUNDINGS["nothing"]):
        (lines, flags), (above, below) = style(grid), surroundings(grid)
        text = chance.choice(["\n", "\r\n"]).join(above + lines + below + [""])
        assert read(text, *flags)[0] == grid, (text, flags)

    surroundings = list(styles.SURROUNDINGS.values())
    for style in styles.PLAIN.values():
        for each in chance.sample(surroundings, 4):
            expect_grid(styles.scatter(chance), style, each)
    for style in [*styles.WHOLE.values()] * 2:
        expect_grid(styles.scatter(chance), style)
    for style in styles.WALLED.values():
        for each in chance.sample(surroundings, 4):
            expect_grid(styles.maze(chance), style, each)


def the_user_can_choose_the_part():
    expect("S.#\n..E\n\n#.#\n...", ["--lines", "4-5"], ["#.#", "..."])
    expect("A,B,C\n#,.,.", ["--lines", "1-2", "--walls", "#,C"], ["SE#", "#.."], "“A”")
    expect("S.# <- start\n..E", ["--columns", "1-3"], ["S.#", "..E"])
    expect("r1;0;#\nr2;S;E", ["--columns", "2-99"], [".#", "SE"])
    expect("a = [[0, 0]]\nb = [['#', 0],\n     [0, 0]]", ["--lines", "2-3"], ["#.", ".."])
    expect("S # E\n  #  \n     ", ["--split", "spaces"], ["S#E", ".#.", "..."], "at the edge")
    expect("S # E\n. # .", ["--split", "none"], ["S.#.E", "..#.."])
    expect("S,.\n.,E", ["--split", "none", "--walls", ","], ["S#.", ".#E"])
    expect("S;1,0\n0,0;E", ["--split", "semicolon", "--walls", "1"], ["S#", ".E"])
    expect("/*\n{'#', 0},\n{0, 0}\n*/", ["--lines", "2-3"], ["#.", ".."])
    expect_refusal("// S.#\n// ..E", "may be code", "--columns 4-6", flags=["--walls", "#"])
    expect_refusal("S.E", "nothing in that part", flags=["--lines", "2-3"])
    for bad in "0-2", "3-2", "a", "", "1-2-3":
        expect_refusal("S.E", "--lines", "not a range", flags=["--lines", bad])
    expect_refusal("S.E", "--split", "comma", flags=["--split", "bar"])


def the_legend_gives_any_role():
    expect("D~S\n#FE", ["--legend", "#=wall,D=start,S=end,~=5,other=open"], ["S5E", "#.."])
    expect("S~E\n#.#", ["--legend", "~=WALL"], ["S#E", "#.#"])
    expect("S =,\n...E", ["--legend", "space=wall,equals=2,comma=3"], ["S#23", "...E"])
    expect("S,,x\n,x,E", ["--legend", "empty=wall,x=open"], ["S#.", "#.E"])
    expect("2,0,1\n0,0,3", ["--legend", "2=start,3=end"], ["S.#", "..E"], "Each 1")
    expect("7,3\n3,9", ["--legend", "3=open,other=wall"], ["#.", ".#"])
    expect("+-+-+\n|D S|\n+-+-+", ["--legend", "D=start,S=end,other=open"],
           ["#####", "#S.E#", "#####"], "rooms")
    expect("',#,'\nS,',E", ["--legend", "'=wall"], ["###", "S#E"])
    expect("👩\u200d🚀🇨🇳🇨🇳\n🇨🇳👍🏽e\u0301", ["--legend", "🇨🇳=wall,other=open"], [".##", "#.."])
    for bad in "#", "#=lava", "#=0", "#=100", "", "#=wall,", "=wall":
        expect_refusal("S.E", "--legend", "#=wall", flags=["--legend", bad])
    expect_refusal("S.E", "second role", flags=["--legend", "x=wall,X=open"])


def marks_are_named_and_may_be_replaced():
    expect("A.B", [], ["S.E"], "“A” was read as the start, and “B” as the end")
    expect("SAA\nBBE", [], ["S..", "..E"], "Each “B” was read as an open cell")
    expect("S.G\n.GG", ["--to", "1,1"], ["S..", ".E."])
    expect("S.S\n..E", ["--from", "1,0"], [".S.", "..E"])


def two_openings_are_the_start_and_the_end():
    def solve(text, *flags):
        path = json.loads(run(text, "solve", "-", "--json", *flags)[1])["path"]
        return path[0], path[-1]
    maze = "#####\n#....\n....#\n#####"
    assert solve(maze) == ([4, 1], [0, 2])
    assert solve(maze, "--from", "0,2") == ([0, 2], [4, 1])
    expect(maze, [], maze.split())
    for other in "#.###\n#....\n....#\n#####", "#####\n#S...\n....#\n#####", "#..\n...\n..#":
        expect_refusal(other, "--to X,Y")


def costs_are_not_flattened_in_silence():
    ends = ["--from", "0,0", "--to", "2,0"]
    for table in "1,7,1\n0,1,1", "1,0.25,1\n0,1,1", "S9E\n0..":
        expect_refusal(table, "may be a cost",
                       flags=["--walls", "0", "--algorithm", "astar", *ends])
        assert "--terrain" in run(table, "solve", "-", "--walls", "0", *ends)[2]
        assert run(table, "solve", "-", "--legend", "0=wall,other=open", "--algorithm", "astar",
                   *ends)[::2] == (0, "")
    for table in "255,255,255\n0,0,255", "-1,7,-1\n0,7,7":
        assert run(table, "solve", "-", "--walls", "0", "--algorithm", "astar", *ends)[0] == 0


def a_refusal_ends_with_flags_that_work():
    for text, flags in [("S.#\n..E\n\n#.#\n...", []), ("S..\n...\n##\nE..", []), (" S #\n ##E", []),
                        ("S # E\n  #  \n     ", []), ("S'*\n''E", []),
                        ("1,9\n0,1", ["--walls", "0", "--algorithm", "dijkstra"]),
                        ("3,9\n4,3", ["--algorithm", "astar"]), ("D?\n#E", ["--legend", "D=start"]),
                        ("4,135\n7,6", ["--terrain"])]:
        status, _, said = run(text, "solve", "-", *flags)
        assert status == 2 and any(f"“{line.strip()}”" in said for line in text.split("\n")), said
        advice = re.search(r"(--[a-z]+ \S+ ?)+$", said.strip())
        replaced = 2 if {"--walls", "--legend"} & set(flags) else 0
        read(text, *flags[replaced:], *shlex.split(advice[0]))


def a_file_that_is_read_along_is_never_written_over():
    with tempfile.TemporaryDirectory() as folder:
        description, picture = (Path(shutil.copy(CASES / "files" / name, folder))
                                for name in ("robot-scale.yaml", "robot-scale.png"))
        before = picture.read_bytes()
        status, _, said = run("", "render", description, "--from", "0,0", "--to", "2,0",
                              "-o", picture)
        assert (status, picture.read_bytes()) == (2, before), said


def huge_files_are_refused_in_little_memory():
    for data, cause in [(b"[", "nested"), (b"0,", "4096"), (b"0,1\n", "4096"), (b"#", "4096"),
                        (b"\n", "empty")]:
        expect_refusal(data * (20_000_000 // len(data)), cause)


def the_largest_table_fits_in_little_memory():
    rows, _ = read((b"0,1," * 2047 + b"0,1\n") * 4096)
    assert rows == [".#" * 2048] * 4096


def real_maps_open():
    if not (REAL_MAPS / "text").is_dir():
        raise unittest.SkipTest("GRIDWAVE_REAL_MAPS has no text folder")
    for path in [*(REAL_MAPS / "text").iterdir(), *REAL_MAPS.glob("berkeley/*")]:
        text = path.read_text()
        if text.startswith("o---"):
            rows, _ = read(text, "--to", "15,15")
            posts, walls = text.count("o"), text.count("---") + text.count("|")
            assert "".join(rows).count("#") == posts + walls, path
        else:
            flags = ["--walls", "-1"] if "-1" in text else []
            wall = {".lay": "%", ".txt": "#", ".csv": "-1" if flags else "1"}[path.suffix]
            rows, _ = read(text, *flags)
            assert "".join(rows).count("#") == text.count(wall), path
        assert len(rows) == len(text.splitlines()), path


tap.run(
    a_table_of_bits_says_how_to_swap,
    tile_ids_need_walls,
    a_table_of_costs_needs_terrain,
    walls_overrule_the_legend_and_keep_the_marks,
    an_outer_wall_of_unusual_symbols_is_not_a_title,
    two_starts_are_never_guessed_between,
    every_command_takes_the_flags,
    a_flag_that_does_nothing_says_so,
    the_sample_files_are_read_rightly,
    every_style_gives_the_grid_back,
    the_user_can_choose_the_part,
    the_legend_gives_any_role,
    marks_are_named_and_may_be_replaced,
    two_openings_are_the_start_and_the_end,
    costs_are_not_flattened_in_silence,
    a_refusal_ends_with_flags_that_work,
    a_file_that_is_read_along_is_never_written_over,
    huge_files_are_refused_in_little_memory,
    the_largest_table_fits_in_little_memory,
    real_maps_open,
)
