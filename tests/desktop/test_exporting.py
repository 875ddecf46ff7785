"""Export and Copy Picture give what is shown, which gridwave-cli must then agree with."""

import io
import os
import pathlib
import re
import subprocess

from PIL import Image, ImageChops

import harness
from desktop import wait
from harness import BUTTONS, WindowTest, has_state, main
from test_safety import without_privilege

YARD = ("......", ".S3#..", "...#E.")
# Overwrites all that is freed, so that a library's use of it crashes.
SPOILED_MEMORY = {"MALLOC_PERTURB_": "240", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}


def paste(target):
    return subprocess.run(["xclip", "-selection", "clipboard", "-out", "-target", target],
                          capture_output=True, timeout=30).stdout


class ExportTest(WindowTest):
    def cli(self, command, *flags):
        program = pathlib.Path(harness.PROGRAM).parents[1] / "cli" / "gridwave-cli"
        return subprocess.check_output([program, command, "maze.txt", *map(str, flags)],
                                       cwd=self.home)

    def expect_picture(self, picture, *flags):
        self.cli("render", "-o", "wanted.png", *flags)
        with Image.open(picture) as got, Image.open(self.home / "wanted.png") as wanted:
            self.assertEqual(got.size, wanted.size)
            self.assertIsNone(ImageChops.difference(got, wanted).getbbox())

    def choose(self, window, *buttons):
        window.key("ctrl+e")
        for button in buttons:
            window.press(button)

    def write(self, window, name):
        window.press("Export…")
        window.expect_gone("Whole Run")
        window.pick_file(name)

    def finish(self, window, name):
        self.write(window, name)
        wait((self.home / name).exists, name)
        return self.home / name

    def set_cell_size(self, window, size):
        window.find("Cell Size", ("spin button",))
        window.key("alt+z", "ctrl+a")
        window.type(str(size))


class Pictures(ExportTest):
    def test_the_step_with_its_numbers_and_arrows(self):
        window = self.launch_maze(*YARD)
        window.key("period", "period", "period", "n", "a")
        window.expect_status("Paused: 3 cells")
        window.menu("Export…")
        self.set_cell_size(window, 30)
        promise = window.find(re.compile(r"picture of \d+ × 190 pixels")).name
        file = self.finish(window, "step.png")
        window.find("Exported “step.png”")
        self.expect_picture(file, "--step", 3, "--numbers", "distance", "--arrows",
                            "--cell-size", 30)
        with Image.open(file) as picture:
            self.assertIn("%d × %d" % picture.size, promise)

    def test_each_format(self):
        window = self.launch_maze(*YARD)
        for button, name, start in (("SVG", "a.svg", b"<?xml"), ("PNG", "renamed.pdf", b"%PDF")):
            self.choose(window, button)
            self.assertTrue(self.finish(window, name).read_bytes().startswith(start), name)
        self.choose(window, "Whole Run")
        self.cli("render", "-o", "wanted.gif")
        self.assertEqual(self.finish(window, "run.gif").read_bytes(),
                         (self.home / "wanted.gif").read_bytes())

    def test_copying_after_an_edit(self):
        window = self.launch_maze(*YARD)
        window.key("End")
        window.grid.click((1, 2))
        window.key("ctrl+c")
        window.find("Picture copied")
        (self.home / "maze.txt").write_text("......\n.S3#..\n.#.#E.\n")
        self.expect_picture(io.BytesIO(paste("image/png")))

    def test_notices_dismissed_while_they_slide_in(self):
        window = self.launch(env=SPOILED_MEMORY)
        for keys in ["ctrl+c"], ["ctrl+c", "ctrl+c", "Escape"]:
            window.key("--delay", 60, "--repeat", 8, *keys)
            window.key("ctrl+c")
            window.find("Picture copied")
            window.expect_gone("Picture copied")

    def test_a_text_field_keeps_its_own_copy(self):
        window = self.launch()
        window.key("F2")
        window.find("Title and Note")
        window.type("Swamp")
        window.key("ctrl+a", "ctrl+c")
        wait(lambda: paste("UTF8_STRING") == b"Swamp", "the text to be copied")

    def test_practice_gives_nothing_away(self):
        window = self.launch_maze(*YARD)
        window.key("n", "a", "period", "ctrl+p")
        window.find("Hint", BUTTONS)
        self.choose(window)
        for row in "Whole Run", "Trace":
            self.assertFalse(has_state(window.find(row, ("list item",)), "sensitive"), row)
        self.expect_picture(self.finish(window, "step.png"), "--step", 1)


class Tables(ExportTest):
    def test_the_trace_of_either_search(self):
        window = self.launch_maze(*YARD)
        window.key("ctrl+d")
        self.choose(window, "Trace")
        self.assertEqual(self.finish(window, "left.csv").read_bytes(), self.cli("trace"))
        self.choose(window, "Right Side")
        window.key("alt+f")
        switch = window.find("With the Frontier", (*BUTTONS, "switch"))
        wait(lambda: has_state(switch, "checked"), "the switch")
        self.assertEqual(self.finish(window, "right.csv").read_bytes(),
                         self.cli("trace", "--algorithm", "astar", "--frontier"))

    def test_the_map_with_a_warning(self):
        window = self.launch_maze(*YARD)
        warning = re.compile("Terrain is written as open cells")
        self.choose(window, "Map")
        window.find(warning)
        window.press("Text")
        window.expect_gone(warning)
        self.assertEqual(tuple(self.finish(window, "copy.txt").read_text().split()), YARD)

    def test_another_format_s_ending_is_refused(self):
        window = self.launch_maze(*YARD)
        self.choose(window, "Map")
        self.write(window, "copy.CSV")
        window.find(re.compile("ends in “.CSV”.*needs “.map”"))
        window.press("Close")
        self.assertFalse((self.home / "copy.CSV").exists())

    def test_a_failure_says_why(self):
        (self.home / "locked").mkdir(0o555)
        (self.home / "maze.txt").write_text("SE\n")
        window = self.launch("maze.txt", command=without_privilege())
        window.expect_title("maze.txt")
        self.choose(window)
        self.write(window, "locked/a.png")
        window.find("Could Not Export “a.png”")
        window.find(re.compile("Permission denied"))
        window.press("Close")


class LongWork(ExportTest):
    def start(self):
        window = self.launch()
        window.new_map(3000, 3000)
        wait(lambda: window.map_size == (3000, 3000), "the large map")
        self.choose(window, "Whole Run")
        self.set_cell_size(window, 2)
        window.find(re.compile(r"^The largest cell size that fits is 1\."))
        self.assertFalse(has_state(window.find("Export…", BUTTONS), "sensitive"))
        self.set_cell_size(window, 1)
        self.folder = self.home / "out"
        self.folder.mkdir()
        self.write(window, "out/run.gif")
        wait(lambda: os.listdir(self.folder), "the export to begin")
        return window

    def test_cancelling(self):
        window = self.start()
        window.find("Exporting…")
        window.press("Cancel")
        wait(lambda: not os.listdir(self.folder), "the partial file to go")

    def test_closing_the_window(self):
        window = self.start()
        window.key("ctrl+w")
        wait(lambda: window.process.poll() is not None, "the program to end")
        self.assertEqual(os.listdir(self.folder), [])


if __name__ == "__main__":
    main()
