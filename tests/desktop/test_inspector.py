"""Each step in words, the frontier and the pseudocode. The values follow docs/search-rules.md."""

import re

from desktop import grab, wait, xdotool
from grid import WHEEL_DOWN
from harness import BUTTONS, WindowTest, has_state, main

FIELD = ("S..", "...", "..E")


def expect_words(window, words):
    window.find(re.compile(re.escape(words)), ("label",))


def expect_list(read, wanted):
    wait(lambda: read() == wanted, lambda: f"{wanted}, and not {read()}")


def expect_frontier(window, *entries):
    frontier = window.find("Frontier", ("list",))
    expect_list(lambda: [row.name for row in window.find_all(None, ("list item",), frontier)],
                list(entries))


def is_tinted(window, node):
    red, green, blue = max(grab(window.box(node)).getcolors(1 << 16))[1]
    return min(red, blue) - green > 10


def expect_lines_run(window, *lines):
    code = window.find_all(None, ("label",), window.find("Pseudocode", BUTTONS))
    expect_list(lambda: [line.name for line in code if is_tinted(window, line)], list(lines))


class Inspector(WindowTest):
    def test_stepping(self):
        window = self.launch_maze(*FIELD, size=(1100, 900))
        self.assertFalse(window.find_all("Pseudocode"))
        window.press("Inspector")
        expect_words(window, "Press Run or step forward")

        window.key("period", "period", "period")
        expect_words(window, "Took (0, 1) from the front of the queue: it has waited longest.")
        panel = window.find("Inspector", ("panel", "grouping"))
        self.assertIn("Right (1, 1)|already waiting|Left|off the map|Down (0, 2)|joins the queue|"
                      "Up (0, 0)|already visited|Queue · 3 waiting",
                      "|".join(label.name for label in window.find_all(None, ("label",), panel)))
        expect_frontier(window, "(2, 0) next, 2 moves", "(1, 1), 2 moves", "(0, 2), 2 moves")

        window.key("End")
        expect_words(window, "It is the end, so the search stops.")
        expect_lines_run(window, "while the queue is not empty", "cell ← front of the queue",
                         "if cell is the end", "trace the path back, and stop")
        window.key("Home")
        expect_lines_run(window, "queue ← [start]")
        expect_frontier(window, "(0, 0) next, 0 moves")

    def test_pointing(self):
        window = self.launch_maze(*FIELD, size=(1100, 900))
        window.key("F9", "period", "period", "period")
        row = window.find("(1, 1), 2 moves", ("list item",))
        other = window.find("(2, 0) next, 2 moves", ("list item",))
        window.grid.hover((1, 1))
        wait(lambda: is_tinted(window, row) and not is_tinted(window, other), "the row's mark")

        window.grid.hover((2, 2))
        wait(lambda: not is_tinted(window, row), "the mark to go")
        window.grid.expect(path=[(0, 1)])
        left, top, right, bottom = window.box(other)
        xdotool("mousemove", (left + right) // 2, (top + bottom) // 2)
        wait(lambda: (1, 0) in window.grid.read()["path"], "the route to the row's cell")

    def test_closed_sections_take_no_room_and_no_focus(self):
        window = self.launch_maze(*FIELD, size=(1100, 900))
        window.key("F9", "period")
        expect_words(window, "Queue · 2 waiting")
        headings = [window.find(re.compile(name), BUTTONS)
                    for name in ("^Step 1", "^Queue", "^Pseudocode")]
        for heading in headings:
            heading.queryAction().doAction(0)
            wait(lambda: not has_state(heading, "expanded"), f"{heading.name!r} to close")
        wait(lambda: window.box(headings[2])[1] - window.box(headings[0])[1] < 100, "the gap to go")
        window.grid.click((0, 0))
        for heading in headings:
            window.key("Tab")
            wait(lambda: has_state(heading, "focused"), f"the focus to reach {heading.name!r}")

    def test_the_bottom_of_a_deep_stack(self):
        corridor = ["." * 300, "#" * 299 + ".", "." * 300, "." + "#" * 299] * 60
        window = self.launch_maze("S" + "." * 299, "." + "#" * 298 + ".", "#" * 299 + ".",
                                  *corridor[2:], "E" + "#" * 299)
        window.set_algorithm("Depth-First")
        window.key("F9", "End")
        expect_words(window, "Stack · 1 waiting")
        expect_frontier(window, "(0, 1), g 1")

    def test_a_stack_of_a_million(self):
        # A winding corridor with 1000 dead ends beside each of its 1000 lengths. All of them wait.
        there = ["." * 2001, ".#" * 1000 + ".", "#" * 2000 + "."]
        rows = (there + [row[::-1] for row in there]) * 500
        window = self.launch_maze("S" + rows[0][1:], *rows[1:-1], "E" + rows[-1][1:])
        window.set_algorithm("Depth-First")
        window.key("End")
        window.expect_status("Path found")
        window.key("F9")
        expect_words(window, "Stack · 1000000 waiting")
        # A length and its turn take 2003 moves, and the last dead end is 1999 into the last length.
        window.find(f"(2, 2998), g {999 * 2003 + 1999}", ("list item",))
        window.click(window.find("Frontier", ("list",)))
        window.key("End")
        window.find("(0, 1), g 1", ("list item",))

    def launch_with_a_long_queue(self):
        window = self.launch_maze(*["." * 61] * 30, "." * 30 + "S" + "." * 30,
                                  *["." * 61] * 29, "E" + "." * 60)
        slider = window.find("Timeline", ("slider",)).queryValue()
        window.key("F9", "End")
        window.expect_status("Path found")
        window.key("Home")
        expect_words(window, "Queue · 1 waiting")
        # Ring n has 4n cells, so rings 0 to 24 hold 1201.
        slider.currentValue = 1201
        expect_words(window, "Queue · 100 waiting")
        return window

    def test_the_back_of_a_long_queue(self):
        window = self.launch_with_a_long_queue()
        window.grid.hover((30, 5))
        window.find("(30, 5), 25 moves", ("list item",))

    def test_scrolling_the_pointed_row_away(self):
        window = self.launch_with_a_long_queue()
        first = window.find("(55, 30) next, 25 moves", ("list item",))
        caption = re.compile(re.escape("(55, 30): "))

        def point():
            left, top, right, bottom = window.box(first)
            xdotool("mousemove", (left + right) // 2, (top + bottom) // 2)
            return window.find_all(caption)
        wait(point, "the row's cell to be described")
        xdotool("click", "--repeat", 80, "--delay", 1, WHEEL_DOWN)
        window.find("(30, 5), 25 moves", ("list item",))
        window.expect_gone(caption)

    def test_it_is_busy_while_a_large_search_catches_up(self):
        window = self.launch()
        window.new_map(2000, 2000)
        window.key("F9", "End")
        window.expect_status("Path found")
        panel = window.find("Inspector", ("panel", "grouping"))
        self.assertFalse(has_state(panel, "busy"))

        def is_busy_after_a_change():
            window.key("ctrl+d")
            return has_state(panel, "busy")

        wait(is_busy_after_a_change, "the inspector to be busy")
        wait(lambda: not has_state(panel, "busy"), "the search to catch up")

    def test_comparing(self):
        window = self.launch_maze(*FIELD)
        window.key("F9", "ctrl+d", "period", "period")
        expect_frontier(window, "(0, 1) next, 1 move", "(2, 0), 2 moves", "(1, 1), 2 moves")
        window.press("Right Search")
        expect_words(window, "It tied with (0, 1) on both f and h, and won as the oldest.")
        expect_frontier(window, "(2, 0) next, f 4 · g 2 · h 2", "(1, 1), f 4 · g 2 · h 2",
                        "(0, 1), f 4 · g 1 · h 3")
        window.key("ctrl+d")
        window.expect_gone("Right Search")
        expect_words(window, "from the front of the queue")

    def test_it_hides_from_practice_and_is_remembered(self):
        settings = {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.home)}
        window = self.launch(env=settings)
        window.key("F9")
        window.find("Pseudocode")
        window.key("ctrl+p")
        window.expect_gone("Pseudocode")
        self.assertFalse(has_state(window.find("Inspector", BUTTONS), "sensitive"))
        window.press("Stop")
        window.find("Pseudocode")
        window.quit()
        self.launch(env=settings).find("Pseudocode")


if __name__ == "__main__":
    main()
