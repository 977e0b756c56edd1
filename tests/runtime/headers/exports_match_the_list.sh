#!/usr/bin/env bash
# libisa exports exactly what runtime/exports.txt lists, and some test uses each by name.
# modes: -O0
# skip: asan (the sanitizer adds symbols of its own)
source "$(dirname "$0")/../../support/test.sh"

root=$(dirname "$0")/../../..
library=$ISA_PREFIX/lib/libisa.so.1
arch=aarch64
[[ $(readelf --file-header "$library") != *X86-64* ]] || arch=x86_64

awk -v arch="$arch" '!/^#/ && NF && (NF == 1 || $2 == arch) { print $1 }' "$root/runtime/exports.txt" | sort >listed
readelf --wide --dyn-syms "$library" | awk '$5 == "GLOBAL" && $7 != "UND" { print $8 }' | sort >exported
diff listed exported

# Only compiled code and the start object refer to these, and no program runs without them.
implicit='^(isa_|OBJC_|__objc_personality_v0|objc_ehtype_vtable|objc_(begin_catch|end_catch|exception_rethrow))'
# Tests form the name of a _stret twin from the plain one.
grep -rhoE --exclude="$(basename "$0")" '[A-Za-z_][A-Za-z0-9_]*' "$root/tests/runtime" | sort -u >used
if sed '/_use_stret$/!s/_stret$//' listed | sort -u | comm -23 - used | grep -Ev "$implicit"; then fail "no test uses these exports"; fi
