#!/usr/bin/env bash
# Every benchmark builds against Isa and gives the right answer. Nothing is timed.
# modes: -O2
# skip: asan qemu (slow, and the other tests check the same code)
source "$(dirname "$0")/../support/test.sh"

bench=$(dirname "$0")/../../bench

# build NAME SOURCE...
build() {
    local source arc objects=()
    for source in "${@:2}" "$bench"/support/*.m; do
        objects+=("$(basename "$source" .m).o")
        arc=$(sed -n 's|^// flags: ||p' "$source")
        [[ -e ${objects[-1]} ]] || "$ISA" cc $TEST_FLAGS $arc -c "$source" -o "${objects[-1]}"
    done
    "$ISA" cc $TEST_FLAGS -pthread "${objects[@]}" -framework Foundation -o "$1"
}

for group in ops foundation; do
    build "$group" "$bench/$group"/*.m
    sed -n '/million/!s/^CASE(\([a-z_]*\).*/\1/p' "$bench/$group"/*.m | while read -r name; do
        run "./$group" idle "$name:40" 3 >/dev/null || fail "$name"
    done
done

for name in algebra layout events; do
    build "$name" "$bench/apps/$name.m" "$bench/apps/list.m"
    run "./$name" alone "app_$name" 1 >/dev/null || fail "$name"
done

build feed "$bench/apps/feed.m"
run ./feed idle app_feed 1 >/dev/null

"$ISA" cc $TEST_FLAGS "$bench/dispatch/queues.c" use_foundation.o -framework Foundation -o queues
grep -o '"dispatch_[a-z_]*"' "$bench/dispatch/queues.c" | tr -d '"' | while read -r name; do
    run ./queues "$name" 200 >/dev/null || fail "$name"
done
