"""Compiles locales into a scratch folder, so that tests do not depend on the machine's."""

import functools
import subprocess
import tempfile

_folder = tempfile.TemporaryDirectory()


@functools.cache
def environment(language):
    """The variables that put a program into a locale such as "de_DE"."""
    name = f"{language}.UTF-8"
    subprocess.run(["localedef", "-i", language, "-f", "UTF-8", f"{_folder.name}/{name}"],
                   check=True)
    return {"LOCPATH": _folder.name, "LC_ALL": name, "LANGUAGE": ""}


def decimal_comma():
    variables = environment("de_DE")
    point = subprocess.check_output(["locale", "decimal_point"], env=variables, text=True)
    assert point == ",\n", point
    return variables
