#!/usr/bin/env bash
# A member of an archive that holds only a category is dropped, as on a Mac, unless the link says -ObjC.
# modes: -O0
source "$(dirname "$0")/../../support/images.sh"

zoo=$(dirname "$0")/support/zoo
compile -c "$zoo"_{animal,tricks,main}.m
ar rcs libzoo.a zoo_animal.o zoo_tricks.o

program main zoo_main.o -lzoo
aborts ./main
said '-\[Cat paws\]: unrecognized selector'

program main -ObjC zoo_main.o -lzoo
succeeds ./main
program main zoo_main.o libzoo.a -ObjC
succeeds ./main
