# The commands work on a static, optimised program with no Foundation, whose last send is a tail call.
# modes: -O2
# skip: asan tsan valgrind qemu (the debugger runs the program itself)
source "$(dirname "$0")/support/debugger.sh"

isa cc -g -O2 -static "$SOURCES/cat.m" -o cat
check static_and_optimised.py
