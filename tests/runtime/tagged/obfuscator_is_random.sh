# Each process disguises its tagged pointers differently, unless told not to.
# modes: -O0
source "$(dirname "$0")/../../support/images.sh"

program print "$SOURCES/print.m"
first=$(run ./print)
second=$(run ./print)
[[ $first != "$second" ]] || fail "two runs both made the pointer $first"
OBJC_DISABLE_TAG_OBFUSCATION=YES run ./print  # expect: 2a7
