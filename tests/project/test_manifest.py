"""The Flatpak manifest is named by the application ID, which is this test's argument."""

import json
import pathlib
import sys

import tap

MANIFEST = pathlib.Path(__file__).resolve().parents[2] / f"{sys.argv[1]}.json"


def manifest_has_the_application_id():
    found = json.loads(MANIFEST.read_text())["id"]
    assert found == sys.argv[1], f"{MANIFEST} says {found}, but meson.build says {sys.argv[1]}"


tap.run(manifest_has_the_application_id)
