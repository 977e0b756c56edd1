#!/usr/bin/env bash
# A program that a sanitizer stops is still looked at.
# skip: asan tsan (it picks its own sanitizer)
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

cat >freed.m <<'END'
@interface Cat : NSObject
@end
@implementation Cat
@end
int main(void) {
    int *volatile gone = malloc(sizeof *gone);
    free(gone);
    return *gone;
}
END
status=0
ASAN_OPTIONS=symbolize=0 isa graph -fsanitize=address freed.m >chains 2>errors || status=$?
prints 1 echo "$status"
mentions 'heap-use-after-free' cat errors
mentions "'freed' was stopped by a sanitizer" cat errors
mentions 'Cat → NSObject → nil' cat chains
