#!/usr/bin/env bash
# An image's +load methods run after those of the libraries it needs, in link order, and before its
# constructors. The first of them can already use the classes and categories of every image.
source "$(dirname "$0")/../../support/images.sh"

library base "$SOURCES/base.m"
library middle "$SOURCES/middle.m" -lbase
program main "$SOURCES/main.m" "$SOURCES/second.m" -lbase -lmiddle
run ./main
# expect: Base, which finds Leaf and hears from the executable
# expect: base's constructor
# expect: Middle
# expect: Base (Middle)
# expect: middle's constructor
# expect: Branch
# expect: Leaf
# expect: Twig
# expect: Base (Main)
# expect: Base (Second)
# expect: main's constructor
