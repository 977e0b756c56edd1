#!/usr/bin/env bash
# Each header compiles first and alone, with and without ARC, and the umbrella header in plain C too.
# modes: -O0
# skip: asan tsan valgrind qemu (runs none of Isa's code)
source "$(dirname "$0")/../../../../tests/support/test.sh"

# With -I the headers are not system headers, so their warnings show. Apple's masks have bits that no flag uses.
cp -RL "$ISA_PREFIX/include/isa/Foundation" .
compile() { "$ISA" cc -fsyntax-only -I. -Wall -Wextra -Wno-flag-enum -Werror "$@" - </dev/null; }

for header in Foundation/*.h; do
    compile -x objective-c -include "$header"
    compile -x objective-c++ -fobjc-arc -include "$header"
done
compile -x c -include Foundation/Foundation.h
