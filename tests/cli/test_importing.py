"""Other people's files on the command line: the legend's flags, pictures and the limits.

Usage: test_importing.py GRIDWAVE-CLI
"""

import os
import resource
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "project"))
import tap  # noqa: E402

CLI = sys.argv[1]
REAL_MAPS = Path(os.environ.get("GRIDWAVE_REAL_MAPS", "missing"))
SANITIZED = b"libasan" in subprocess.check_output(["ldd", CLI])


def limit_memory():
    # The sanitizer reserves terabytes of addresses.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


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


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width, rows, colour_type=0, depth=8, extra=b"", height=None):
    header = struct.pack(">IIBBBBB", width, height or len(rows), depth, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + extra + chunk(b"IDAT", pixels)
            + chunk(b"IEND", b""))


def a_table_of_bits_says_how_to_swap():
    expect("0,1\n1,1", [], [".#", "##"], "--walls 0")
    expect("0,1\n1,1", ["--walls", "0"], ["#.", ".."])


def tile_ids_need_walls():
    tiles = "-1,100,-1\n7.0,-1,0"
    expect_refusal(tiles, "Line 1", "“-1” “100” “7” “0”", "--walls")
    expect(tiles, ["--walls", "100, 7"], [".#.", "#.."])
    expect(tiles, ["--walls", "-1"], ["#.#", ".#."])
    expect(b"1,9,1\n1,5,1\n", ["--walls", "9"], [".#.", "..."], "not as terrain")
    expect(tiles, ["--walls", "100,8"], [".#.", "..."], "No cell has the symbol “8”")


def a_table_of_costs_needs_terrain():
    costs = "1,9,1\n1,0,5.0"
    expect_refusal(costs, "--walls", "--terrain")
    expect_refusal(costs, "Line 2", "“0”", "1 to 9", flags=["--terrain"])
    expect(costs, ["--terrain", "--walls", "0"], [".9.", ".#5"])
    expect(costs, ["--terrain", "--walls", "0,9"], [".#.", ".#5"])
    expect("[[1, 2], [-1, 3]]", ["--terrain", "--walls", "-1"], [".2", "#3"])
    expect("1163\n1381", ["--terrain"], ["..63", ".38."])
    expect("S1#\n.1E", ["--terrain"], ["S.#", "..E"])
    expect("S9*\n#1E", ["--terrain", "--walls", "*"], ["S9#", "..E"])
    for number in "10", "2.5", "-3":
        expect_refusal(f"1;0\n2;{number}", f"“{number}”", "1 to 9",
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
    expect_refusal("S.A\n..E", "“A” is a second start", "--walls")
    expect("S.A\n..E", ["--walls", "A"], ["S.#", "..E"])
    expect("S#A\n..E", ["--walls", "#"], [".#.", "..E"], "several starts")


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


def the_threshold_is_the_darkest_open_grey():
    greys = [0, 10, 205, 206, 255]
    wide = b"".join(struct.pack(">H", 257 * grey) for grey in greys)
    for picture in (png(5, [greys]), png(5, [wide], depth=16),
                    png(5, [[grey for grey in greys for _ in "rgb"]], colour_type=2),
                    b"P5\n# a comment\n5 1\n255\n" + bytes(greys),
                    b"P5\r\n5 1\r\n255\r\n" + bytes(greys), b"P5 5 1 65535\n" + wide):
        expect(picture, [], ["###.."])
        expect(picture, ["--threshold", "10"], ["#...."])
    expect(b"P5 2 1 255\n\n#", ["--threshold", "11"], ["#."])


def a_picture_is_seen_over_white():
    expect(png(4, [[0, 0, 0, 255, 0, 49, 0, 50]], colour_type=4), [], [".#.#"])
    palette = chunk(b"PLTE", bytes([0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 255]))
    expect(png(4, [[0, 1, 2, 3]], colour_type=3, extra=palette + chunk(b"tRNS", b"\0")),
           [], [".#.#"])
    expect(png(8, [[0b10100000], [0xFF]], depth=1), [], [".#.#####", "........"])


def bad_pictures_are_refused():
    whole = png(2, [[0, 255]])
    for length in range(4, len(whole), 7):
        expect_refusal(whole[:length], "PNG")
    expect_refusal(png(4097, [[0]]), "4097 × 1", "4096")
    expect_refusal(png(0x7FFFFFFF, [[0]], height=0x7FFFFFFF), "4096")
    expect_refusal(png(4096, [[0]], height=4096), "damaged")


def a_compressed_comment_is_not_unpacked():
    comment = chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b"a" * 7_000_000))
    expect(png(2, [[0, 255]], extra=comment * 100), [], ["#."])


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
    for path in (REAL_MAPS / "text").iterdir():
        text = path.read_text()
        flags = ["--walls", "-1"] if "-1" in text else []
        wall = {".lay": "%", ".txt": "#", ".csv": "-1" if flags else "1"}[path.suffix]
        rows, _ = read(text, *flags)
        assert len(rows) == len(text.splitlines()), path
        assert "".join(rows).count("#") == text.count(wall), path
    for path in (REAL_MAPS / "pictures").iterdir():
        cells = "".join(read(path.read_bytes())[0])
        assert set(cells) == set("#."), path
        if path.suffix == ".pgm":
            assert cells == "".join("#."[grey >= 206] for grey in path.read_bytes()[-len(cells):])


tap.run(
    a_table_of_bits_says_how_to_swap,
    tile_ids_need_walls,
    a_table_of_costs_needs_terrain,
    walls_overrule_the_legend_and_keep_the_marks,
    an_outer_wall_of_unusual_symbols_is_not_a_title,
    two_starts_are_never_guessed_between,
    every_command_takes_the_flags,
    a_flag_that_does_nothing_says_so,
    the_threshold_is_the_darkest_open_grey,
    a_picture_is_seen_over_white,
    bad_pictures_are_refused,
    a_compressed_comment_is_not_unpacked,
    huge_files_are_refused_in_little_memory,
    the_largest_table_fits_in_little_memory,
    real_maps_open,
)
