#!/usr/bin/env bash
# Python's ctypes can open the runtime, make a class whose method is written in Python, and send it messages.
# modes: -O0
# skip: asan tsan valgrind qemu (Python is not built for them)
source "$(dirname "$0")/../../support/images.sh"

python3 "$SOURCES/host.py" "$(runtime_library)"
# expect: Snake is a kind of NSObject
# expect: grow: 21 gives 42
