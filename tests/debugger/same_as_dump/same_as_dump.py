import difflib
import os
import re
from pathlib import Path

from session import Session, with_each_debugger

SOURCE = Path(os.environ["SOURCES"]) / "zoo.m"


def comparable(text: str) -> list[str]:
    """Addresses differ between runs, and a selector's address decides its bucket, and so the table's size."""
    text = re.sub(r"0x[0-9a-f]{9,}", "ADDRESS", text)
    text = re.sub(r"(?m)^  cache.mask .*|^cache: \d+|^  \[\d+\] +", "", text)
    blocks = re.split(r"\n\n", text.strip())
    return [line for block in blocks for members, _, buckets in [block.partition(" in use\n")]
            for line in members.splitlines() + sorted(set(buckets.splitlines()))]


def check(debugger: str) -> Session:
    session = Session(debugger, SOURCE)
    session.run_to(SOURCE, "end")
    ours = comparable("\n\n".join(session.ask(f"isa class {name}") for name in ("ZooCat", "odd")))
    assert ours == dumped, "\n".join([debugger, *difflib.unified_diff(dumped, ours, lineterm="")])
    return session


dumped = comparable(Path("dump.txt").read_text())
for phrase in ("(flushed)", "(not found)", "hidden by category Loud", "runs a block", "forwards", "__weak"):
    assert any(phrase in line for line in dumped), phrase
with_each_debugger(check)
