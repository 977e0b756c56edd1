#!/usr/bin/env bash
# A weakly imported class that is missing at run time is Nil. So are its subclasses, and their categories,
# +load methods and @catch clauses are ignored.
source "$(dirname "$0")/../../support/images.sh"

library kit "$SOURCES/kit.m"
program main "$SOURCES/main.m" -lkit
run ./main present

library kit -DOLD_EDITION "$SOURCES/kit.m"
run ./main missing
