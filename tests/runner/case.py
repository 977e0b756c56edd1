"""One test in one mode: builds it, runs it in an empty folder and judges it."""

import enum
import os
import shlex
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from . import process
from .directives import DirectiveError, Directives, read_directives
from .discovery import CXX_SUFFIXES
from .setting import WARNING_FLAGS, Setting, skip_file
from .verdict import excerpt, judge, skipped_xctest_cases

# A test that has given a reason ends with this status to say that it stopped there. Automake uses the same.
SKIP_STATUS = 77

Findings = tuple[list[str], list[str]]  # What went wrong, and the reasons for what was not checked.


class Status(enum.Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass
class Outcome:
    status: Status
    detail: str = ""  # The faults of a failed test, or the reasons of a skipped one.
    seconds: float = 0


@dataclass
class Case:
    path: Path
    mode: list[str]
    directives: Directives
    error: str = ""  # Why the directives could not be read.

    def __str__(self) -> str:
        return " ".join([os.path.relpath(self.path), *self.mode])

    def run(self, setting: Setting) -> Outcome:
        if self.error:
            return Outcome(Status.FAILED, self.error)
        if reason := setting.reason_to_skip(self.directives):
            return Outcome(Status.SKIPPED, reason)
        start = time.monotonic()
        with tempfile.TemporaryDirectory(dir=setting.scratch) as home:
            folder, reports = Path(home, "work"), Path(home, "reports")
            folder.mkdir()
            reports.mkdir()
            attempt = self.run_script if self.path.suffix == ".sh" else self.run_program
            faults, reasons = attempt(setting, folder, reports)
            if report := setting.read_reports(reports):
                faults += [f"{setting.tool} reported:", excerpt(report)]
        status = Status.FAILED if faults else Status.SKIPPED if reasons else Status.PASSED
        return Outcome(status, "\n".join(faults) or "; ".join(reasons), time.monotonic() - start)

    def judge(self, result: process.Result, reports: Path) -> Findings:
        file = skip_file(reports)
        lines = file.read_text(errors="replace").splitlines() if file.exists() else []
        reasons = list(dict.fromkeys(filter(None, lines)))
        if reasons and result.status == SKIP_STATUS:
            return [], reasons
        if self.directives.uses_xctest:
            reasons += skipped_xctest_cases(result.output)
        faults = judge(self.directives, result, is_script=self.path.suffix == ".sh")
        return faults, reasons and [*reasons, "the rest passed"]

    def run_program(self, setting: Setting, folder: Path, reports: Path) -> Findings:
        environment = setting.environment(self.directives, reports)
        program = str(folder / self.path.stem)
        verb = "c++" if self.path.suffix in CXX_SUFFIXES else "cc"
        # GNU ld would read every library that Isa's libraries need. The scripts' programs check those.
        linker = "-fuse-ld=lld" if setting.uses_lld else "-Wl,--allow-shlib-undefined"
        command = [str(setting.isa), verb, *WARNING_FLAGS, *setting.compiler_flags(), linker, str(self.path),
                   *self.directives.flags, *self.mode, "-o", program]
        built = process.run(command, folder, environment, setting.timeout)
        if built.status != 0:
            fault = "the compiler timed out" if built.timed_out else "did not compile"
            return [f"{fault}: {shlex.join(command)}", excerpt(built.output)], []

        command = [*setting.launcher(self.directives, reports), program]
        result = process.run(command, folder, environment | self.directives.environment, setting.timeout)
        return self.judge(result, reports)

    def run_script(self, setting: Setting, folder: Path, reports: Path) -> Findings:
        environment = setting.environment(self.directives, reports) | {
            "ISA": str(setting.isa),
            "SOURCES": str(self.path.with_suffix("")),
            "TEST_FLAGS": " ".join([*setting.compiler_flags(), *self.directives.flags, *self.mode]),
            "TEST_LAUNCHER": "\n".join(setting.launcher(self.directives, reports)),
        } | self.directives.environment
        result = process.run(["bash", str(self.path)], folder, environment, setting.timeout)
        return self.judge(result, reports)


def cases_of(path: Path) -> list[Case]:
    try:
        directives = read_directives(path)
    except DirectiveError as error:
        return [Case(path, [], Directives(), str(error))]
    return [Case(path, mode, directives) for mode in directives.modes]
