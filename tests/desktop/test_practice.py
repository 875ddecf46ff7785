"""Saying which cell is expanded next, with the pointer and with the keyboard."""

import re

from harness import BUTTONS, WindowTest, has_state, main, wait

FIELD = ("....", ".S..", "#..E")


def expect_words(window, words):
    window.find(re.compile(re.escape(words)), ("label",))


def expect_sensitive(window, wanted):
    nodes = [window.find("Run", BUTTONS), window.find("Compare", BUTTONS),
             window.find("Timeline", ("slider",))]
    wait(lambda: all(has_state(node, "sensitive") == wanted for node in nodes),
         f"the controls' sensitivity to be {wanted}")


class Practice(WindowTest):
    def test_pointer(self):
        window = self.launch_maze(*FIELD)
        window.menu("Practice")
        expect_words(window, "Which cell is expanded next?")
        expect_sensitive(window, False)
        window.grid.click((1, 1), (2, 1), (2, 2))
        expect_words(window, "(2, 2) is waiting, but (1, 0) has waited longer.")
        window.press("Hint")
        expect_words(window, "A queue gives up")
        window.grid.click((0, 1))
        expect_words(window, "2 of 3")
        window.grid.expect(wall=[(0, 2)])

        window.press("Stop")
        window.expect_gone("Hint", BUTTONS)
        expect_sensitive(window, True)
        window.expect_status("Paused: 3 cells visited")
        window.grid.click((3, 0))
        window.grid.expect(wall=[(0, 2), (3, 0)])

    def test_keyboard(self):
        window = self.launch_maze(*FIELD)
        window.key("period", "ctrl+p", "period", "End", "ctrl+r", "ctrl+d", "shift+Down", "space")
        expect_words(window, "(1, 2) joined the queue in the same step as (0, 1)")
        window.expect_status("Paused: 1 cell visited")
        window.key("Up", "Right", "Return", "h", "h", "h")
        expect_words(window, "The next cell is (0, 1).")
        window.key("space")
        expect_words(window, "Right, (0, 1).")
        expect_words(window, "0 of 2")
        window.grid.expect(wall=[(0, 2)])

        with window.rules():
            window.activate_control("From Both Ends")
        expect_words(window, "a search from both ends has two")
        window.key("Escape")
        window.expect_gone("Hint", BUTTONS)
        window.key("ctrl+p")
        window.find("Hint", BUTTONS)
        window.key("ctrl+w")
        wait(lambda: window.process.poll() is not None, "the window to close while practising")


if __name__ == "__main__":
    main()
