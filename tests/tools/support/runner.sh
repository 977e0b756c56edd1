# Lets a test run the runner on tests that it has written into its scratch folder.
source "$(dirname "${BASH_SOURCE[0]}")/../../support/test.sh"

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)

# write_test FILE LINE...
write_test() { printf '%s\n' "${@:2}" >"$1"; }

# run_tests ARGUMENT...: prints the runner's report without its blank lines, then its exit status.
run_tests() {
    local status=0
    "$checkout/tests/run.py" --jobs 1 --isa "$ISA" --build "$ISA_PREFIX" "$@" >report 2>&1 || status=$?
    grep . report
    echo "status $status"
}
