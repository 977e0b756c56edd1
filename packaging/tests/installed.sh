#!/usr/bin/env bash
# Installed from the checkout, the tarball or the .deb, with the checkout out of sight, Isa works for an ordinary user.
# modes: -O0
source "$(dirname "$0")/support/packaging.sh"

# without FOLDER COMMAND...: the command sees that folder as empty, where the system allows that.
namespace=(unshare --mount)
((EUID == 0)) || namespace+=(--map-root-user)
if "${namespace[@]}" mount -t tmpfs none "$root" 2>/dev/null; then
    # shellcheck disable=SC2016
    without() { "${namespace[@]}" bash -c 'mount -t tmpfs none "$0" && exec "$@"' "$@"; }
else
    skip_part "no mount namespace can be made, so the checkout stays in sight"
    without() { "${@:2}"; }
fi

prefix="$PWD/my prefix, 前缀"
quietly make -C "$root" install PREFIX="$prefix"
version=$("$prefix/bin/isa" --version | grep -oE '[0-9]+([.][0-9]+){2}')

# Installing again drops what is no longer Isa's, and uninstalling leaves only what never was.
quietly make -C "$root" install PREFIX=/usr DESTDIR="$PWD/stage"
touch stage/usr/lib/libother.so stage/usr/include/isa/dropped.h
echo include/isa/dropped.h >>stage/usr/share/isa/installed-files
quietly make -C "$root" install PREFIX=/usr DESTDIR="$PWD/stage"
prints '' find stage -name dropped.h
quietly "$root/tools/package" packages
quietly without "$root/build" make -C "$root" uninstall PREFIX=/usr DESTDIR="$PWD/stage"
prints stage/usr/lib/libother.so find stage ! -type d -o -ipath '*isa*'
refuses 2 'has put no Isa in' make --silent -C "$root" uninstall PREFIX=/usr DESTDIR="$PWD/stage"

mkdir moved
tar -C moved --strip-components 1 -xf "packages/isa-$version-linux-$(uname -m).tar.gz"
deb=packages/isa_${version}_$(dpkg --print-architecture).deb
dpkg-deb --extract "$deb" unpacked

# The package depends on the owner of each library that it loads, and has no file in others' way.
depends=$(dpkg-deb --field "$deb" Depends)
for library in $(readelf -d unpacked/usr/bin/isa unpacked/usr/lib/*.so.2 | grep -oP 'NEEDED.*\[\K(?!libisa)[^]]+'); do
    owner=$(dpkg --search "*/$(uname -m)-linux-gnu/$library" | cut -d : -f 1)
    [[ ", $depends," == *", $owner"[\ ,]* ]] || fail "$library needs $owner, which is not in: $depends"
done
prints '' find unpacked ! -type d ! -path '*/isa/*' ! -path '*/cmake/Isa/*' ! -name '*isa*'

cp "$SOURCES/verbs.sh" .
for place in "$prefix" "$PWD/moved" "$PWD/unpacked/usr"; do
    home=$(mktemp -d "$PWD/home.XXX")
    user=()
    if ((EUID == 0)); then
        chmod a+x . .. ../.. && chown nobody "$home"
        user=(setpriv --reuid nobody --regid nogroup --clear-groups)
    fi
    without "$root" env -i -C "$home" HOME="$home" PATH="$place/bin:/usr/bin:/bin" LC_ALL=C.UTF-8 "${user[@]}" bash "$PWD/verbs.sh"
    prints '' find "$place" -newer "$home/started"
done

# With CMake's package.
quietly without "$root" cmake -S sample -B by-cmake -G Ninja -DCMAKE_PREFIX_PATH="$PWD/moved" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_BUILD_TYPE=Debug
quietly without "$root" cmake --build by-cmake
check_sample by-cmake
prints 'cat ba' by-cmake/parts
quietly clangd --check=sample/main.m --compile-commands-dir=by-cmake

# What gdb loads by itself under /usr gives po, and does no harm when a second run loads it again.
script=unpacked/usr/share/gdb/auto-load/usr/lib/libisa.so.2-gdb.py
with_warnings() { "$@" 2>&1; } # On a processor with AMX, there is one about calls.
mentions $'\nNSObject' with_warnings gdb -q -batch -ex start -x "$script" -x "$script" -ex 'po NSObject.class' by-cmake/foundation

# With pkg-config, as the manual has it.
export PKG_CONFIG_PATH=$PWD/moved/lib/pkgconfig
! grep -rIF "$root/" moved/lib || fail "a file for other build systems names the checkout"
prints "$version" pkg-config --modversion isa
# shellcheck disable=SC2046
build_with() {
    "$CC" -fobjc-arc $(pkg-config --cflags "$1") "${@:3}" $(pkg-config --libs "$1") -o "shared/$2"
    quietly "$CC" -fobjc-arc $(pkg-config --cflags "$1") -static -o "static/$2" \
        -Wl,--start-group $(pkg-config --static --libs "$1") "${@:3}" -Wl,--end-group
}
mkdir shared static
build_with isa runtime sample/runtime.m
build_with isa dispatch sample/dispatch.m
build_with isa-foundation foundation sample/{main,Cat}.m
build_with isa-xctest xctest sample/{CatTests,Cat}.m
check_sample shared
check_sample static
# shellcheck disable=SC2046
"$CC" -fobjc-arc sample/parts.m $(pkg-config --cflags --libs isa-foundation) -o parts
prints 'cat ba' ./parts

# clangd fails on the sources until it has the flags.
! clangd --check=sample/main.m 2>/dev/null || fail "clangd needed no flags"
pkg-config --cflags isa | xargs printf '%s\n' -xobjective-c -fobjc-arc >sample/compile_flags.txt
quietly clangd --check=sample/main.m
quietly clangd --check=sample/Cat.h
