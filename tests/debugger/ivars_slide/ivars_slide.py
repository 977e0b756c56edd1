import os
from pathlib import Path

from session import Session, with_each_debugger

SOURCES = Path(os.environ["SOURCES"])


def check(debugger: str) -> Session:
    session = Session(debugger, SOURCES)
    session.run_to(SOURCES / "cat.m", "grown")
    session.match("isa class self", r"instanceStart +1[6-9]\d\n")
    for command in ["p *self"] + ["frame variable *self"] * (not session.is_gdb):
        session.match(command, r"_legs = 4\b.*_age = 7\b.*_weight = 3.5\b")
    session.prints("self->_age", "7")
    session.prints("_weight", "3.5")
    session.says("po _age", "7")
    return session


with_each_debugger(check)
