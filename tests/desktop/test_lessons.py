"""The built-in lessons, and a teacher's own title and note."""

import re

from desktop import wait
from harness import WindowTest, main

RINGS = "A Search Grows in Rings"


class Lessons(WindowTest):
    def test_following_a_lesson(self):
        window = self.launch(size=(800, 600))
        self.assertFalse(window.find_all("Note"))
        window.choose("Lessons and Recent Files", "1. " + RINGS)
        window.expect_title(RINGS)
        note = re.compile("Which ring is the end in now")
        window.find(note)
        window.press("Hide the Note")
        window.expect_gone(note)
        window.press("Note")
        window.find(note)
        self.assertRegex(window.solve(), "^Path found: 5 moves")
        window.grid.click((11, 5))
        window.expect_status("Path found: 7 moves")

        window.key("ctrl+s")
        window.pick_file("mine.gridwave")
        window.expect_title(RINGS)
        self.assertIn("note[zh_CN]=", (self.home / "mine.gridwave").read_text())
        window.press("Next")
        window.expect_title("Why It Needs a Queue")
        window.find(re.compile("keeps them in a queue"))

    def test_writing_a_note(self):
        path = self.home / "map.gridwave"
        path.write_text("[Gridwave]\nversion=1\nnote=" + "Long.\\n" * 9000 + "\n[Grid]\n...\n")
        window = self.launch(path.name, size=(800, 600))
        window.find(re.compile(r"^Long\..*…$", re.DOTALL))
        _, top, _, bottom = window.box(window.find("Grid"))
        self.assertGreater(bottom - top, 250)

        window.menu("Title and Note…")
        window.find("A note can have at most 10,000 characters.")
        window.type("Week <1>\t")
        window.key("ctrl+a")
        window.type("Is <b> & 2?")
        window.press("Apply")
        window.expect_title("• Week <1>")
        window.find("Is <b> & 2?", ("label",))
        window.key("ctrl+s")
        wait(lambda: "title=Week <1>\nnote=Is <b> & 2?\n" in path.read_text(), "the save")
        window.key("ctrl+z")
        window.expect_title("• map.gridwave")
        window.find(re.compile(r"^Long\."))


if __name__ == "__main__":
    main()
