"""Runs plain functions as test cases and reports them as TAP."""

import sys
import traceback
import unittest


def run(*cases):
    print(f"1..{len(cases)}")
    failed = False
    for number, case in enumerate(cases, 1):
        try:
            case()
            print(f"ok {number} {case.__name__}")
        except unittest.SkipTest as reason:
            print(f"ok {number} {case.__name__} # SKIP {reason}")
        except AssertionError:
            traceback.print_exc()
            print(f"not ok {number} {case.__name__}")
            failed = True
    sys.exit(failed)
