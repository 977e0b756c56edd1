#!/usr/bin/env bash
# Under ARC, cycles are found through ivars, captures and associations, but not through what does not retain.
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

build cycles.m -fobjc-arc
cases capture block_variable recursive_block long_layout association inherited_fields two_in_one repeated \
    broken not_strong

# expect: capture: 1 Child, 1 Parent, 1 __NSMallocBlock__
# expect:   Parent._child → Child._onDone → block → Parent
# expect: block_variable: 1 Child, 1 Parent, 1 __NSMallocBlock__
# expect:   Parent._child → Child._onDone → block → __block variable → Parent
# expect: recursive_block: 1 __NSMallocBlock__
# expect:   block → __block variable → block
# expect: long_layout: 1 Child, 1 NSObject, 1 Parent, 1 __NSMallocBlock__
# expect:   Parent._child → Child._onDone → block → __block variable → Parent
# expect: association: 1 Child, 1 NSObject, 1 Parent
# expect:   Parent (association) → Child._owner → Parent
# expect: inherited_fields: 1 Heir
# expect:   Heir.pair → Heir
# expect:   Heir.row → Heir
# expect: two_in_one: 2 Child, 1 Parent, 1 __NSMallocBlock__
# expect:   Parent._child → Child._owner → Parent
# expect:   Parent._spare → Child._onDone → block → Parent
# expect: repeated: 3 Child, 3 Parent, 3 __NSMallocBlock__
# expect:   Parent._child → Child._onDone → block → Parent [3 times]
# expect: broken: no leaks
# expect: not_strong: 1 Child, 1 Parent, 1 __NSMallocBlock__
