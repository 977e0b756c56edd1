# shellcheck shell=bash
# Shared by the tests of `isa debug` and its scripts.
source "$(dirname "${BASH_SOURCE[0]}")/../../driver/support/driver.sh"

support=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
export LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1 HOME=$PWD
unset DEBUGINFOD_URLS PYTHONPATH

# check FILE [ARGUMENT...]: runs one of the test's Python programs, which can import support/ and debugger/.
check() {
    python3 -c 'import runpy, sys; sys.path += sys.argv[1:3]; del sys.argv[:3]; runpy.run_path(sys.argv[0])' \
        "$support" "$ISA_PREFIX/share/isa" "$SOURCES/$1" "${@:2}"
}
