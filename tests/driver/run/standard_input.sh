#!/usr/bin/env bash
# - is Objective-C from standard input, unless -x says otherwise.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

echo '#define TEXT "near"' >near.h
prints near isa run - <<<'#include "near.h"
int puts(const char *);
int main(void) { return puts(@TEXT.UTF8String) < 0; }'
says one | prints one isa run -
says two | prints two isa run -
prints '' isa run -x objective-c++ - <<<'int main() { return *new int(0); }'
refuses 1 'stdin.m:1:' isa run - <<<'int main( {'
refuses 1 'standard input is empty' isa run - </dev/null
says wide | iconv -t UTF-16 | refuses 1 'UTF-16' isa run -
