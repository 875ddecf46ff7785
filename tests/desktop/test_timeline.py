"""Going back and forth in a search, and comparing two."""

from desktop import wait
from harness import WindowTest, main


class Timeline(WindowTest):
    def test_stepping(self):
        window = self.launch()
        slider = window.find("Timeline", ("slider",)).queryValue()
        self.assertEqual(slider.maximumValue, 360)

        window.press("To End")
        window.expect_status("Path found: 20 moves")
        slider.currentValue = 2
        window.expect_status("Paused: 2 cells visited, 6 waiting.")
        window.press("Step Back")
        window.grid.expect(waiting=[(6, 5), (4, 5), (5, 6), (5, 4)], visited=[], path=[])

        window.key("period", "period", "comma")
        window.expect_status("Paused: 2 cells visited")
        window.key("End")
        wait(lambda: slider.currentValue == 360, "the slider to reach the end")
        window.key("Home")
        window.expect_status("Paused: 0 cells visited, 1 waiting.")
        window.grid.expect(waiting=[], visited=[], path=[])

    def test_comparing(self):
        window = self.launch_maze("S...", "....", "....", "...E")
        window.press("Compare")
        second = window.grid_named("Second Grid")
        window.key("End")
        window.expect_status("Both searches have ended: 16 cells visited on the left, and 7 on")
        table = window.find("Comparison")
        self.assertEqual(len(window.find_all("The least possible cost.", ("label",), table)), 2)

        second.click((2, 3), (3, 2))
        window.grid.expect(wall=[(2, 3), (3, 2)], path=[])
        window.expect_status("Both searches have ended: 13 cells visited on the left, and 13 on")
        self.assertEqual(len(window.find_all("No path.", ("label",), table)), 2)

        window.key("ctrl+d")
        window.expect_status("No path: the end cannot be reached. 13 cells visited.")


if __name__ == "__main__":
    main()
