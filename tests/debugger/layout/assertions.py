"""Prints a C file that compiles only if isa_debug/layout.py is right."""

import platform
import re
import sys
from pathlib import Path

from isa_debug import layout

FLAGS = layout.RO_FLAGS | layout.RW_FLAGS | layout.FAST_FLAGS
declared = set(re.findall(r"\b((?:RO|RW|RT_FAST)_\w+) (?:=|\(1u)", Path(sys.argv[1]).read_text()))
assert declared == set(FLAGS), declared ^ set(FLAGS)

conditions = [f"{name} == {bit}ul" for name, bit in (FLAGS | layout.ISA_BITS).items()]
conditions += [f"RT_TRAMPOLINE_DISTANCE == {layout.TRAMPOLINE_DISTANCE}",
               f"RT_ISA_CLASS_MASK == {layout.CLASS_MASKS[platform.machine()]}",
               f"RT_ISA_MAGIC_MASK == ({layout.MAGIC_MASK} & ~RT_ISA_CLASS_MASK)",
               f"RT_ISA_MAGIC_VALUE == ({layout.MAGIC_VALUE} & ~RT_ISA_CLASS_MASK)"]
for structure in vars(layout).values():
    if isinstance(structure, layout.Structure):
        offsets = structure.offsets()
        for (field, offset), end in zip(offsets.items(), [*list(offsets.values())[1:], structure.size]):
            conditions += [f"offsetof(struct {structure.name}, {field}) == {offset}",
                           f"sizeof ((struct {structure.name} *)0)->{field} == {end - offset}"]
for element in (layout.METHOD, layout.IVAR, layout.PROPERTY, layout.BUCKET):
    conditions.append(f"sizeof(struct {element.name}) == {element.size}")

print('#include "lifetime/pool.h"')
for condition in conditions:
    print(f'_Static_assert({condition}, "");')
