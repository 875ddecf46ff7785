"""Numbers and arrows in cells, the values of the cell being pointed at, and its menu."""

import re

from desktop import xdotool
from grid import RIGHT
from harness import ROWS, WindowTest, main, wait

# Breadth-first, it is expanded in this order:   1 2 4 6
#                                                3 5 7 8
#                                                # # # 9
FIELD = ("S...", "....", "###E")
VALUES = "(1, 1): 2 moves from the start. Its parent is (1, 0). Reached at step 2, "
ANY_VALUES = re.compile("from the start")
NUMBER, ARROWHEAD = (0.4, 0.4, 0.6, 0.6), (0.45, 0.04, 0.55, 0.09)


def colours(window, cell, part):
    """The pixels of `part`, a box in fractions of the cell."""
    left, top, size = window.grid.geometry
    corner = (left + cell[0] * size, top + cell[1] * size) * 2
    box = [at + share * size for at, share in zip(corner, part)]
    return list(window.grid.picture().crop(box).getdata())


def expect_ink(window, part, wanted):
    wait(lambda: any(max(colour) < 96 for colour in colours(window, (1, 1), part)) == wanted,
         f"the ink in {part} to be {wanted}")


def expect_route(window, wanted):
    """Of (1, 1), where it leaves the finished path."""
    wait(lambda: ((255, 255, 255) in colours(window, (1, 1), ARROWHEAD)) == wanted,
         f"the route to be {wanted}")


def pick(window, item):
    window.find(item, ROWS).queryAction().doAction(0)
    window.expect_gone(item, ROWS)


class Numbers(WindowTest):
    def launch_at_step_3(self, **options):
        window = self.launch_maze(*FIELD, **options)
        window.key("period", "period", "period")
        window.expect_status("Paused: 3 cells visited")
        return window

    def test_they_follow_the_inspector_until_chosen(self):
        remembering = {"GSETTINGS_BACKEND": "keyfile"}
        window = self.launch_at_step_3(env=remembering)
        expect_ink(window, NUMBER, False)
        window.key("F9")
        expect_ink(window, NUMBER, True)
        expect_ink(window, ARROWHEAD, True)
        window.key("a")
        expect_ink(window, ARROWHEAD, False)
        window.key("F9")
        expect_ink(window, NUMBER, False)
        window.key("n")
        expect_ink(window, NUMBER, True)
        window.quit()

        window = self.launch_at_step_3(env=remembering)
        expect_ink(window, NUMBER, True)
        # A waiting cell has no place in the visiting order.
        window.key("n")
        expect_ink(window, NUMBER, False)

    def test_pointing(self):
        window = self.launch_at_step_3()
        window.grid.hover((1, 1))
        window.find(VALUES + "and still waiting.")
        window.key("End")
        window.find(VALUES + "expanded at step 5.")
        expect_route(window, True)
        window.grid.hover((0, 2))
        window.expect_gone(ANY_VALUES)
        expect_route(window, False)
        window.key("Right", "Down")
        window.find(VALUES + "expanded at step 5.")
        wait(lambda: (255, 255, 255) in colours(window, (1, 1), (0.45, 0.2, 0.55, 0.3)),
             "the route")

    def test_menu(self):
        window = self.launch_at_step_3()
        window.grid.click((2, 1), button=RIGHT)
        pick(window, "Go to Step 7, Which Expanded It")
        window.expect_status("Paused: 7 cells visited")
        window.key("Left", "shift+F10")
        window.find("Go to Step 2, Which Reached It", ROWS)
        xdotool("key", "Down", "Return")
        window.expect_status("Paused: 5 cells visited")
        window.expect_gone(None, ROWS)
        window.key("Down", "Menu")
        window.find("Never Reached", ROWS)
        xdotool("key", "Escape")
        window.expect_gone(None, ROWS)
        window.expect_status("Paused: 5 cells visited")
        window.grid.expect(wall=[(0, 2), (1, 2), (2, 2)])

    def test_the_right_button_still_erases(self):
        window = self.launch_at_step_3()
        window.grid.click((0, 2), button=RIGHT)
        window.grid.drag((1, 1), (1, 2), (1, 1), button=RIGHT)
        window.grid.expect(wall=[(2, 2)])
        self.assertEqual(window.find_all(None, ROWS), [])

    def test_practice_gives_nothing_away(self):
        window = self.launch_at_step_3()
        window.key("n", "a")
        window.grid.hover((1, 1))
        window.find(ANY_VALUES)
        window.key("ctrl+p")
        window.find("Hint")
        window.grid.click((1, 1), button=RIGHT)
        window.key("Menu")
        window.expect_gone(ANY_VALUES)
        expect_ink(window, NUMBER, False)
        self.assertEqual(window.grid.node.description, "(1, 1): open, waiting")
        self.assertEqual(window.find_all(None, ROWS), [])
        window.key("ctrl+p")
        expect_ink(window, NUMBER, True)


if __name__ == "__main__":
    main()
