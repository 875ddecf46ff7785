"""Compiles locales into a scratch folder, so that tests do not depend on the machine's."""

import functools
import re
import subprocess
import tempfile
from pathlib import Path

_folder = tempfile.TemporaryDirectory()


@functools.cache
def environment(language):
    """The variables that put a program into a locale such as "de_DE"."""
    name = f"{language}.UTF-8"
    # The order of sorting takes most of the time to compile, and Gridwave does not use it.
    source = re.sub(r"(?ms)^LC_COLLATE$.*^END LC_COLLATE$", 'LC_COLLATE\ncopy "C"\nEND LC_COLLATE',
                    Path("/usr/share/i18n/locales", language).read_text(encoding="utf-8"))
    subprocess.run(["localedef", "-f", "UTF-8", f"{_folder.name}/{name}"], input=source,
                   encoding="utf-8", check=True)
    return {"LOCPATH": _folder.name, "LC_ALL": name, "LANGUAGE": ""}


def decimal_comma():
    variables = environment("de_DE")
    point = subprocess.check_output(["locale", "decimal_point"], env=variables, text=True)
    assert point == ",\n", point
    return variables
