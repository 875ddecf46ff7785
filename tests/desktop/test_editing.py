"""Drawing a map, with the pointer and with the keys."""

from desktop import wait, xdotool
from grid import RIGHT
from harness import BUTTONS, WindowTest, has_state, main

START, END = (5, 5), (15, 15)


def row(y, first, last):
    return {(x, y) for x in range(first, last + 1)}


class Editing(WindowTest):
    def test_one_tool_is_shown_from_the_first(self):
        window = self.launch()
        tools = [window.find(name, BUTTONS) for name in ("Set Start", "Set End", "Toggle Walls")]

        def expect_tool(name):
            wait(lambda: [t.name for t in tools if has_state(t, "pressed")] == [name], name)
        expect_tool("Toggle Walls")
        window.grid.expect(start=[START], end=[END], open=398)
        window.grid.click((0, 0), (19, 19), (3, 4), (3, 4))
        window.grid.expect(wall=[(0, 0), (19, 19)])

        window.press("Set End")
        window.press("Set End")
        window.grid.click((1, 2))
        window.grid.expect(end=[(1, 2)])
        expect_tool("Set End")
        window.key("s")
        expect_tool("Set Start")

    def test_clicks_off_the_map_do_nothing(self):
        window = self.launch()
        outside = [(-0.6, 3), (19.6, 3), (3, -0.6), (3, 19.6), (19.6, 19.6), (-0.6, -0.6)]
        for tool in "sew":
            window.key(tool)
            window.grid.click(*outside)
        window.grid.click((19.4, 19.4), (-0.4, -0.4))
        window.grid.expect(wall=[(0, 0), (19, 19)], start=[START], end=[END])

    def test_drags_leave_no_gaps_and_undo_whole(self):
        window = self.launch()
        grid = window.grid
        grid.drag((0, 5), (12, 5))
        first = row(5, 0, 12) - {START}
        grid.expect(wall=first, start=[START])
        grid.drag((17, 1), (22, 1), (22, 3), (17, 3))
        both = first | row(1, 17, 19) | row(3, 17, 19)
        grid.expect(wall=both)

        window.press("Undo")
        grid.expect(wall=first)
        window.key("ctrl+z")
        grid.expect(wall=0)
        window.expect_title("Untitled")
        window.press("Redo")
        window.key("ctrl+shift+z")
        grid.expect(wall=both)

    def test_a_slanting_drag_holds_back_a_search(self):
        window = self.launch()
        window.grid.drag((0, 19), (19, 2))
        self.assertRegex(window.solve(), "^No path")

    def test_erasing(self):
        window = self.launch()
        grid = window.grid
        grid.drag((2, 2), (12, 2))
        grid.drag((10, 2), (16, 2))
        grid.expect(wall=row(2, 2, 9))
        window.press("Set Start")
        grid.drag((0, 2), (4, 2), button=RIGHT)
        grid.expect(wall=row(2, 5, 9), start=[START])

    def test_markers_are_never_under_walls(self):
        window = self.launch()
        grid = window.grid
        grid.click(START, END, (8, 5), (2, 2))
        grid.expect(wall=[(8, 5), (2, 2)], start=[START], end=[END])
        grid.drag(START, (7, 5), release=False)
        grid.expect(start=[(7, 5)])
        grid.hover((8, 5))
        grid.release()
        grid.drag(END, (18, 1))
        grid.expect(wall=[(8, 5), (2, 2)], start=[(7, 5)], end=[(18, 1)])

        window.press("Set Start")
        grid.click((2, 2))
        grid.expect(wall=[(8, 5)], start=[(2, 2)])
        grid.drag((2, 2), (0, 0))
        grid.expect(wall=[(8, 5)], start=[(0, 0)])

        window.press("Clear")
        grid.expect(wall=0, start=[START], end=[END])
        window.press("Undo")
        grid.expect(wall=[(8, 5)], start=[(0, 0)], end=[(18, 1)])

    def test_the_keyboard_works_from_the_first(self):
        window = self.launch()
        grid = window.grid
        window.key("Down", "Down", "space", "Right", "Right")
        grid.expect(cursor=[(7, 7)], wall=[(5, 7)])
        self.assertEqual(grid.node.description, "(7, 7): open")
        xdotool("keydown", "shift", "key", "Right", "Right", "Right", "keyup", "shift")
        window.key("Delete", "Up")
        grid.expect(wall={(5, 7)} | row(7, 7, 9))
        window.key("ctrl+z", "ctrl+z")
        grid.expect(wall=[(5, 7)])
        window.key("ctrl+Right", "ctrl+Up", "e", "Return", "Left")
        grid.expect(end=[(19, 0)], cursor=[(18, 0)])


if __name__ == "__main__":
    main()
