#!/usr/bin/env bash
# Variables are read once, at start. OBJC_HELP lists them all, and OBJC_PRINT_OPTIONS those that are set.
# modes: -O0
source "$(dirname "$0")/support/sample.sh"

for on in YES 1 on true; do
    OBJC_PRINT_INITIALIZE_METHODS=$on succeeds ./sample classes
    said '^objc\[[0-9]+\]: .*\+\[Cat initialize\]'
done
for off in NO 0 off false ""; do
    OBJC_PRINT_INITIALIZE_METHODS=$off succeeds ./sample classes
    said_nothing
done
succeeds ./sample setVariable classes
said_nothing

OBJC_HELP=YES succeeds ./sample
for variable in \
    OBJC_PRINT_{OPTIONS,IMAGES,{LOAD,INITIALIZE,RESOLVED,REPLACED}_METHODS,{CLASS,IVAR}_SETUP} \
    OBJC_PRINT_{EXCEPTIONS,EXCEPTION_THROW,POOL_HIGHWATER,CUSTOM_{RR,AWZ,CORE}} \
    OBJC_DEBUG_{MISSING_POOLS,NIL_SYNC,SYNC_ERRORS,POOL_ALLOCATION,DUPLICATE_CLASSES,WEAK_ERRORS,DONT_CRASH} \
    OBJC_DISABLE_{NONPOINTER_ISA,TAGGED_POINTERS,TAG_OBFUSCATION,INITIALIZE_FORK_SAFETY}; do
    said "\<$variable\>"
done

OBJC_PRINT_OPTIONS=YES OBJC_DEBUG_NIL_SYNC=1 OBJC_DEBUG_SYNC_ERRORS=NO succeeds ./sample
said OBJC_DEBUG_NIL_SYNC
never_said "OBJC_DEBUG_SYNC_ERRORS|OBJC_PRINT_IMAGES"
