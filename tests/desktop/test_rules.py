"""The algorithms, the Rules popover and the Terrain tool."""

import itertools
import re

from desktop import wait, x_windows, xdotool
from harness import BUTTONS, WindowTest, has_state, main

OVERESTIMATES = re.compile("^This overestimates")


def tab_to(window, name):
    """Waits for each Tab to arrive, so that none is still on its way at the end."""
    controls = window.find_all(None, (*BUTTONS, "switch"))

    def focused():
        return [node.name for node in controls if has_state(node, "focused")]
    while name not in (before := wait(focused, "the focus")):
        xdotool("key", "Tab")
        wait(lambda: focused() not in (before, []), f"Tab to leave {before}")


class Rules(WindowTest):
    def test_the_pointer_moves_down_the_algorithms(self):
        window = self.launch()
        chooser = window.find("Algorithm", BUTTONS)
        left, _, right, bottom = window.box(chooser)
        window.click(chooser)
        wait(lambda: len(x_windows()) > 1, "the list")
        heights = itertools.cycle(range(bottom + 15, bottom + 300, 23))

        def has_reached(name):
            xdotool("mousemove", (left + right) // 2, next(heights))
            return any(has_state(row, "selected") and window.find_all(name, None, row)
                       for row in window.find_all(None, ("list item",), chooser))
        for name in "Depth-First", "Dijkstra", "Greedy":
            wait(lambda: has_reached(name), f"the pointer to reach {name}")

    def test_rules_are_saved_with_the_map(self):
        saved = self.home / "a.gridwave"
        window = self.launch_maze("S..", "...", "..E")
        with window.rules():
            window.find("This search makes no estimates.")
            self.assertEqual(window.find_all("Octile"), [])
        window.set_algorithm("A*")
        with window.rules():
            tab_to(window, "3. Down")
            xdotool("key", "ctrl+Left", "ctrl+Left")
            window.find("1. Down")
            for name in "Always", "From Both Ends", "Newest":
                window.activate_control(name)
            tab_to(window, "Ties: automatic")
            xdotool("key", "space")
            self.assertEqual(window.find_all(OVERESTIMATES), [])
            window.activate_control("Manhattan")
            window.find(OVERESTIMATES)
        window.key("ctrl+s")
        window.pick_file(saved)
        wait(lambda: window.title.startswith("a"), "the save")
        window.quit()
        self.assertIn("down,right,left,up", saved.read_text())
        self.assertNotIn("ties", saved.read_text())

        window = self.launch(saved.name)
        window.find("From the end")
        with window.rules():
            window.find("1. Down")
            window.find(OVERESTIMATES)
            for name in "Always", "Manhattan", "Nearest End":
                self.assertTrue(has_state(window.find(name, BUTTONS), "pressed"), name)
        window.set_algorithm("Greedy")
        window.find("“From Both Ends” is now off.")
        window.expect_gone("From the end")

    def test_terrain_and_jumps(self):
        window = self.launch_maze("S.#.", "....", "...E")
        window.key("7")
        window.grid.drag((1, 0), (3, 0))
        window.choose("Terrain cost", "Cost 9")
        window.grid.click((0, 2))
        wait(lambda: window.grid.node.description == "(0, 2): terrain of cost 9", "the cost")
        window.grid.expect(terrain=[(1, 0), (3, 0), (0, 2)], wall=[(2, 0)])

        window.set_algorithm("Jump Point")
        window.find(re.compile("^Diagonals are now “Both Open”"))
        window.find("Jump", ("label",))
        window.press("Run")
        window.expect_status(re.compile(".*Remove the terrain"))
        window.find("Run", BUTTONS)
        window.key("ctrl+z", "ctrl+z")
        window.expect_status("Path found: 3 moves")


if __name__ == "__main__":
    main()
