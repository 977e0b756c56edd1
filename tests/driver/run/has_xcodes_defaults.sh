#!/usr/bin/env bash
# A snippet needs no imports, and gets ARC, blocks and DEBUG; options override each.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

cat >Snippet.m <<'END'
int main(void) {
    @autoreleasepool {
        __weak id nothing = nil;
        Class (^get)(id) = ^(id object) { return object_getClass(object); };
        NSLog(@"%@ %@ arc=%d debug=%d %d", get([NSObject new]), nothing, __has_feature(objc_arc), DEBUG, !!objc_msgSend);
#ifdef __OPTIMIZE__
        NSLog(@"optimised");
#endif
    }
}
END
logged() { isa run -w "$@" 2>&1 | sed -E 's/^[^ ]+ [^ ]+ ([^[]+)\[[0-9:]+\]/\1:/'; }
prints 'Snippet: NSObject (null) arc=1 debug=1 1' logged Snippet.m
prints $'Snippet: NSObject (null) arc=0 debug=2 1\nSnippet: optimised' logged -O2 Snippet.m -fno-objc-arc -D DEBUG=2
refuses 1 "'Snippet.m' does not compile" isa run --no-prefix Snippet.m
