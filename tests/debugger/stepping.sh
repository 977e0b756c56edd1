# step at a send lands in the method, by whatever way the message gets there.
# modes: -O0
# skip: asan tsan valgrind qemu (the debugger runs the program itself)
source "$(dirname "$0")/support/debugger.sh"

check stepping.py
