"""The window without a pointer, on a small screen, and from one day to the next."""

import re

from desktop import wait
from harness import BUTTONS, HIGH_CONTRAST, WindowTest, has_state, main

CONTROLS = (*BUTTONS, "slider", "spin button")


class Access(WindowTest):
    def expect_cursor(self, window, description):
        grid = window.grid.node
        wait(lambda: grid.description == description,
             lambda: f"{description!r}, and not {grid.description!r}")

    def test_every_control_has_a_name(self):
        window = self.launch()
        names = [node.name for node in window.find_all(None, CONTROLS)]
        self.assertLessEqual({"Set Start", "Set End", "Toggle Walls", "Clear", "Run"}, set(names))
        self.assertEqual([name for name in names if re.match("$|Gtk|Adw|Gw", name)], [])

    def test_keyboard_alone(self):
        window = self.launch_maze("S....", ".....", "....E")
        self.expect_cursor(window, "(0, 0): start, open")
        window.key("Right", "Right", "shift+Down")
        self.expect_cursor(window, "(2, 1): wall")
        window.key("e", "Up", "Right", "space")
        self.expect_cursor(window, "(3, 0): end, open")
        window.key("ctrl+r")
        window.expect_status("Path found: 7 moves, the shortest possible.")
        window.grid.expect(wall=[(2, 0), (2, 1)], end=[(3, 0)])
        window.key("Left", "Delete")
        window.expect_status("Path found: 3 moves, the shortest possible.")
        self.expect_cursor(window, "(2, 0): open, on the path\n2 moves from the start. "
                           "Its parent is (1, 0). Reached at step 2, expanded at step 4.")

    def test_tab_reaches_the_toolbar_and_comes_back(self):
        window = self.launch()
        unreached = {"Open", "Set Start", "Set End", "Toggle Walls", "Clear", "Run", "Grid"}
        nodes = {name: window.find(name, (*BUTTONS, "panel", "grouping")) for name in unreached}

        def tab():
            window.key("Tab")
            unreached.difference_update(n for n in nodes if has_state(nodes[n], "focused"))
            return not unreached
        wait(tab, lambda: f"Tab to reach {unreached}")

    def test_large_text_fits_a_small_screen(self):
        folder = self.home / ".config/gtk-4.0"
        folder.mkdir(parents=True)
        (folder / "settings.ini").write_text("[Settings]\ngtk-font-name=Cantarell 15\n")
        window = self.launch(env=HIGH_CONTRAST, size=(800, 600))
        self.assertIn("20 moves", window.solve())
        self.assertLessEqual(window.box(window.find("Run", BUTTONS))[2], 800)
        self.assertLessEqual(window.box(window.find("Legend"))[3], 600)

    def test_double_scale(self):
        window = self.launch(env={"GDK_SCALE": "2"})
        window.grid.click((19, 0))
        window.grid.expect(wall=[(19, 0)], start=[(5, 5)], end=[(15, 15)])

    def test_size_and_speed_are_remembered(self):
        stored = {"GSETTINGS_BACKEND": "keyfile"}
        first = self.launch(env=stored, size=(860, 640))
        box = first.box(first.grid.node)
        first.set_speed("Instant")
        first.quit()

        second = self.launch(env=stored)
        self.assertEqual(second.box(second.grid.node), box)
        second.find("Instant", ("label",))


if __name__ == "__main__":
    main()
