"""The translations are complete, and the locale changes only what people read.

Usage: test_translations.py GRIDWAVE-CLI
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import locales
import tap

ROOT = Path(__file__).resolve().parents[2]
EVERY_FORM = {
    "src/a.c": """_ ("plain"); N_ ("deferred"); C_ ("c", "in context"); NC_ ("c", "both");
                  ngettext ("one", "many", n); g_dngettext (D, "one more", "many more", n);
                  g_dpgettext2 (D, "c", "looked up"); _ ("doubtful");""",
    "src/b.ui": """<interface><requires lib="gtk" version="4.0"/>
        <object class="GtkDropDown">
          <property name="tooltip-text" translatable="yes">property</property>
          <accessibility><property name="label" translatable="yes">label</property></accessibility>
          <items><item translatable="yes">item</item></items>
        </object>
        <menu id="m"><item><attribute name="label" translatable="yes">menu</attribute></item></menu>
        </interface>""",
}


def translate(root, *options):
    return subprocess.run([sys.executable, root / "build-aux/translate", *options],
                          stdout=subprocess.PIPE, text=True)


def every_string_is_translated():
    done = translate(ROOT, "--check")
    assert done.returncode == 0, f"Run build-aux/translate.\n\n{done.stdout}"


def the_check_sees_every_form_of_string():
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name in "po", "build-aux":
            shutil.copytree(ROOT / name, root / name)
        (root / "src").mkdir()
        for name, text in EVERY_FORM.items():
            (root / name).write_text(text)
        with open(root / "po/zh_CN.po", "a") as catalogue:
            catalogue.write('\n#, fuzzy\nmsgid "doubtful"\nmsgstr "存疑"\n')
        done = translate(root, "--check")
    assert done.returncode == 1
    for name in EVERY_FORM:
        assert f"{name} is missing from po/POTFILES" in done.stdout, done.stdout
    for string in ["plain", "deferred", "in context", "both", "one", "one more", "looked up",
                   "doubtful", "property", "label", "item", "menu"]:
        assert f'msgid "{string}"' in done.stdout, f"{string} is not in:\n{done.stdout}"


def search(variables, *arguments):
    return subprocess.check_output(
        [sys.argv[1], *arguments, "-", "--algorithm=astar", "--diagonals=always",
         "--heuristic-weight=1.5"], input=b"S.\n.E\n", env={**os.environ, **variables})


def json_and_csv_are_the_same_in_every_locale():
    for command in ["solve", "--json"], ["trace"]:
        plain = search({}, *command)
        assert b"1.414214" in plain, plain
        assert search(locales.decimal_comma(), *command) == plain
        assert search(locales.environment("zh_CN"), *command) == plain


def the_verdict_is_in_chinese():
    verdict = search(locales.environment("zh_CN"), "solve").decode()
    assert "找到路径：共 1 次移动" in verdict, verdict


def a_chinese_move_is_never_a_step():
    root = Path(__file__).resolve().parents[2]
    entries = re.findall(r'(?m)^msgid "(.*)"\n(?:msgid_plural.*\n)?msgstr\S* "(.*)"',
                         (root / "po/zh_CN.po").read_text(encoding="utf-8"))
    about_moves = [pair for pair in entries if re.search(r"(?i)\bmoves?\b", pair[0])]
    assert len(about_moves) > 30
    for english, chinese in about_moves:
        assert chinese.count("步") <= english.lower().count("step"), english
    for lesson in root.glob("data/lessons/*.gridwave"):
        assert not re.search(r"\d 步|步数", lesson.read_text(encoding="utf-8")), lesson


tap.run(
    every_string_is_translated,
    the_check_sees_every_form_of_string,
    json_and_csv_are_the_same_in_every_locale,
    the_verdict_is_in_chinese,
    a_chinese_move_is_never_a_step,
)
