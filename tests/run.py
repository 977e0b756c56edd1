#!/usr/bin/env python3
"""Builds and runs Isa's tests. docs/contributing/testing.md describes the format of a test."""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from runner import process
from runner.case import Case, Outcome, Status, cases_of
from runner.discovery import FRAMEWORKS, ROOT, find_tests, text_of
from runner.setting import Setting


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH",
                        help="a test or a folder of them (default: tests, frameworks and examples)")
    parser.add_argument("--exclude", action="append", default=[], type=Path, metavar="PATH",
                        help="leave out this test or folder")
    parser.add_argument("--mentioning", metavar="REGEX",
                        help="run only the tests whose text, or whose sources' text, has a match")
    parser.add_argument("--build", type=Path, default=ROOT / "build", metavar="FOLDER",
                        help="the build tree under test (default: build)")
    parser.add_argument("--isa", type=Path, metavar="COMMAND",
                        help="the isa command (default: that tree's, or build/bin/isa if it has none)")
    parser.add_argument("--cc", default=os.environ.get("ISA_CC") or "clang", metavar="CLANG",
                        help="the clang that compiles the tests (default: $ISA_CC, or clang)")
    tool = parser.add_mutually_exclusive_group()
    tool.add_argument("--sanitize", choices=["address", "thread"], help="compile with a sanitizer")
    tool.add_argument("--valgrind", action="store_true", help="run under Valgrind")
    tool.add_argument("--qemu", action="store_true", help="compile for aarch64 and run under qemu-user")
    parser.add_argument("--timeout", type=float, default=120, metavar="SECONDS",
                        help="the limit for each compilation and each run (default: 120)")
    parser.add_argument("--first-mode", action="store_true", help="run each test in its first mode only")
    parser.add_argument("--lld", action="store_true",
                        help="link tests that are one program with lld, which is quicker than GNU ld")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("-v", "--verbose", action="store_true", help="list every run with its time")
    arguments = parser.parse_intermixed_args()
    if arguments.jobs < 1:
        parser.error("--jobs needs a number above 0")
    for path in arguments.paths + arguments.exclude:
        if not path.exists():
            parser.error(f"no such test or folder: {path}")
    return arguments


def choose_setting(arguments: argparse.Namespace, scratch: Path) -> Setting:
    prefix = arguments.build.resolve()
    if not prefix.is_dir():
        sys.exit(f"run.py: there is no build tree at {prefix}; run make first")
    isa = arguments.isa or prefix / "bin/isa"
    if not arguments.isa and not isa.exists():
        isa = ROOT / "build/bin/isa"
    if not isa.exists():
        sys.exit(f"run.py: there is no isa command at {isa}; run make first")
    if arguments.sanitize:
        tool = {"address": "asan", "thread": "tsan"}[arguments.sanitize]
    else:
        tool = "valgrind" if arguments.valgrind else "qemu" if arguments.qemu else ""
    return Setting(isa.resolve(), prefix, arguments.cc, tool, arguments.timeout, arguments.lld, scratch)


def report(case: Case, outcome: Outcome, verbose: bool) -> None:
    if outcome.status is Status.FAILED:
        print(f"FAILED {case}")
        print("".join(f"    {line}\n" for line in outcome.detail.splitlines()), flush=True)
    elif outcome.status is Status.SKIPPED:
        print(f"SKIPPED {case}: {outcome.detail}", flush=True)
    elif verbose:
        print(f"{outcome.status.value:7} {outcome.seconds:5.2f} s  {case}", flush=True)


def run_all(cases: list[Case], setting: Setting, jobs: int, verbose: bool) -> Counter[Status]:
    counts: Counter[Status] = Counter()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            futures = [pool.submit(case.run, setting) for case in cases]
            for case, future in zip(cases, futures):
                outcome = future.result()
                counts[outcome.status] += 1
                report(case, outcome, verbose)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            process.stop_all()
    return counts


def main() -> int:
    arguments = parse_arguments()
    tests = find_tests(arguments.paths or [ROOT / "tests", FRAMEWORKS, ROOT / "examples"], arguments.exclude)
    if arguments.mentioning:
        tests = [test for test in tests if re.search(arguments.mentioning, text_of(test))]
    if not tests:
        sys.exit("run.py: found no tests there")
    cases = [case for test in tests for case in cases_of(test)[:1 if arguments.first_mode else None]]

    process.prepare()
    with tempfile.TemporaryDirectory(prefix="isa-test-") as scratch:
        setting = choose_setting(arguments, Path(scratch))
        setting.support.symlink_to(ROOT / "tests/support")
        counts = run_all(cases, setting, arguments.jobs, arguments.verbose)

    print(f"{counts[Status.PASSED]} passed, {counts[Status.FAILED]} failed, {counts[Status.SKIPPED]} skipped")
    return 1 if counts[Status.FAILED] else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
