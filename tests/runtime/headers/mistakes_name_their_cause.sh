# The wrong ABI, the wrong runtime and manual counting under ARC each stop the build and say why.
# modes: -O0
# skip: asan tsan valgrind qemu (nothing runs)
source "$(dirname "$0")/../../support/test.sh"

# refuses PHRASE COMMAND...
refuses() {
    ! "${@:2}" 2>errors || fail "it succeeded: ${*:2}"
    grep -qF "$1" errors || fail "no \"$1\" in: $(cat errors)"
}

clang=("$ISA_CC" -isystem "$ISA_PREFIX/include/isa")
printf '%s\n' '#import <objc/runtime.h>' 'int main(void) { return 0; }' >empty.m
refuses 'compile with isa cc' "${clang[@]}" -c empty.m
refuses 'compile with isa cc' "${clang[@]}" -fobjc-runtime=gnustep-2.0 -c empty.m

for options in -O0 -O2 '-fmodules -fmodules-cache-path=modules'; do
    # shellcheck disable=SC2086
    refuses isa_not_linked_use_isa_cc "${clang[@]}" -fobjc-runtime=macosx-10.15 $options empty.m
done

printf '%s\n' '#import <objc/runtime.h>' 'void drop(id object) { object_dispose(object); }' >manual.m
"$ISA" cc -c manual.m
refuses 'not available in automatic reference counting mode' "$ISA" cc -fobjc-arc -c manual.m
