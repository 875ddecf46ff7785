"""Whatever a title, a note or a file's name holds, the window shows it as plain text."""

import os
import re

from desktop import wait, x_windows
from harness import WindowTest, main

MARKUP = "<b>R&amp;D \"%s\" 'x' <&"
FILE_NAME = MARKUP + os.fsdecode(b"\n\x1b\xff")
SHOWN_NAME = MARKUP + "  \ufffd"
LABEL = ("label",)


class PlainText(WindowTest):
    def write(self, name, settings=""):
        (self.home / name).write_text(
            f"[Gridwave]\nversion=1\nstart=0,0\nend=3,1\n{settings}\n[Grid]\n....\n....\n")
        return name

    def expect_label(self, window, text):
        window.find(re.compile(re.escape(text)), LABEL)

    def expect_small_windows(self):
        for *_, width, height in x_windows():
            self.assertLess(max(width, height), 1500)

    def expect_name_everywhere(self, window, name):
        window.expect_title(name)
        window.grid.click((1, 0))
        window.key("ctrl+w")
        self.expect_label(window, f"“{name}” has changes")
        self.expect_small_windows()
        wait(lambda: list(self.home.glob(".local/share/gridwave/recovery/*/origin")), "the draft")
        window.kill()

        window = self.launch()
        self.expect_label(window, f"stopped:\n\n{name}")
        window.press("Restore")
        window.expect_title(f"• {name}")
        window.expect_gone("Restore")
        return window

    def test_a_title_and_a_note(self):
        window = self.launch(self.write("a.gridwave", f"title={MARKUP}\\n\x01.\nnote=<i>{MARKUP}"))
        self.expect_label(window, f"<i>{MARKUP}")
        self.expect_name_everywhere(window, f"{MARKUP}  .")

    def test_an_endless_title(self):
        window = self.launch(self.write("a.gridwave", "title=" + "word " * 100000))
        self.expect_name_everywhere(window, "word " * 20 + "…")

    def test_a_file_name(self):
        window = self.launch(self.write(FILE_NAME))
        window = self.expect_name_everywhere(window, SHOWN_NAME)
        window.key("ctrl+s")
        window.expect_title(SHOWN_NAME)
        self.assertIn("\n.#..\n", (self.home / FILE_NAME).read_text())
        window.quit()

        window = self.launch()
        window.choose("Lessons and Recent Files", SHOWN_NAME)
        window.expect_title(SHOWN_NAME)

    def test_an_error(self):
        window = self.launch(self.write(FILE_NAME, f"[Rules]\nties={MARKUP}" + " word" * 100000))
        self.expect_label(window, f"Could Not Open “{SHOWN_NAME}”")
        window.find(re.compile(re.escape(f"“{MARKUP}") + ".{,80}…” is not a value of ties"), LABEL)
        self.expect_small_windows()
        window.press("Close")

    def test_a_toast(self):
        window = self.launch()
        window.key("ctrl+e")
        window.press("Export…")
        window.expect_gone("Whole Run")
        window.pick_file(f"{MARKUP}.png")
        self.expect_label(window, f"Exported “{MARKUP}.png”")


if __name__ == "__main__":
    main()
