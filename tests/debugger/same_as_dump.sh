# isa class prints what isa dump --raw does.
# modes: -O0
# skip: asan tsan valgrind qemu (the debugger runs the program itself)
source "$(dirname "$0")/support/debugger.sh"

isa dump --raw --class 'Zoo*' "$SOURCES/zoo.m" >dump.txt
check same_as_dump.py
