#!/usr/bin/env bash
# When a +load opens a plug-in, the plug-in's classes work at once, but its +load waits for the running one.
source "$(dirname "$0")/../../support/images.sh"

library plugin "$SOURCES/plugin.m"
program main "$SOURCES/main.m"
run ./main
# expect: +[Host load] begins
# expect: Plugin answers 42
# expect: +[Host load] ends
# expect: +[Plugin load]
# expect: +[NSObject(Plugin) load]
# expect: main
