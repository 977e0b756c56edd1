#!/usr/bin/env bash
# Seeded: whatever mix of C frames, tail calls and exceptions leads to a send, it has the depth that the
# program itself counts.
# skip: qemu (the command cannot start a program under it)
source "$(dirname "$0")/support/trace.sh"

trace calls.m -fno-objc-arc --selector '*:' --json 2>counted |
    jq -r 'select(.event == "send") | "\(.depth) \(.selector)"' >traced
(($(wc -l <counted) > 2000)) || fail "the program sent too little"
diff counted traced >differences || fail "$(head differences)"
