"""No work is lost: to a crash, to a save that fails, or to another program's change."""

import contextlib
import os
import re
import signal
import subprocess
import unittest

import desktop
import harness
from desktop import wait, xdotool
from harness import ROWS, WindowTest, main

NATIVE = "[Gridwave]\nversion=1\nstart=0,0\nend=3,1\n\n[Grid]\n....\n....\n"


def without_privilege():
    """The command for a program that permissions apply to, even where the tests run as root."""
    drop = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return [*(drop if os.geteuid() == 0 else []), harness.PROGRAM]


class SafetyTest(WindowTest):
    def launch_native(self, name="plan.gridwave", **options):
        self.file = self.home / name
        self.file.parent.mkdir(exist_ok=True)
        self.file.write_text(NATIVE)
        window = self.launch(name, **options)
        window.expect_title(self.file.name)
        return window


class Recovery(SafetyTest):
    def drafts(self):
        return list(self.home.glob(".local/share/gridwave/recovery/*"))

    def crash_with(self, window, *rows):
        def written():
            with contextlib.suppress(FileNotFoundError):
                texts = [(draft / "map.gridwave").read_text() for draft in self.drafts()
                         if (draft / "origin").exists()]
                return all(any(row in text for text in texts) for row in rows)
        wait(written, "the drafts")
        window.kill()

    def test_each_window_comes_back(self):
        window = self.launch_native()
        window.grid.click((1, 0))
        self.crash_with(window, "\n.#..\n")

        window = self.launch()
        window.press("Not Now")
        window.expect_gone("Not Now")
        window.grid.click((0, 0))
        self.crash_with(window, "\n.#..\n", "\n#...................\n")

        window = self.launch()
        window.find(re.compile("^These maps had"))
        window.press("Restore")
        wait(lambda: sorted(window.titles) == ["• Untitled", "• plan.gridwave"], "both windows")
        self.assertEqual(self.file.read_text(), NATIVE)
        window.quit()
        self.assertEqual(self.drafts(), [])

    def test_restored_work_survives_a_second_crash_and_saves_in_place(self):
        window = self.launch_native()
        window.grid.click((1, 0))
        for _ in range(2):
            self.crash_with(window, "\n.#..\n")
            window = self.launch()
            window.press("Restore")
            window.expect_title("• plan.gridwave")
        window.expect_gone("Restore")
        window.key("ctrl+s")
        window.expect_title("plan.gridwave")
        self.assertIn("\n.#..\n", self.file.read_text())
        self.assertEqual(self.drafts(), [])

    def stop(self, window, number):
        window.process.send_signal(number)
        self.assertEqual(window.process.wait(desktop.PATIENCE), 0, window.log)
        window.quit()

    def test_a_signal_keeps_the_latest_edit(self):
        window = self.launch_native(command=["env", "--default-signal", harness.PROGRAM])
        for x, number in enumerate((signal.SIGTERM, signal.SIGHUP, signal.SIGINT)):
            window.grid.click((x, 1))
            window.grid.expect(wall=[(left, 1) for left in range(x + 1)])
            self.stop(window, number)
            [draft] = self.drafts()
            self.assertIn("\n" + "#" * (x + 1) + ".", (draft / "map.gridwave").read_text())
            window = self.launch(command=["env", "--default-signal", harness.PROGRAM])
            window.press("Restore")
            window.expect_title("• plan.gridwave")
            window.expect_gone("Restore")
        window.key("ctrl+s")
        window.expect_title("plan.gridwave")
        self.stop(window, signal.SIGTERM)
        self.assertEqual(self.drafts(), [])

    def test_a_signal_keeps_a_title_being_typed(self):
        window = self.launch_native()
        window.key("F2")
        window.find("Title and Note")
        window.type("Swamp")
        window.key("Escape")
        window.find("Discard Changes?")
        self.stop(window, signal.SIGTERM)
        [draft] = self.drafts()
        self.assertIn("title=Swamp\n", (draft / "map.gridwave").read_text())

    def test_discarding(self):
        window = self.launch_native()
        window.grid.click((1, 0))
        self.crash_with(window, "\n.#..\n")
        window = self.launch()
        window.press("Discard")
        wait(lambda: not self.drafts(), "the draft to go")
        self.assertEqual(window.title, "Untitled")


class Saving(SafetyTest):
    def expect_failure(self, window, reason):
        window.grid.click((1, 0))
        window.key("ctrl+s")
        window.find(re.compile(reason))
        window.press("Close")
        window.expect_gone("Could Not Save the Map")
        window.expect_title("• plan.gridwave")
        window.grid.expect(wall=[(1, 0)])

    def test_a_read_only_folder(self):
        window = self.launch_native("locked/plan.gridwave", command=without_privilege())
        self.file.parent.chmod(0o555)
        self.addCleanup(self.file.parent.chmod, 0o755)
        self.expect_failure(window, "Permission denied")
        self.assertEqual(self.file.read_text(), NATIVE)

    def test_a_full_disk(self):
        unshare = ["unshare", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
        (self.home / "disk").mkdir()
        (self.home / "plan.gridwave").write_text(NATIVE)
        fill = "mount -t tmpfs -o size=4k tmpfs disk && cp plan.gridwave disk"
        if subprocess.run([*unshare, "sh", "-c", fill], cwd=self.home,
                          capture_output=True).returncode != 0:
            raise unittest.SkipTest("a small disk cannot be mounted here")

        window = self.launch("disk/plan.gridwave", command=[
            *unshare, "sh", "-c", fill + ' && exec "$@"', "sh", harness.PROGRAM])
        window.expect_title("plan.gridwave")
        self.expect_failure(window, "No space left")
        disk = self.home.joinpath(f"/proc/{window.process.pid}/cwd/disk")
        self.assertEqual([file.read_text() for file in disk.iterdir()], [NATIVE])

    def test_a_file_size_limit(self):
        (self.home / "maps").mkdir()
        file = self.home / "maps/plan.gridwave"
        # A note in another language makes the file large, and is not shown.
        before = NATIVE.replace("start=", f"note[fr]={'a' * 9000}\nstart=")
        file.write_text(before)
        window = self.launch("maps/plan.gridwave",
                             command=["prlimit", "--fsize=8192", harness.PROGRAM])
        window.expect_title("plan.gridwave")
        self.expect_failure(window, "File too large")
        self.assertEqual([file.read_text() for file in file.parent.iterdir()], [before])

    def test_a_file_that_changed_on_disk(self):
        window = self.launch_native()
        theirs = NATIVE.replace("....\n....", "....\n##..")
        window.grid.click((1, 0))
        self.file.write_text(theirs)
        for answer in "Cancel", "Overwrite":
            window.key("ctrl+s")
            window.find("File Changed on Disk")
            self.assertEqual(self.file.read_text(), theirs)
            window.press(answer)
            window.expect_gone("File Changed on Disk")
        window.expect_title("plan.gridwave")
        self.assertIn("\n.#..\n....\n", self.file.read_text())


class Opening(SafetyTest):
    def test_recent_files(self):
        self.launch_native("<b>a&b.gridwave").quit()
        window = self.launch()
        window.choose("Lessons and Recent Files", "<b>a&b.gridwave")
        window.expect_title("<b>a&b.gridwave")

    def test_an_export_is_no_recent_map(self):
        window = self.launch_native()
        window.key("ctrl+e")
        window.press("Export…")
        window.expect_gone("Whole Run")
        window.pick_file("picture.png")
        window.find("Exported “picture.png”")
        window.press("Lessons and Recent Files")
        window.find("plan.gridwave", ROWS)
        self.assertEqual(window.find_all("picture.png", ROWS), [])
        xdotool("key", "Escape")

    def test_a_slow_load_can_be_cancelled(self):
        os.mkfifo(self.home / "slow.txt")
        pipe = os.open(self.home / "slow.txt", os.O_RDWR)
        self.addCleanup(os.close, pipe)
        os.write(pipe, b"S.E\n")
        window = self.launch("slow.txt")
        window.find("Opening…", ("progress bar",))
        window.press("Cancel")
        window.expect_gone("Opening…")
        os.write(pipe, b"...\n")
        window.grid.click((1, 1))
        window.grid.expect(wall=[(1, 1)])
        self.assertEqual(window.titles, ["• Untitled"])


if __name__ == "__main__":
    main()
