"""Turns the command line's patterns into rows to measure."""

from fnmatch import fnmatchcase

from .rows import ROWS, Row, counted
from .runtimes import SetupError
from .targets import rows_needed_by


def select(patterns: list[str], counts_instructions: bool = False) -> list[Row]:
    """The rows whose name or group matches, with those that their targets need, in the table's order."""
    rows = [row for row in map(counted, ROWS) if row] if counts_instructions else ROWS
    names: set[str] = set()
    for pattern in patterns or ["*"]:
        matches = [row.name for row in rows if fnmatchcase(row.name, pattern) or row.group == pattern]
        if not matches:
            raise SetupError(f"no case or group matches '{pattern}'; --list shows them")
        names.update(matches)
    while not counts_instructions and (more := {n for name in names for n in rows_needed_by(name)} - names):
        names |= more
    return [row for row in rows if row.name in names]
