"""A private X display, window manager and session bus, shared by the tests of one program."""

import atexit
import collections
import functools
import os
import signal
import subprocess
import sys
import tempfile
import time

from PIL import ImageGrab

PATIENCE = float(os.environ.get("GRIDWAVE_PATIENCE", 30))
XWindow = collections.namedtuple("XWindow", "id left top width height title")

# Before GLib is loaded: only the program's warnings are fatal, not those of pyatspi.
os.environ.pop("G_DEBUG", None)


def wait(condition, what):
    """Polls until condition() is true, and returns its value. `what` may be a function.

    The condition must only look. One that sent input would repeat it, and hide input that was lost.
    """
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.03)
    return value


def _serve(*command):
    """Starts a server that lasts as long as this process, and returns the first line it prints."""
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(lambda: (server.terminate(), server.wait(), server.stdout.close()))
    line = server.stdout.readline().strip()
    if not line:
        raise RuntimeError(f"{command[0]} did not start")
    return line


def _hide_desktop_portal(runtime_folder):
    """With no desktop behind it the portal cannot inhibit a logout, and GTK would warn of that."""
    services = os.path.join(runtime_folder, "dbus-1/services")
    os.makedirs(services)
    with open(os.path.join(services, "org.freedesktop.portal.Desktop.service"), "w") as file:
        file.write("[D-BUS Service]\nName=org.freedesktop.portal.Desktop\nExec=/bin/false\n")


@functools.cache
def start():
    """Starts the desktop once, and returns pyatspi, which joins the bus as it is imported."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Terminated"))
    folder = tempfile.TemporaryDirectory(prefix="gridwave-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    for name in list(os.environ):
        if name.startswith(("XDG_", "WAYLAND_", "AT_SPI_", "GTK_A11Y", "LANGUAGE")):
            del os.environ[name]
    os.environ.update(HOME=folder.name, XDG_RUNTIME_DIR=folder.name, GSETTINGS_BACKEND="memory",
                      GIO_USE_VFS="local", LC_ALL="C.UTF-8")
    _hide_desktop_portal(folder.name)
    os.environ["DISPLAY"] = ":" + _serve(
        "Xvfb", "-displayfd", "1", "-screen", "0", "2048x1600x24", "-noreset", "-nolisten", "tcp")
    # Otherwise xdotool may hold Alt to press F2, since new keymaps give that key several levels.
    subprocess.run(["setxkbmap", "-option", "srvrkeys:none"], check=True)
    _serve("openbox", "--sm-disable", "--startup", "echo ready",
           "--config-file", os.path.join(os.path.dirname(__file__), "openbox.xml"))
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = _serve(
        "dbus-daemon", "--session", "--nofork", "--print-address")
    import pyatspi
    pyatspi.setTimeout(int(PATIENCE * 1000), int(PATIENCE * 1000))
    pyatspi.Registry.getDesktop(0).childCount
    return pyatspi


@functools.cache
def start_wayland():
    """Starts a compositor once, and returns the path of its socket."""
    start()
    socket = os.path.join(os.environ["XDG_RUNTIME_DIR"], "weston")
    weston = subprocess.Popen(
        ["weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
         "--shell=kiosk-shell.so", "--socket=weston"],
        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    atexit.register(lambda: (weston.terminate(), weston.wait()))
    wait(lambda: os.path.exists(socket), "Weston to start")
    return socket


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=PATIENCE)


def active_window():
    """Returns the XWindow that has the keyboard, or None while the keyboard is changing hands."""
    query = subprocess.run(["xdotool", "getactivewindow", "getwindowgeometry", "--shell",
                            "getwindowname"], capture_output=True, text=True, errors="replace")
    if query.returncode != 0:
        return None
    *numbers, _, title = query.stdout.removesuffix("\n").split("\n", 6)
    return XWindow(*(int(line.partition("=")[2]) for line in numbers), title)


def grab(box=None):
    return ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"])
