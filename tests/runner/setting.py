"""What one pass over the tests is run with: a build tree, a clang and at most one tool."""

import os
import platform
from dataclasses import dataclass
from pathlib import Path

from .directives import Directives

# Valgrind 3.19 cannot read the DWARF 5 that clang writes by default.
COMMON_FLAGS = ["-gdwarf-4"]
WARNING_FLAGS = ["-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror"]
TOOL_FLAGS = {
    "asan": ["-fsanitize=address", "-fno-omit-frame-pointer"],
    "tsan": ["-fsanitize=thread"],
    "qemu": ["--target=aarch64-linux-gnu"],
}
VALGRIND_MARK = "valgrind-error"


@dataclass(frozen=True)
class Setting:
    isa: Path
    prefix: Path
    clang: str
    tool: str  # asan, tsan, valgrind, qemu or empty.
    timeout: float
    uses_lld: bool
    scratch: Path

    @property
    def support(self) -> Path:
        """A link to tests/support, so that $TEST_FLAGS splits at spaces wherever the checkout is."""
        return self.scratch / "support"

    def reason_to_skip(self, directives: Directives) -> str:
        """Empty if the test takes part in this pass."""
        if self.tool in directives.skips:
            return f"not under {self.tool}: {directives.skips[self.tool]}"
        architecture = "aarch64" if self.tool == "qemu" else platform.machine()
        return "" if directives.only in ("", architecture) else f"only for {directives.only}"

    def compiler_flags(self) -> list[str]:
        return [*COMMON_FLAGS, *TOOL_FLAGS.get(self.tool, []), f"-I{self.support}"]

    def launcher(self, directives: Directives, reports: Path) -> list[str]:
        """What goes before a test program on its command line."""
        if self.tool == "qemu":
            return ["qemu-aarch64"]
        if self.tool == "valgrind":
            # Without fair scheduling, a thread that spins can starve the one it waits for.
            return ["valgrind", "--quiet", "--fair-sched=yes", "--vgdb=no", f"--log-file={reports}/%p",
                    f"--error-markers={VALGRIND_MARK}", "--show-leak-kinds=definite",
                    "--leak-check=" + ("full" if checks_leaks(directives) else "no")]
        return []

    def environment(self, directives: Directives, reports: Path) -> dict[str, str]:
        """Reports go to files, so that none is lost in a child process or taken for expected output."""
        variables = {name: value for name, value in os.environ.items()
                     if not name.startswith(("OBJC_", "NSZombie", "MAKE", "MFLAGS", "ISA_DEFAULTS_FOLDER"))}
        variables.update(ISA_PREFIX=str(self.prefix), ISA_CC=self.clang, TEST_SKIPS=str(skip_file(reports)),
                         XDG_CACHE_HOME=str(reports.parent / "cache"),
                         XDG_CONFIG_HOME=str(reports.parent / "config"),
                         XDG_DATA_HOME=str(reports.parent / "data"))
        options = f"log_path='{reports}/report':allocator_may_return_null=1"
        if self.tool == "asan":
            variables["ASAN_OPTIONS"] = f"{options}:detect_leaks={int(checks_leaks(directives))}"
            # An instrumented Isa also checks itself for undefined behaviour.
            variables["UBSAN_OPTIONS"] = f"print_stacktrace=1:suppressions='{self.support}/ubsan.txt'"
        elif self.tool == "tsan":
            variables["TSAN_OPTIONS"] = f"{options}:atexit_sleep_ms=0"
        elif self.tool == "qemu":
            # With any other prefix, qemu looks up paths under a lock that the child of a fork can find held.
            variables["QEMU_LD_PREFIX"] = "/"
        return variables

    def read_reports(self, reports: Path) -> str:
        """The logs that report an error. The tools also log remarks, such as that the program aborted."""
        mark = VALGRIND_MARK if self.tool == "valgrind" else "Sanitizer:"
        logs = (log.read_text(errors="replace") for log in sorted(reports.iterdir()))
        return "".join(log for log in logs if mark in log)


def skip_file(reports: Path) -> Path:
    """Where a running test writes a line for each thing that it cannot check on this machine."""
    return reports.parent / "skips"


def checks_leaks(directives: Directives) -> bool:
    return "leaks" not in directives.skips and not directives.aborts
