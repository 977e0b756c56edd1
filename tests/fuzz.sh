#!/usr/bin/env bash
# Each fuzz target builds, and passes on its seeds, which include the inputs that once broke it. tools/fuzz
# searches for more.
# modes: -O0
# skip: asan tsan (tools/fuzz runs the seeds with AddressSanitizer, and they start no thread)
source "$(dirname "$0")/support/test.sh"
# shellcheck source=tests/fuzz/support/seeds.sh
source "$SOURCES/support/seeds.sh"

"$ISA" cc $TEST_FLAGS -fobjc-arc -DREPLAY -c "$SOURCES/support/entry.m" -o entry.o
for source in "$SOURCES"/*.m; do
    target=$(basename "$source" .m)
    "$ISA" cc $TEST_FLAGS -fobjc-arc -fobjc-arc-exceptions "$source" entry.o -framework Foundation -o target
    write_seeds "$SOURCES" "$target" "$target"
    run ./target "$target"/* || fail "$target"
done
