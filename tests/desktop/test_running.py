"""Running a search, and editing the map under it."""

import re

from desktop import wait
from harness import BUTTONS, WindowTest, main

START, END = (5, 5), (15, 15)
DEFAULT_VERDICT = "Path found: 20 moves, the shortest possible. 360 cells visited."


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def progress(window):
    """The number of cells visited so far, or -1 if no search is under way."""
    match = re.match(r"(?:Running|Paused): (\d+)", window.status)
    return int(match[1]) if match else -1


def run_slowly(window, steps):
    window.press("Run")
    wait(lambda: progress(window) >= steps, f"{steps} steps")


def pause(window):
    window.press("Pause")
    window.expect_status("Paused")
    return progress(window)


class Running(WindowTest):
    def expect_wave(self, window, start, steps, walls=()):
        """Checks that just one flood is drawn, with every cell nearer than its front visited."""
        cells = window.grid.expect(start=[start], visited=steps - 1, wall=walls)
        self.assertLessEqual(max(distance(start, cell) for cell in cells["visited"]),
                             min(distance(start, cell) for cell in cells["waiting"]))
        self.assertLessEqual(max(distance(start, cell) for cell in cells["waiting"]),
                             min(distance(start, cell) for cell in cells["open"]))

    def test_the_default_run_and_a_second(self):
        window = self.launch()
        window.find("20 steps/s")
        run_slowly(window, 10)
        window.set_speed("200 steps/s")
        window.expect_status(DEFAULT_VERDICT)
        cells = window.grid.expect(path=19, start=[START], end=[END], visited=358)
        self.assertEqual(sorted(distance(START, cell) for cell in cells["path"]), [*range(1, 20)])
        self.assertTrue(all(distance(START, c) + distance(c, END) == 20 for c in cells["path"]))

        window.set_speed("5 steps/s")
        run_slowly(window, 3)
        self.expect_wave(window, START, pause(window))

    def test_run_twice_pauses_the_one_search(self):
        window = self.launch()
        window.key("ctrl+r", "ctrl+r")
        window.expect_status("Paused")
        run_slowly(window, 15)
        steps = pause(window)
        self.expect_wave(window, START, steps)
        self.assertEqual(progress(window), steps)

    def test_clearing_stops_a_run(self):
        window = self.launch()
        window.grid.click((0, 0))
        for clear, walls in (lambda: window.key("Escape"), 1), (lambda: window.press("Clear"), 0):
            run_slowly(window, 5)
            clear()
            window.expect_status("Press Run" if walls else "Draw some walls")
            window.find("Run", BUTTONS)
            window.grid.expect(visited=0, waiting=0, path=0, wall=walls)
        window.grid.click((1, 1))
        window.grid.expect(visited=0, waiting=0, wall=1)

    def test_edits_during_a_run_replace_the_search(self):
        window = self.launch()
        window.set_speed("5 steps/s")
        run_slowly(window, 5)
        window.grid.drag(START, (14, 3))
        window.grid.expect(start=[(14, 3)])
        window.expect_status("Running")
        self.expect_wave(window, (14, 3), pause(window))

        window.press("Run")
        window.grid.drag((13, 2), (15, 2), (15, 4), (13, 4), (13, 2))
        window.expect_status("No path: the end cannot be reached. 1 cell visited.")
        window.grid.expect(wall=8, visited=0, waiting=0, path=0)
        self.assertEqual(window.find_all(roles=("dialog", "alert")), [])

    def test_the_path_follows_a_stroke(self):
        window = self.launch_maze(".....", "S...E", ".....", ".....")
        self.assertRegex(window.solve(), "^Path found: 4 moves")
        window.grid.expect(path=[(1, 1), (2, 1), (3, 1)], start=[(0, 1)], end=[(4, 1)])
        window.grid.drag((2, 0), (2, 2), release=False)
        window.expect_status("Path found: 8 moves")
        self.assertIn((2, 3), window.grid.expect(path=7, wall=3)["path"])
        window.grid.hover((2, 3))
        window.expect_status("No path: the end cannot be reached. 8 cells visited.")
        window.grid.expect(path=0, visited=7)
        window.grid.release()
        window.press("Undo")
        window.expect_status("Path found: 4 moves")

    def test_start_at_the_end(self):
        window = self.launch()
        window.press("Set End")
        window.grid.click(START)
        window.press("Run")
        window.expect_status("Path found: 0 moves, as the start is the end.")
        window.grid.expect(start=[START], end=[START], visited=0)

    def test_rules(self):
        window = self.launch()
        self.assertEqual(window.solve(), DEFAULT_VERDICT)
        window.set_diagonals("Both Open")
        window.expect_status("Path found: 10 moves, the fewest possible. It costs 14.14")
        diagonal = [(i, i) for i in range(6, 15)]
        window.grid.expect(path=diagonal)
        window.set_algorithm("A*")
        window.expect_status(re.compile(r"Path found: 10 moves\. .* 11 cells visited"))
        window.grid.expect(path=diagonal, visited=diagonal)


if __name__ == "__main__":
    main()
