#!/usr/bin/env bash
# A built program is run as it is, unless it is damaged or linked against GCC's runtime.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

write_cat_program
isa cc cat.m -framework Foundation -o cat
prints 'Tom 3' isa run cat
prints 'Tom 6' isa run ./cat -- 2 3 4
refuses 2 'must be the only target' isa run cat cat.m
refuses 2 "'-O2' cannot apply" isa run cat -O2

echo 'int other;' | "$ISA_CC" -shared -x c - -Wl,-soname,libobjc.so.4 -o libobjc.so
says hello | "$ISA_CC" -x c - -Wl,--no-as-needed -L. -lobjc -s -o mistake
refuses 1 "'mistake' is linked against GCC's libobjc" isa run mistake

install libobjc.so plugin
refuses 1 "'plugin' is a library" isa run plugin
install -m 644 cat plain
refuses 1 "'plain' is not executable" isa run plain
for size in 4 63 64 200 1000 5000; do
    head -c $size cat | install /dev/stdin cut
    refuses 1 "'cut' is damaged" isa run cut
done
cp cat foreign
printf '\xff\xff' | dd of=foreign bs=1 seek=18 conv=notrunc status=none # e_machine
refuses 1 'not a program for this machine' isa run foreign
