"""The speed and size that Isa is held to, and the verdict on a run.

Every target except start_log_time compares figures from one run, so it means the same on a fast machine and a
slow one. A target that names one peer stands beside one for the best peer.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .rows import (APPS, DISPATCH_CASES, FOUNDATION_CASES, MEASURES, ON_SEPARATE_OBJECTS, SCALED,
                   SCALED_FOUNDATION_CASES)
from .runtimes import ISA, LIBOBJC2, NAMES

Figures = Mapping[str, Mapping[str, float]]  # By row, then by runtime.
BEST_PEER = "best peer"


@dataclass(frozen=True)
class Target:
    """Isa's figure is at most `limit` times `of`: the best peer's, one peer's, or its own in another row."""
    limit: float
    of: str | None = BEST_PEER  # None compares the figure itself with the limit.
    with_slow_atomics: float | None = None  # The limit instead, on such a processor.


# How many nanoseconds floor_atomic takes on a processor whose atomic operations count as slow.
SLOW_ATOMICS = 10

# exchange_resend_one and start_empty_time have no target. docs/performance.md says why Isa loses them.
TARGETS: dict[str, tuple[Target, ...]] = {
    "send_mono": (Target(0.7),),
    "send_many_selectors": (Target(0.9),),
    "send_class": (Target(0.9),),
    "send_super": (Target(0.9),),
    "send_poly": (Target(0.75),),
    "send_mega": (Target(0.9),),
    "send_nil": (Target(0.9),),
    "retain_release": (Target(0.9, with_slow_atomics=0.4), Target(1.6, "st_retain_release")),
    "shared_retain_release": (Target(1.1),),
    "alloc_release": (Target(0.33), Target(3, "floor_malloc")),
    "autorelease": (Target(0.4),),
    "return_handshake": (Target(0.4),),
    "weak_cycle": (Target(0.5),),
    "weak_dealloc": (Target(0.5),),
    "weak_load": (Target(0.4),),
    "assoc_set_get": (Target(0.6),),
    "assoc_fresh": (Target(0.6),),
    "property_atomic": (Target(0.8),),
    "sync_enter_exit": (Target(0.7),),
    "sync_fresh": (Target(0.7),),
    "block_copy": (Target(0.8),),
    "responds_hit": (Target(1.1),),
    "responds_miss": (Target(1.1),),
    "sel_register": (Target(0.9),),
    "get_class": (Target(0.9),),
    "class_pair": (Target(0.3),),
    "exchange_resend_all": (Target(2),),
    "throw_catch": (Target(1.2),),
    "atomics_retain_release": (Target(0, None),),
    # Taking a lock needs an atomic instruction, so these targets require that a successful look-up takes no
    # lock.
    "atomics_sel_register": (Target(0, None),),
    "atomics_get_class": (Target(0, None),),
    **{f"app_{name}": (Target(0.4, LIBOBJC2), Target(0.6)) for name in APPS},
    **{case: (Target(0.9),) for case in DISPATCH_CASES},
    "dispatch_many_queues": (Target(0.4),),
    "dispatch_ping_pong": (Target(0.2),),
    "dispatch_read_source": (Target(1.2),),  # The time is nearly all the kernel's.
    "start_20000_unused_time": (Target(0.4),),
    "start_20000_unused_memory": (Target(0.7),),
    "start_20000_used_time": (Target(0.4),),
    "start_20000_used_memory": (Target(0.4),),
    **{f"scale_{kind}_{figure}": (Target(12, None),)
       for kind in ("compiled_classes", *SCALED) for figure in MEASURES},
    **{case: (Target(0.7),) for case in FOUNDATION_CASES},
    **{f"scale_{case}": (Target(12, None),) for case in SCALED_FOUNDATION_CASES},
    "start_log_time": (Target(5e6, None),),
}
# With two threads, Isa must keep the lead over the peers that it has with one, and the threads must hardly
# slow each other.
TARGETS |= {f"mt_{case}": (TARGETS[case][0], Target(1.3, case)) for case in ON_SEPARATE_OBJECTS}


def rows_needed_by(row: str) -> list[str]:
    """The other rows that this one's targets compare it with."""
    targets = TARGETS.get(row, ())
    floors = ["floor_atomic"] if any(target.with_slow_atomics for target in targets) else []
    return floors + [t.of for t in targets if t.of is not None and t.of not in (BEST_PEER, *NAMES)]


def ratio(figures: Figures, row: str, of: str | None = BEST_PEER) -> float | None:
    """Isa's figure over the other, or None if the run lacks either or the other is zero."""
    measured = figures.get(row, {})
    other: float | None
    if of is None:
        other = 1
    elif of == BEST_PEER:
        other = min((figure for runtime, figure in measured.items() if runtime != ISA), default=None)
    elif of in NAMES:
        other = measured.get(of)
    else:
        other = figures.get(of, {}).get(ISA)
    return measured[ISA] / other if ISA in measured and other else None


@dataclass(frozen=True)
class Verdict:
    target: Target
    ratio: float | None

    @property
    def word(self) -> str:
        if self.ratio is None:
            return "not measured"
        return "met" if self.ratio <= self.target.limit else "missed"


def for_this_processor(target: Target, figures: Figures) -> Target:
    if target.with_slow_atomics and figures.get("floor_atomic", {}).get(ISA, 0) > SLOW_ATOMICS:
        return replace(target, limit=target.with_slow_atomics)
    return target


def verdicts(figures: Figures, row: str) -> list[Verdict]:
    return [Verdict(for_this_processor(target, figures), ratio(figures, row, target.of))
            for target in TARGETS.get(row, ())]
