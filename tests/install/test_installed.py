"""Tests an installed Gridwave, for build-aux/test-install.

It is the one in $GRIDWAVE_PREFIX or, if that is unset, the Flatpak in $FLATPAK_USER_DIR.
"""

import configparser
import gzip
import json
import os
import pathlib
import re
import shutil
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/desktop"))

import desktop  # noqa: E402
from desktop import wait  # noqa: E402
from harness import APP_ID, WindowTest, main  # noqa: E402

PREFIX = os.environ.get("GRIDWAVE_PREFIX")
FLATPAK = None if PREFIX else pathlib.Path(os.environ["FLATPAK_USER_DIR"])
CHINESE = {"LANGUAGE": "zh_CN"}
HAN = re.compile("[\u4e00-\u9fff]")


def command(program):
    if PREFIX:
        return [f"{PREFIX}/bin/{program}"]
    return ["flatpak", "run", "--user", "--die-with-parent", f"--command={program}", APP_ID]


class Installed(WindowTest):
    def solve(self, *options, env=None):
        desktop.start()
        return subprocess.run([*command("gridwave-cli"), "solve", "-", *options],
                              input="S#E\n...\n", env={**os.environ, **(env or {})}, cwd=self.home,
                              stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout

    def test_command_line_solves_a_piped_map(self):
        self.assertEqual(json.loads(self.solve("--json"))["path"],
                         [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]])

    def test_command_line_has_its_decoders(self):
        desktop.start()
        for name in "picture.bmp", "picture.gif", "picture.jpg", "coloured-marks.png", "tiled.json":
            done = subprocess.run([*command("gridwave-cli"), "solve", "-", "--json", "--walls", "2",
                                   "--from", "0,0", "--to", "4,0"], cwd=self.home, check=True,
                                  input=(ROOT / "tests/cases/files" / name).read_bytes(),
                                  capture_output=True)
            self.assertEqual(json.loads(done.stdout)["moves"], 10, name)

    def test_command_line_speaks_chinese(self):
        self.assertNotRegex(self.solve(), HAN)
        self.assertRegex(self.solve(env=CHINESE), HAN)

    def test_window_runs_the_default_search(self):
        window = self.launch(command=command("gridwave"))
        window.press("To End")
        window.expect_status("Path found: 20 moves")

    def test_window_speaks_chinese(self):
        window = self.launch(command=command("gridwave"), env=CHINESE)
        window.expect_status(re.compile(".*" + HAN.pattern))

    def test_window_finds_its_schema(self):
        config = self.home / (".config" if PREFIX else f".var/app/{APP_ID}/config")
        keyfile = config / "glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text(f"[{APP_ID.replace('.', '/')}]\nwindow-size=(1300, 900)\n")
        window = self.launch(command=command("gridwave"), env={"GSETTINGS_BACKEND": "keyfile"})
        self.assertAlmostEqual(window.wait_for_keyboard().width, 1300, delta=12)

    def test_launcher_entry_and_icon_are_in_place(self):
        share = pathlib.Path(PREFIX or FLATPAK / "exports") / "share"
        entry = (share / f"applications/{APP_ID}.desktop").read_text(encoding="utf-8")
        self.assertIn(f"Icon={APP_ID}\n", entry)
        self.assertRegex(entry, HAN)
        self.assertTrue((share / f"icons/hicolor/scalable/apps/{APP_ID}.svg").is_file())

    if FLATPAK:
        def test_sandbox_has_no_network_and_no_files(self):
            metadata = configparser.ConfigParser()
            metadata.read(FLATPAK / f"app/{APP_ID}/current/active/metadata")
            granted = {key: set(value.split(";")) - {"", "x11"}
                       for key, value in metadata["Context"].items()}
            self.assertEqual(granted, {"shared": {"ipc"}, "devices": {"dri"},
                                       "sockets": {"wayland", "fallback-x11"}})

        def test_software_centres_get_a_catalogue_and_the_licence(self):
            share = FLATPAK / f"app/{APP_ID}/current/active/files/share"
            catalogue = gzip.decompress((share / f"app-info/xmls/{APP_ID}.xml.gz").read_bytes())
            self.assertIn(b"<summary>Watch a search find the path</summary>", catalogue)
            self.assertTrue((share / f"app-info/icons/flatpak/128x128/{APP_ID}.png").is_file())
            self.assertEqual((share / f"licenses/{APP_ID}/gridwave/LICENSE").read_text(),
                             (ROOT / "LICENSE").read_text())

        def test_saving_and_recovery_through_the_document_portal(self):
            desktop.start()
            file = self.write("plan.gridwave",
                              "[Gridwave]\nversion=1\nstart=0,1\nend=3,1\n[Grid]\n....\n....\n")
            # As the portal's file chooser does.
            export = subprocess.run(["flatpak", "document-export", "--app", APP_ID, "--allow-write",
                                     file], capture_output=True, text=True)
            if export.returncode != 0 or not os.path.exists(export.stdout.strip()):
                self.skipTest("the document portal cannot mount its folder here")
            inside = re.sub(".*/doc/", f"/run/user/{os.getuid()}/doc/", export.stdout.strip())
            # The sandbox cannot see the settings that keep a dialog still for a click.
            shutil.copytree(ROOT / "tests/window/config", self.home / f".var/app/{APP_ID}/config")
            window = self.launch(inside, command=command("gridwave"))
            window.expect_titles("plan.gridwave")
            window.grid.click((1, 0))
            window.key("ctrl+s")
            wait(lambda: "\n.#..\n" in file.read_text(), "the save")
            window.expect_titles("plan.gridwave")

            window.grid.click((2, 0))
            wait(lambda: list(self.home.glob(".var/app/*/data/gridwave/recovery/*/origin")),
                 "the draft")
            window.kill()
            file.write_text(file.read_text() + "####\n")
            window = self.launch(command=command("gridwave"))
            window.press("Restore")
            window.expect_gone("Restore")
            window.key("ctrl+s")
            window.press("Overwrite")
            wait(lambda: file.read_text().endswith("\n.##.\n....\n"), "the second save")
            window.expect_titles("plan.gridwave")
            self.assertEqual(list(self.home.glob(".*-??????")), [])


if __name__ == "__main__":
    main()
