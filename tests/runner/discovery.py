"""Finds the tests, and leaves out their supporting files."""

from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FRAMEWORKS = ROOT / "frameworks"
# These take minutes, so they run only when they are named, as tools/stress does.
STRESS = ROOT / "tests/stress"
PROGRAM_SUFFIXES = (".m", ".mm", ".c", ".cpp")
CXX_SUFFIXES = (".mm", ".cpp")


def script_for(folder: Path) -> Path:
    """The script whose sources the folder holds, if that script exists."""
    return folder.parent / (folder.name + ".sh")


def walk(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        if path.suffix in (*PROGRAM_SUFFIXES, ".sh"):
            yield path
    elif path == FRAMEWORKS or path.parent == FRAMEWORKS:
        for tests in path.glob("*/tests" if path == FRAMEWORKS else "tests"):
            yield from walk(tests)
    elif script_for(path).exists():
        yield script_for(path)
    elif path.name != "support":
        for child in set(path.iterdir()) - {STRESS}:
            yield from walk(child)


def text_of(test: Path) -> str:
    """With that of a script's sources."""
    files = [test, *(test.with_suffix("").rglob("*") if test.suffix == ".sh" else [])]
    return "\n".join(file.read_text(errors="replace") for file in files if file.is_file())


def find_tests(paths: list[Path], excluded: list[Path]) -> list[Path]:
    excluded = [path.resolve() for path in excluded]
    tests = {test for path in paths for test in walk(path.resolve())}
    return sorted(test for test in tests if not any(test.is_relative_to(path) for path in excluded))
