// NSObject has one ivar, one protocol, and each of its methods on the side where a Mac has it.
#include "../class/support/model.h"

static const char *const on_both[] = {"init",
                                      "dealloc",
                                      "self",
                                      "class",
                                      "superclass",
                                      "isKindOfClass:",
                                      "isMemberOfClass:",
                                      "respondsToSelector:",
                                      "conformsToProtocol:",
                                      "hash",
                                      "isEqual:",
                                      "isProxy",
                                      "isFault",
                                      "description",
                                      "debugDescription",
                                      "copy",
                                      "mutableCopy",
                                      "zone",
                                      "retain",
                                      "release",
                                      "autorelease",
                                      "retainCount",
                                      "_tryRetain",
                                      "_isDeallocating",
                                      "allowsWeakReference",
                                      "retainWeakReference",
                                      "methodForSelector:",
                                      "performSelector:",
                                      "performSelector:withObject:",
                                      "performSelector:withObject:withObject:",
                                      "doesNotRecognizeSelector:",
                                      "forwardingTargetForSelector:",
                                      "methodSignatureForSelector:",
                                      "forwardInvocation:",
                                      NULL};

static const char *const on_the_class_alone[] = {"initialize",
                                                 "alloc",
                                                 "allocWithZone:",
                                                 "new",
                                                 "copyWithZone:",
                                                 "mutableCopyWithZone:",
                                                 "isSubclassOfClass:",
                                                 "isAncestorOfObject:",
                                                 "instancesRespondToSelector:",
                                                 "instanceMethodForSelector:",
                                                 "instanceMethodSignatureForSelector:",
                                                 "resolveClassMethod:",
                                                 "resolveInstanceMethod:",
                                                 NULL};

// The name if the class has the method, so that a failure says which it was.
static const char *found(Class cls, const char *name) {
    return class_getInstanceMethod(cls, sel_registerName(name)) ? name : NULL;
}

int main(void) {
    Class root = [NSObject class];
    for (const char *const *name = on_both; *name; name++) {
        CHECK_STRING(found(root, *name), *name);
        CHECK_STRING(found(metaclass_of(root), *name), *name);
    }
    for (const char *const *name = on_the_class_alone; *name; name++) {
        CHECK_STRING(found(root, *name), NULL);
        CHECK_STRING(found(metaclass_of(root), *name), *name);
    }
    CHECK_STRING(found(root, "finalize"), "finalize");
    CHECK_STRING(found(metaclass_of(root), "load"), NULL);

    CHECK_LIST(class_copyProtocolList, root, protocol_getName, "NSObject");
    CHECK_LIST(class_copyIvarList, root, ivar_getName, "isa");
    CHECK_STRING(ivar_getTypeEncoding(class_getInstanceVariable(root, "isa")), "#");
    CHECK_EQUAL(class_getInstanceSize(root), 8);
}
