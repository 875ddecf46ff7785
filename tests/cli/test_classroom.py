"""Slides and worksheets, read back by Poppler. The answers come from a search written here.

Usage: test_classroom.py GRIDWAVE-CLI
"""

import collections
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

import tap
from program import CLI

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "data"))
import locales  # noqa: E402

YARD = "#.....\n.S.#..\n...#E.\n.....#\n"
FIELD = "S" + "." * 39 + "\n" + ("." * 40 + "\n") * 18 + "." * 39 + "E\n"
CELL = r"\((\d+), (\d+)\)"


def run(*arguments, text=None, status=0, env=None):
    # Meson has glibc fill each block, and each page reserves far more memory than it touches.
    variables = {**os.environ, "MALLOC_PERTURB_": "0", **(env or {})}
    done = subprocess.run([CLI, *map(str, arguments)], input=text, capture_output=True,
                          encoding="utf-8", env=variables)
    assert (done.returncode, done.stdout) == (status, ""), done
    return done.stderr


def in_locale(name):
    """Only the slow unwinder shows that a leak is Cairo's, for build-aux/leaks.supp."""
    return {**locales.environment(name),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":fast_unwind_on_malloc=0"}


def pages(name):
    text = subprocess.check_output(["pdftotext", "-raw", name, "-"], encoding="utf-8")
    return text.split("\f")[:-1]


def flat(text):
    return " ".join(text.split())


def page_size(name):
    info = subprocess.check_output(["pdfinfo", name], encoding="utf-8")
    return tuple(round(float(side)) for side in re.search(r"size: +(\S+) x (\S+)", info).groups())


def view(name, page=1, resolution=72):
    subprocess.run(["pdftoppm", "-r", str(resolution), "-f", str(page), "-l", str(page), "-png",
                    "-singlefile", name, "view"], check=True)
    return Image.open("view.png").convert("RGB")


def cells_in(text):
    return [(int(x), int(y)) for x, y in re.findall(CELL, text)]


def breadth_first(text):
    """Each step's cell, and the queue after it."""
    symbols = {(x, y): symbol for y, row in enumerate(text.split()) for x, symbol in enumerate(row)}
    queue = collections.deque(cell for cell in symbols if symbols[cell] == "S")
    seen, steps = set(queue), []
    while queue and not (steps and symbols[steps[-1][0]] == "E"):
        x, y = cell = queue.popleft()
        for other in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if symbols[cell] != "E" and symbols.get(other, "#") != "#" and other not in seen:
                seen.add(other)
                queue.append(other)
        steps.append((cell, list(queue)))
    return steps


def read_table(text):
    rows = re.findall(r"(?m)^\d+\s(\(.*(?:\n\(.*)*)", text)
    return [(cells_in(row)[0], cells_in(row)[1:]) for row in rows]


def a_deck_has_a_page_for_each_step():
    steps = breadth_first(YARD)
    run("render", "-", "--steps", "all", "-o", "deck.pdf", text=YARD)
    deck = pages("deck.pdf")
    assert len(deck) == len(steps) + 1 and page_size("deck.pdf") == (960, 540)
    assert "Step 0 of" in deck[0] and "Path found: 6 moves" in flat(deck[-1])
    for number, (cell, queue) in enumerate(steps, 1):
        words, _, frontier = flat(deck[number]).partition("Queue ·")
        assert f"Step {number} of {len(steps)}" in words and f"Took {cell}" in words
        assert cells_in(frontier) == queue, (number, frontier)

    run("render", "-", "--steps", "3 – 5", "-o", "part.pdf", text=YARD)
    assert pages("part.pdf") == deck[3:6]


def a_deck_is_all_shapes_and_text():
    run("render", "-", "--steps", "2-2", "--algorithm", "dijkstra", "-o", "a.pdf", text="S79.E\n")
    assert len(subprocess.check_output(["pdfimages", "-list", "a.pdf"]).splitlines()) == 2
    assert "16" in pages("a.pdf")[0].rpartition("Numbers:")[2].split()


def each_frontier_is_drawn_as_what_it_is():
    def places(algorithm):
        run("render", "-", "--slide", "--step", 1, "--algorithm", algorithm, "-o", "a.pdf",
            text="...\n.S.\n..E\n")
        boxes = subprocess.check_output(["pdftotext", "-bbox", "a.pdf", "-"], encoding="utf-8")
        starts = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>\(\d,', boxes)
        lowest = sorted(((round(float(y)), round(float(x))) for x, y in starts))[-4:]
        return len({y for y, _ in lowest}), len({x for _, x in lowest}), flat(pages("a.pdf")[0])

    assert places("bfs")[:2] == (1, 4) and places("dfs")[:2] == (4, 1)
    n_rows, _, words = places("astar")
    assert n_rows == 4 and re.findall(r"f (\d) =", words.partition("Queue")[2]) == list("2244")


def a_long_frontier_is_counted():
    steps = breadth_first(FIELD)
    run("render", "-", "--steps", "200-300", "-o", "a.pdf", text=FIELD)
    n_added = set()
    for number, page in enumerate(pages("a.pdf"), 200):
        queue, frontier = steps[number - 1][1], flat(page).partition("Queue ·")[2]
        added = [cell for cell in queue if cell not in steps[number - 2][1]]
        front, count, back = re.split(r"(\d+) more", frontier)
        assert cells_in(back) == added and front.endswith("and ") == (not added), frontier
        assert cells_in(front) == queue[:-int(count) - len(added)], frontier
        n_added.add(len(added))
    assert n_added >= {0, 1}


def a_comparison_tells_its_sides_apart():
    last = len(breadth_first(YARD))
    text = ("[Gridwave]\nversion=1\nstart=1,1\nend=4,2\n[Rules]\nalgorithm=astar\n"
            "[Compare]\nalgorithm=bfs\n[Grid]\n" + re.sub("[SE]", ".", YARD))
    run("render", "-", "--slide", "--step", last - 1, "-o", "a.pdf", text=text)
    page = flat(pages("a.pdf")[0])
    assert "f = g + h (left)" in page and "moves from the start (right)" in page
    assert "Path found: 6 moves" in page and page.count("Took") == page.count("Queue ·") == 1


def a_slide_in_any_format():
    for kind, size in ("png", (1920, 1080)), ("gif", (1280, 720)):
        run("render", "-", "--slide", "--step", 3, "-o", f"a.{kind}", text=YARD)
        with Image.open(f"a.{kind}") as picture:
            assert picture.size == size and getattr(picture, "n_frames", 1) == 1
    run("render", "-", "--slide", "--step", 3, "-o", "a.svg", text=YARD)
    assert 'width="1920px" height="1080px"' in Path("a.svg").read_text()


def chinese_can_be_searched():
    chinese = in_locale("zh_CN")
    run("render", "-", "--steps", "0-2", "--diagonals", "always", "-o", "a.pdf", text=YARD,
        env=chinese)
    page = "".join(pages("a.pdf")[2].split())
    assert all(words in page for words in ("第2步", "队列", "1次移动")), page
    assert not re.search("[a-z]{3}", page), page


def a_range_that_cannot_be_met():
    for text, steps, fit in ((YARD, "5-99", f"5-{len(breadth_first(YARD))}"),
                             (YARD, "98-99", f"0-{len(breadth_first(YARD))}"), (YARD, "5-2", "2-5"),
                             (FIELD, "all", "0-499"), (FIELD, f"7-{10 ** 12}", "7-506")):
        message = run("render", "-", "--steps", steps, "-o", "refused.pdf", text=text, status=2)
        assert f"teps {fit}" in message and not Path("refused.pdf").exists(), message
    for flags, cause in ((["--steps", "7"], "0-20"), (["--steps", "all", "--step", 1], "not both"),
                         (["--slide", "--cell-size", 9], "--cell-size"),
                         (["--steps", "all", "-o", "x.png"], ".pdf")):
        assert cause in run("render", "-", "-o", "x.pdf", *flags, text=YARD, status=2), flags


def the_key_is_the_sheet_filled_in():
    text = ("[Gridwave]\nversion=1\ntitle=<b>Week</b> 1\nnote=Mind %s & go.\nstart=1,1\nend=4,2\n"
            "[Grid]\n" + re.sub("[SE]", ".", YARD))
    run("worksheet", "-", "-o", "sheet.pdf", "--key", "key.pdf", text=text)
    sheet, key = "".join(pages("sheet.pdf")), "".join(pages("key.pdf"))
    assert read_table(key) == breadth_first(YARD) and not cells_in(sheet)
    for words in "<b>Week</b> 1", "Mind %s & go.", "order: Right, Left, Down, Up.":
        assert words in flat(sheet) and words in flat(key), words
    assert all(red == green == blue for _, (red, green, blue) in view("sheet.pdf").getcolors(9999))

    run("worksheet", "-", "--steps", 4, "--no-note", "-o", "sheet.pdf", "--key", "key.pdf",
        text=text)
    assert "Mind" not in pages("sheet.pdf")[0]
    assert read_table(pages("key.pdf")[0]) == breadth_first(YARD)[:4]


def a_long_table_goes_on():
    text = "S" + "." * 11 + "\n" + ("." * 12 + "\n") * 8 + "." * 11 + "E\n"
    run("worksheet", "-", "-o", "sheet.pdf", "--key", "key.pdf", text=text)
    assert len(pages("sheet.pdf")) == len(pages("key.pdf")) > 2
    assert all("Name" in page for page in pages("sheet.pdf"))
    assert read_table("".join(pages("key.pdf"))) == breadth_first(text)


def every_rule_that_matters_is_stated():
    """Two sheets whose rules differ in something that can change the answer must say so."""
    def rules(*flags):
        run("worksheet", "-", "--steps", 1, "-o", "a.pdf", *flags, text="S.\n.E\n")
        return flat(pages("a.pdf")[0]).partition("Rules")[2].partition("Work the")[0]

    astar = "--algorithm", "astar", "--diagonals", "always"
    for usual, changes in ((astar, ["--bidirectional", "--diagonals=one-open", "--ties=newest",
                                    "--order=up,down,left,right", "--heuristic=euclidean",
                                    "--heuristic-weight=2", "--move-costs=10,14", "--course=cs50",
                                    "--coordinates=a1", "--end-test=offer", "--algorithm=greedy"]),
                           (("--algorithm", "dfs"), ["--dfs-push=in-order", "--dfs-waiting=keep"])):
        stated = {rules(*usual), *(rules(*usual, change) for change in changes)}
        assert len(stated) == len(changes) + 1
    assert "In a tie" not in rules() and "estimate" not in rules()
    for algorithm, ties in ("astar", "Nearest End, Newest"), ("greedy", "Newest"):
        rules("--algorithm", algorithm, "--ties", "low-h,newest")
        assert f"Ties: {ties}" in flat(pages("a.pdf")[0]), algorithm
    assert "has an opening where" in rules("--algorithm", "jps")
    assert not re.search(r"\b(g|costs?)\b", rules("--bidirectional"))


def paper_follows_the_locale():
    for locale, size in ("en_US", (612, 792)), ("zh_CN", (595, 842)):
        run("worksheet", "-", "-o", "a.pdf", text=YARD, env=in_locale(locale))
        assert page_size("a.pdf") == size


def read_printed_map(name, page, width, height):
    """Finds the map by its grid lines, and tells S from E as a circle from a square."""
    picture = view(name, page, 144).convert("L").crop((0, 190, 590, 560))
    is_line = picture.point(lambda level: 255 * (level < 200))
    columns = [x for x, share in enumerate(is_line.resize((590, 1), Image.BOX).tobytes())
               if share > 200]
    size = (columns[-1] - columns[0]) / width
    top = is_line.crop((columns[0], 0, columns[0] + 1, 370)).getbbox()[1]

    def symbol(x, y):
        def level(across, down):
            return picture.getpixel((columns[0] + (x + across) * size, top + (y + down) * size))
        if level(0.25, 0.5) < 30:
            return "E" if level(0.23, 0.23) < 30 else "S"
        return "#" if level(0.5, 0.5) < 128 else "."

    return "".join("".join(symbol(x, y) for x in range(width)) + "\n" for y in range(height))


def variants_differ():
    flags = "worksheet", "--size", "7x5", "-o", "sheet.pdf", "--key", "key.pdf"
    run(*flags, "--variants", 30)
    keys = [read_table(page) for page in pages("key.pdf")]
    assert [page.split("\n")[0] for page in pages("sheet.pdf")] == [
        f"Variant {number}" for number in range(1, 31)]
    assert len({str([cell for cell, _ in key]) for key in keys}) == 30
    assert 10 <= min(map(len, keys)) >= max(map(len, keys)) - 2
    for page in 1, 2, 17, 30:
        printed = read_printed_map("sheet.pdf", page, 7, 5)
        x, y = keys[page - 1][-1][0]
        assert breadth_first(printed) == keys[page - 1] and printed.split()[y][x] == "E", printed

    run(*flags, "--variants", 3)
    assert [read_table(page) for page in pages("key.pdf")] == keys[:3]
    run(*flags, "--variants", 3, "--seed", 2)
    assert read_table(pages("key.pdf")[0]) not in keys


def variants_have_one_page_under_any_rules():
    for flags in (["--algorithm", "jps"], ["--algorithm", "dijkstra", "--steps", 16],
                  ["--algorithm", "astar", "--bidirectional", "--diagonals", "always"]):
        run("worksheet", "--variants", 4, "--size", "24x24", "-o", "a.pdf", "--key", "key.pdf",
            *flags, env=locales.environment("en_US"))
        keys = pages("key.pdf")
        assert len(keys) == 4 and not any("…" in page for page in keys)


def too_many_variants():
    flags = "worksheet", "-o", "few.pdf", "--size"
    message = run(*flags, "3x2", "--variants", 400, status=2)
    assert not Path("few.pdf").exists()
    count = int(re.search(r"Only (\d+) variants", message)[1])
    assert run(*flags, "3x2", "--variants", count + 1, status=2) == message
    run(*flags, "3x2", "--variants", count)
    assert len(pages("few.pdf")) == count


def bad_worksheets_are_named():
    variants = "--variants", 2, "--size"
    for flags, cause in ((["-", "--steps", 99], f"only {len(breadth_first(YARD))} steps"),
                         (["-", "--steps", 0], "--steps"), (["-", "--seed", 1], "--variants"),
                         (["-", "--key", "./x.pdf"], "--key"), (["-", "-o", "x.png"], ".pdf"),
                         (["-", *variants, "7x5"], "no map"), ([], "Name one file"),
                         (["--variants", 2], "--size"), ([*variants, "25x5"], "24 × 24"),
                         ([*variants, "1x2"], "too small"),
                         ([*variants, "7x5", "--steps", 17], "16"),
                         ([*variants, "3x3", "--steps", 12], "Ask for up to"),
                         (["--variants", 10 ** 12, "--size", "7x5"], "500")):
        assert cause in run("worksheet", "-o", "x.pdf", *flags, text=YARD, status=2), flags
        assert not Path("x.pdf").exists()
    assert "60 × 60" in run("worksheet", "-", "-o", "x.pdf", text="S" + "." * 60 + "E", status=2)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    tap.run(
        a_deck_has_a_page_for_each_step,
        a_deck_is_all_shapes_and_text,
        each_frontier_is_drawn_as_what_it_is,
        a_long_frontier_is_counted,
        a_comparison_tells_its_sides_apart,
        a_slide_in_any_format,
        chinese_can_be_searched,
        a_range_that_cannot_be_met,
        the_key_is_the_sheet_filled_in,
        a_long_table_goes_on,
        every_rule_that_matters_is_stated,
        paper_follows_the_locale,
        variants_differ,
        variants_have_one_page_under_any_rules,
        too_many_variants,
        bad_worksheets_are_named,
    )
