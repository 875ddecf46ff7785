"""No work is lost to what can befall a process: a crash, a signal, a limit or a full disk."""

import os
import pathlib
import re
import signal
import subprocess

import harness
from desktop import wait
from harness import FULL_STACKS, WindowTest, main

NATIVE = "[Gridwave]\nversion=1\nstart=0,0\nend=3,1\n\n[Grid]\n....\n....\n"


class Mishaps(WindowTest):
    def drafts(self, name="map.gridwave"):
        return list(self.home.glob(f".local/share/gridwave/recovery/*/{name}"))

    def launch_with_a_wall(self, path, **options):
        window = self.launch(path, **options)
        window.expect_titles("plan.gridwave")
        window.grid.click((1, 0))
        window.expect_titles("• plan.gridwave")
        return window

    def restore(self, **options):
        window = self.launch(**options)
        window.press("Restore")
        window.expect_gone("Restore")
        window.expect_titles("• plan.gridwave")
        return window

    def test_work_survives_two_crashes_and_saves_in_place(self):
        file = self.write("plan.gridwave", NATIVE)
        window = self.launch_with_a_wall(file)
        wait(lambda: self.drafts("origin"), "the draft")
        for _ in range(2):
            window.kill()
            window = self.restore()
        self.assertEqual(file.read_text(), NATIVE)
        window.key("ctrl+s")
        window.expect_titles("plan.gridwave")
        self.assertIn("\n.#..\n", file.read_text())
        self.assertEqual(self.drafts(), [])

    def test_a_signal_keeps_the_latest_edit(self):
        # Whatever runs the tests may ignore these signals, and the program would inherit that.
        command = ["env", "--default-signal", harness.PROGRAM]

        def stop(window, number):
            window.process.send_signal(number)
            window.expect_exit()
            return [draft.read_text() for draft in self.drafts()]

        window = self.launch_with_a_wall(self.write("plan.gridwave", NATIVE), command=command)
        [draft] = stop(window, signal.SIGHUP)
        self.assertIn("\n.#..\n", draft)

        window = self.restore(command=command)
        window.grid.click((2, 0))
        window.grid.expect(wall=[(1, 0), (2, 0)])
        [draft] = stop(window, signal.SIGINT)
        self.assertIn("\n.##.\n", draft)

        window = self.restore(command=command)
        window.key("F2")
        window.find("Title and Note")
        window.type("Swamp")
        window.key("Escape")
        window.find("Discard Changes?")
        [draft] = stop(window, signal.SIGTERM)
        self.assertIn("title=Swamp\n", draft)

        window = self.launch(command=command)
        window.press("Restore")
        window.expect_gone("Restore")
        window.key("ctrl+s")
        window.expect_titles("Swamp")
        self.assertEqual(stop(window, signal.SIGTERM), [])

    def test_closing_during_an_export_leaves_no_file(self):
        folder = self.home / "out"
        folder.mkdir()
        # The export of so large a map takes several seconds.
        window = self.launch_maze("S" + "." * 2999, *["." * 3000] * 2998, "." * 2999 + "E",
                                  env=FULL_STACKS)
        window.key("ctrl+e")
        window.press("Whole Run")
        window.press("Export…")
        window.expect_gone("Whole Run")
        window.choose_file("out/run.gif")
        wait(lambda: os.listdir(folder), "the export to begin")
        window.key("ctrl+w")
        window.expect_exit()
        self.assertEqual(os.listdir(folder), [])

    def expect_failed_save(self, window, reason):
        window.key("ctrl+s")
        window.find(re.compile(reason))
        window.press("Close")
        window.expect_gone("Could Not Save the Map")
        window.expect_titles("• plan.gridwave")
        window.grid.expect(wall=[(1, 0)])

    def test_a_full_disk(self):
        unshare = ["unshare", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
        fill = "mount -t tmpfs -o size=4k tmpfs disk && cp plan.gridwave disk"
        (self.home / "disk").mkdir()
        self.write("plan.gridwave", NATIVE)
        if subprocess.run([*unshare, "sh", "-c", fill], cwd=self.home,
                          capture_output=True).returncode != 0:
            self.skipTest("a small disk cannot be mounted here")

        window = self.launch_with_a_wall("disk/plan.gridwave", command=[
            *unshare, "sh", "-c", fill + ' && exec "$@"', "sh", harness.PROGRAM])
        self.expect_failed_save(window, "No space left")
        disk = pathlib.Path(f"/proc/{window.process.pid}/cwd/disk")
        self.assertEqual([file.read_text() for file in disk.iterdir()], [NATIVE])

    def test_a_file_size_limit(self):
        (self.home / "maps").mkdir()
        # A note in another language makes the file large, and is not shown.
        before = NATIVE.replace("start=", f"note[fr]={'a' * 9000}\nstart=")
        file = self.write("maps/plan.gridwave", before)
        window = self.launch_with_a_wall(file, command=["prlimit", "--fsize=8192", harness.PROGRAM])
        self.expect_failed_save(window, "File too large")
        self.assertEqual([each.read_text() for each in file.parent.iterdir()], [before])


if __name__ == "__main__":
    main()
