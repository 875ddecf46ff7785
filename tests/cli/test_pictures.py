"""Pictures and robot maps on the command line. Pillow draws them from maps that are known.

Usage: test_pictures.py GRIDWAVE-CLI
"""

import io
import itertools
import os
import random
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

import tap
from program import CLI, REAL_MAPS, limit_memory

REAL_PICTURES = REAL_MAPS / "pictures"
AUTO = "--cell-pixels", "auto"
COLOURS = {"#": "black", ".": "white", "S": (34, 177, 76), "E": (237, 28, 36)}
YARD = ["..#..", "..#.#", "#.#..", "#...."]
MARKED_YARD = ["S.#.E"] + YARD[1:]


def encode(picture, kind="PNG", **options):
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def convert(source, flags):
    """The source is a path, a file's bytes, or a picture to be saved as PNG."""
    data = encode(source) if isinstance(source, Image.Image) else source
    path, data = (source, b"") if isinstance(source, Path) else ("-", data)
    done = subprocess.run([CLI, "convert", path, "-o", "read.txt", *map(str, flags)], input=data,
                          capture_output=True, preexec_fn=limit_memory)
    return done.returncode, done.stderr.decode()


def read(source, *flags):
    status, said = convert(source, flags)
    assert status == 0, said
    # A text maze has no scale, which is no news about the picture.
    said = said.replace("gridwave-cli: read.txt: The resolution and the origin are left out.\n", "")
    return Path("read.txt").read_text().split(), said


def expect(source, flags, rows, *notices):
    found, said = read(source, *flags)
    assert found == rows, "\n".join([said, *found, "instead of", *rows])
    assert all(notice in said for notice in notices) if notices else said == "", said


def expect_refusal(source, *words, flags=()):
    status, said = convert(source, flags)
    assert (status, said.count("\n")) == (2, 1), (status, said)
    assert all(word in said for word in words), said


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width, rows, colour_type=0, depth=8, extra=b"", height=None, interlace=0):
    header = struct.pack(">IIBBBBB", width, height or len(rows), depth, colour_type, 0, 0,
                         interlace)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + extra + chunk(b"IDAT", pixels)
            + chunk(b"IEND", b""))


def make_maze(width, height, seed=1):
    """A perfect maze of that many rooms, with two openings."""
    chance = random.Random(seed)
    cells = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    doors = [(1, 0, 0, 1)]
    while doors:
        x, y, across, down = doors.pop(chance.randrange(len(doors)))
        room_x, room_y = x + across, y + down
        if 0 < room_x < 2 * width and 0 < room_y < 2 * height and cells[room_y][room_x] == "#":
            cells[y][x] = cells[room_y][room_x] = "."
            doors += [(room_x + a, room_y + b, a, b) for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    cells[-1][-2] = "."
    return ["".join(row) for row in cells]


def make_field(width, height):
    chance = random.Random(2)
    return ["".join(chance.choices("#.", (1, 2), k=width)) for _ in range(height)]


def put(rows, **places):
    cells = [list(row) for row in rows]
    for symbol, (x, y) in places.items():
        cells[y][x] = symbol
    return ["".join(row) for row in cells]


def draw(rows, side=1, wall=None, margin=0, lines=None, colours=COLOURS):
    """With a wall's width, every other row and column has that width."""
    def place(index):
        return index // 2 * (side + (wall or side)) + index % 2 * (wall or side)

    width, height = place(len(rows[0])), place(len(rows))
    picture = Image.new("RGB", (width + bool(lines), height + bool(lines)))
    pen = ImageDraw.Draw(picture)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            pen.rectangle((place(x), place(y), place(x + 1) - 1, place(y + 1) - 1), colours[symbol])
    for at in range(0, max(width, height) + 1, side) if lines else ():
        pen.line((at, 0, at, height), lines)
        pen.line((0, at, width, at), lines)
    return ImageOps.expand(picture, margin, colours["."])


def scale(picture, factor, method=Image.LANCZOS):
    return picture.resize([round(side * factor) for side in picture.size], method)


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


def a_16_bit_grey_is_its_high_byte():
    greys = [0, 0, 205, 0, 205, 255, 206, 0]
    expect(png(4, [greys], depth=16), [], ["###."])
    expect(png(4, [greys], depth=16, extra=chunk(b"tRNS", b"\0\0")), ["--threshold", 200],
           ["...."])
    damaged = bytearray(png(4, [greys], depth=16))
    damaged[32] ^= 1
    expect_refusal(bytes(damaged), "damaged")


def a_picture_is_seen_over_white():
    expect(png(4, [[0, 0, 0, 255, 0, 49, 0, 50]], colour_type=4), [], [".#.#"])
    palette = chunk(b"PLTE", bytes([0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 255]))
    expect(png(4, [[0, 1, 2, 3]], colour_type=3, extra=palette + chunk(b"tRNS", b"\0")),
           [], [".#.#"])
    expect(png(8, [[0b10100000], [0xFF]], depth=1), [], [".#.#####", "........"])
    clear = Image.frombytes("P", (3, 1), bytes([0, 1, 0]))
    clear.putpalette([0, 0, 0, 9, 9, 9])
    expect(encode(clear, "GIF", transparency=0, disposal=3), [], [".#."])


def every_kind_of_file_opens():
    rows = make_field(150, 90)
    picture = draw(rows)
    for mode, kind, options in [
            ("1", "BMP", {}), ("L", "BMP", {}), ("RGB", "BMP", {}), ("RGBA", "BMP", {}),
            ("L", "GIF", {}), ("P", "GIF", {"interlace": False}), ("L", "JPEG", {}),
            ("RGB", "JPEG", {"subsampling": 1, "optimize": True}), ("CMYK", "JPEG", {}),
            ("RGB", "JPEG", {"progressive": True})]:
        expect(encode(picture.convert(mode), kind, quality=95, **options), [], rows)
    expect(encode(picture, "JPEG", quality=95) + b"a phone's video\xFF\xC0", [], rows)
    expect(png(2, [[255], [0], [0, 0]], height=2, interlace=1), [], [".#", "##"])
    expect(encode(picture, "GIF", save_all=True, append_images=[picture.rotate(180)]), [], rows,
           "first frame")


def run_length_bmp(runs):
    header = struct.pack("<IIIIiiHHIIiiII", 62 + len(runs), 0, 62, 40, 4, 2, 1, 8, 1, len(runs),
                         0, 0, 2, 0)
    return b"BM" + header + bytes([0, 0, 0, 0, 255, 255, 255, 0] + runs)


def a_bmp_may_have_runs():
    expect(run_length_bmp([4, 1, 0, 0, 0, 3, 0, 1, 0, 0, 1, 1, 0, 1]), [], ["#.#.", "...."])
    expect_refusal(run_length_bmp([4, 1, 0, 0, 2, 1]), "BMP", "cut off")
    expect_refusal(run_length_bmp([4, 1, 0, 1]), "BMP", "damaged")


def a_jpeg_is_turned_as_its_camera_says():
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif[0x0112] = orientation
        data = encode(draw(YARD), "JPEG", quality=100, exif=exif.tobytes())
        seen = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("L")
        expect(data, [], ["".join("#."[seen.getpixel((x, y)) > 128] for x in range(seen.width))
                          for y in range(seen.height)])


def text_is_no_picture():
    for title in b"BMX track", b"GIF8 maze":
        expect(title + b"\n#####\n#S.E#\n#####\n", [], ["#####", "#S.E#", "#####"], "Line 1")


def bad_pictures_are_refused():
    whole = png(2, [[0, 255]])
    for length in range(4, len(whole), 7):
        expect_refusal(whole[:length], "PNG")
    expect_refusal(png(4097, [[0]]), "4097 × 1", "4096")
    expect_refusal(png(0x7FFFFFFF, [[0]], height=0x7FFFFFFF), "4096")
    expect_refusal(png(4096, [[0]], height=4096), "damaged")
    expect_refusal(png(2, [[0, 255]], height=2), "damaged")
    expect_refusal(png(2, [[255], [0]], height=2, interlace=1), "damaged")


def missing_pixels_are_never_made_up():
    picture = draw(make_field(150, 90))
    for kind, options in ("JPEG", {}), ("JPEG", {"progressive": True}), ("GIF", {}), ("BMP", {}):
        whole = encode(picture, kind, **options)
        for length in 20, len(whole) // 2, len(whole) - 3:
            expect_refusal(whole[:length], kind, "cut off")
    jpeg = encode(picture, "JPEG")
    expect_refusal(jpeg[:len(jpeg) // 2] + jpeg[-2:], "JPEG", "damaged")
    expect_refusal(jpeg[:2000] + jpeg[3000:], "JPEG", "damaged")
    gif = encode(picture, "GIF", interlace=False)
    expect_refusal(gif.replace(struct.pack("<HH", 150, 90), struct.pack("<HH", 150, 91)), "damaged")
    expect_refusal(gif.replace(struct.pack("<HH", 150, 90), b"\xFF" * 4), "65535 × 65535")
    frame = gif.rindex(struct.pack("<HH", 150, 90))
    expect_refusal(gif[:frame] + b"\xFF" * 4 + gif[frame + 4:], "damaged")


def a_compressed_comment_is_not_unpacked():
    comment = chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b"a" * 7_000_000))
    expect(png(2, [[0, 255]], extra=comment * 100), [], ["#."])


def a_large_picture_needs_large_cells():
    large = encode(draw(YARD).convert("1").resize((6000, 4800)))
    expect_refusal(large, "6000 × 4800", "4096", "--cell-pixels")
    expect(large, ["--cell-pixels", 1200], YARD)
    expect_refusal(png(9000, [[0]], height=9000), "too large", flags=["--cell-pixels", 10])
    expect_refusal(png(9000, [[0] * 9000] * 2), "4500 × 1", flags=["--cell-pixels", 2])


def a_green_and_a_red_spot_are_the_marks():
    expect(draw(MARKED_YARD), [], MARKED_YARD, "green spot at 0,0", "red spot at 4,0")
    expect(draw(MARKED_YARD), ["--threshold", 255], MARKED_YARD, "start")
    expect(draw(put(YARD, E=(1, 1))), [], put(YARD, E=(1, 1)), "red spot")
    for green, red in [("lime", "red"), ("green", "firebrick"), ("#2ecc71", "#e74c3c"),
                       ("#92d050", "#c00000"), ("#26a269", "#e01b24"), ("#00e676", "tomato"),
                       ("#70ad47", "salmon"), ("seagreen", "maroon")]:
        expect(draw(MARKED_YARD, 8, colours={**COLOURS, "S": green, "E": red}),
               ["--cell-pixels", 8], MARKED_YARD, "start", "end")


def a_colour_in_one_cell_is_a_mark_whatever_its_shape():
    tiny = ["S#E", "...", ".#."]
    for flags in AUTO, ["--cell-pixels", 20]:
        expect(draw(tiny, 20, lines="grey"), flags, tiny, "start", "end")
    doors = put(make_maze(6, 5), S=(1, 0), E=(11, 10))
    for side, wall in (14, 2), (20, 1):
        expect(draw(doors, side, wall, 10), AUTO, doors, "1,0", "11,10")
    expect(encode(draw(doors, 24, 5, 10), "JPEG", quality=85), AUTO, doors, "1,0", "11,10")
    hedge = ["." * 8, ".SSSS...", "......#.", ".#..#..."]
    expect(draw(hedge, 10), ["--cell-pixels", 10], [row.replace("S", "#") for row in hedge])


def a_spot_in_a_thin_gap_marks_the_gap():
    maze = make_maze(6, 5)
    picture = draw(maze, 20, 1, 10)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((17, 8, 24, 15), "green")
    pen.ellipse((122, 110, 129, 117), "red")
    expect(picture, AUTO, put(maze, S=(1, 0), E=(11, 10)), "start", "end")
    picture = draw(maze, 20, 1, 10)
    picture.putpixel((11, 20), (255, 0, 0))
    expect(picture, AUTO, put(maze, E=(1, 1)), "end")


def the_whole_of_a_spot_is_open():
    large = Image.new("RGB", (244, 324), "white")
    pen = ImageDraw.Draw(large)
    pen.ellipse((20, 20, 79, 79), "green")
    pen.ellipse((160, 80, 219, 139), "red")
    pen.rectangle((220, 0, 223, 323), "black")
    picture = large.reduce(4)
    rows = put(["." * 55 + "#" + "." * 5] * 81, S=(12, 12), E=(47, 27))
    expect(picture, [], rows, "start", "end")
    expect(encode(picture, "JPEG", quality=85), [], rows, "start", "end")


def coloured_walls_are_no_marks():
    maze = make_maze(6, 5)
    for colour in "green", "firebrick":
        expect(draw(maze, colours={**COLOURS, "#": colour}), [], maze)
    for rows in (["S.S.....", "E......E"] + ["." * 8] * 8, ["SSSS...."] + ["." * 8] * 8,
                 ["EEE...."] * 3 + ["." * 7] * 4):
        expect(draw(rows), [], [row.replace("S", "#").replace("E", "#") for row in rows])
    expect(draw(put(YARD, E=(0, 0)), colours={**COLOURS, "E": "darkorange"}), [],
           ["#.#.."] + YARD[1:])
    marked = put(maze, E=(1, 1))
    expect(draw(marked, colours={**COLOURS, "#": "green"}), [], marked, "red spot")
    expect(draw(marked, colours={**COLOURS, "#": "rosybrown"}), [], marked, "red spot")


def a_square_is_judged_by_its_middle():
    for side in 2, 3, 10:
        expect(draw(YARD, side, lines="black"), ["--cell-pixels", side], YARD)
    expect(draw(YARD, 10, lines="white"), ["--cell-pixels", 10], YARD)
    expect(draw(YARD), ["--cell-pixels", 1], YARD)
    expect(draw(YARD, 10).crop((0, 0, 47, 34)), ["--cell-pixels", 10], YARD[:3], "5 × 3 cells")
    expect_refusal(draw(YARD), "too small", flags=["--cell-pixels", 20])


def draw_outlined(rows, side, colour):
    picture = draw(rows, side)
    pen = ImageDraw.Draw(picture)
    for y in range(0, picture.height, side):
        for x in range(0, picture.width, side):
            pen.rectangle((x, y, x + side - 1, y + side - 1), outline=colour)
    return picture


def grid_lines_in_a_jpeg_never_become_cells():
    field = make_field(14, 9)
    n_read = 0
    for side, grey, quality in itertools.product((8, 10, 16), (64, 128, 170, 200), (75, 90)):
        data = encode(draw_outlined(field, side, (grey,) * 3), "JPEG", quality=quality)
        if "No regular lattice" not in convert(data, AUTO)[1]:
            expect(data, AUTO, field, "14 × 9")
            n_read += 1
    assert n_read >= 20, n_read


def even_tiles_are_found():
    expect(draw(MARKED_YARD, 10), AUTO, MARKED_YARD, "5 × 4 cells of 10 × 10 pixels")
    field = ["." * 21] + [row + "." for row in make_field(20, 14)]
    for side in 2, 3, 16:
        expect(draw(field, side), AUTO, field, "21 × 15")
    for lines in "black", "grey", "silver", "white":
        expect(draw(field, 12, lines=lines), AUTO, field, "21 × 15")
    expect(draw_outlined(field, 5, "grey"), AUTO, field, "21 × 15")
    for margin in 7, 24:
        expect(draw(field, 12, lines="silver", margin=margin), AUTO, field, "margin")
        expect(draw(make_maze(7, 5), 12, margin=margin), AUTO, make_maze(7, 5), "margin")
    for method in Image.NEAREST, Image.BILINEAR, Image.LANCZOS:
        expect(scale(draw(field, 10), 1.37, method), AUTO, field, "21 × 15")
        expect(scale(draw(field, 10, lines="grey"), 1.37, method), AUTO, field, "21 × 15")
    expect(draw(field).resize((400, 217), Image.NEAREST), AUTO, field, "21 × 15")


def pillars_are_not_grid_lines():
    hall = ["." * 24, ".#.." * 6, "." * 24, "." * 24] * 5
    expect(draw(hall, 6), AUTO, hall, "24 × 20")


def lines_with_doors_are_not_grid_lines():
    chance = random.Random(4)
    cells = [["#" if x % 8 == 0 or y % 8 == 0 else "." for x in range(65)] for y in range(65)]
    for line in range(8, 64, 8):
        for room in range(0, 64, 8):
            cells[line][room + chance.choice((2, 3, 6))] = "."
            cells[room + chance.choice((2, 3, 6))][line] = "."
    rooms = ["".join(row) for row in cells]
    expect_refusal(draw(rooms), "No regular lattice", flags=AUTO)
    expect(draw(rooms, 4), AUTO, rooms, "65 × 65")


def thin_walls_are_found():
    for seed, (side, wall, margin) in enumerate([(14, 2, 0), (9, 1, 5), (20, 4, 24), (3, 1, 0)]):
        maze = make_maze(9 + seed, 7, seed)
        picture = draw(maze, side, wall, margin)
        expect(picture, AUTO, maze, f"{len(maze[0])} × 15", "walls")
        if side > 3:
            expect(encode(picture, "JPEG", quality=70), AUTO, maze, "walls")
            expect(scale(picture, 1.61), AUTO, maze, "walls")
    marked = put(make_maze(8, 8), S=(3, 5), E=(13, 11))
    expect(encode(draw(marked, 18, 2, 9), "JPEG", quality=80), AUTO, marked, "3,5", "13,11")


def draw_strokes(maze, step, wall, border):
    picture = Image.new("L", (step * len(maze[0]) + 30, step * len(maze) + 30), "white")
    pen = ImageDraw.Draw(picture)
    for y, row in enumerate(maze):
        for x in (x for x, symbol in enumerate(row) if symbol == "#" and (x + y) % 2):
            is_border = x in (0, len(row) - 1) or y in (0, len(maze) - 1)
            pen.line([20 + step * at for at in (x - x % 2, y - y % 2, x + x % 2, y + y % 2)],
                     "black", border if is_border else wall)
    return picture


def a_wall_may_be_a_stroke():
    maze = make_maze(8, 6)
    expect(draw_strokes(maze, 10, 3, 5), AUTO, maze, "17 × 13")
    expect(draw_strokes(maze, 7, 6, 6), AUTO, maze, "17 × 13")


def no_lattice_is_invented():
    chance = random.Random(3)
    noise = Image.frombytes("L", (300, 200), chance.randbytes(60_000))
    room = ImageOps.expand(Image.new("L", (196, 196), 254), 2, 0)
    ImageDraw.Draw(room).rectangle((70, 70, 129, 129), 0)
    slanted = draw(make_maze(8, 8), 14, 2, 20).rotate(3, Image.BILINEAR, fillcolor="white")
    scratched = draw(make_maze(12, 12), 14, 2)
    ImageDraw.Draw(scratched).line((18, 18, 31, 31), "black")
    for picture in (noise, ImageOps.autocontrast(noise.filter(ImageFilter.GaussianBlur(6))), room,
                    slanted, scratched, draw(make_field(60, 60)), draw(make_maze(20, 20)),
                    draw(YARD), Image.new("L", (64, 64), "white")):
        expect_refusal(picture, "No regular lattice", flags=AUTO)


def describe(image="floor.png", **changes):
    keys = {"image": image, "resolution": 0.05, "origin": [0, 0, 0], "negate": 0,
            "occupied_thresh": 0.65, "free_thresh": 0.196, **changes}
    Path("map.yaml").write_text("".join(f"{key}: {value}\n" for key, value in keys.items()
                                        if value is not None))
    return Path("map.yaml")


def a_robot_map_has_its_own_threshold():
    Image.frombytes("L", (256, 1), bytes(range(256))).save("floor.png")

    def expect_open(first, last, **keys):
        expect(describe(**keys), [], ["#" * first + "." * (last + 1 - first) + "#" * (255 - last)])

    expect_open(206, 255)
    expect_open(192, 255, free_thresh=0.25)
    expect_open(204, 255, free_thresh=0.2)
    expect_open(255, 255, free_thresh=0)
    expect_open(0, 49, negate=1)
    expect_open(0, 51, negate="True", free_thresh=0.2)
    expect_open(0, 0, mode="raw")
    expect_open(0, 0, mode="raw", negate=1)
    expect_open(206, 255, mode="Scale")
    expect_open(153, 255, mode="scale", free_thresh=0.4)
    expect_open(206, 255, occupied_thresh=None)
    expect(describe(resolution=None, origin=None), [], ["#" * 206 + "." * 50], "no metres")
    expect(describe(), ["--threshold", 1], ["#" + "." * 255])


def a_robot_map_has_no_marks_and_no_way_through_the_unknown():
    pixels = [255, 255, 255, 255, 255, 255, 255, 254, 0, 255, 0, 255, 255, 255, 0, 255, 0, 0, 0, 0]
    Image.frombytes("RGBA", (5, 1), bytes(pixels)).save("floor.png")
    for mode in "trinary", "scale":
        expect(describe(mode=mode), [], [".##.#"])
        expect(describe(mode=mode), ["--threshold", 0], [".#..#"])
    expect(describe(negate=1), [], ["#####"])
    Image.frombytes("LA", (4, 1), bytes([0, 255, 0, 254, 0, 0, 1, 255])).save("floor.png")
    expect(describe(mode="raw"), [], [".###"])
    draw(YARD, 10).save("floor.png")
    assert len(read(describe())[0]) == 40
    expect(describe(), ["--cell-pixels", 10], YARD)


def a_description_may_be_written_in_many_ways():
    Path("maps").mkdir()
    Path("maps/it's #1.pgm").write_bytes(b"P2 3 1 255 0 205 254")
    for image in '"maps/it\'s #1.pgm"', "'./maps/it''s #1.pgm' # the picture":
        Path("map.yaml").write_text(
            "\ufeff# Ground floor\r\n---\r\nfree_thresh : 2.5e-1  # loose\r\norigin:\r\n- 0.0\r\n"
            "- 0.0\r\n- 0\r\n\r\nnegate: false\r\nextra:\r\n  image: other.pgm\r\n"
            f"'occupied_thresh': '0.65'\r\nimage: {image}\r\nresolution: 0.05\r\n...\r\n")
        expect(Path("map.yaml"), [], ["#.."])
    Path("a#b.pgm").write_bytes(b"P2 2 1 255 0 254")
    expect(describe(Path("a#b.pgm").resolve()).read_bytes(), [], ["#."])


def a_bad_description_is_refused():
    draw(YARD).save("floor.png")
    expect_refusal(describe("gone.pgm"), "“gone.pgm”", "No such file")
    expect_refusal(describe("map.yaml"), "“map.yaml”", "not a PGM")
    expect_refusal(describe(None), "no “image”")
    expect_refusal(describe("'floor.png"), "Line 1", "quotes")
    expect_refusal(describe("floor.png\nimage: other.png"), "Line 2", "twice")
    expect_refusal(describe(free_thresh=None), "no “free_thresh”")
    for number in "0,25", "25", "nan":
        expect_refusal(describe(free_thresh=number), "Line 6", "0 to 1")
    expect_refusal(describe(negate="maybe"), "Line 4", "negate")
    expect_refusal(describe(mode="binary"), "Line 7", "trinary")
    Path("floor.png").write_bytes(encode(draw(YARD))[:-20])
    expect_refusal(describe(), "“floor.png”", "cut off")
    expect_refusal(b"image: debian\nresolution: high\n", "not the description")


def a_picture_mentions_its_description():
    draw(YARD).save("floor.png")
    describe("./floor.png")
    expect(Path("floor.png"), [], YARD, "“map.yaml”")
    describe("other.png").rename("floor.yaml")
    expect(Path("floor.png"), [], YARD)


def real_pictures_open():
    if not REAL_PICTURES.is_dir():
        raise unittest.SkipTest("GRIDWAVE_REAL_MAPS has no pictures folder")
    for name, free_thresh in ("depot", 0.25), ("tb3_sandbox", 0.196):
        greys = Image.open(REAL_PICTURES / f"{name}.pgm").tobytes()
        rows, _ = read(REAL_PICTURES / f"{name}.yaml")
        assert "".join(rows) == "".join("#."[1 - grey / 255 <= free_thresh] for grey in greys), name
    for name in "depot.pgm", "tb3_sandbox.pgm", "berlin.png", "orthogonal-10.png":
        greys = Image.open(REAL_PICTURES / name).convert("L").tobytes()
        rows, _ = read(REAL_PICTURES / name)
        assert "".join(rows) == "".join("#."[grey >= 206] for grey in greys), name
    for name in "depot.pgm", "tb3_sandbox.pgm", "berlin.png":
        expect_refusal(REAL_PICTURES / name, "No regular lattice", flags=AUTO)
    rows, _ = read(REAL_PICTURES / "orthogonal-10.png", *AUTO)
    maze = Image.open(REAL_PICTURES / "orthogonal-10.png").convert("RGB")
    assert draw(rows, 14, 2).tobytes() == maze.tobytes()


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    tap.run(
        the_threshold_is_the_darkest_open_grey,
        a_16_bit_grey_is_its_high_byte,
        a_picture_is_seen_over_white,
        every_kind_of_file_opens,
        a_bmp_may_have_runs,
        a_jpeg_is_turned_as_its_camera_says,
        text_is_no_picture,
        bad_pictures_are_refused,
        missing_pixels_are_never_made_up,
        a_compressed_comment_is_not_unpacked,
        a_large_picture_needs_large_cells,
        a_green_and_a_red_spot_are_the_marks,
        a_colour_in_one_cell_is_a_mark_whatever_its_shape,
        a_spot_in_a_thin_gap_marks_the_gap,
        the_whole_of_a_spot_is_open,
        coloured_walls_are_no_marks,
        a_square_is_judged_by_its_middle,
        even_tiles_are_found,
        grid_lines_in_a_jpeg_never_become_cells,
        pillars_are_not_grid_lines,
        lines_with_doors_are_not_grid_lines,
        thin_walls_are_found,
        a_wall_may_be_a_stroke,
        no_lattice_is_invented,
        a_robot_map_has_its_own_threshold,
        a_robot_map_has_no_marks_and_no_way_through_the_unknown,
        a_description_may_be_written_in_many_ways,
        a_bad_description_is_refused,
        a_picture_mentions_its_description,
        real_pictures_open,
    )
