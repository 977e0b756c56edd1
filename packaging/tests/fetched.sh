#!/usr/bin/env bash
# A CMake project can fetch Isa, and then builds and installs only the libraries.
# modes: -O0
source "$(dirname "$0")/support/packaging.sh"

# The sample uses none of these, and they are slow to build.
make_origin QuartzCore UIFoundation UIKit AppKit
quietly cmake -S sample -B out -G Ninja -DISA_URL="file://$PWD/origin"
quietly cmake --build out
check_sample out
prints 'cat ba' out/parts
quietly cmake --install out --prefix prefix
prints "$(echo libisa-{cfnetwork,commoncrypto,foundation,foundationxml,system,xctest}.so.2 libisa.so.2)" \
    bash -c 'LC_ALL=C; cd prefix/lib && echo *'
prints lib ls prefix
