// As on a Mac, a block's signature names classes, protocols and the types of other blocks, and a block may
// ask for more protocols than its caller promises.
#include "test.h"

#include <Block_private.h>

@protocol Pet <NSObject>
@end

int main(void) {
    id block = ^NSObject *(id<Pet> pet, void (^done)(NSObject *)) { return nil; };
    puts(_Block_signature(block));  // expect: @"NSObject"24@?0@"<Pet>"8@?<v@?@"NSObject">16

    void (^lenient)(id<NSObject>) = ^(id<Pet> pet) {
    };
    puts(_Block_signature(lenient));  // expect: v16@?0@"<Pet>"8
}
