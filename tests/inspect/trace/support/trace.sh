# shellcheck shell=bash
# Shared by the tests of isa trace.
source "$(dirname "${BASH_SOURCE[0]}")/../../../driver/support/driver.sh"

# trace SOURCE [ARGUMENT...]: traces a source of this test, built with this run's flags.
trace() {
    # shellcheck disable=SC2086
    isa trace $TEST_FLAGS -w "$(realpath -m "$SOURCES/$1")" "${@:2}"
}

# Keeps the place, the indentation and the message of each line.
messages() { sed -E 's/(\]( \(super\))?)  .*/\1/'; }
