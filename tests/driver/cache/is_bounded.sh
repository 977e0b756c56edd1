#!/usr/bin/env bash
# Beyond 256 entries or 512 MiB the least recently used go, unless a build is using them.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

cache=$XDG_CACHE_HOME/isa
entry() { for number; do printf '%s/%032x\n' "$cache" "$number"; done; }
count_entries() { find "$cache" -mindepth 1 -maxdepth 1 -type d | wc -l; }
rebuild() {
    says "$1" >a.c
    prints "$1" isa run a.c
}
rebuild one
entry {1..300} | xargs -d '\n' mkdir
touch -d '1 year ago' "$(entry 7)"
rebuild two
prints 256 count_entries
[[ ! -e $(entry 7) ]] || fail "the oldest entry stayed"

# The files are sparse, so they take no room.
overfill() { mkdir -p "$(entry 1)" && truncate -s 1M "$(entry 1)"/{1..513}; }
rm -r "$cache"
spy_on_clang
says held >held.c
# shellcheck disable=SC2016
echo '[[ $step != held.c ]] || { touch compiled; until [[ -e go ]]; do sleep 0.02; done; }' >after.sh
isa run held.c >held.out &
await test -e compiled
overfill
rebuild three
[[ ! -e $(entry 1) ]] || fail "the large entry stayed"
touch go
wait $!
prints held cat held.out
