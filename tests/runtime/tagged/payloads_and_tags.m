// Every tag carries its payload, and both the messenger and the debugger's recipe find its class.
#include "../class/support/model.h"

static uintptr_t payload_of(id self, SEL _cmd) { return _objc_getTaggedPointerValue(self); }

static void check_as_a_debugger(uintptr_t pointer, Class cls, uintptr_t payload) {
    uintptr_t bits = pointer ^ objc_debug_taggedpointer_obfuscator;
    CHECK(pointer & objc_debug_taggedpointer_mask);
    Class basic = objc_debug_taggedpointer_classes[pointer >> objc_debug_taggedpointer_slot_shift &
                                                   objc_debug_taggedpointer_slot_mask];
    if ((pointer & objc_debug_taggedpointer_ext_mask) != objc_debug_taggedpointer_ext_mask) {
        CHECK_EQUAL(basic, cls);
        CHECK_EQUAL(bits << objc_debug_taggedpointer_payload_lshift >>
                        objc_debug_taggedpointer_payload_rshift,
                    payload);
        return;
    }
    CHECK_STRING(class_getName(basic), "__NSUnrecognizedTaggedPointer");
    CHECK_EQUAL(objc_debug_taggedpointer_ext_classes[pointer >> objc_debug_taggedpointer_ext_slot_shift &
                                                     objc_debug_taggedpointer_ext_slot_mask],
                cls);
    CHECK_EQUAL(bits << objc_debug_taggedpointer_ext_payload_lshift >>
                    objc_debug_taggedpointer_ext_payload_rshift,
                payload);
}

static void check_payload(objc_tag_index_t tag, Class cls, intptr_t value) {
    uintptr_t payload = value & (UINTPTR_MAX >> (tag < 7 ? 4 : 12));
    id object = _objc_makeTaggedPointer(tag, value);
    CHECK(_objc_isTaggedPointer(object));
    CHECK_EQUAL((uintptr_t)object ^ objc_debug_taggedpointer_obfuscator,
                tag < 7 ? payload << 4 | tag << 1 | 1 : payload << 12 | (tag - 8) << 4 | 0xf);
    CHECK_EQUAL(_objc_getTaggedPointerTag(object), tag);
    CHECK_EQUAL(_objc_getTaggedPointerSignedValue(object), value);
    CHECK_EQUAL(object_getClass(object), cls);
    CHECK_EQUAL([object class], cls);
    CHECK_EQUAL(SEND(uintptr_t, object, "payload"), payload);
    check_as_a_debugger((uintptr_t)object, cls, payload);
}

int main(void) {
    CHECK(_objc_taggedPointersEnabled());
    CHECK_EQUAL(objc_debug_taggedpointer_obfuscator & 0xf, 0);
    CHECK(!_objc_isTaggedPointer(nil) && !_objc_isTaggedPointer([NSObject class]));

    Class base = make_class([NSObject class], "Base");
    class_addMethod(base, @selector(payload), (IMP)payload_of, "Q@:");
    for (int tag = 0; tag <= OBJC_TAG_Last52BitPayload; tag++) {
        if (tag == OBJC_TAG_RESERVED_7) continue;
        Class cls = make_class(base, formatted("Tag%d", tag));
        CHECK_EQUAL(_objc_getClassForTag(tag), Nil);
        _objc_registerTaggedPointerClass(tag, cls);
        CHECK_EQUAL(_objc_getClassForTag(tag), cls);

        intptr_t largest = (1L << (tag < 7 ? 59 : 51)) - 1;
        intptr_t values[] = {0, 1, -1, 0x123456789, largest, -largest - 1};
        for (int i = 0; i < 6; i++) check_payload(tag, cls, values[i]);
    }
    CHECK_EQUAL(_objc_getClassForTag(OBJC_TAG_RESERVED_264), Nil);
}
