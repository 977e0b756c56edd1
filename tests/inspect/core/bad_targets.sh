#!/usr/bin/env bash
# A target that cannot be inspected is refused, with the cause.
# skip: asan tsan (some of the targets cannot have a sanitizer)
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

echo 'int main(void) { return missing; }' >broken.m
echo '#include <stdio.h>
int main(void) { fclose(fopen("ran", "w")); }' >plain.c
"$ISA_CC" plain.c -o plain
build static -static "$SUPPORT/pets.m" 2>/dev/null
for verb in graph dump; do
    refuses 1 "undeclared identifier 'missing'" isa "$verb" broken.m
    refuses 1 "'plain' is not linked to Isa" isa "$verb" ./plain
    refuses 1 "'static' is a static program" isa "$verb" ./static
    refuses 1 "did you mean 'broken.m'" isa "$verb" brokn.m
    refuses 2 'needs a target' isa "$verb" --all
done
[[ ! -e ran ]] || fail "a program that was refused was run"

# It is enough that a library is linked to Isa, but that library must be there.
build libpets.so -shared -fPIC "$SUPPORT/pets.m"
"$ISA_CC" plain.c -Wl,--no-as-needed -L. -lpets -Wl,-rpath,"$PWD" -o host
mentions '// In libpets.so.' isa dump ./host --class Cat
build needy plain.c -Wl,--no-as-needed -L. -lpets -Wl,-rpath,"$PWD"
rm libpets.so
refuses 1 "'needy' exited with status 127 before Isa could look inside it" isa graph ./needy
