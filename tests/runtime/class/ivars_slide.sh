# Ivars move up, keeping their alignment, when a superclass is larger than its header said; never down.
source "$(dirname "$0")/../../support/images.sh"

program slide -fobjc-arc "$SOURCES/superclasses.m" "$SOURCES/main.m"
run ./slide
