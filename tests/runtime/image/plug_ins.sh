#!/usr/bin/env bash
# A plug-in can subclass and extend its host's classes while other threads use them. Closing it takes nothing
# away, and opening it again loads nothing twice.
# flags: -Wno-objc-protocol-method-implementation
source "$(dirname "$0")/../../support/images.sh"

library "plug in é" "$SOURCES/plugin.m"
program main -rdynamic "$SOURCES/main.m"
run ./main "./libplug in é.so"
# expect: +[Widget load]
