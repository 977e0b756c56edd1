#!/usr/bin/env bash
# Each OBJC_DISABLE_ variable turns one feature off, and the rest goes on working.
# modes: -O0
source "$(dirname "$0")/support/sample.sh"

succeeds ./sample isa
said "packed isa"
OBJC_DISABLE_NONPOINTER_ISA=YES succeeds ./sample isa classes exception
said "raw isa"
[[ $(grep -c "Mayfly died" output) == 2 ]] || complain "two mayflies did not die"

succeeds ./sample tags
said "masks 0x1 0xf, obfuscator 0x"
OBJC_DISABLE_TAG_OBFUSCATION=YES succeeds ./sample tags
said "masks 0x1 0xf, obfuscator 0$"
OBJC_DISABLE_TAGGED_POINTERS=YES aborts ./sample tags
said "masks 0 0,"
said "tagged pointers are disabled"

succeeds ./sample threadedFork
said "the child failed"
OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES succeeds ./sample threadedFork
said "the child succeeded"
