#!/usr/bin/env bash
# isa cc changes the ABI and the DWARF version, and leaves the other defaults to clang.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

cat >a.m <<'END'
#if __has_feature(objc_arc) || !__has_extension(blocks) || !__OBJC2__ || defined(__APPLE__)
#error wrong defaults
#endif
int main(void) {}
END
dwarf_version() { readelf --debug-dump=info a.o | sed -n 's/^ *Version: *//p'; }
isa cc -c a.m
prints '' dwarf_version
isa cc -c -g a.m
prints 4 dwarf_version
isa cc -c -gdwarf-5 a.m
prints 5 dwarf_version

printf '#include <iostream>\nint main() { std::cout << "C++"; }\n' >b.mm
isa c++ -c b.mm
refuses 1 'undefined' isa cc b.o -o b
isa c++ b.o -o b
prints C++ ./b

says piped | isa cc -x objective-c - -o piped
prints piped ./piped
