# The ivar functions and object_copy follow the class that declares each ivar, with ARC or without.
source "$(dirname "$0")/../../support/images.sh"

compile -fobjc-arc -c "$SOURCES/automatic.m"
program ownership -fobjc-weak "$SOURCES/main.m" automatic.o
run ./ownership
