#!/usr/bin/env bash
# Each OBJC_PRINT_ variable traces its own subject, and no other.
# modes: -O0
source "$(dirname "$0")/support/sample.sh"

trace() {
    local -x "OBJC_PRINT_$1=YES"
    succeeds ./sample classes exception fullPool
    said '^objc\[[0-9]+\]: '
    [[ $1 == LOAD_METHODS ]] || never_said '\+\[Cat load\]'
    [[ $1 == INITIALIZE_METHODS ]] || never_said '\+\[Cat initialize\]'
}

succeeds ./sample classes exception fullPool
said_nothing

trace IMAGES
said /sample
said /libisa
trace LOAD_METHODS
said '\+\[Cat load\]'
said '\+\[Cat ?\(Manners\) load\]'
trace INITIALIZE_METHODS
said '\+\[Cat initialize\]'
trace CLASS_SETUP
said Pickier
never_said Mayfly
trace IVAR_SETUP
said Cat
never_said Picky
trace RESOLVED_METHODS
said '-\[Cat purr\]'
trace REPLACED_METHODS
said '-\[Cat speak\].*Manners'
never_said load
trace EXCEPTIONS
said Picky
trace EXCEPTION_THROW
said Picky
said 'sample\(.*0x'
trace POOL_HIGHWATER
said '50[0-9][0-9]'

trace CUSTOM_RR
said 'CUSTOM RR: +Picky$'
said 'CUSTOM RR: +Pickier \(inherited\)$'
never_said 'Picky \(meta\)|Cat|AWZ'
trace CUSTOM_AWZ
said 'CUSTOM AWZ: +Picky \(meta\)$'
said 'CUSTOM AWZ: +Pickier \(meta\) \(inherited\)$'
never_said 'Picky$|Cat|RR'
trace CUSTOM_CORE
said 'CUSTOM (Core|CORE): +Picky$'
never_said 'Cat|RR'
