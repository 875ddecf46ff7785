"""Reports unittest's results as TAP, which meson reads, with a screenshot of each failure."""

import os
import sys
import unittest

import desktop


class _Tap(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self._verdict, self._note = None, ""

    def stopTest(self, test):
        name = test.id().removeprefix("__main__.")
        print(f"{self._verdict or 'not ok'} {self.testsRun} {name}{self._note}", flush=True)

    def addSuccess(self, test):
        self._verdict = "ok"

    def addSkip(self, test, reason):
        self._verdict, self._note = "ok", f" # SKIP {reason}"

    def addError(self, test, error):
        super().addError(test, error)
        print(self.errors[-1][1], file=sys.stderr)
        if "GRIDWAVE_FAILURES" in os.environ and not self._verdict:
            desktop.grab().save(f"{os.environ['GRIDWAVE_FAILURES']}/{test._testMethodName}.png")
        self._verdict = "not ok"

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)


class TapRunner:
    def run(self, tests):
        result = _Tap()
        tests.run(result)
        print(f"1..{result.testsRun}")
        return result
