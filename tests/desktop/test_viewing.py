"""Zooming, panning, styles, the help windows, and a real city."""

import os
import pathlib
import re
import unittest

from desktop import wait
from grid import MIDDLE
from harness import DARK, WindowTest, main

BERLIN = pathlib.Path(os.environ.get("GRIDWAVE_REAL_MAPS", ""), "movingai/Berlin_0_1024.map")


class Viewing(WindowTest):
    def test_zoom_and_pan(self):
        window = self.launch()
        grid = window.grid
        fitted = grid.extent("start")

        def width(box):
            return box[2] - box[0] if box else 0
        grid.scroll((5, 5), 5)
        zoomed = wait(lambda: width(box := grid.extent("start")) > 2.7 * width(fitted) and box,
                      "a larger start")
        self.assertTrue(zoomed[1] < fitted[1] < fitted[3] < zoomed[3], "zoomed about the pointer")
        grid.drag((10, 10), (10, 8), button=MIDDLE)
        wait(lambda: abs(zoomed[1] - grid.extent("start")[1] - 2 * grid.geometry[2]) <= 1, "a pan")
        window.key("ctrl+0")
        grid.expect(start=[(5, 5)], end=[(15, 15)], wall=0)

    def test_dark_and_small(self):
        window = self.launch(env=DARK, size=(800, 600))
        window.grid.click((0, 0))
        window.solve()
        window.grid.expect(wall=[(0, 0)], path=19, start=[(5, 5)], end=[(15, 15)])
        self.assertTrue(window.grid.dark)

    def test_about_and_shortcuts(self):
        window = self.launch()
        for item, text in (("About Gridwave", "The Gridwave developers"),
                           ("Keyboard Shortcuts", "Move the cursor")):
            window.menu(item)
            window.find(text)
            window.key("Escape")
            window.expect_gone(text)

    @unittest.skipUnless(BERLIN.exists(), "GRIDWAVE_REAL_MAPS has no Berlin_0_1024.map")
    def test_a_city_is_rerouted_live(self):
        window = self.launch(BERLIN.resolve())
        wait(lambda: window.map_size == (1024, 1024), "the city")
        grid = window.grid
        before = window.solve()
        self.assertRegex(before, "^Path found")
        wait(lambda: grid.pixels()["path"] > 200 and grid.pixels()["visited"] > 10000, "the search")
        route = grid.extent("path")
        left, _, size = grid.geometry
        x = ((route[0] + route[2]) / 2 - left) / size
        grid.drag((x, -3), (x, 1027), release=False)
        window.expect_status(re.compile("No path"))
        wait(lambda: grid.pixels()["path"] == 0, "the path to go")
        grid.release()
        window.press("Undo")
        window.expect_status(before)


if __name__ == "__main__":
    main()
