#!/usr/bin/env bash
# `isa leaks` follows a cycle through Foundation's collections, and through nothing that they hold weakly.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../../../tests/support/test.sh"
source "$(dirname "$0")/../../../../tests/inspect/leaks/support/leaks.sh"

build cycles.m -fobjc-arc -framework Foundation
cases array_and_dictionary literal_array ordered_set map_table cache weak_table removed

# expect: array_and_dictionary: 1 Node, 1 __NSArrayM, 1 __NSSingleEntryDictionaryI
# expect:   __NSArrayM._list[] → __NSSingleEntryDictionaryI._table[] → Node._children → __NSArrayM [inferred]
# expect: literal_array: 1 __NSArrayI, 1 __NSDictionaryM
# expect:   __NSDictionaryM._table[] → __NSArrayI[] → __NSDictionaryM [inferred]
# expect: ordered_set: 1 Node, 1 __NSOrderedSetM
# expect:   __NSOrderedSetM._members[] → Node._children → __NSOrderedSetM [inferred]
# expect: map_table: 1 NSMapTable, 1 Node
# expect:   NSMapTable._map[] → Node._children → NSMapTable [inferred]
# expect: cache: 1 NSCache, 1 Node
# expect:   NSCache._guarded[] → Node._children → NSCache [inferred]
# expect: weak_table: 1 NSHashTable, 1 Node
# expect: removed: 1 Node, 1 __NSArrayM
