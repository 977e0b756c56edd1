#!/usr/bin/env bash
# A static executable has the whole runtime, and keeps its categories.
# modes: -O2
# skip: asan tsan valgrind (they need the dynamic linker)
source "$(dirname "$0")/../../support/images.sh"

zoo=$(dirname "$0")/support/zoo
compile -c -fPIE -ffunction-sections -fdata-sections "$zoo"_{animal,tricks,main}.m
ar rcs libzoo.a zoo_animal.o zoo_tricks.o

check_link() {
    compile -o main -ObjC zoo_main.o -L. -lzoo "$@"
    if readelf --dynamic main | grep NEEDED; then fail "it is not static"; fi
    succeeds ./main
}

check_link -static
check_link -static-pie
for linker in "${linkers[@]}"; do check_link -static "-fuse-ld=$linker" -Wl,--gc-sections; done
