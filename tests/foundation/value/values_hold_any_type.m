// A value copies the bytes and the type that it is given.
// flags: -framework Foundation
#include "../support/checks.h"

struct sample {
    long words[4];
};

int main(void) {
    @autoreleasepool {
        struct sample in = {{1, 2, 3, 4}}, out;
        char *type = strdup(@encode(struct sample));
        NSValue *value = [NSValue valueWithBytes:&in objCType:type];
        free(type);
        CHECK_CLASS(value, "NSConcreteValue");
        CHECK_STRING(value.objCType, @encode(struct sample));
        [value getValue:&out size:sizeof out];
        CHECK(memcmp(&in, &out, sizeof in) == 0);
        CHECK_TEXT(value.description,
                   "{length = 32, bytes = 0x01000000 00000000 02000000 00000000 ... 04000000 00000000 }");
        CHECK_RAISES(NSInvalidArgumentException, "expected to be 32 bytes", (void)value.pointerValue);

        NSValue *same = [NSValue value:&in withObjCType:@encode(struct sample)];
        CHECK([value isEqual:same] && value.hash == same.hash);
        CHECK(![value isEqual:[NSValue valueWithBytes:&in objCType:@encode(long[4])]]);
        in.words[3]++;
        CHECK(![value isEqual:[NSValue valueWithBytes:&in objCType:@encode(struct sample)]]);
        NSValue *one = [NSValue valueWithBytes:in.words objCType:@encode(long)];
        CHECK(![one isEqual:@1L] && ![@1L isEqual:one] && ![one isEqual:@"1"]);
        CHECK_TEXT(one.description, "{length = 8, bytes = 0x0100000000000000}");

        CHECK_EQUAL([NSValue valueWithPointer:&in].pointerValue, &in);
        CHECK_EQUAL([NSValue valueWithNonretainedObject:same].nonretainedObjectValue, same);
        CHECK_EQUAL(same.retainCount, 1);
        CHECK_TEXT(@(NSMakeRange(2, 5)).description, "NSRange: {2, 5}");
        CHECK(NSEqualRanges([NSValue valueWithRange:NSMakeRange(2, 5)].rangeValue, NSMakeRange(2, 5)));
    }
}
