#!/usr/bin/env bash
# An executable that is not position-independent takes its own copies of the runtime's data, and still works.
# skip: tsan (it needs position-independent code)
source "$(dirname "$0")/../../support/images.sh"

zoo=$(dirname "$0")/support/zoo
library zoo "$zoo"_{animal,tricks}.m
for code in -fPIE -fno-pic; do
    compile -c "$code" "$zoo"_main.m
    for linker in "${linkers[@]}"; do
        program main -no-pie "-fuse-ld=$linker" zoo_main.o -lzoo
        succeeds ./main
    done
done
