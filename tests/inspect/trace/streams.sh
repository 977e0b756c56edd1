#!/usr/bin/env bash
# Memory does not grow with the length of a trace, nor a line with its depth.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

trace many.m 2>errors | wc -l
trace many.m --json 2>>errors | wc -l
cat errors
# expect: 24002
# expect: 24004
# expect: steady
# expect: steady

trace many.m -- deep | messages | sed -n '3p; 203,204p; 244,245p; $p'
# expect: many.m:41  -[Cat dive:]
# expect: many.m:18    -[Cat breathe]
# expect: many.m:18    -[Cat breathe]
# expect: many.m:24                                                                                -[Cat sink:]
# expect: many.m:24                                                                                  -[Cat sink:]
# expect: many.m:24                                                                                  (200) -[Cat sink:]
