// object_copy copies a C++ ivar's bytes: it is not constructed again, though it is destroyed again.
#include "test.h"

struct Counted {
    int value = 1;
    Counted() { puts("constructed"); }
    Counted(const Counted &) { puts("copied"); }
    ~Counted() { printf("destroyed %d\n", value); }
};

@interface Holder : NSObject {
  @public
    Counted counted;
}
@end
@implementation Holder
@end

int main() {
    Holder *original = [Holder new];  // expect: constructed
    original->counted.value = 2;
    Holder *copy = object_copy(original, 0);
    copy->counted.value++;
    [original release];  // expect: destroyed 2
    [copy release];      // expect: destroyed 3
}
