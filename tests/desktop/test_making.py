"""The New Map dialog's generators, and Resize Map."""

import pathlib
import subprocess

import harness
from desktop import grab, wait
from harness import WindowTest, has_state, main


def expect_size(window, *size):
    wait(lambda: window.map_size == size, lambda: f"the size {size}, and not {window.map_size}")


def resize(window, width, height):
    window.key("ctrl+shift+r")
    window.find("Width", ("spin button",))
    window.type(f"{width}\t{height}")
    window.key("Return")
    window.expect_gone("Width")
    expect_size(window, width, height)


class NewMap(WindowTest):
    def open_dialog(self, window, size, kind):
        window.key("ctrl+n")
        window.find("Width", ("spin button",))
        window.type(size)
        window.choose("Kind", kind)

    def test_a_seed_gives_the_command_lines_map(self):
        cli = pathlib.Path(harness.PROGRAM).parents[1] / "cli/gridwave-cli"
        subprocess.run([cli, "generate", "maze", "--size", "15x11", "--seed", "42", "-o", "a.txt"],
                       cwd=self.home, check=True)
        rows = (self.home / "a.txt").read_text().split()

        window = self.launch()
        self.open_dialog(window, "15\t11", "Maze")
        window.key("alt+s")
        window.type("42")
        window.key("Return")
        window.expect_gone("Width")
        expect_size(window, 15, 11)
        window.grid.expect(start=[(1, 1)], end=[(13, 9)], wall=[
            (x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"])
        self.assertRegex(window.solve(), "^Path found")

    def test_the_preview_follows_the_seed(self):
        window = self.launch(size=(800, 600))
        self.open_dialog(window, "40\t40", "Empty")
        self.assertFalse(has_state(window.find("Seed", ("list item",)), "sensitive"))
        window.choose("Kind", "Scatter")
        *_, right, bottom = box = window.box(window.find("Preview"))
        self.assertLessEqual(right, 800)
        self.assertLessEqual(bottom, 600)

        def walls():
            dark = grab(box).convert("L").point(lambda level: level < 80).tobytes()
            return 0.15 < sum(dark) / len(dark) < 0.35 and dark
        first = wait(walls, "walls in the preview")
        window.press("Shuffle")
        wait(lambda: walls() not in (False, first), "other walls")

    def test_leaving_or_creating_before_the_map_is_made(self):
        window = self.launch()
        for key, size in ("Escape", (20, 20)), ("Return", (4096, 4096)):
            self.open_dialog(window, "4096\t1", "Terrain")
            window.key("alt+h", "4", "0", "9", "6", key)
            window.expect_gone("Width")
            expect_size(window, *size)
        wait(lambda: window.grid.pixels()["terrain"] > 1000, "the hills")


class Resize(WindowTest):
    def test_undo_and_redo(self):
        window = self.launch_maze("S#....", "......", ".#...E")
        window.key("ctrl+Right", "ctrl+Down")
        window.solve()
        resize(window, 3, 4)
        window.grid.expect(wall=[(1, 0), (1, 2)], start=[(0, 0)], end=[(2, 2)], visited=0)
        wait(lambda: window.grid.node.description.startswith("(2, 2): end"), "the cursor")
        window.press("Run")
        window.expect_status("Path found: 4 moves")
        window.key("ctrl+z")
        expect_size(window, 6, 3)
        window.grid.expect(wall=[(1, 0), (1, 2)], end=[(5, 2)], visited=0)
        window.key("ctrl+shift+z")
        expect_size(window, 3, 4)
        window.press("Clear")
        window.grid.expect(wall=0, start=[(0, 1)], end=[(2, 3)])

    def test_with_a_large_search_in_the_inspector(self):
        window = self.launch()
        resize(window, 400, 300)
        window.key("F9", "ctrl+d", "End")
        window.grid_named("Grid")
        resize(window, 12, 10)
        window.key("End", "ctrl+z")
        expect_size(window, 400, 300)

    def test_cancel(self):
        window = self.launch()
        window.menu("Resize Map…")
        window.find("Width", ("spin button",))
        window.type("7\t")
        window.key("Escape")
        window.expect_gone("Width")
        self.assertEqual((window.title, window.map_size), ("Untitled", (20, 20)))


if __name__ == "__main__":
    main()
