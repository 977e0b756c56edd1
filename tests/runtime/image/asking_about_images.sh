#!/usr/bin/env bash
# The runtime lists the images, tells which defines a class, and reports each to observers before its +load.
# flags: -D_GNU_SOURCE
source "$(dirname "$0")/../../support/images.sh"

library plugin "$SOURCES/plugin.m"
program main "$SOURCES/main.m"
run ./main
# expect: loaded libplugin.so, which has Gadget
# expect: +[Gadget load]
