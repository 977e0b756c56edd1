// An object is thrown, and caught by class one frame up.
#import "../support/case.h"

__attribute__((noinline)) static void thrower(id object) { @throw object; }

CASE(throw_catch, .operations = 1) {
    long catches = 0;
    for (long i = n; i--;) {
        @try {
            thrower(f->object);
        } @catch (Plain *caught) {
            catches += caught == f->object;
        }
    }
    CHECK(catches == n);
}
