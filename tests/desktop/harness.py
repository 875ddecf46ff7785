"""Drives the real program with real pointer and key events, on a desktop of its own.

A test belongs here only if it needs real input, the accessibility bus, or a second process. The
tests in tests/window are much quicker. A test program is a WindowTest class and a call to main():

    /usr/bin/python3 tests/desktop/test_pointer.py [--program PATH] [-k WORD]

Input is sent once. Follow it with expect_status(), grid.expect(), find() or wait(), and never
sleep. A crash, a warning or a sanitizer's report fails the test.

To look at the window, run a script with tests/desktop in PYTHONPATH:

    from harness import DARK, Window
    with Window("/path/to/maze.txt", env=DARK, size=(800, 600)) as window:
        window.activate("app.about")
        window.screenshot("about.png")
        print(window.outline())          # the names that press() and find() go by

GRIDWAVE             the program; _build/src/ui/gridwave if unset
GRIDWAVE_PATIENCE    the seconds that a wait may take; 30 if unset
GRIDWAVE_FAILURES    a folder for a screenshot of each test that fails
"""

import functools
import os
import pathlib
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest

import desktop
from desktop import wait, xdotool
from gi.repository import Gio, GLib
from grid import Grid
from tap_runner import TapRunner

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ.get("GRIDWAVE", ROOT / "_build/src/ui/gridwave"))
APP_ID = re.search(r"^app_id = '(.+)'", (ROOT / "meson.build").read_text(), re.MULTILINE)[1]
DARK = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}
# GTK's file chooser and its X11 selections leak. A test that uses them needs this, because GTK has
# no frame pointers and only the slow unwinder shows who asked for the memory.
FULL_STACKS = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "")
               + ":fast_unwind_on_malloc=0:exitcode=0"}
COMPLAINT = re.compile(r"WARNING|CRITICAL|Sanitizer|runtime error")
BUTTONS = ("push button", "button", "toggle button", "check box", "radio button", "combo box")
MENU_ITEMS = ("menu item", "radio menu item", "check menu item")
GONE = (GLib.Error, LookupError, ValueError)  # what asking a widget that has gone may raise


def without_library_leaks(log):
    """Drops each leak whose stack has none of our code but main(). GTK's static functions have no
    symbols, so build-aux/leaks.supp cannot name these."""
    before, _, report = log.partition("ERROR: LeakSanitizer")
    ours = [leak for leak in re.findall(r"\w+ leak of .*\n(?: +#.*\n)+", report)
            if re.search(r" in (?!main )\S+ \S*src/(?!libsanitizer)\S+\.[ch]:", leak)]
    return before + "".join("LeakSanitizer: " + leak for leak in ours)


def _walk(node):
    """Yields the widgets from here down, the last child first, since dialogs come last."""
    yield node
    for child in filter(None, reversed(list(node))):
        yield from _walk(child)


def name_of(node):
    """GTK 4.8 says a name with a mnemonic twice ("_Save Save"); 4.22 leaves a menu's to labels."""
    name = node.name or ""
    if not name and node.getRoleName() in MENU_ITEMS:
        name = " ".join(relation.getTarget(0).queryText().getText(0, -1)
                        for relation in node.getRelationSet()
                        if relation.getRelationType() == desktop.start().RELATION_LABELLED_BY)
    return re.sub(r"^(.+) \1$", r"\1", name.replace("_", ""))


def has_state(node, state):
    """`state` is an AT-SPI name, such as "pressed", "sensitive" or "focused"."""
    return node.getState().contains(getattr(desktop.start(), "STATE_" + state.upper()))


class Window:
    """A running Gridwave. `home` is its home and working folder, and is empty unless given."""

    def __init__(self, *arguments, env=None, command=None, size=None, home=None):
        self._atspi = desktop.start()
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = pathlib.Path(home or self._scratch.name)
        self._log = tempfile.TemporaryFile("a+", errors="replace")
        # GTK loads a GL driver even to draw with Cairo, and the driver leaks as it is unloaded.
        environment = {**os.environ, "HOME": str(self.home), "G_DEBUG": "fatal-warnings",
                       "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
                       "GDK_DEBUG": "gl-disable,no-portals", "GDK_DISABLE": "gl",
                       "XDG_CONFIG_DIRS": str(ROOT / "tests/window/config"),
                       "GTK_USE_PORTAL": "0", "ADW_DISABLE_PORTAL": "1", **(env or {})}
        command = command or [PROGRAM]
        if PROGRAM in command:
            # As under "meson devenv". An installed program must find these by itself.
            build = pathlib.Path(PROGRAM).parents[2]
            environment.setdefault("GRIDWAVE_LOCALE_DIR", str(build / "po"))
            environment.setdefault("GRIDWAVE_SCHEMA_DIR", str(build / "data"))
        self._has_full_stacks = environment.get("ASAN_OPTIONS") == FULL_STACKS["ASAN_OPTIONS"]
        self._scale = int(environment.get("GDK_SCALE", 1))
        xdotool("mousemove", 0, 0)
        self.process = subprocess.Popen([*command, *arguments], env=environment,
                                        cwd=self.home, stdout=self._log, stderr=self._log)
        try:
            self._application = self._wait(self._find_application, "the program to start")
            if size:
                self.resize(*size)
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _find_application(self):
        return next((application for application in self._atspi.Registry.getDesktop(0)
                     if application and application.childCount > 0), None)

    def _wait(self, condition, what):
        """Like wait(), for a condition on widgets, which may go while it is looking at them."""
        def look():
            if self.process.poll() is not None:
                raise AssertionError(f"Exited with {self.process.returncode}:\n{self.log}")
            try:
                return condition()
            except GONE:
                return None
        return wait(look, what)

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    # Widgets

    def search(self, name=None, roles=None, within=None):
        """Yields the widgets that are there now. `name` may be a compiled pattern."""
        pattern = re.compile(f"^{re.escape(name)}$") if isinstance(name, str) else name
        return (node for node in _walk(within or self._application)
                if (roles is None or node.getRoleName() in roles)
                and (name is None or pattern.search(name_of(node))))

    def find(self, name=None, roles=None, within=None):
        """Waits for a widget, and returns its pyatspi object."""
        return self._wait(lambda: next(self.search(name, roles, within), None),
                          f"a widget named {name!r} with a role in {roles}")

    def expect_gone(self, name, roles=None):
        self._wait(lambda: not any(self.search(name, roles)), f"{name or roles!r} to go")

    def expect_state(self, node, state):
        self._wait(lambda: has_state(node, state), f"{node.name!r} to be {state}")

    def outline(self):
        return "\n".join(f"{node.getRoleName()}: {node.name}"
                         for node in reversed(list(self.search())) if node.name)

    def _extents(self, node):
        return [n * self._scale
                for n in node.queryComponent().getExtents(self._atspi.WINDOW_COORDS)]

    def box(self, node):
        """(left, top, right, bottom) on the screen, for a widget of the newest window."""
        window = self.wait_for_keyboard()
        self._wait(lambda: self._extents(node)[2] > 0, f"{node.name!r} to be laid out")
        top_x, top_y, inner_width, inner_height = self._extents(self._application[-1])
        x, y, width, height = self._extents(node)
        # GTK 4.8 leaves the border out of a window. 4.22 puts the window at minus the border, and
        # shifts every widget by as much again.
        x += window.left - 2 * top_x + (window.width - inner_width) // 2
        y += window.top - 2 * top_y + (window.height - inner_height) // 2
        return x, y, x + width, y + height

    @functools.cached_property
    def grid(self):
        return Grid(self, self.find("Grid", ("panel", "grouping", "canvas")))

    @functools.cached_property
    def _size_label(self):
        return self.find(re.compile(r"^\d+ × \d+$"), ("label",), self._application[0])

    @functools.cached_property
    def _status_bar(self):
        return self.find(None, ("status bar",), self._application[0])

    @property
    def map_size(self):
        return tuple(map(int, self._size_label.name.split(" × ")))

    def expect_status(self, start):
        """Waits for a status that starts with this text, or matches this compiled pattern."""
        pattern = re.compile(re.escape(start)) if isinstance(start, str) else start
        self._wait(lambda: pattern.match(self._status_bar.name),
                   lambda: f"the status {start!r}, and not {self._status_bar.name!r}")

    def expect_titles(self, *titles):
        """Waits until there are just these windows, in any order."""
        def present():
            return sorted(top.name for top in self._application if top)
        self._wait(lambda: present() == sorted(titles), lambda: f"{titles}, and not {present()}")

    # Input

    def wait_for_keyboard(self, index=-1):
        """Waits until a window, by default the newest, has the keyboard. Returns its XWindow.

        GTK 4.8 does not always tell AT-SPI which window is active, so the window manager is asked.
        """
        def active():
            top, window = self._application[index], desktop.active_window()
            return (top and window and window.title in (top.name, "")
                    and abs(window.width - self._extents(top)[2]) < 100 and window)
        return self._wait(active, lambda: f"the keyboard to leave {desktop.active_window()}")

    def send_at_once(self, *events):
        """Takes what xdotool does, and stops the program until every event is waiting for it.

        This works round a fault of GTK's. After a layout it asks X which buttons are down, and if
        it has read a press but not yet the release, the answer makes it drop the click or drag.
        """
        self.process.send_signal(signal.SIGSTOP)
        # If it was stopped while it had X to itself, the events cannot be sent until it goes on.
        rescue = threading.Timer(2, self.process.send_signal, [signal.SIGCONT])
        rescue.start()
        try:
            xdotool(*events)
        finally:
            rescue.cancel()
            self.process.send_signal(signal.SIGCONT)

    def press(self, name):
        """Clicks a button, once it is sensitive. A dialog's comes before the window's."""
        # An alert has a second, hidden set of buttons, for when it is narrow.
        button = self._wait(lambda: next((each for each in self.search(name, BUTTONS)
                                          if self._extents(each)[2] > 0), None), f"{name!r}")
        self.expect_state(button, "sensitive")
        left, top, right, bottom = self.box(button)
        self.send_at_once("mousemove", (left + right) // 2, (top + bottom) // 2,
                          "mousedown", 1, "mouseup", 1)

    def key(self, *keys):
        """Presses keys by xdotool's names, such as "ctrl+z", "Escape" or "shift+Right"."""
        self.wait_for_keyboard()
        xdotool("key", *keys)

    def type(self, text):
        self.wait_for_keyboard()
        xdotool("type", "--", text)

    def choose_file(self, name):
        """Answers GTK's file chooser. It leaks, so launch the program with FULL_STACKS."""
        self.find("Cancel", BUTTONS)
        self.key("ctrl+l")
        entry = self._wait(lambda: next((node for node in self.search(None, ("text", "entry"))
                                         if has_state(node, "focused")), None), "the path's entry")
        # Typing would race with the entry's own completion of the name.
        entry.queryEditableText().setTextContents(str(self.home / name))
        self.key("Return")

    def activate(self, action, target=None):
        """Activates an action, such as "app.quit", over D-Bus. `target` is a GVariant as text."""
        group, _, name = action.partition(".")
        path = "/" + APP_ID.replace(".", "/") + {"app": "", "win": "/window/1"}[group]
        targets = [GLib.Variant.parse(None, target, None, None)] if target else []
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, path, "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})", (name, targets, {})), None, Gio.DBusCallFlags.NO_AUTO_START,
            int(desktop.PATIENCE * 1000))

    def resize(self, width, height):
        xdotool("windowsize", self.wait_for_keyboard().id, width, height)
        self._wait(lambda: abs(self._extents(self._application[0])[2] - width) <= 12 * self._scale,
                   f"the window to be {width} wide")

    def screenshot(self, path):
        """Saves the window with its dialogs and menus, once it is still or after two seconds."""
        self.wait_for_keyboard()
        picture = None
        for _ in range(10):
            time.sleep(0.2)
            picture, before = desktop.grab(), picture
            if picture == before:
                break
        picture.crop(picture.getbbox()).save(path)

    # Ending

    def expect_exit(self):
        """Waits for the program to end, and checks that it did so without a complaint."""
        status = self.process.wait(desktop.PATIENCE)
        log = without_library_leaks(self.log) if self._has_full_stacks else self.log
        if status != 0 or COMPLAINT.search(log):
            raise AssertionError(f"Exited with {status}:\n{log}")
        self.kill()

    def quit(self):
        """Quits as a user would, discarding any changes, so that LeakSanitizer can report."""
        is_modified = self.process.poll() is None and self._application[0].name.startswith("•")
        if self.process.poll() is None:
            self.activate("app.quit")
        if is_modified:
            self.press("Discard")
        self.expect_exit()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._log.close()
        self._scratch.cleanup()
        wait(lambda: self._atspi.Registry.getDesktop(0).childCount == 0, "the program to go")


class WindowTest(unittest.TestCase):
    """Gives each test a home folder, and checks how the programs that it launches end."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)

    def write(self, name, text):
        (self.home / name).write_text(text)
        return self.home / name

    def launch(self, *arguments, **options):
        """Takes what Window does. End one program before launching another."""
        window = Window(*arguments, home=self.home, **options)
        self.addCleanup(lambda: window._log.closed or window.kill())
        self.addCleanup(lambda: window._log.closed or window.quit())
        return window

    def launch_maze(self, *rows, **options):
        window = self.launch(self.write("maze.txt", "\n".join(rows) + "\n"), **options)
        window.expect_titles("maze.txt")
        return window


def main():
    global PROGRAM
    if sys.argv[1:2] == ["--program"]:
        PROGRAM = os.path.abspath(sys.argv[2])
        del sys.argv[1:3]
    unittest.main(testRunner=TapRunner())
