"""The window among other programs: the clipboard, drops, a second launch, and Wayland."""

import io
import os
import pathlib
import re
import subprocess
import sys

from PIL import Image

import desktop
from desktop import wait, xdotool
from harness import BUTTONS, FULL_STACKS, WindowTest, main

YARD = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...T.\n"
XCLIP = ["xclip", "-selection", "clipboard", "-target"]


def read_clipboard(target):
    """Returns nothing while the clipboard does not offer this target."""
    return subprocess.run([*XCLIP, target, "-out"], capture_output=True,
                          timeout=desktop.PATIENCE).stdout


class OtherPrograms(WindowTest):
    def start(self, *command, **options):
        """Runs a program until the end of the test, and returns a function to read its output."""
        output = self.home / f"output-{len(os.listdir(self.home))}"
        with output.open("w") as file:
            process = subprocess.Popen(command, stdout=file, stderr=file, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return output.read_text

    def paste(self, window, target, data):
        (self.home / "clipboard").write_bytes(data)
        self.start(*XCLIP, target, "-quiet", self.home / "clipboard")
        wait(lambda: read_clipboard(target) == data, "the clipboard")
        window.key("ctrl+v")

    def test_the_clipboard(self):
        window = self.launch(env=FULL_STACKS)
        self.paste(window, "UTF8_STRING", "[['S', '█'], [' ', 'E']]".encode())
        wait(lambda: window.map_size == (2, 2), "the pasted text")
        window.grid.expect(wall=[(1, 0)], start=[(0, 0)], end=[(1, 1)])
        self.paste(window, "text/uri-list", self.write("a b.map", YARD).as_uri().encode() + b"\r\n")
        window.expect_titles("a b.map")

        window.key("ctrl+c")
        window.find("Picture copied")
        with Image.open(io.BytesIO(read_clipboard("image/png"))) as picture:
            self.assertGreater(picture.width, picture.height)

        # A text field keeps Ctrl+C for itself.
        window.key("F2")
        window.find("Title and Note")
        window.type("Swamp")
        window.key("ctrl+a", "ctrl+c", "BackSpace")
        wait(lambda: read_clipboard("UTF8_STRING") == b"Swamp", "the text to be copied")
        window.key("Escape")
        window.expect_gone("Title and Note")

    def drop(self, window, mime_type, text):
        left, top, *_ = window.box(window.grid.node)
        target = window.wait_for_keyboard().id
        output = self.start(sys.executable, pathlib.Path(__file__).with_name("drag_source.py"),
                            mime_type, text, env={**os.environ, "GTK_A11Y": "none",
                                                  "GSK_RENDERER": "cairo",
                                                  "GDK_DEBUG": "gl-disable"})

        def expect(stage):
            wait(lambda: stage in output(), lambda: f"the drag to be {stage}: {output()}")
        source = wait(lambda: (active := desktop.active_window()) and active.title == "Source"
                      and active, "the other program")
        xdotool("mousemove", "--window", source.id, 50, 50, "mousedown", 1)
        expect("dragging")
        xdotool("mousemove", left + 50, top + 50, "mousemove", left + 60, top + 60)
        expect("accepted")
        xdotool("mouseup", 1, "windowactivate", target)

    def test_drops(self):
        window = self.launch(env=FULL_STACKS)
        self.drop(window, "text/uri-list", self.write("yard.map", YARD).as_uri())
        window.expect_titles("yard.map")
        self.drop(window, "text/plain;charset=utf-8", "S#\n.E")
        wait(lambda: window.map_size == (2, 2), "the dropped text")
        window.grid.expect(wall=[(1, 0)], start=[(0, 0)], end=[(1, 1)])

    def launch_again(self, window, folder):
        """The file's name is relative to the shell's folder, and not to the running program's."""
        (self.home / folder).mkdir()
        self.write(f"{folder}/my maze.txt", "S..\n.#E\n")
        subprocess.run([window.process.args[0], "my maze.txt"], cwd=self.home / folder, check=True,
                       timeout=desktop.PATIENCE)

    def test_a_second_launch_opens_a_window_of_its_own(self):
        window = self.launch()
        window.grid.click((2, 3))
        first = window.wait_for_keyboard().id
        self.launch_again(window, "elsewhere")
        window.expect_titles("• Untitled", "my maze.txt")
        window.key("ctrl+r")
        window.find(re.compile("^Path found: 3 moves"), ("status bar",))
        window.key("ctrl+w")
        window.expect_titles("• Untitled")
        window.grid.expect(wall=[(2, 3)], visited=0)
        window.key("ctrl+z")

        # A dialog of one window does not stop the other from quitting.
        self.launch_again(window, "once more")
        window.expect_titles("Untitled", "my maze.txt")
        window.key("F2")
        window.find("Title and Note")
        window.type("Swamp")
        xdotool("windowactivate", first)
        window.wait_for_keyboard(0)
        xdotool("key", "ctrl+q")
        window.find("Discard Changes?")
        window.expect_gone("Untitled")
        window.press("Discard")
        window.expect_exit()

    def test_the_default_search_on_wayland(self):
        """A headless Weston has no pointer or keyboard, so this goes by actions."""
        window = self.launch(env={"GDK_BACKEND": "wayland", "DISPLAY": "",
                                  "WAYLAND_DISPLAY": desktop.start_wayland()})
        window.expect_titles("Untitled")
        window.activate("win.speed", "uint32 200")
        window.find("Run", BUTTONS).queryAction().doAction(0)
        window.expect_status("Path found: 20 moves, the shortest possible. 360 cells visited.")


if __name__ == "__main__":
    main()
