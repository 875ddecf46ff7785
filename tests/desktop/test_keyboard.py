"""The window without a pointer, and what it tells a screen reader."""

import re

import desktop
from desktop import wait, xdotool
from harness import BUTTONS, FULL_STACKS, MENU_ITEMS, WindowTest, has_state, main, name_of

CONTROLS = (*BUTTONS, "slider", "spin button", "switch", "text", "entry")


class Keyboard(WindowTest):
    def expect_cursor(self, window, description):
        grid = window.grid.node
        wait(lambda: grid.description == description,
             lambda: f"{description!r}, and not {grid.description!r}")

    def test_editing_and_searching(self):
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
        window.key("ctrl+z", "Home", "period", "period", "comma")
        window.expect_status("Paused: 1 cell visited")
        window.grid.expect(wall=[(2, 0), (2, 1)])

    def test_giving_a_lesson_from_the_full_screen(self):
        window = self.launch(size=(800, 600))
        window.key("alt+l")
        window.find(re.compile(r"^1\. "), MENU_ITEMS)
        window.key("Return")
        window.expect_titles("A Search Grows in Rings")
        window.key("F11")
        slide = window.find("Slide")
        wait(lambda: desktop.active_window().width > 2000, "the screen to be filled")

        def expect_words(words):
            wait(lambda: words in slide.description, lambda: f"{words}, not {slide.description}")

        xdotool("key", "Next", "space", "Right", "Prior")
        expect_words("Took (8, 5) from the front of the queue")
        xdotool("key", "End")
        expect_words("It is 5 moves from the start. It is the end")
        # The lesson asks for a wall just left of the end.
        xdotool("key", *["alt+Right"] * 4, "Return")
        expect_words("It is 7 moves from the start. It is the end")
        xdotool("key", "ctrl+Next", "Escape")
        window.expect_titles("Why It Needs a Queue")
        wait(lambda: desktop.active_window().width < 900, "the window to come back")

    def test_tab_goes_round_the_window(self):
        window = self.launch()
        controls = [window.grid.node, *window.search(None, CONTROLS)]
        visited = [window.grid.node]
        window.expect_state(window.grid.node, "focused")
        while len(visited) == 1 or visited[-1] != visited[0]:
            self.assertLessEqual(len(visited), len(controls), "the focus never came back")
            window.key("Tab")
            wait(lambda: not has_state(visited[-1], "focused"), f"Tab to leave {visited[-1].name}")
            visited.append(next(node for node in controls if has_state(node, "focused")))
        order = ["Grid", "Open", "Set Start", "Set End", "Toggle Walls", "Clear", "Run", "Grid"]
        self.assertEqual([name for name in map(name_of, visited) if name in order], order)

    def test_every_control_has_a_name(self):
        # This test opens many dialogs and clicks nothing, so they can animate as they do for users.
        (self.home / ".config/gtk-4.0").mkdir(parents=True)
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=true\n")
        window = self.launch(self.write("odd.txt", "S?.\n..E\n"))

        def check(landmark):
            window.find(landmark)
            unnamed = [f"{node.getRoleName()} in {node.parent.getRoleName()} {node.parent.name}"
                       for node in window.search(None, CONTROLS)
                       if re.match("$|Gtk|Adw|Gw", name_of(node))]
            self.assertEqual(unnamed, [], landmark)

        for key, landmark in ((None, "Preview"), ("ctrl+n", "Kind"), ("ctrl+shift+r", "Width"),
                              ("ctrl+e", "Whole Run"), ("F2", "Title and Note"),
                              ("ctrl+g", "Starts and Ends"), ("0", "Terrain Cost")):
            if key:
                window.key(key)
            check(landmark)
            window.key("Escape")
            window.expect_gone(landmark)
        window.key("F9", "ctrl+d")
        check("Second Grid")
        window.key("ctrl+t")
        check("Hint")

    def test_filling_in_dialogs(self):
        window = self.launch()
        window.key("ctrl+n")
        window.find("Width")
        window.type("7\t")
        window.key("alt+h", "5", "Return")
        window.expect_gone("Width")
        wait(lambda: window.map_size == (7, 5), "the new map")

        window.key("ctrl+shift+r")
        window.find("Width")
        window.type("9\t4")
        window.key("Return")
        wait(lambda: window.map_size == (9, 4), "the new size")

    def test_the_file_chooser_and_recent_files(self):
        window = self.launch(env=FULL_STACKS)
        self.write("maze.txt", "S#.\n..E\n")
        for key, name in ("ctrl+o", "maze.txt"), ("ctrl+s", "plan.gridwave"):
            window.key(key)
            window.choose_file(name)
            window.expect_titles(name)
        self.assertIn("\n.#.\n...\n", (self.home / "plan.gridwave").read_text())

        window.key("ctrl+e")
        window.press("Export…")
        window.expect_gone("Whole Run")
        window.choose_file("picture.png")
        window.find("Exported “picture.png”")
        window.quit()

        # The chooser records the export as a recent file, but it is not a map.
        window = self.launch()
        window.press("Recent Files")
        window.find("plan.gridwave", MENU_ITEMS)
        self.assertFalse(any(window.search("picture.png")))


if __name__ == "__main__":
    main()
