"""gridwave-cli render, read back by Pillow, librsvg and Poppler.

Usage: test_render.py GRIDWAVE-CLI
"""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence

import tap
from program import CLI, SANITIZED

WALL, OPEN, WAITING, PATH = (0x2e, 0x31, 0x40), (255, 255, 255), (0xeb, 0xdf, 0xfc), (255, 210, 31)
ADDED = 0x7c, 0x48, 0xcf
STILLS = "png", "svg", "pdf"
# Meson has glibc fill each block that it hands out. That makes the frames of a GIF fifteen times
# slower, since each reserves far more memory than it touches, so only small pictures have it.
UNFILLED_MEMORY = {**os.environ, "MALLOC_PERTURB_": "0"}

# The walls in two corners show where the map lies in a picture.
YARD = "#.....\n.S.#..\n...#E.\n.....#\n"


def native(rows, start, end, head="", tail=""):
    return f"[Gridwave]\nversion=1\n{head}\nstart={start}\nend={end}\n{tail}\n[Grid]\n{rows}"


def field(side, **parts):
    return native(("." * side + "\n") * side, f"{side // 4},{side // 4}",
                  f"{side * 3 // 4},{side * 3 // 4}", **parts)


def render(text, name, *flags, status=0):
    done = subprocess.run([CLI, "render", "-", "-o", name, *map(str, flags)], input=text,
                          capture_output=True, encoding="utf-8",
                          env=UNFILLED_MEMORY if len(text) > 400 else None)
    assert (done.returncode, done.stdout) == (status, ""), done
    return done.stderr


def view(name, zoom=1):
    if name.endswith(".svg"):
        subprocess.run(["rsvg-convert", "-z", str(zoom), "-o", "view.png", name], check=True)
    elif name.endswith(".pdf"):
        subprocess.run(["pdftoppm", "-r", str(72 * zoom), "-png", "-singlefile", name, "view"],
                       check=True)
    return Image.open(name if name.endswith(".png") else "view.png").convert("RGB")


def difference(a, b):
    red, green, blue = ImageChops.difference(a, b).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def is_near(colour, other):
    return max(abs(a - b) for a, b in zip(colour, other)) <= 1


def where(picture, colour):
    return difference(picture, Image.new("RGB", picture.size, colour)).point(
        lambda level: 255 * (level <= 1))


def count_pixels(picture, colour):
    colours = picture.getcolors(picture.width * picture.height)
    return sum(count for count, found in colours if is_near(found, colour))


def read_yard(picture):
    """Each cell by a colour that only its kind has much of, or * if the path is at its middle."""
    left, top, right, _ = where(picture, WALL).getbbox()
    size = (right - left + 2) / 6
    path = where(picture, PATH)

    def read(x, y):
        x, y = left + x * size, top + y * size
        cell = picture.crop((x + 2, y + 2, x + size - 4, y + size - 4))
        if path.getpixel((x + size / 2, y + size / 2)):
            return "*"
        for colour, share, symbol in (WALL, 0.5, "#"), (ADDED, 0.5, "a"), (WAITING, 0.02, "w"):
            if count_pixels(cell, colour) > share * size * size:
                return symbol
        red, green, blue = corner = cell.getpixel((1, 1))
        return "v" if blue > green > red else "." if is_near(corner, OPEN) else "?"

    return ["".join(read(x, y) for x in range(6)) for y in range(4)]


def words(name):
    return subprocess.check_output(["pdftotext", "-raw", name, "-"], encoding="utf-8")


def frames_of(name):
    with Image.open(name) as gif:
        return [(frame.convert("RGB"), frame.info["duration"], frame.dispose_extent)
                for frame in ImageSequence.Iterator(gif)]


def every_format_shows_the_step():
    for kind in STILLS:
        render(YARD, f"a.{kind}", "--step", 0)
        assert read_yard(view(f"a.{kind}")) == ["#.....", ".w.#..", "...#..", ".....#"], kind
        # The start, then its neighbours above and on the right, with the route to the last.
        render(YARD, f"a.{kind}", "--step", 3, "--order", "up,right,down,left")
        assert read_yard(view(f"a.{kind}")) == ["#vw...", "wv*#..", ".wa#..", ".....#"], kind


def the_last_step_has_the_path():
    for kind in STILLS:
        render(YARD, f"a.{kind}", "--order", "down,right,up,left")
        rows = read_yard(view(f"a.{kind}"))
        assert [re.sub("[^*]", ".", row) for row in rows] == [
            "......", "......", ".*....", ".****."], rows
    assert "A path of cost 6" in words("a.pdf")
    render(YARD, "a.png")
    render(YARD, "b.PNG", "--step", 10 ** 12)
    assert Path("a.png").read_bytes() == Path("b.PNG").read_bytes()


def the_caption_names_the_rules_and_the_numbers():
    render(YARD, "a.pdf", "--order", "up,right,down,left", "--diagonals", "never", "--numbers",
           "order", "--cell-size", 100)
    assert "Breadth-First · Neighbour Order: Up, Right, Down, Left" in words("a.pdf")
    assert "Diagonals" not in words("a.pdf") and "Numbers: visiting order" in words("a.pdf")


def captions_are_whole():
    note = "A note that is far too long for so small a picture. " * 6 + "The end."
    text = native("...\n", "0,0", "2,0", head=f"note={note}")
    rules = ("--algorithm", "astar", "--diagonals", "one-open", "--heuristic", "euclidean",
             "--heuristic-weight", 1.5, "--ties", "low-g,newest", "--no-count-end")
    render(text, "a.pdf", *rules)
    said = " ".join(words("a.pdf").split())
    assert ("A* · Diagonals: One Open · Ties: Nearest Start, Newest · Heuristic: Euclidean · "
            "Weight: 1.5 · Count the End: Off") in said and note in said, said
    render(text, "a.pdf", "--no-note")
    assert "note" not in words("a.pdf")


def no_path_is_a_success():
    render("S.#E\n", "a.pdf", "--step", 2)
    assert "No path, after 2 steps" in words("a.pdf")
    render("S#E\n", "a.gif")
    assert len(frames_of("a.gif")) == 2


def shapes_agree_with_pixels():
    text = native("#.....\n..59..\n..5#..\n.....#\n", "1,1", "4,2")
    for flags in [], ["--bidirectional"], ["--numbers", "scores", "--arrows"]:
        for kind in STILLS:
            render(text, f"a.{kind}", "--algorithm", "dijkstra", "--step", 5, *flags)
        for kind in "svg", "pdf":
            levels = difference(view("a.png"), view(f"a.{kind}")).histogram()
            assert sum(levels[64:]) < sum(levels) / 40, (kind, flags, sum(levels[64:]))


def enlarged_cells_stay_sharp():
    for side, cell_size, zoom in (9, 4, 6.3), (161, 1, 4):
        rows = [["#" if x % 2 else "." for x in range(side)] for _ in range(side)]
        text = native("".join("".join(row) + "\n" for row in rows), "0,0", "0,0")
        for kind in "svg", "pdf":
            render(text, f"a.{kind}", "--cell-size", cell_size)
            picture = view(f"a.{kind}", zoom)
            left, _, right, bottom = where(picture, WALL).getbbox()
            line = [picture.getpixel((x, bottom - 10)) for x in range(left, right)]
            blurred = sum(pixel not in (WALL, OPEN) for pixel in line)
            assert line.count(WALL) > len(line) / 4 and blurred <= side, (kind, side, blurred)


def a_comparison_names_both_lanes():
    rules = "[Rules]\nalgorithm=astar\n[Compare]\nalgorithm="
    grid = YARD.replace("S", ".").replace("E", ".")
    render(native(grid, "1,1", "4,2", tail=rules + "dijkstra"), "a.pdf")
    assert re.search(r"(?s)A\*.*Dijkstra", words("a.pdf"))
    both = view("a.pdf")
    for lane, algorithm in enumerate(("astar", "dijkstra")):
        render(YARD, "one.png", "--algorithm", algorithm)
        half = both.crop((lane * both.width // 2, 0, (lane + 1) * both.width // 2, both.height))
        assert read_yard(half) == read_yard(view("one.png")), algorithm
    render(native(grid, "1,1", "4,2", tail=rules + "astar\nties=newest"), "a.pdf")
    assert re.search("(?s)Ties: Nearest End, Oldest.*Ties: Newest", words("a.pdf"))


def numbers_and_arrows():
    pictures = set()
    for flags in [], ["--arrows"], ["--numbers", "distance"], ["--numbers", "order"]:
        assert render(YARD, "a.png", *flags) == ""
        pictures.add(Path("a.png").read_bytes())
    assert len(pictures) == 4
    assert "too small" in render(YARD, "a.png", "--arrows", "--cell-size", 8)


def a_title_stays_text():
    title = "</title><b>R&D</b> %s :) ]]>"
    text = field(12, head=f"title={title}\\n\uffff.")
    render(text, "a.svg")
    render(text, "a.pdf")
    assert ElementTree.parse("a.svg").findtext("{*}title") == title + "  ."
    assert title in words("a.pdf")


def the_default_gif():
    render(field(20), "a.gif")
    assert Path("a.gif").stat().st_size < 500_000
    assert Image.open("a.gif").info["loop"] == 0
    frames = frames_of("a.gif")
    last, held, _ = frames[-1]
    assert held >= 2000 and min(duration for _, duration, _ in frames) >= 20
    assert all(box[2] - box[0] < last.width for _, _, box in frames[1:])
    path = [count_pixels(frame, PATH) for frame, _, _ in frames]
    assert path == sorted(path) and path[len(path) // 2] == 0 and len(set(path)) > 10

    for frame, flags in (frames[0][0], ["--step", 0]), (last, []):
        render(field(20), "a.png", "--cell-size", 32, *flags)
        levels = difference(frame, view("a.png")).histogram()
        assert sum(levels[1:]) < sum(levels) / 200 and not any(levels[32:]), levels


def a_long_run_has_few_frames():
    render(field(300), "a.gif", "--cell-size", 0.5)
    assert 100 < len(frames_of("a.gif")) <= 141


def a_size_past_the_limit_is_refused():
    corridor = "S" + "." * 3000 + "E"
    for text, name in (field(1000), "a.png"), (field(300), "a.gif"), (corridor, "a.pdf"):
        message = render(text, "refused" + name, "--cell-size", 10 ** 11, status=2)
        size = int(re.search(r"largest cell size that fits is (\d+)\.", message)[1])
        assert render(text, "refused" + name, "--cell-size", size + 1, status=2) == message
        assert not Path("refused" + name).exists()
    render(text, "a.png", "--cell-size", size)
    assert size == 14400 // 3002 and Image.open("a.png").width <= 14400


def the_default_size_always_fits():
    text = field(4096, head="title=Large", tail="[Compare]\nalgorithm=astar")
    render(text, "a.png", "--step", 1)
    assert Image.open("a.png").width > 2 * 4096
    render(text, "a.gif", "--to", "1024,1024")
    assert Image.open("a.gif").width > 2 * 1024


def bad_usage_is_named():
    for name, flags, cause in (("x.bmp", [], ".png"), ("x.gif", ["--step", 1], "whole run"),
                               ("x.png", ["--step", -1], "--step"),
                               ("x.png", ["--cell-size", 0], "--cell-size"),
                               ("x.png", ["--cell-size", 2.5], "--cell-size"),
                               ("x.png", ["--numbers", "all"], "--numbers"),
                               ("missing/x.png", [], "missing/x.png")):
        assert cause in render(YARD, name, *flags, status=2), flags
        assert not Path(name).exists()


def a_failed_write_is_no_success():
    for kind in *STILLS, "gif":
        os.symlink("/dev/full", f"full.{kind}")
        for text in "SE\n", field(20):
            assert "No space left" in render(text, f"full.{kind}", status=2), kind

    os.mkfifo("pipe.gif")
    threading.Thread(target=lambda: open("pipe.gif", "rb").close(), daemon=True).start()
    done = subprocess.run([CLI, "render", "-", "-o", "pipe.gif"], input=field(20).encode(),
                          capture_output=True, env=UNFILLED_MEMORY)
    assert done.returncode in (2, -signal.SIGPIPE), done


def short_memory_never_leaves_out_a_layer():
    """The picture alone takes 64 MB, and each of its layers as much again."""
    flags = "--cell-size", "100", "--numbers", "distance"
    render(field(40), "whole.png", *flags)
    statuses = set()
    for megabytes in range(110, 400, 20):
        done = subprocess.run(["prlimit", f"--data={megabytes << 20}", CLI, "render", "-",
                               "-o", "a.png", *flags], input=field(40).encode(),
                              capture_output=True, env=UNFILLED_MEMORY)
        statuses.add(done.returncode)
        if done.returncode == 0:
            assert Path("a.png").read_bytes() == Path("whole.png").read_bytes(), megabytes
            break
    assert statuses >= {0, 2}, statuses


def an_interrupt_leaves_the_old_file():
    folder = Path("interrupted")
    folder.mkdir()
    (folder / "a.gif").write_text("old")
    Path("large.gridwave").write_text(field(3000))
    with subprocess.Popen([CLI, "render", "large.gridwave", "--cell-size", "1",
                           "-o", folder / "a.gif"]) as process:
        while len(os.listdir(folder)) == 1 and process.poll() is None:
            time.sleep(0.001)
        process.terminate()
    assert process.returncode == -signal.SIGTERM
    assert os.listdir(folder) == ["a.gif"] and (folder / "a.gif").read_text() == "old"


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    tap.run(
        every_format_shows_the_step,
        the_last_step_has_the_path,
        the_caption_names_the_rules_and_the_numbers,
        captions_are_whole,
        no_path_is_a_success,
        shapes_agree_with_pixels,
        enlarged_cells_stay_sharp,
        a_comparison_names_both_lanes,
        numbers_and_arrows,
        a_title_stays_text,
        the_default_gif,
        a_long_run_has_few_frames,
        a_size_past_the_limit_is_refused,
        the_default_size_always_fits,
        bad_usage_is_named,
        a_failed_write_is_no_success,
        an_interrupt_leaves_the_old_file,
        *([] if SANITIZED else [short_memory_never_leaves_out_a_layer]),
    )
