"""New, Open, Save, and the question before work is lost."""

import re

from desktop import wait
from harness import WindowTest, main


class Files(WindowTest):
    def test_the_smallest_and_largest_maps(self):
        window = self.launch()
        window.new_map(1, 1)
        wait(lambda: window.map_size == (1, 1), "the small map")
        window.grid.expect(start=[(0, 0)], end=[(0, 0)])
        self.assertRegex(window.solve(), "^Path found: 0 moves")
        window.new_map(4096, 4096)
        wait(lambda: window.map_size == (4096, 4096), "the large map")
        window.set_algorithm("A*")
        window.press("Run")
        window.expect_status("Path found: 4096 moves")
        wait(lambda: window.grid.pixels()["path"] > 200, "the path")

    def test_a_bad_file_leaves_the_map_alone(self):
        (self.home / "good.txt").write_text("S#.\n..E\n")
        (self.home / "bad.txt").write_text("[[0, 1],\n [1, 0\n")
        window = self.launch()
        window.open("good.txt")
        wait(lambda: window.map_size == (3, 2), "the maze")
        window.open("bad.txt")
        window.find(re.compile("[Ll]ine 3"))
        window.press("Close")
        window.expect_gone(re.compile("Could Not Open"))
        window.grid.expect(wall=[(1, 0)], start=[(0, 0)], end=[(2, 1)])

    def test_saving(self):
        window = self.launch_maze("S..", "..E")
        first, second = self.home / "a.gridwave", self.home / "b.gridwave"
        window.grid.click((1, 0))
        window.key("ctrl+s")
        window.pick_file(first)
        wait(lambda: first.exists() and ".#.\n...\n" in first.read_text(), "the first save")
        window.key("ctrl+shift+s")
        window.pick_file(second)
        wait(lambda: window.title.startswith("b"), "the new name")
        window.grid.click((2, 0))
        window.key("ctrl+s")
        wait(lambda: ".##\n...\n" in second.read_text(), "the save in place")
        self.assertIn(".#.\n", first.read_text())
        self.assertEqual((self.home / "maze.txt").read_text(), "S..\n..E\n")

    def test_unsaved_work(self):
        window = self.launch()
        window.grid.click((1, 1))
        window.expect_title("• Untitled")
        window.key("ctrl+w")
        window.find("Save Changes?")
        window.press("Cancel")
        window.expect_gone("Save Changes?")
        window.grid.expect(wall=[(1, 1)])
        window.new_map(6, 4)
        window.press("Discard")
        wait(lambda: window.map_size == (6, 4), "the new map")
        window.expect_gone("Save Changes?")
        window.grid.expect(wall=0, start=[(1, 1)], end=[(4, 3)])


if __name__ == "__main__":
    main()
