#!/usr/bin/env bash
# The graph is the live one: it shows a changed superclass and a duplicate, and no disposed class.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build rewired "$SOURCES/rewired.m"
isa graph ./rewired | grep -v 'superclass.*meta'
# expect: isa         an Animal → Animal → Animal (meta) → NSObject (meta) ↺
# expect: superclass  Animal → NSObject → nil
# expect:
# expect: isa         a Dog → Dog → Dog (meta) → NSObject (meta) ↺
# expect: superclass  Dog → Robot → NSObject → nil
# expect:
# expect: isa         a Twin → Twin → Dog (meta) → NSObject (meta) ↺
# expect: superclass  Twin → Robot → NSObject → nil
isa graph ./rewired -o rewired.dot
edges rewired.dot | grep -E '^(Twin|Dog)'
# expect: Dog (meta) isa NSObject (meta)
# expect: Dog (meta) superclass Robot (meta)
# expect: Dog isa Dog (meta)
# expect: Dog superclass Robot
# expect: Twin isa Dog (meta)
# expect: Twin superclass Robot
prints 2 grep -c '^objc_class of Dog (meta)' <(isa dump --raw ./rewired)
