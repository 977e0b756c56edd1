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
from .setting import WARNING_FLAGS, Setting
from .verdict import excerpt, judge


class Status(enum.Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass
class Outcome:
    status: Status
    detail: str = ""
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
        if setting.skips(self.directives):
            return Outcome(Status.SKIPPED)
        start = time.monotonic()
        with tempfile.TemporaryDirectory(dir=setting.scratch) as home:
            folder, reports = Path(home, "work"), Path(home, "reports")
            folder.mkdir()
            reports.mkdir()
            attempt = self.run_script if self.path.suffix == ".sh" else self.run_program
            faults = attempt(setting, folder, reports)
            if report := setting.read_reports(reports):
                faults += [f"{setting.tool} reported:", excerpt(report)]
        status = Status.FAILED if faults else Status.PASSED
        return Outcome(status, "\n".join(faults), time.monotonic() - start)

    def run_program(self, setting: Setting, folder: Path, reports: Path) -> list[str]:
        environment = setting.environment(self.directives, reports)
        program = str(folder / self.path.stem)
        verb = "c++" if self.path.suffix in CXX_SUFFIXES else "cc"
        command = [str(setting.isa), verb, *WARNING_FLAGS, *setting.compiler_flags(), str(self.path),
                   *self.directives.flags, *self.mode, "-o", program]
        built = process.run(command, folder, environment, setting.timeout)
        if built.status != 0:
            fault = "the compiler timed out" if built.timed_out else "did not compile"
            return [f"{fault}: {shlex.join(command)}", excerpt(built.output)]

        command = [*setting.launcher(self.directives, reports), program]
        result = process.run(command, folder, environment | self.directives.environment, setting.timeout)
        return judge(self.directives, result, is_script=False)

    def run_script(self, setting: Setting, folder: Path, reports: Path) -> list[str]:
        environment = setting.environment(self.directives, reports) | {
            "ISA": str(setting.isa),
            "SOURCES": str(self.path.with_suffix("")),
            "TEST_FLAGS": " ".join([*setting.compiler_flags(), *self.directives.flags, *self.mode]),
            "TEST_LAUNCHER": "\n".join(setting.launcher(self.directives, reports)),
        } | self.directives.environment
        result = process.run(["bash", str(self.path)], folder, environment, setting.timeout)
        return judge(self.directives, result, is_script=True)


def cases_of(path: Path) -> list[Case]:
    try:
        directives = read_directives(path)
    except DirectiveError as error:
        return [Case(path, [], Directives(), str(error))]
    return [Case(path, mode, directives) for mode in directives.modes]
