"""The files that tie Gridwave to the desktop and the shell, as they are installed.

Usage: test_desktop.py BUILD-FOLDER APP-ID
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import tap

BUILD, APP_ID = sys.argv[1:]
ROOT = Path(__file__).resolve().parents[2]
scratch = tempfile.TemporaryDirectory()
STAGE = Path(scratch.name, "stage")


def run(*command, **variables):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          env={**os.environ, **variables})
    assert done.returncode == 0, done.stdout
    return done.stdout


def installed(ending):
    found = list(STAGE.glob("**" + ending))
    assert len(found) == 1, f"{ending} is installed as {found}"
    return found[0]


run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", STAGE)
CLI, WINDOW = installed("/bin/gridwave-cli"), installed("/bin/gridwave")
DESKTOP = installed(f"/applications/{APP_ID}.desktop")


def commands():
    listing = re.search(r"^Commands:\n(.*?)\n\n", run(CLI, "--help"), re.M | re.S)[1]
    names = re.findall(r"^  (\S+)", listing, re.M)
    assert "solve" in names, names
    return names


def flags(*command):
    found = set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", run(*command, "--help"), re.M))
    assert "--help" in found, found
    return found


def the_desktop_file_is_valid():
    assert run("desktop-file-validate", DESKTOP) == ""
    lines = DESKTOP.read_text().splitlines()
    assert f"Icon={APP_ID}" in lines
    assert "GenericName[zh_CN]=寻路算法可视化工具" in lines


def the_metainfo_is_valid():
    path = installed(f"/metainfo/{APP_ID}.metainfo.xml")
    # The project has no home page, which only newer validators ask for.
    knows_tag = "url-homepage-missing" in subprocess.run(
        ["appstreamcli", "validate", "--no-net", path], capture_output=True, text=True).stdout
    run("appstreamcli", "validate", "--no-net", path,
        *(["--override=url-homepage-missing=info"] if knows_tag else []))
    component = ElementTree.parse(path)
    assert component.findtext("id") == APP_ID
    assert component.findtext("launchable") == DESKTOP.name
    assert component.find("releases/release").get("version") == run(CLI, "--version").split()[1]
    assert "观察搜索算法如何找到路径" in [node.text for node in component.findall("summary")]
    assert component.findtext("releases/release/description/p")


def a_publisher_s_urls_complete_the_metainfo():
    build, name = Path(scratch.name, "publisher"), f"data/{APP_ID}.metainfo.xml"
    run("meson", "setup", "-Dtests=false", "-Dhomepage=https://example.org/?a&b",
        "-Dscreenshots_url=https://example.org/docs/images", build, ROOT)
    run("ninja", "-C", build, name)
    run("appstreamcli", "validate", "--no-net", build / name)
    component = ElementTree.parse(build / name)
    assert component.findtext("url") == "https://example.org/?a&b"
    screenshots = component.findall("screenshots/screenshot")
    assert screenshots[0].get("type") == "default"
    for screenshot in screenshots:
        assert (ROOT / screenshot.findtext("image").removeprefix("https://example.org/")).is_file()
        assert len(screenshot.findall("caption")) > 1, "the caption is not translated"


def a_saved_map_has_the_type_that_the_launcher_opens():
    share = Path(scratch.name)
    (share / "mime/packages").mkdir(parents=True)
    shutil.copy(installed(f"/mime/packages/{APP_ID}.xml"), share / "mime/packages")
    folders = {"XDG_DATA_HOME": str(share), "XDG_DATA_DIRS": str(share), "GIO_USE_VFS": "local"}
    run("update-mime-database", share / "mime", **folders)
    for name, text, is_map in [("a.gridwave", "# A comment\n[Gridwave]\n", True),
                               ("unnamed", "[Gridwave]\nversion=1\n", True),
                               ("other", "[Settings]\n", False)]:
        (share / name).write_text(text)
        info = run("gio", "info", "--attributes=standard::content-type", share / name, **folders)
        assert ("application/x-gridwave" in info) == is_map, info
    assert "MimeType=application/x-gridwave;" in DESKTOP.read_text()


def the_icons_draw_at_their_sizes():
    for name, size in [(f"scalable/apps/{APP_ID}", 128), (f"symbolic/apps/{APP_ID}-symbolic", 16)]:
        picture = Path(scratch.name, "icon.png")
        run("rsvg-convert", "--output", picture, installed(f"/icons/hicolor/{name}.svg"))
        width, height, covered = run("identify", "-format", "%w %h %[fx:mean.a]", picture).split()
        assert (int(width), int(height)) == (size, size)
        assert 0.2 < float(covered) < 0.9, covered


def man_page(program):
    path = installed(f"/man1/{program}.1")
    assert run("groff", "-man", "-ww", "-z", "-Tutf8", path) == ""
    return path.read_text().replace("\\-", "-")


def entries(page):
    """The flags that head a paragraph, which a mention in passing does not."""
    return set(re.findall(r"--[\w-]+", " ".join(re.findall(r"^\.T[PQ]\n(.*)", page, re.M))))


def the_man_pages_have_every_command_and_flag():
    page = man_page("gridwave-cli")
    missing = set(commands()) - set(re.findall(r'^\.SS "?([\w-]+)', page, re.M))
    missing |= flags(CLI).union(*(flags(CLI, name) for name in commands())) - entries(page)
    assert not missing, f"data/gridwave-cli.1.in lacks {sorted(missing)}"
    missing = flags(WINDOW) - entries(man_page("gridwave"))
    assert not missing, f"data/gridwave.1.in lacks {sorted(missing)}"


def complete(program, *words):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _gridwave "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    source = installed(f"/bash-completion/completions/{program.name}")
    return run("bash", "-c", script, "bash", source, program, *words).split()


def bash_completes_commands_flags_and_values():
    assert complete(CLI, "") == commands()
    assert complete(CLI, "sol") == ["solve"]
    assert complete(CLI, "solve", "--js") == ["--json"]
    assert complete(CLI, "trace", "--js") == []
    assert complete(CLI, "solve", "--diagonals", "") == ["never", "both-open", "one-open", "always"]
    assert complete(CLI, "solve", "--diagonals", "=", "b") == ["both-open"]
    assert complete(CLI, "solve", "--course", "=") == ["none", "cs50", "berkeley"]
    assert complete(CLI, "solve", "--ties", "r") == ["row-column"]
    assert complete(CLI, "solve", "--split", "s") == ["semicolon", "spaces"]
    assert complete(CLI, "solve", "--from", "") == []
    assert complete(CLI, "solve", "--json", "") == []
    assert complete(CLI, "generate", "") == ["maze", "division", "rooms", "scatter", "terrain"]
    assert complete(CLI, "generate", "maze", "-o", "") == []
    assert complete(CLI, "nonsense", "--") == []
    assert complete(WINDOW, "--v") == ["--version"]


tap.run(
    the_desktop_file_is_valid,
    the_metainfo_is_valid,
    a_publisher_s_urls_complete_the_metainfo,
    a_saved_map_has_the_type_that_the_launcher_opens,
    the_icons_draw_at_their_sizes,
    the_man_pages_have_every_command_and_flag,
    bash_completes_commands_flags_and_values,
)
