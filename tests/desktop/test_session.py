"""The program in a desktop session: on Wayland, and started again from a shell."""

import re
import subprocess

import desktop
from desktop import wait, xdotool
from harness import BUTTONS, WaylandWindow, WindowTest, main


class Session(WindowTest):
    def test_the_default_search_on_wayland(self):
        with WaylandWindow() as window:
            window.expect_title("Untitled")
            window.activate("win.speed", "uint32 200")
            window.find("Run", BUTTONS).queryAction().doAction(0)
            window.expect_status("Path found: 20 moves, the shortest possible. 360 cells visited.")
            self.assertEqual(desktop.x_windows(), [])

    def test_a_file_from_the_shell_gets_a_window_of_its_own(self):
        window = self.launch()
        window.grid.click((2, 3))
        window.grid.expect(wall=[(2, 3)])
        first = window.title

        # The name is relative to the shell's folder, and not to the running program's.
        folder = self.home / "elsewhere"
        folder.mkdir()
        (folder / "my maze.txt").write_text("S..\n.#E\n")
        subprocess.run([window.process.args[0], "my maze.txt"], cwd=folder, check=True,
                       timeout=desktop.PATIENCE)
        wait(lambda: window.titles[-1].startswith("my maze"), "the maze to open")
        self.assertEqual(window.titles[:-1], [first])

        # GTK 4.8 never reports a second window as active, which key() would wait for.
        second = desktop.x_windows()[-1][0]
        xdotool("windowfocus", "--sync", second, "key", "ctrl+r")
        window.find(re.compile("^Path found: 3 moves"), ("status bar",))
        xdotool("key", "ctrl+w")
        wait(lambda: window.titles == [first], "the second window to close")
        window.grid.expect(wall=[(2, 3)], visited=0)

    def test_quitting_while_another_window_has_a_dialog(self):
        window = self.launch()
        first = desktop.x_windows()[0][0]
        (self.home / "maze.txt").write_text("S..\n.#E\n")
        subprocess.run([window.process.args[0], "maze.txt"], cwd=self.home, check=True,
                       timeout=desktop.PATIENCE)
        wait(lambda: window.titles[-1] == "maze.txt" and len(desktop.x_windows()) == 2, "the maze")
        xdotool("windowfocus", "--sync", desktop.x_windows()[-1][0], "key", "F2")
        window.find("Title and Note")
        window.type("Swamp")

        xdotool("windowfocus", "--sync", first, "key", "ctrl+q")
        window.find("Discard Changes?")
        self.assertNotIn("Untitled", window.titles)
        window.press("Discard")
        wait(lambda: window.process.poll() is not None, "the program to end")


if __name__ == "__main__":
    main()
