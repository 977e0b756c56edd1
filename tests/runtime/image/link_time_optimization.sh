#!/usr/bin/env bash
# Classes and categories survive link-time optimisation, full and thin, with each linker.
# modes: -O2
source "$(dirname "$0")/../../support/images.sh"

zoo=$(dirname "$0")/support/zoo
for kind in full thin; do
    compile -c "-flto=$kind" "$zoo"_{animal,tricks,main}.m
    for linker in "${linkers[@]}"; do
        program main "-flto=$kind" "-fuse-ld=$linker" -Wl,--gc-sections zoo_{animal,tricks,main}.o
        succeeds ./main
    done
done
