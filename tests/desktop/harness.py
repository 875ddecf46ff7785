"""Drives the real window with real pointer and key events, on a display and bus of its own.

A test program is a few WindowTest classes and a call to main(), listed in meson.build:

    class Walls(WindowTest):
        def test_click(self):
            window = self.launch()
            window.grid.click((2, 3))
            window.grid.expect(wall=[(2, 3)])
            window.press("Run")
            window.expect_status("Running")

    /usr/bin/python3 tests/desktop/test_editing.py [--program PATH] [-k WORD]

To look at the window, run a script with tests/desktop in PYTHONPATH:

    from harness import DARK, Window
    with Window("maze.txt", env=DARK, size=(800, 600)) as window:
        window.menu("About Gridwave")
        window.screenshot("about.png")
        print(window.outline())          # the names that press() and find() go by

Input is only sent, so follow it with expect_status(), grid.expect(), find(), or wait() for any
other condition; never sleep. A crash, a sanitizer's report or a warning fails the test. grid.py
has the pointer and what is drawn.

GRIDWAVE             the program; _build/src/ui/gridwave if unset
GRIDWAVE_PATIENCE    the seconds that a wait may take; 30 if unset
GRIDWAVE_FAILURES    a folder for a screenshot of each test that fails
"""

import contextlib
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
HIGH_CONTRAST = {"ADW_DEBUG_HIGH_CONTRAST": "1"}
COMPLAINT = re.compile(r"WARNING|CRITICAL|Sanitizer|runtime error")
BUTTONS = ("push button", "button", "toggle button", "check box", "radio button", "combo box")
GONE = (GLib.Error, LookupError, ValueError)  # what asking a widget that has gone may raise
ROWS = ("menu item", "radio menu item", "check menu item", "list item")


def _walk(node):
    """Yields the widgets from here down. They come and go while it does."""
    try:
        children = list(node)
    except GONE:
        return
    yield node
    for child in filter(None, children):
        yield from _walk(child)


def _inner_dialogs(node, depth=3):
    """The dialogs that libadwaita 1.5 and later draw inside a window, the newest first."""
    for child in filter(None, reversed(list(node))):
        if child.getRoleName() in ("dialog", "alert"):
            yield child
        elif depth > 1:
            yield from _inner_dialogs(child, depth - 1)


def _name(node):
    """GTK 4.8 says a name with a mnemonic twice ("_Save Save"); 4.22 leaves a menu's to labels."""
    name = node.name or ""
    if not name and node.getRoleName().endswith("menu item"):
        name = " ".join(relation.getTarget(0).queryText().getText(0, -1)
                        for relation in node.getRelationSet()
                        if relation.getRelationType() == desktop.start().RELATION_LABELLED_BY)
    return re.sub(r"^(.+) \1$", r"\1", name.replace("_", ""))


def _soon(condition, seconds):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if condition():
            return True
    return False


def _new_popups(before):
    known = {window[0] for window in before}
    return [window for window in desktop.x_windows() if window[0] not in known and window[4] > 60]


def _wait_for_popup(before):
    """Returns the X window of a popover that has opened. It takes clicks until it has gone."""
    return max(wait(lambda: _new_popups(before), "the popover"), key=lambda window: window[4])[0]


def _wait_for_closing(popup):
    wait(lambda: popup not in [window[0] for window in desktop.x_windows()], "the popover to go")


def has_state(node, state):
    """`state` is an AT-SPI name, such as "pressed", "sensitive" or "focused"."""
    return node.getState().contains(getattr(desktop.start(), "STATE_" + state.upper()))


class Window:
    """A running Gridwave. `home` is its empty home and working folder, unless one is given."""

    def __init__(self, *arguments, env=None, command=None, size=None, home=None):
        self._atspi = desktop.start()
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = pathlib.Path(home or self._scratch.name)
        self._log = tempfile.TemporaryFile("a+", errors="replace")
        self._found = {}
        self._grids = {}
        self._toolkit_leaks = False
        self._after_popover = False
        # GTK loads a GL driver even to draw with Cairo, and the driver leaks as it is unloaded.
        environment = {**os.environ, "HOME": str(self.home), "G_DEBUG": "fatal-warnings",
                       "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
                       "GDK_DEBUG": "gl-disable,no-portals", "GDK_DISABLE": "gl",
                       "XDG_CONFIG_DIRS": str(ROOT / "tests/window/config"),
                       "GTK_USE_PORTAL": "0", "ADW_DISABLE_PORTAL": "1", **(env or {})}
        self._scale = int(environment.get("GDK_SCALE", 1))
        xdotool("mousemove", 0, 0)
        self.process = subprocess.Popen([*(command or [PROGRAM]), *arguments], env=environment,
                                        cwd=self.home, stdout=self._log, stderr=self._log)
        try:
            self._application = wait(self._find_application, "the program to start")
            self._wait_for_window()
            if size:
                self.resize(*size)
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.kill() if kind else self.quit()

    def _wait_for_window(self):
        self._id = wait(desktop.x_windows, "the window")[0][0]
        self.wait_for_frame()

    def _find_application(self):
        self._check_alive()
        try:
            return next((application for application in self._atspi.Registry.getDesktop(0)
                         if application and application.childCount > 0), None)
        except GONE:
            return None

    def _check_alive(self):
        if self.process.poll() is not None:
            raise AssertionError(f"Exited with {self.process.returncode}:\n{self.log}")

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    # Widgets

    def find_all(self, name=None, roles=None, within=None):
        """The widgets there now, the newest window's first. `name` may be a compiled pattern."""
        self._check_alive()
        return list(self._search(name, roles, within))

    def _search(self, name, roles, within):
        try:
            for top in [within] if within else reversed(list(self._application)):
                for node in _walk(top) if top else ():
                    if name is not None and not (
                            name.search(_name(node)) if isinstance(name, re.Pattern)
                            else name == _name(node)):
                        continue
                    if roles is None or node.getRoleName() in roles:
                        yield node
        except GONE:
            pass

    def find(self, name=None, roles=None, within=None):
        """Waits for a widget, and returns its pyatspi object."""
        return wait(lambda: self._check_alive() or next(self._search(name, roles, within), None),
                    f"a widget named {name!r} with a role in {roles}")

    def expect_gone(self, name, roles=None):
        wait(lambda: not self.find_all(name, roles), f"{name!r} to go")

    def _lasting(self, name, roles):
        if (name, roles) not in self._found:
            self._found[name, roles] = self.find(name, roles, self._application[0])
        return self._found[name, roles]

    def outline(self):
        return "\n".join(f"{node.getRoleName()}: {node.name}"
                         for node in _walk(self._application) if node.name)

    def _extents(self, node):
        return [n * self._scale
                for n in node.queryComponent().getExtents(self._atspi.WINDOW_COORDS)]

    def _x_window(self, top):
        """The X window that is as large as a window's widget, but for the border.

        A dialog is laid out before it is mapped, and until then the nearest size is its parent's.
        """
        def find():
            *_, width, height = self._extents(top)
            return min((window for window in reversed(desktop.x_windows())
                        if abs(window[3] - width) < 100), default=None,
                       key=lambda window: abs(window[3] - width) + abs(window[4] - height))
        return wait(find, "the window to be mapped")

    def box(self, node):
        """(left, top, right, bottom) on the screen, for a widget that is not in a popover."""
        top = node
        while top.parent != self._application:
            top = top.parent
        wait(lambda: self._extents(node)[2] > 0, f"{node.name!r} to be laid out")
        _, left, up, outer_width, outer_height = self._x_window(top)
        top_x, top_y, inner_width, inner_height = self._extents(top)
        x, y, width, height = self._extents(node)
        # GTK 4.8 leaves the border out of a window. 4.22 puts the window at minus the border, and
        # shifts every widget by as much again.
        x += left - 2 * top_x + (outer_width - inner_width) // 2
        y += up - 2 * top_y + (outer_height - inner_height) // 2
        return x, y, x + width, y + height

    def grid_named(self, name, index=0):
        """One of several grids, counted in the order of the widgets."""
        node = wait(lambda: self.find_all(name, ("panel", "grouping", "canvas"))[index:], name)[0]
        return Grid(self, node)

    @property
    def grid(self):
        if "Grid" not in self._grids:
            self._grids["Grid"] = self.grid_named("Grid")
        return self._grids["Grid"]

    @property
    def title(self):
        return self._application[0].name

    @property
    def titles(self):
        """Of every window, the oldest first."""
        return [top.name for top in self._application if top]

    @property
    def map_size(self):
        pattern = re.compile(r"^(\d+) × (\d+)")
        return tuple(map(int, pattern.match(self._lasting(pattern, ("label",)).name).groups()))

    @property
    def status(self):
        self._check_alive()
        return self._lasting(None, ("status bar",)).name

    def expect_status(self, start):
        """Waits for a status that starts with this text or matches this pattern, and returns it."""
        pattern = start if isinstance(start, re.Pattern) else re.compile(re.escape(start))
        return wait(lambda: pattern.match(self.status),
                    lambda: f"the status {start!r}, and not {self.status!r}").string

    def expect_title(self, title):
        wait(lambda: self.title == title, lambda: f"the title {title!r}, and not {self.title!r}")

    def wait_for_frame(self):
        """Waits until the program has answered a call, and its window is no longer blank."""
        self.title
        _, left, top, width, height = next(w for w in desktop.x_windows() if w[0] == self._id)
        corner = left + width - 200, top + height - 60, left + width, top + height
        wait(lambda: desktop.grab(corner).getcolors(1) is None, "the window to be drawn")

    # Input

    def send_at_once(self, *events):
        """Takes what xdotool does, and stops the program until every event is waiting for it.

        After a layout GTK asks X which buttons are down. If it has read a press but not yet the
        release, the answer makes it drop the click or the rest of the drag.
        """
        self.process.send_signal(signal.SIGSTOP)
        # If it was stopped while it had X to itself, the events cannot be sent until it goes on.
        rescue = threading.Timer(0.5, self.process.send_signal, [signal.SIGCONT])
        rescue.start()
        try:
            xdotool(*events)
        finally:
            rescue.cancel()
            self.process.send_signal(signal.SIGCONT)

    def click(self, node):
        left, top, right, bottom = self.box(node)
        press = "mousemove", (left + right) // 2, (top + bottom) // 2, "mousedown", 1
        if not self._after_popover:
            self.send_at_once(*press, "mouseup", 1)
            return

        # On a busy machine the first press after a popover closes is sometimes lost.
        xdotool(*press)
        if not self._takes_focus(node):
            xdotool("mousemove", 0, 0, "mouseup", 1, *press)
        self._after_popover = False
        xdotool("mouseup", 1)

    def _takes_focus(self, node):
        return _soon(lambda: any(has_state(part, "focused") for part in _walk(node)), 1)

    def _foremost_button(self, name):
        self._check_alive()
        with contextlib.suppress(*GONE):
            dialog = next(_inner_dialogs(self._application[-1]), None)
            return next(self._search(name, BUTTONS, dialog), None)

    def press(self, name):
        """Clicks a button, once it is sensitive. A dialog's comes before the window's."""
        button = wait(lambda: self._foremost_button(name), f"a button named {name!r}")
        wait(lambda: has_state(button, "sensitive"), f"{name!r} to be sensitive")
        self.click(button)

    def _focus(self):
        """Does a window manager's job, of giving the keyboard to the newest window."""
        top = wait(lambda: self._application[-1], "a window")
        wait(lambda: self._extents(top)[2] > 0, "the window to be laid out")

        def give():
            window = self._x_window(top)[0]
            return xdotool("windowfocus", window, "getwindowfocus").strip() == str(window)
        wait(give, "the keyboard")

    def key(self, *keys):
        """Presses keys by xdotool's names, such as "ctrl+z", "Escape" or "shift+Right"."""
        self._focus()
        xdotool("key", *keys)

    def type(self, text):
        self._focus()
        xdotool("type", "--delay", 4, "--", text)

    def choose(self, button, item):
        """Opens a menu or a drop-down with the pointer, and picks an item with the keys."""
        self._focus()
        owner = self.find(button, BUTTONS)
        before = desktop.x_windows()
        self.click(owner)
        # On a busy machine a click is sometimes lost.
        if not _soon(lambda: _new_popups(before), desktop.PATIENCE / 3):
            self.click(owner)
        popup = _wait_for_popup(before)

        def focused_and_wanted():
            rows = [row for row in self.find_all(None, ROWS, owner) if has_state(row, "sensitive")]
            focused = [i for i, row in enumerate(rows) if has_state(row, "focused")]
            wanted = [i for i, row in enumerate(rows) if self.find_all(item, None, row)]
            return focused and wanted and (wanted[0] - focused[0], rows[wanted[0]])

        # A list that has only just opened may drop a key.
        def arrive():
            distance, row = wait(focused_and_wanted, f"{item!r} under {button!r}")
            if distance:
                xdotool("key", *["Down" if distance > 0 else "Up"] * abs(distance))
            return self._takes_focus(row)
        wait(arrive, f"the focus to reach {item!r}")
        xdotool("key", "Return")
        wait(lambda: not self.find_all(None, ROWS, owner), f"{button!r} to close")
        _wait_for_closing(popup)
        self._after_popover = True

    def resize(self, width, height):
        xdotool("windowsize", self._id, width, height)
        wait(lambda: abs(self._extents(self._application[0])[2] - width) <= 12 * self._scale,
             f"the window to be {width} wide")
        self.wait_for_frame()

    # What a user does

    def menu(self, item):
        self.choose("Main Menu", item)

    def set_algorithm(self, name):
        self.choose("Algorithm", name)

    def set_diagonals(self, name):
        with self.rules():
            self.activate_control(name)

    @contextlib.contextmanager
    def rules(self):
        """Keeps the Rules popover open. Use activate_control() or the keys inside it."""
        self._focus()
        before = desktop.x_windows()
        # The innermost: the menu button round it has no action of its own.
        wait(lambda: self.find_all("Rules", BUTTONS), "Rules")[-1].queryAction().doAction(0)
        popup = _wait_for_popup(before)
        self.find("Neighbour Order")
        yield
        xdotool("key", "Escape")
        _wait_for_closing(popup)

    def activate_control(self, name):
        """Turns on a toggle or switch in a popover, where box() cannot place it."""
        node = self.find(name, (*BUTTONS, "switch"))
        node.queryAction().doAction(0)
        wait(lambda: has_state(node, "pressed") or has_state(node, "checked"), f"{name!r} to be on")

    def set_speed(self, name):
        self.choose("Speed", name)

    def solve(self):
        """Runs at instant speed, and returns the verdict."""
        self.set_speed("Instant")
        self.press("Run")
        return self.expect_status(re.compile("Path found|No path"))

    def new_map(self, width, height):
        self.key("ctrl+n")
        self.find("Width", ("spin button",))
        self.type(f"{width}\t{height}")
        self.key("Return")
        self.expect_gone("Width")

    def excuse_leaks(self):
        """For a part of GTK that leaks, in stacks that cannot be told from ours."""
        self._toolkit_leaks = True

    def pick_file(self, path):
        """Answers the file dialog that has just been asked for."""
        # GTK's own file dialog leaks, in stacks that only a very slow unwinder could tell apart.
        self._toolkit_leaks = True
        dialog = wait(lambda: list(self._application)[1:], "the file dialog")[-1]
        self.key("ctrl+l", "ctrl+a")
        # Typing would race with the entry's own completion of the name.
        entry = wait(lambda: [node for node in self.find_all(None, ("text", "entry"), dialog)
                              if has_state(node, "focused")], "the entry for the path")[0]
        entry.queryEditableText().setTextContents(str(self.home / path))
        # The dialog ignores Return until it has read the folder. With the pointer away, one Return
        # too many reaches no other window.
        xdotool("mousemove", 9999, 9999)
        wait(lambda: dialog not in list(self._application) or xdotool("key", "Return"),
             "the file dialog to close")

    def open(self, path):
        self.key("ctrl+o")
        self.pick_file(path)

    def screenshot(self, path):
        """Saves the window with its dialogs and menus, once it is still or after a few tries."""
        picture = None
        for _ in range(10):
            self._check_alive()
            windows = desktop.x_windows()
            box = (0, 0, max(w[1] + w[3] for w in windows), max(w[2] + w[4] for w in windows))
            picture, before = desktop.grab(box), picture
            if picture == before:
                break
            xdotool("sleep", 0.15)
        picture.save(path)

    # Ending

    def _try_quitting(self):
        if self.process.poll() is not None:
            return True
        try:
            discard = next(self._search("Discard", BUTTONS, None), None)
            if discard:
                discard.queryAction().doAction(0)
                # A call that arrives as the program exits is never answered, and counts as a leak.
                self.process.wait(5)
            elif self._application.childCount:
                xdotool("windowfocus", desktop.x_windows()[-1][0], "key", "Escape", "ctrl+q")
                self.process.wait(0.3)
        except (*GONE, subprocess.TimeoutExpired):
            pass
        return False

    def quit(self):
        """Quits as a user would, discarding changes, so that LeakSanitizer has its say."""
        try:
            xdotool("mouseup", 1, "mouseup", 2, "mouseup", 3, "keyup", "shift")
            wait(self._try_quitting, "the program to quit")
            log, leaked, _ = self.log.partition("ERROR: LeakSanitizer")
            excused = leaked and self._toolkit_leaks
            if (self.process.returncode != 0 and not excused) or COMPLAINT.search(log):
                raise AssertionError(f"Exited with {self.process.returncode}:\n{self.log}")
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._log.close()
        self._scratch.cleanup()
        wait(lambda: not desktop.x_windows(), "the windows to go")


class WaylandWindow(Window):
    """On a headless Weston, which has no pointer, keyboard or pixels: only widgets and actions."""

    def __init__(self, *arguments):
        super().__init__(*arguments, env={"GDK_BACKEND": "wayland", "DISPLAY": "",
                                          "WAYLAND_DISPLAY": desktop.start_wayland()})

    def _wait_for_window(self):
        grid = self.find("Grid")
        wait(lambda: self._extents(grid)[2] > 0, "the window to be laid out")

    def activate(self, action, target=None):
        """Activates an action, such as "app.quit". `target` is a GVariant as text."""
        group, _, name = action.partition(".")
        path = "/" + APP_ID.replace(".", "/") + {"app": "", "win": "/window/1"}[group]
        targets = [GLib.Variant.parse(None, target, None, None)] if target else []
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, path, "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})", (name, targets, {})), None, Gio.DBusCallFlags.NO_AUTO_START,
            int(desktop.PATIENCE * 1000))

    def _try_quitting(self):
        with contextlib.suppress(GLib.Error):
            self.activate("app.quit")
        return self.process.poll() is not None


class WindowTest(unittest.TestCase):
    """Gives each test a home folder, and checks how the windows that it launches end."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)

    def launch(self, *arguments, **options):
        """Takes what Window does. Quit one window before launching another."""
        window = Window(*arguments, home=self.home, **options)
        self.addCleanup(lambda: window._log.closed or window.quit())
        return window

    def launch_maze(self, *rows, **options):
        (self.home / "maze.txt").write_text("\n".join(rows) + "\n")
        window = self.launch("maze.txt", **options)
        wait(lambda: window.title.startswith("maze"), "the maze to open")
        return window


def main():
    global PROGRAM
    if sys.argv[1:2] == ["--program"]:
        PROGRAM = os.path.abspath(sys.argv[2])
        del sys.argv[1:3]
    unittest.main(testRunner=TapRunner())
