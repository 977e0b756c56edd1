#!/usr/bin/env bash
# GCC's runtime exports some of the same names. A program that has it in front of Isa stops, and says so.
# modes: -O0
# skip: qemu (only this machine's own libobjc is installed)
source "$(dirname "$0")/../../support/images.sh"

zoo=$(dirname "$0")/support/zoo
program main "$zoo"_{animal,tricks,main}.m -l:libobjc.so.4
aborts ./main
said "GCC's libobjc"
