"""Sums up a run of "meson test" by test case, where meson itself counts programs.

Usage: count_tests.py MESON-LOGS-FOLDER
"""

import json
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

TAP_CASE = re.compile(
    r"^(?P<failed>not )?ok\b *\d* *(?:- )?(?P<name>.*?)"
    r"(?: *# *(?P<directive>(?i:SKIP|TODO))\S* *(?P<reason>.*))?$",
    re.MULTILINE,
)


@dataclass
class Tally:
    passed: int = 0
    failed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def add_program(self, program: str, result: str, output: str) -> None:
        cases = list(TAP_CASE.finditer(output))
        failed_before = len(self.failed)
        for case in cases:
            name = f"{program}: {case['name']}"
            if case["directive"]:
                self.skipped.append(f"{name} ({case['reason'] or 'no reason given'})")
            elif case["failed"]:
                self.failed.append(name)
            else:
                self.passed += 1

        if result not in ("OK", "SKIP", "EXPECTEDFAIL"):
            # A crash, a time-out or a leak fails a program without failing any of its cases.
            if len(self.failed) == failed_before:
                self.failed.append(f"{program} ({result.lower()} after {len(cases)} cases)")
        elif not cases and result == "SKIP":
            reason = output.strip().rpartition("\n")[2].removeprefix("1..0 # SKIP ")
            self.skipped.append(f"{program} ({reason or 'no reason given'})")
        elif not cases:
            self.passed += 1

    def report(self) -> str:
        lines = [f"Skipped {name}" for name in self.skipped]
        lines += [f"Failed {name}" for name in self.failed]
        closing = f"{self.passed} passed, {len(self.failed)} failed"
        if self.skipped:
            closing += f", {len(self.skipped)} skipped"
        return "\n".join([*lines, closing])


def main() -> int:
    tally = Tally()
    for log in Path(sys.argv[1]).glob("testlog*.json"):
        for line in log.read_text(encoding="utf-8").splitlines():
            program = json.loads(line)
            tally.add_program(program["name"], program["result"], program["stdout"] or "")
    print(tally.report())
    return 1 if tally.failed else 0


if __name__ == "__main__":
    sys.exit(main())
