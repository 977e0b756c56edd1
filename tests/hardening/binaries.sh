#!/usr/bin/env bash
# Nothing that Isa ships or links has an executable stack, and all of it has full RELRO.
# modes: -O0
# skip: asan tsan valgrind (they run programs, and this only reads them)
source "$(dirname "$0")/../support/images.sh"

is_hardened() {
    LC_ALL=C readelf --wide --program-headers --dynamic "$1" >output
    grep -Eq 'GNU_STACK .* RW  ' output && grep -q GNU_RELRO output &&
        grep -Eq 'FLAGS.* (BIND_)?NOW|no dynamic section' output
}

# Without this note, a linker that is told nothing gives its output an executable stack.
asks_for_plain_stack() {
    LC_ALL=C readelf --wide --sections "$1" >output
    [[ $(grep -c '^Section Headers' output) == "$(grep -Ec '\.note\.GNU-stack .* 00 +0 +0 +1$' output)" ]]
}

images=0 objects=0
while IFS= read -r -d '' file; do
    case $(LC_ALL=C readelf --file-header "$file" 2>/dev/null) in
    *'REL (Relocatable'*) asks_for_plain_stack "$file" && ((++objects)) ;;
    *'DYN ('* | *'EXEC ('*) is_hardened "$file" && ((++images)) ;;
    esac || complain "$file is not hardened"
done < <(find "$ISA_PREFIX"/{bin,lib}/ -type f -print0 2>/dev/null)
((images >= 3 && objects >= 3)) || fail "found only $images images and $objects objects"

# Assembly written for a Mac has no such note.
echo '.data' >bare.s
echo 'int main(void) {}' >main.m
compile -fPIC -c main.m
compile -c bare.s -Wno-unused-command-line-argument
! asks_for_plain_stack bare.o || fail "a missing note went unnoticed"
for linker in "${linkers[@]}"; do
    for kind in -pie -no-pie -shared -static; do
        [[ $linker$kind != gold-static ]] || continue # It cannot link glibc's archive.
        compile "-fuse-ld=$linker" $kind main.o bare.o -o linked
        is_hardened linked || complain "$linker's output for $kind is not hardened"
    done
done

# The user has the last word.
for option in execstack lazy norelro; do
    compile main.o "-Wl,-z,$option" -o linked 2>/dev/null
    ! is_hardened linked || complain "-z $option had no effect"
done
