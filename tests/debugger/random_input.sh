# Damaged memory and nonsense expressions give a message, never a traceback or a hang.
# modes: -O0
# skip: asan tsan valgrind qemu (runs no program)
source "$(dirname "$0")/support/debugger.sh"

check random_input.py
