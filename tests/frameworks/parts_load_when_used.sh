#!/usr/bin/env bash
# A program loads the libraries for cryptography, XML and URLs only if it uses them, and needs no flag for them.
# modes: -O0
source "$(dirname "$0")/../support/test.sh"

# try NAME OPTION...: builds and runs the program with that macro defined.
try() {
    # shellcheck disable=SC2086
    "$ISA" cc $TEST_FLAGS -D_GNU_SOURCE "$SOURCES/uses.m" "-D$1" "${@:2}" -o uses
    run ./uses
}

try NOTHING -framework Foundation -framework Security # expect: loaded:
try DIGEST -framework Foundation                      # expect: loaded: libisa-commoncrypto libnettle
try PARSER -framework Foundation                      # expect: loaded: libisa-foundationxml libxml2

# expect: loaded:
# expect: loaded: libisa-foundationxml libxml2
# expect: loaded: libisa-cfnetwork libisa-foundationxml libcurl libxml2
try NAMES -framework Foundation | sed 's/ libnettle//' # Some builds of libcurl load it.
