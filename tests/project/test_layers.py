"""The shape of the source: its layers, its folders, and what only one folder may do.

Usage: test_layers.py GRIDWAVE-CLI
"""

import graphlib
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import tap

SOURCES = Path(__file__).resolve().parents[2] / "src"
TEXTS = {path.relative_to(SOURCES): path.read_text(encoding="utf-8")
         for path in sorted(SOURCES.glob("*/**/*")) if path.suffix in (".c", ".h", ".ui", ".css")}
INCLUDES = [(path, header) for path, text in TEXTS.items()
            for header in re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', text, re.M)]
assert INCLUDES, f"no sources in {SOURCES}"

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
MAX_FILES_IN_A_FOLDER = 25


def expect_no_circle(group_of):
    """Puts each file into a group, and looks for a circle of includes between the groups."""
    includers = defaultdict(set)
    for path, header in INCLUDES:
        if Path(header) in TEXTS and group_of(Path(header)) != group_of(path):
            includers[group_of(Path(header))].add(group_of(path))
    try:
        graphlib.TopologicalSorter(includers).prepare()
    except graphlib.CycleError as error:
        raise AssertionError(" includes ".join(map(str, error.args[1]))) from None


def expect_no_match(pattern, paths):
    found = [f"{path}: {match[0]}" for path in paths for match in re.finditer(pattern, TEXTS[path])]
    assert not found, "\n".join(found)


def every_layer_has_a_rule():
    assert {path.name for path in SOURCES.iterdir() if path.is_dir()} == set(MAY_INCLUDE)


def includes_point_one_way():
    for path, header in INCLUDES:
        layer = path.parts[0]
        named = set(Path(header).parts[:1]) & set(MAY_INCLUDE)
        assert named <= MAY_INCLUDE[layer] | {layer}, f"{path} includes {header}"


def headers_are_named_from_the_top():
    """The other checks would not see a header that was named relative to its includer."""
    for path, header in INCLUDES:
        assert not (SOURCES / path.parent / header).exists(), f"{path} includes {header}"


def folders_form_no_circle():
    expect_no_circle(lambda path: path.parent)


def modules_form_no_circle():
    expect_no_circle(lambda path: path.with_suffix(""))


def every_folder_fits_on_a_screen():
    for folder, count in Counter(path.parent for path in TEXTS if path.suffix == ".c").items():
        assert count <= MAX_FILES_IN_A_FOLDER, f"{folder} has {count} C files"


def only_the_ui_includes_gtk():
    for path, header in INCLUDES:
        is_gtk = re.match(r"(gtk|gdk|gsk)/|adwaita\.h", header)
        assert path.parts[0] == "ui" or not is_gtk, f"{path} includes {header}"


def the_command_line_links_no_gtk():
    libraries = subprocess.check_output(["ldd", sys.argv[1]], text=True)
    assert "libglib" in libraries, libraries
    assert not re.search("libgtk|libadwaita", libraries), libraries


def only_compat_knows_of_toolkit_versions():
    version_check = r"(?i:\b(gtk|gdk|adw|glib)_(check|get_\w+|major|minor|micro)_version)"
    version_in_words = r"(?i:\b(gtk|(lib)?adwaita)[\s*]+\d+\.\d+)"
    expect_no_match(f"{version_check}|{version_in_words}",
                    [path for path in TEXTS if not path.is_relative_to("ui/compat")])


def views_are_bound_by_properties():
    expect_no_match(r"\bgw_\w+_bind \(", TEXTS)


tap.run(
    every_layer_has_a_rule,
    includes_point_one_way,
    headers_are_named_from_the_top,
    folders_form_no_circle,
    modules_form_no_circle,
    every_folder_fits_on_a_screen,
    only_the_ui_includes_gtk,
    the_command_line_links_no_gtk,
    only_compat_knows_of_toolkit_versions,
    views_are_bound_by_properties,
)
