"""Everything that is measured. A row of the table is a figure worked out from what some probes print."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from .programs import Generated, Program, Written
from .runtimes import Subject


class Tool(Enum):
    NONE = auto()       # The program measures itself.
    LAUNCHER = auto()   # startup/launch.c gives `time` and `memory`.
    CALLGRIND = auto()  # Gives `instructions` and `atomics` for each operation.


@dataclass(frozen=True)
class Probe:
    """One run of a program, which yields named figures."""
    program: Program
    arguments: tuple[str, ...]
    tool: Tool = Tool.NONE
    slow: bool = False  # Runs in only some of the rounds.


@dataclass(frozen=True)
class Row:
    name: str
    group: str
    unit: str
    probes: tuple[Probe, ...]
    figure: str = "time"
    formula: Callable[..., float] = float  # Applied to that figure from each probe.
    isa_only: bool = False


GROUPS = {
    "floors": "Floors: a call through a pointer, two atomic operations, malloc and free",
    "ops": "Operations, while a second thread sleeps",
    "alone": "Operations, in a process with one thread",
    "pair": "Two threads on separate objects",
    "shared": "Two threads on one object (the median round)",
    "between": "Objects made on one thread and freed on another (the median round)",
    "dispatch": "Dispatch: the time for one item (the median round)",
    "atomics": "Atomic instructions an operation",
    "apps": "Applications",
    "startup": "Start and exit",
    "bytes": "Resident bytes",
    "scaling": "The cost of ten times as many",
    "foundation": "Foundation: one operation among a thousand, while a second thread sleeps",
    "foundation_scaling": "Foundation: the cost of ten thousand items over that of a thousand",
}
# In these groups, noise that stops the threads from overlapping makes them faster.
JUDGED_BY_MEDIAN = ("shared", "between", "dispatch")

SUPPORT = ("support/root.m", "support/fixture.m")
TIMING = ("support/timing.m", "support/main.m", "support/use_foundation.m")
TIMED = (*SUPPORT, *TIMING)
OPS = Written("ops", (*TIMED, "support/subclasses.m", "ops/*.m"))
GROWTH = Written("growth", (*SUPPORT, "support/subclasses.m", "growth/*.m"), uses_foundation=False)
APPS = {name: Written(name, (*TIMED, "apps/list.m", f"apps/{name}.m"), True, needs_blocks=name == "events")
        for name in ("algebra", "layout", "events")}
FEED = Written("feed", ("support/fixture.m", *TIMING, "apps/feed.m"), True, True, Subject.FOUNDATION)
LOGGER = Written("log", ("startup/log.m",), subject=Subject.FOUNDATION)
QUEUES = Written("queues", ("support/use_foundation.m", "dispatch/queues.c"), subject=Subject.DISPATCH)

FLOORS = ("floor_call", "floor_atomic", "floor_malloc")
OPERATIONS = (
    "send_mono", "send_many_selectors", "send_class", "send_super", "send_poly", "send_mega", "send_nil",
    "retain_release", "alloc_release", "alloc_million", "alloc_among_million", "autorelease",
    "return_handshake", "weak_cycle", "weak_load", "weak_dealloc", "assoc_set_get", "assoc_fresh",
    "property_atomic", "sync_enter_exit", "sync_fresh", "block_copy", "responds_hit", "responds_miss",
    "sel_register", "get_class", "class_pair", "exchange_resend_one", "exchange_resend_all", "throw_catch",
)
ON_SEPARATE_OBJECTS = ("send_mono", "retain_release", "alloc_release", "weak_cycle", "assoc_set_get",
                       "sync_enter_exit")
ON_ONE_OBJECT = ("send_mono", "retain_release", "weak_cycle", "weak_load", "assoc_set_get", "property_atomic",
                 "sync_enter_exit")
BETWEEN_THREADS = ("hand_over",)
DISPATCH_CASES = ("dispatch_async_serial", "dispatch_group_global", "dispatch_sync_serial",
                  "dispatch_readers_barriers", "dispatch_apply", "dispatch_many_queues", "dispatch_ping_pong",
                  "dispatch_read_source")
# The Foundation cases, by their file in foundation/.
FOUNDATION = {
    "strings": ("string_format", "string_format_real", "string_append", "string_append_wide",
                "string_append_format", "string_concatenate", "string_compare", "string_compare_short",
                "string_compare_wide", "string_compare_caseless", "string_equal", "string_hash",
                "string_hash_short", "string_hash_long"),
    "boxing": ("box_integer", "box_double", "box_range"),
    "collections": ("array_fill", "array_lookup", "array_search", "array_enumerate", "array_enumerator",
                    "array_sort_numbers", "array_sort_strings", "dictionary_fill", "dictionary_fill_numbers",
                    "dictionary_lookup", "dictionary_lookup_short", "dictionary_lookup_numbers",
                    "dictionary_enumerate", "dictionary_enumerator", "set_fill"),
    "dynamic": ("kvc_object", "kvc_scalar", "kvc_path", "kvo_set", "forward_invocation"),
    "json": ("json_read", "json_write"),
}
FOUNDATION_CASES = {
    case: Written(file, ("support/fixture.m", *TIMING, "foundation/data.m", f"foundation/{file}.m"),
                  subject=Subject.FOUNDATION)
    for file, cases in FOUNDATION.items() for case in cases}
SCALED_FOUNDATION_CASES = [case for case in FOUNDATION_CASES if "sort" not in case]
FEW_ITEMS = 1000
FEW_CLASSES, MANY_CLASSES = 2000, 20000
# The smaller count of each kind in growth/growth.m.
SCALED = {"classes": 10_000, "selectors": 100_000, "weak_references": 100_000, "weak_to_one": 100_000,
          "associations": 100_000, "associations_on_one": 100_000, "pool_entries": 100_000}
MEASURES = {"time": "ns", "memory": "bytes"}
COUNTED_OPERATIONS = 2000
WEIGHED_OBJECTS = 1_000_000


def timed(name: str, group: str, program: Program, mode: str, case: str) -> Row:
    return Row(name, group, "ns", (Probe(program, (mode, case), slow="million" in case),))


def counted(row: Row) -> Row | None:
    """The row that counts what this one times, if that is quick and runs on one thread."""
    probe = row.probes[0]
    if probe.slow or probe.tool is not Tool.NONE or probe.arguments[0] not in ("alone", "idle"):
        return None
    if row.group == "between" or probe.program is FEED:
        return None
    operations = 1 if row.group == "apps" else COUNTED_OPERATIONS
    counters = tuple(Probe(each.program, (*each.arguments, str(operations)), Tool.CALLGRIND)
                     for each in row.probes)
    unit = "ratio" if row.unit == "ratio" else "count"
    return replace(row, unit=unit, probes=counters, figure="instructions")


def operation_rows() -> Iterator[Row]:
    for group, prefix, mode, cases in (("floors", "", "idle", FLOORS),
                                       ("floors", "mt_", "pair", ("floor_call",)),
                                       ("ops", "", "idle", OPERATIONS),
                                       ("alone", "st_", "alone", OPERATIONS),
                                       ("pair", "mt_", "pair", ON_SEPARATE_OBJECTS),
                                       ("shared", "shared_", "shared", ON_ONE_OBJECT),
                                       ("between", "", "idle", BETWEEN_THREADS)):
        yield from (timed(prefix + case, group, OPS, mode, case) for case in cases)
    yield from (Row(case, "dispatch", "ns", (Probe(QUEUES, (case,)),)) for case in DISPATCH_CASES)
    for case in ("retain_release", "sel_register", "get_class"):
        probe = Probe(OPS, ("idle", case, str(COUNTED_OPERATIONS)), Tool.CALLGRIND)
        yield Row(f"atomics_{case}", "atomics", "count", (probe,), "atomics")


def application_rows() -> Iterator[Row]:
    for prefix, mode in (("", "idle"), ("st_", "alone")):
        for name, program in APPS.items():
            yield timed(f"{prefix}app_{name}", "apps", program, mode, f"app_{name}")
    yield timed("app_feed", "apps", FEED, "idle", "app_feed")


def start(classes: int, used: bool) -> Probe:
    program = Generated(f"classes_{classes}", classes)
    return Probe(program, ("use",) if used else (), Tool.LAUNCHER, slow=classes > 0)


def startup_rows() -> Iterator[Row]:
    probes = {"empty": start(0, False)}
    for classes in (FEW_CLASSES, MANY_CLASSES):
        probes |= {f"{classes}_unused": start(classes, False), f"{classes}_used": start(classes, True)}
    for name, probe in probes.items():
        yield from (Row(f"start_{name}_{figure}", "startup", unit, (probe,), figure)
                    for figure, unit in MEASURES.items())


def grow(kind: str, count: int) -> Probe:
    return Probe(GROWTH, (kind, str(count)), slow=True)


def per_object(total: float) -> float:
    return total / WEIGHED_OBJECTS


def per_used_class(unused: float, used: float) -> float:
    return (used - unused) / MANY_CLASSES


def growth(few: float, many: float) -> float:
    return many / few


def size_rows() -> Iterator[Row]:
    for name, kind in (("object", "objects"), ("weak_reference", "weak_references")):
        yield Row(f"bytes_per_{name}", "bytes", "bytes", (grow(kind, WEIGHED_OBJECTS),), "memory", per_object)
    probes = (start(MANY_CLASSES, False), start(MANY_CLASSES, True))
    yield Row("bytes_per_used_class", "bytes", "bytes", probes, "memory", per_used_class)


def scaling_rows() -> Iterator[Row]:
    """For Isa alone: a peer may take quadratic time over these, or have no room for so many selectors."""
    pairs = {"compiled_classes": (start(FEW_CLASSES, True), start(MANY_CLASSES, True))}
    pairs |= {kind: (grow(kind, count), grow(kind, 10 * count)) for kind, count in SCALED.items()}
    for kind, probes in pairs.items():
        for figure in MEASURES:
            yield Row(f"scale_{kind}_{figure}", "scaling", "ratio", probes, figure, growth, isa_only=True)


def growth_of_whole(each_of_few: float, each_of_many: float) -> float:
    return 10 * each_of_many / each_of_few


def foundation_rows() -> Iterator[Row]:
    for case, program in FOUNDATION_CASES.items():
        yield timed(case, "foundation", program, "idle", case)
    for figure, unit in MEASURES.items():
        yield Row(f"start_log_{figure}", "startup", unit, (Probe(LOGGER, (), Tool.LAUNCHER),), figure)
    for case in SCALED_FOUNDATION_CASES:
        probes = tuple(Probe(FOUNDATION_CASES[case], ("idle", f"{case}:{size}"))
                       for size in (FEW_ITEMS, 10 * FEW_ITEMS))
        yield Row(f"scale_{case}", "foundation_scaling", "ratio", probes, "time", growth_of_whole)


ROWS = [*operation_rows(), *application_rows(), *startup_rows(), *size_rows(), *scaling_rows(),
        *foundation_rows()]
