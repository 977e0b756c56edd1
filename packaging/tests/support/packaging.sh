# shellcheck shell=bash
# Shared by the tests of installing. They are slow, so they run in CI and not in `make test`.
source "$(dirname "${BASH_SOURCE[0]}")/../../../tests/driver/support/driver.sh"

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../..")
cp -R "$root/packaging/tests/support/sample" .
unset ISA_PREFIX MAKEFLAGS MAKELEVEL
export CC=$ISA_CC OBJC=$ISA_CC

# make_origin [FRAMEWORK...]: makes `origin`, a repository of the checkout as it stands, which does not build those
# frameworks. It will be built without optimisation, to save time.
make_origin() {
    export CMAKE_BUILD_TYPE=Debug
    git init --quiet --initial-branch main origin
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c 2>/dev/null | tar -C origin -x
    local framework
    for framework; do sed -i "/add_subdirectory($framework)/d" origin/frameworks/CMakeLists.txt; done
    git -C origin add --all
    git -C origin -c user.name=Isa -c user.email=isa@localhost commit --quiet --message Isa
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() { "$@" >quiet.log 2>&1 || complain "'$*' failed: $(tail -n 30 quiet.log)"; }

# check_sample FOLDER: runs the programs of the sample project. Only those that use System may load it.
check_sample() {
    prints 'Dog 1' "$1/runtime"
    prints queued "$1/dispatch"
    [[ $(readelf -d "$1/runtime") != *libisa-system* ]] || complain "$1/runtime needs System"
    [[ $(readelf -d "$1/dispatch") != *libisa-foundation* ]] || complain "$1/dispatch needs Foundation"
    [[ $(readelf -d "$1/foundation") != *libisa-cfnetwork* ]] || complain "$1/foundation needs CFNetwork"
    prints '{"Tom":9}' "$1/foundation"
    mentions 'Executed 1 test, with 0 failures' "$1/xctest"
}
