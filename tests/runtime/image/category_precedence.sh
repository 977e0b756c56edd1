#!/usr/bin/env bash
# A category beats its class, and a later one an earlier: a library's beats those of the libraries it needs,
# however the program names them, and within an image link order decides. Lists come newest first, with
# nothing hidden.
# flags: -Wno-objc-protocol-method-implementation
# modes: -O0
source "$(dirname "$0")/../../support/images.sh"

for layer in Low High First Last Plugin; do
    compile -c -fPIC "-DLAYER=$layer" "$SOURCES/category.m" -o "$layer.o"
done
compile -c "$SOURCES/main.m"
library base "$SOURCES/base.m"
library low Low.o -lbase
library high High.o -llow -lbase
library plugin Plugin.o -lbase

for libraries in "-lhigh -llow -lbase" "-lbase -llow -lhigh" "-lbase -lhigh" "-llow -lbase -lhigh"; do
    read -ra order <<<"$libraries"
    program main First.o main.o Last.o "${order[@]}"
    run ./main
done
