"""Includes point one way between the layers, and GTK stays in src/ui.

Usage: test_layers.py GRIDWAVE-CLI
"""

import re
import subprocess
import sys
from pathlib import Path

import tap

SOURCES = Path(__file__).resolve().parents[2] / "src"

MAY_INCLUDE = {
    "base": set(),
    "core": {"base"},
    "formats": {"base", "core"},
    "render": {"base", "core"},
    "export": {"base", "core", "formats", "render"},
    "model": {"base", "core", "formats"},
    "cli": {"base", "core", "formats", "render", "export"},
    "ui": {"base", "core", "formats", "render", "export", "model"},
}


def includes():
    found = [
        (path.relative_to(SOURCES), header)
        for path in SOURCES.glob("*/**/*.[ch]")
        for header in re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', path.read_text(), re.M)
    ]
    assert found, f"no sources in {SOURCES}"
    return found


def every_layer_has_a_rule():
    assert {path.name for path in SOURCES.iterdir() if path.is_dir()} == set(MAY_INCLUDE)


def includes_point_one_way():
    for path, header in includes():
        layer = path.parts[0]
        named = set(Path(header).parts) & set(MAY_INCLUDE)
        assert named <= MAY_INCLUDE[layer] | {layer}, f"{path} includes {header}"


def only_the_ui_includes_gtk():
    for path, header in includes():
        is_gtk = re.match(r"(gtk|gdk|gsk)/|adwaita\.h", header)
        assert path.parts[0] == "ui" or not is_gtk, f"{path} includes {header}"


def the_command_line_links_no_gtk():
    libraries = subprocess.check_output(["ldd", sys.argv[1]], text=True)
    assert "libglib" in libraries, libraries
    assert not re.search("libgtk|libadwaita", libraries), libraries


tap.run(
    every_layer_has_a_rule,
    includes_point_one_way,
    only_the_ui_includes_gtk,
    the_command_line_links_no_gtk,
)
