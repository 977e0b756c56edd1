#!/usr/bin/env bash
# A collection holds what the blocks from malloc that it leads to point to.
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

build collections.mm -fobjc-arc
cases bag global_bag stale_slot nested standard_containers weak_elements extra_bytes

# expect: bag: 1 Bag, 100 Item
# expect:   Bag._items[] → Item._owner → Bag [inferred]
# expect: global_bag: no leaks
# expect: stale_slot: 1 Item
# expect:   Item._owner → Item
# expect: nested: 2 Bag, 1 __NSMallocBlock__
# expect:   Bag._items[] → Bag._items[] → block → Bag [inferred]
# expect: standard_containers: 100 Item, 1 Library
# expect:   Library.shelf[] → Library [inferred]
# expect:   Library.catalogue[] → Item._owner → Library [inferred]
# expect: weak_elements: 1 Item, 1 Library
# expect: extra_bytes: 1 Item, 1 Tuple
# expect:   Tuple[] → Item._owner → Tuple [inferred]
