#!/usr/bin/env bash
# A C program that knows nothing of Objective-C can open the runtime, make a class, and open a plug-in.
# modes: -O0
source "$(dirname "$0")/../../support/images.sh"

library zoo "$(dirname "$0")"/support/zoo_{animal,tricks}.m
"$ISA_CC" "${test_flags[@]}" "$SOURCES/host.c" -o host
run ./host "$(runtime_library)"
# expect: Counter doubles 21 to 42
# expect: a Hermit has 2 paws

# The plug-in may also be what brings the runtime in.
run ./host ./libzoo.so
# expect: Counter doubles 21 to 42
# expect: a Hermit has 2 paws
