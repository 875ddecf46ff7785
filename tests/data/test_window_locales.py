"""The window in Chinese, and under a decimal comma."""

import locales
from harness import WindowTest, main

MAP = """[Gridwave]
version=1
start=0,0
end=2,0

[Rules]
algorithm=astar
heuristic-weight=1.25

[Grid]
...
...
"""


class Locales(WindowTest):
    def test_a_search_in_chinese(self):
        window = self.launch_maze("S#E", "...", env=locales.environment("zh_CN"))
        window.find("设置起点")
        window.press("运行")
        window.expect_status("找到路径：共 4 次移动，是最短路径。已访问 5 格。")

    def save_with_a_wall(self, env):
        path = self.write("map.gridwave", MAP)
        window = self.launch(path.name, env=env)
        window.expect_titles(path.name)
        window.grid.click((1, 1))
        window.expect_titles(f"• {path.name}")
        window.key("ctrl+s")
        window.expect_titles(path.name)
        window.quit()
        return path.read_bytes()

    def test_a_decimal_comma_changes_no_saved_byte(self):
        saved = self.save_with_a_wall(locales.decimal_comma())
        self.assertIn(b"heuristic-weight=1.25\n", saved)
        self.assertIn(b"\n.#.\n", saved)
        self.assertEqual(saved, self.save_with_a_wall({}))


if __name__ == "__main__":
    main()
