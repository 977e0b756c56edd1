#!/usr/bin/env bash
# A library that is opened later has its lines too. An image with less to read gets plainer places.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

# shellcheck disable=SC2086
build() { isa cc $TEST_FLAGS -framework Foundation "$@"; }
mkdir plugins
build -g -shared -fPIC "$SOURCES/plugin.m" -o plugins/plugin.so
build -g -no-pie "$SOURCES/host.m" -o host
isa trace ./host
# expect: host.m:6   +[NSObject class]               found in NSObject (meta)
# expect: plugin.m:5   +[NSObject load]                called with no search, in NSObject (meta) (Plugin)
# expect: plugin.m:6     +[NSObject self]              found in NSObject (meta)
# expect: host.m:8     +[NSObject hash]                found in NSObject (meta) (Plugin)
# expect: plugin.m:9     +[NSObject isProxy]           found in NSObject (meta)

strip --strip-debug host
strip plugins/plugin.so
isa trace ./host | sed -E 's/0x[0-9a-f]+/OFFSET/' | messages | tr -s ' '
# expect: main +[NSObject class]
# expect: plugin.so+OFFSET +[NSObject load]
# expect: plugin.so+OFFSET +[NSObject self]
# expect: main +[NSObject hash]
# expect: plugin.so+OFFSET +[NSObject isProxy]
