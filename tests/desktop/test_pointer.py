"""The window under a real pointer."""

from desktop import wait, xdotool
from grid import MIDDLE, RIGHT
from harness import BUTTONS, MENU_ITEMS, WindowTest, main

START, END = (5, 5), (15, 15)


def row(y, first, last):
    return {(x, y) for x in range(first, last + 1)}


class Pointer(WindowTest):
    def test_the_five_buttons(self):
        window = self.launch()
        grid = window.grid
        grid.expect(start=[START], end=[END], open=398)
        for button, cell in ("Set Start", (0, 0)), ("Set End", (2, 0)), ("Toggle Walls", (1, 0)):
            window.press(button)
            window.expect_state(window.find(button, BUTTONS), "pressed")
            grid.click(cell)
        grid.click((19, 19), (3, 4), (3, 4))
        grid.expect(start=[(0, 0)], end=[(2, 0)], wall=[(1, 0), (19, 19)])

        window.press("Run")
        window.expect_status("Path found: 4 moves")
        grid.expect(path=row(1, 0, 2))
        window.press("Clear")
        grid.expect(start=[START], end=[END], open=398, path=0)

    def test_shift_adds_and_removes_markers(self):
        window = self.launch_maze("S....", "....E")
        window.press("Set End")
        xdotool("keydown", "shift")
        self.addCleanup(xdotool, "keyup", "shift")
        window.grid.click((2, 0), (2, 1))
        window.grid.expect(end=[(2, 0), (2, 1), (4, 1)])
        window.grid.click((4, 1))
        window.grid.expect(end=[(2, 0), (2, 1)])

    def test_dragging(self):
        window = self.launch_maze(".....", "S...E", ".....", ".....")
        grid = window.grid
        window.key("End")
        grid.expect(path=row(1, 1, 3))

        # The path follows the stroke while the button is still down.
        grid.drag((2, 0), (2, 2), release=False)
        window.expect_status("Path found: 8 moves")
        grid.hover((2, 3))
        window.expect_status("No path")
        grid.release()
        window.press("Undo")
        grid.expect(wall=0)

        # These movements arrive within one frame, where GTK merges them.
        grid.drag((1, 0), (3, 0), (3, 3), (1, 3))
        grid.expect(wall=row(0, 1, 3) | {(3, 1), (3, 2)} | row(3, 1, 3))
        grid.drag((3, 0), (3, 3), button=RIGHT)
        grid.drag((0, 1), (0, 3))
        grid.expect(wall=row(0, 1, 2) | row(3, 1, 2), start=[(0, 3)])

    def test_the_wheel_zooms_and_the_middle_button_pans(self):
        window = self.launch()
        grid = window.grid
        grid.expect(start=[START])
        fitted = grid.extent("start")

        def width(box):
            return box[2] - box[0] if box else 0
        grid.scroll(START, 5)
        zoomed = wait(lambda: width(box := grid.extent("start")) > 2.7 * width(fitted) and box,
                      "a larger start")
        self.assertTrue(zoomed[1] < fitted[1] < fitted[3] < zoomed[3], "zoomed about the pointer")
        grid.drag((10, 10), (10, 8), button=MIDDLE)
        wait(lambda: abs(zoomed[1] - grid.extent("start")[1] - 2 * grid.geometry[2]) <= 1, "a pan")
        window.key("ctrl+0")
        grid.expect(start=[START], end=[END], wall=0)

    def test_a_click_at_double_scale(self):
        window = self.launch(env={"GDK_SCALE": "2"})
        window.grid.click((19, 0))
        window.grid.expect(wall=[(19, 0)], start=[START], end=[END])

    def test_the_menu_of_a_cell(self):
        window = self.launch_maze("S...", "...E")
        window.key("End")
        window.expect_status("Path found")
        window.grid.click((1, 0), button=RIGHT)
        window.expect_state(window.find("Go to Step 1, Which Reached It", MENU_ITEMS), "focused")
        xdotool("key", "Return")
        window.expect_status("Paused: 1 cell visited")
        window.expect_gone(None, MENU_ITEMS)

        # The first click after a menu has closed must not be lost.
        window.grid.click((2, 1))
        window.grid.expect(wall=[(2, 1)])


if __name__ == "__main__":
    main()
