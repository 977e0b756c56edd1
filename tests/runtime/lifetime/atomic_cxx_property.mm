// An atomic property of C++ type is copied by its own operators, which may use other atomic properties.
#include "events.h"

#include <objc/objc-abi.h>

@interface Counter : NSObject
@property(atomic, retain) id last;
@end

@implementation Counter
@end

static Counter *counter;

struct Label {
    int number = 0;
    Label() = default;
    Label(const Label &other) : number(other.number) { note("copy %d", number); }
    Label &operator=(const Label &other) {
        number = other.number;
        counter.last = [NSObject class];
        note("assign %d", number);
        return *this;
    }
};

@interface Parcel : NSObject
@property(atomic) Label label;
@end

@implementation Parcel
@end

static void add_into(void *destination, const void *source) { *(int *)destination += *(const int *)source; }

int main() {
    counter = [Counter new];

    // Enough parcels that some label shares its lock with the counter's property, if the two kinds share
    // locks.
    Parcel *parcels[512];
    for (Parcel *&parcel : parcels) {
        parcel = [Parcel new];
        Label label;
        label.number = 7;
        [parcel setLabel:label];
        CHECK_EVENTS("copy 7, assign 7");
        CHECK_EQUAL([parcel label].number, 7);
        CHECK_EVENTS("copy 7");
    }
    for (Parcel *parcel : parcels) [parcel release];

    int number = 2, other = 3;
    objc_copyCppObjectAtomic(&number, &other, add_into);
    objc_copyCppObjectAtomic(&number, &number, add_into);
    CHECK_EQUAL(number, 10);
    [counter release];
}
