#!/usr/bin/env bash
# Every class, method, function and constant that the public headers declare is there at run time.
# modes: -O0
# skip: asan tsan valgrind qemu (the names are the same everywhere)
source "$(dirname "$0")/../support/test.sh"

find -L "$ISA_PREFIX/include/isa/" -name '*.h' -printf '#import <%P>\n' | sort >all.m
"$ISA" cc -fsyntax-only -Xclang -ast-dump=json all.m | python3 "$SOURCES/list_names.py" >names
(($(wc -l <names) > 500)) || fail "too few names were found"
mapfile -t frameworks < <(jq -r '.frameworks[] | "-l" + .library' "$ISA_PREFIX/lib/isa/manifest.json")
"$ISA" cc $TEST_FLAGS "$SOURCES/find_names.m" -Wl,--no-as-needed "${frameworks[@]}" -o find_names
run ./find_names <names
