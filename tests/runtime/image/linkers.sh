#!/usr/bin/env bash
# GNU ld, gold and lld all keep a program's classes and categories, in one image or two, however they trim it.
# modes: -O2
source "$(dirname "$0")/../../support/images.sh"

zoo=$(dirname "$0")/support/zoo
compile -c -fPIC -ffunction-sections -fdata-sections "$zoo"_{animal,tricks,main}.m

check_link() {
    library zoo zoo_animal.o zoo_tricks.o "$@"
    program split zoo_main.o -lzoo "$@"
    succeeds ./split
    program whole zoo_{animal,tricks,main}.o "$@"
    succeeds ./whole
}

for linker in "${linkers[@]}"; do
    check_link "-fuse-ld=$linker"
    check_link "-fuse-ld=$linker" -Wl,--gc-sections -Wl,--as-needed -s
    check_link "-fuse-ld=$linker" -lobjc -lobjc -Wl,-z,now
done
check_link -fuse-ld=lld -Wl,--icf=all
