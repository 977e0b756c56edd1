# po, isa and print tell the truth about objects, and a mistake leaves the program usable.
# modes: -O0
# skip: asan tsan valgrind qemu (the debugger runs the program itself)
source "$(dirname "$0")/support/debugger.sh"

check objects.py
