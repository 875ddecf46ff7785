"""Another program, from whose window some text can be dragged. It prints how far the drag has got.

Usage: drag_source.py MIME-TYPE TEXT
"""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

drags = []


def on_action_selected(drag, _):
    if drag.get_selected_action():
        print("accepted", flush=True)


def on_pressed(gesture, *_):
    content = Gdk.ContentProvider.new_for_bytes(sys.argv[1], GLib.Bytes(sys.argv[2].encode()))
    drags.append(Gdk.Drag.begin(window.get_surface(), gesture.get_device(), content,
                                Gdk.DragAction.COPY, 0, 0))
    drags[-1].connect("notify::selected-action", on_action_selected)
    print("dragging", flush=True)


Gtk.init()
window = Gtk.Window(title="Source", decorated=False, default_width=100, default_height=100)
click = Gtk.GestureClick()
click.connect("pressed", on_pressed)
window.add_controller(click)
window.present()
GLib.MainLoop().run()
