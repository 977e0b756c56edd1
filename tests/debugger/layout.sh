# The scripts' copy of the runtime's offsets and flags agrees with its headers.
# modes: -O0
# skip: asan tsan valgrind qemu (runs no program)
source "$(dirname "$0")/support/debugger.sh"

runtime=$support/../../../runtime
check assertions.py "$runtime/abi/class.h" >assertions.c
isa cc -fsyntax-only -D_GNU_SOURCE -I "$runtime" assertions.c
