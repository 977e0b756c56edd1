#!/usr/bin/env bash
# Without ARC, properties and retain counts tell which references are strong.
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

build manual.m -fobjc-weak -framework Foundation
cases balanced forgotten no_super_dealloc properties bare_ivars not_strong bare_back_pointers destructed \
    made_at_run_time open_pool_objects

# expect: balanced: no leaks
# expect: forgotten: 1 __NSCFString
# expect: no_super_dealloc: 1 Careless
# expect: properties: 1 Thing, 1 __NSMallocBlock__
# expect:   Thing._block → block → Thing
# expect: bare_ivars: 2 Thing
# expect:   Thing._retained → Thing.bare → Thing [inferred]
# expect: not_strong: 2 Thing, 1 __NSMallocBlock__
# expect: bare_back_pointers: 4 Thing
# expect: destructed: no leaks
# expect: made_at_run_time: 1 Made
# expect:   Made.itself → Made [inferred]
# expect: open_pool_objects: no leaks
