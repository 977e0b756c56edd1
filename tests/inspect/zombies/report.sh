#!/usr/bin/env bash
# With NSZombieEnabled, any message to a freed object ends the program with a report.
# modes: -O0
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/../leaks/support/leaks.sh"

build zombies.m

haunt() {
    local status=0
    NSZombieEnabled=YES run ./program "$1" >output 2>&1 || status=$?
    ((status == 134)) || fail "$1 ended with $status"
    grep '^objc' output | name_lines
}

haunt speak
for what in retain release autorelease class measure dispose odd pool; do haunt $what | sed -n 1p; done
NSZombieEnabled=YES run ./program behave

# expect: *** -[Cat speak]: message sent to deallocated instance ADDRESS
# expect:       sent at <speak> in main
# expect:      freed at <dealloc> in -[Cat dealloc]
# expect:   called from <release> in dead_cat
# expect:   called from <dead_cat> in main
# expect: *** -[Cat retain]: message sent to deallocated instance ADDRESS
# expect: *** -[Cat release]: message sent to deallocated instance ADDRESS
# expect: *** -[Cat autorelease]: message sent to deallocated instance ADDRESS
# expect: *** -[Cat class]: message sent to deallocated instance ADDRESS
# expect: *** -[Cat measure]: message sent to deallocated instance ADDRESS
# expect: *** -[Cat dealloc]: message sent to deallocated instance ADDRESS
# expect: *** -[猫 "<%s>"\x0a self]: message sent to deallocated instance ADDRESS
# expect: *** -[Cat release]: message sent to deallocated instance ADDRESS
