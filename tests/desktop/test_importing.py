"""Other people's maps: the preview, paste, drag and drop, and scenario files."""

import io
import os
import re
import subprocess
import sys

import desktop
from desktop import wait, xdotool
from harness import BUTTONS, WindowTest, has_state, main
from PIL import Image

TILES = "7,-1,-1\n7,40,-1\n-1,-1,7\n"
YARD = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...T.\n"
QUERIES = ("version 1\n0\tmaps/yard.map\t5\t2\t0\t0\t2\t1\t2.41421\n"
           "0\tmaps/yard.map\t5\t2\t0\t1\t2\t1\t3\n0\tmaps/yard.map\t5\t2\t1\t0\t4\t0\t0\n")

LAYERS = """<map orientation="orthogonal" width="3" height="1">
<tileset firstgid="1" source="gone.tsx"/>
<layer name="Ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
<layer name="Trees" width="3" height="1"><data encoding="csv">0,0,5</data></layer></map>"""

# Another program, from whose window the argument can be dragged.
DRAG_SOURCE = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
GLib.set_prgname("source")
Gtk.init()
content = Gdk.ContentProvider.new_for_bytes(sys.argv[1], GLib.Bytes(sys.argv[2].encode()))
window = Gtk.Window(decorated=False, default_width=150, default_height=150)
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
"""


def picture(*greys, kind="PNG"):
    data = io.BytesIO()
    Image.frombytes("L", (len(greys), 1), bytes(greys)).save(data, kind, quality=100)
    return data.getvalue()


class ImportTest(WindowTest):
    def write(self, name, data):
        (self.home / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return name

    def serve(self, command, **options):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                   **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def expect_map(self, window, size, **cells):
        wait(lambda: window.map_size == size, f"a map of {size}")
        window.grid.expect(**cells)

    def confirm(self, window):
        window.press("Open")
        window.expect_gone("Preview")


class Legends(ImportTest):
    def test_tile_ids_are_asked_about(self):
        window = self.launch()
        window.open(self.write("level.csv", TILES))
        window.find("3 symbols still need a role.")
        self.assertFalse(has_state(window.find("Open", BUTTONS), "sensitive"))
        window.choose("Role of “7”", "Wall")
        window.choose("Role of “40”", "Start")
        window.find("1 symbol still needs a role.")
        window.press("Others Are Open")
        self.confirm(window)
        self.expect_map(window, (3, 3), wall=[(0, 0), (0, 1), (2, 2)], start=[(1, 1)])
        window.expect_title("level.csv")

    def test_cancelling_leaves_the_map_alone(self):
        window = self.launch_maze("S#", ".E")
        window.open(self.write("two.txt", "S.S\n..E\n"))
        window.find("1 symbol still needs a role.")
        window.key("Escape")
        window.expect_gone("Preview")
        self.expect_map(window, (2, 2), wall=[(1, 0)])

    def test_swapping_0_and_1(self):
        window = self.launch(self.write("bits.csv", "My maze\nS,1,0\n1,0,E\n"))
        window.find(re.compile("Line 1 was left out"))
        window.find("Each 1 was read as a wall.")
        window.find("Swap", BUTTONS).queryAction().doAction(0)
        self.expect_map(window, (3, 2), wall=[(2, 0), (1, 1)], start=[(0, 0)], end=[(2, 1)])
        window.expect_gone("Swap")

    def test_overruling_a_moving_ai_map_asks_about_unsaved_work(self):
        window = self.launch(self.write("yard.map", YARD))
        self.expect_map(window, (5, 2), wall=[(3, 0), (3, 1)])
        window.grid.click((4, 0))
        window.expect_title("• yard.map")
        window.menu("Import Settings…")
        window.choose("Role of “T”", "Open Cell")
        self.confirm(window)
        window.press("Discard")
        window.expect_gone("Save Changes?")
        self.expect_map(window, (5, 2), wall=[(3, 0)])

    def test_a_grey_picture_asks_for_a_threshold(self):
        window = self.launch()
        window.open(self.write("plan.png", picture(0, 100, 205, 254, 255)))
        entry = window.find("Threshold", ("spin button",))
        self.assertEqual(entry.queryValue().currentValue, 206)
        window.type("101")
        window.key("Return")
        window.expect_gone("Preview")
        self.expect_map(window, (5, 1), wall=[(0, 0), (1, 0)])

        window.menu("Import Settings…")
        window.find("Threshold", ("spin button",))
        window.type("99")
        window.key("alt+o")
        window.expect_gone("Preview")
        self.expect_map(window, (5, 1), wall=[(0, 0)])


class Questions(ImportTest):
    def test_choosing_the_part_of_a_text(self):
        window = self.launch(self.write("two.txt", "S.#\n..E\n\nS#..\n.#.#\n...E\n"))
        window.find("Which Part Is the Map?")
        self.assertIn("4  S#..", window.find("Text of the File").queryText().getText(0, -1))
        window.press("Lines 4 to 6")
        window.find("two.txt · 4 × 3")
        window.expect_gone("Which Part Is the Map?")
        window.key("alt+l")
        window.type("9")
        window.find("The first line comes after the last.")
        self.assertFalse(has_state(window.find("Open", BUTTONS), "sensitive"))
        window.key("BackSpace", "5")
        window.find("two.txt · 4 × 2")
        window.key("Return")
        self.expect_map(window, (4, 2), wall=[(1, 0), (3, 0)], end=[(3, 1)])

    def test_a_layer_in_place_of_a_missing_tileset(self):
        window = self.launch()
        window.open(self.write("level.tmx", LAYERS))
        window.press("Use a Layer Instead")
        window.expect_gone("Where Is the Tileset?")
        window.choose("Layer", "Trees")
        window.choose("Role of 0 (No Tile)", "Open Cell")
        window.press("Others Are Walls")
        self.confirm(window)
        self.expect_map(window, (3, 1), wall=[(2, 0)])

    def test_a_robot_maps_picture_is_asked_for(self):
        window = self.launch()
        window.open(self.write("lab.yaml", "image: gone.png\nresolution: 1\norigin: [0, 0, 0]\n"
                               "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"))
        window.press("Choose File…")
        window.expect_gone("Where Is the Picture?")
        window.pick_file(self.write("lab.png", picture(150, 205, 254)))
        self.expect_map(window, (3, 1), wall=[(0, 0)])


class Pasting(ImportTest):
    def paste(self, window, data, target="UTF8_STRING"):
        window.excuse_leaks()  # GTK 4.8 never frees the stream of an X selection
        clipboard = ["xclip", "-selection", "clipboard", "-target", target]
        data = data.encode() if isinstance(data, str) else data
        self.serve([*clipboard, "-quiet", self.home / self.write("clipboard", data)])
        wait(lambda: subprocess.run([*clipboard, "-out"], capture_output=True).stdout == data,
             "the clipboard")
        window.key("ctrl+v")

    def test_text_a_picture_and_a_file(self):
        window = self.launch()
        window.menu("Paste Map")
        window.find("There is no text, picture or file to paste.")
        self.paste(window, "[['S', '█'], [' ', 'E']]")
        self.expect_map(window, (2, 2), wall=[(1, 0)], start=[(0, 0)], end=[(1, 1)])
        self.paste(window, picture(255, 255, 0), "image/png")
        self.expect_map(window, (3, 1), wall=[(2, 0)])
        self.paste(window, picture(0, 255, 255, 255, kind="JPEG"), "image/jpeg")
        self.expect_map(window, (4, 1), wall=[(0, 0)])
        self.paste(window, (self.home / self.write("a b.map", YARD)).as_uri() + "\r\n",
                   "text/uri-list")
        window.expect_title("a b.map")

    def test_the_rules_stay(self):
        window = self.launch()
        window.set_diagonals("Always")
        self.paste(window, "S#\n#E\n")
        self.expect_map(window, (2, 2), wall=[(1, 0), (0, 1)])
        window.key("End")
        window.expect_status("Path found: 1 move")

    def test_a_file_whose_name_is_not_text(self):
        window = self.launch()
        self.paste(window, b"file:///\xff%00\r\nfile:///second\r\n", "text/uri-list")
        window.find("Only the first file is opened.")
        window.find(re.compile("Could Not Open"))
        window.press("Close")

    def test_bad_text_and_unsaved_work(self):
        window = self.launch()
        window.grid.click((1, 1))
        self.paste(window, "[[0, 1],")
        window.find(re.compile("closing bracket"))
        window.press("Close")
        window.expect_gone(re.compile("closing bracket"))
        self.paste(window, "S#E")
        window.find("Save Changes?")
        window.press("Cancel")
        window.expect_gone("Save Changes?")
        self.expect_map(window, (20, 20), wall=[(1, 1)])


class Dropping(ImportTest):
    def drop(self, window, kind, text, size):
        window.excuse_leaks()
        known = [each[0] for each in desktop.x_windows()]
        source = self.serve([sys.executable, "-c", DRAG_SOURCE, kind, text],
                            env={**os.environ, "GTK_A11Y": "none", "GSK_RENDERER": "cairo"})
        new = wait(lambda: [each for each in desktop.x_windows() if each[0] not in known],
                   "the window to drag from")[0]
        xdotool("windowmove", "--sync", new[0], 1500, 0)

        # Neither side tells when the drag has been noticed.
        def drag():
            xdotool("mousemove", 1570, 70, "sleep", 0.2, "mousedown", 1, "sleep", 0.2)
            for x in 1540, 1510, 600, 450, 400:
                xdotool("mousemove", x, 300 if x < 1000 else 70, "sleep", 0.2)
            xdotool("mouseup", 1, "sleep", 0.5)
            return window.map_size == size
        wait(drag, "the drop")
        source.kill()
        wait(lambda: len(desktop.x_windows()) == len(known), "the other program to go")

    def test_a_file_and_text(self):
        window = self.launch()
        self.drop(window, "text/uri-list", (self.home / self.write("yard.map", YARD)).as_uri(),
                  (5, 2))
        window.expect_title("yard.map")
        self.drop(window, "text/plain;charset=utf-8", "S#\n.E", (2, 2))
        window.grid.expect(wall=[(1, 0)], start=[(0, 0)], end=[(1, 1)])


class Scenarios(ImportTest):
    def test_choosing_queries(self):
        self.write("yard.map", YARD)
        window = self.launch(self.write("yard.scen", QUERIES))
        window.find("3 Queries")
        window.find("The lengths match.")
        self.expect_map(window, (5, 2), start=[(0, 0)], end=[(2, 1)])
        window.key("Down")
        window.find("The lengths differ.")
        window.find("2.00")
        window.grid.expect(start=[(0, 1)], end=[(2, 1)])
        window.click(window.find("1,0 → 4,0"))
        window.expect_status("No path")
        window.find("The lengths match.")
        self.assertEqual(window.title, "yard.map")
        window.grid.click((3, 0))
        window.find(re.compile("The map or a marker has changed"))
        window.press("Close the Queries")
        window.expect_gone("3 Queries")

    def test_a_map_out_of_reach_is_asked_for(self):
        window = self.launch()
        window.open(self.write("yard.scen", QUERIES))
        window.find(re.compile("“yard.map”, of 5 × 2"))
        self.choose_map(window, self.write("small.txt", "..\n"))
        window.find(re.compile("“small.txt” cannot be used"))
        self.choose_map(window, self.write("renamed.map", YARD))
        window.find("The lengths match.")
        window.expect_title("renamed.map")

    def test_a_map_is_scaled_to_its_queries(self):
        self.write("yard.map", YARD)
        window = self.launch(self.write("yard.scen", "version 1\n0 yard.map 10 4 0 0 5 3 6.24264"))
        window.find("The lengths match.")
        window.find(re.compile(".*scaled from 5×2 cells to the 10×4"))
        self.expect_map(window, (10, 4), start=[(0, 0)], end=[(5, 3)])

    def test_queries_of_version_0(self):
        self.write("yard.map", YARD)
        self.launch(self.write("yard.scen", "0 yard.map 0 0 2 1 2.41")).find("The lengths match.")

    def test_a_query_on_water_is_refused(self):
        self.write("yard.map", YARD.replace("T", "W"))
        window = self.launch(self.write("yard.scen", "version 1\n0 yard.map 5 2 3 1 3 1 0"))
        window.find(re.compile(".*The cell 3,1 is water"))

    def choose_map(self, window, name):
        window.press("Choose Map…")
        window.expect_gone("Where Is the Map?")
        window.pick_file(name)


if __name__ == "__main__":
    main()
