#include "test.h"

// A ring of one instance of each class that the arguments name, linked by an ivar with the same name.
int main(int count, char **arguments) {
    id objects[count];
    for (int i = 1; i < count; i++) {
        Class cls = objc_allocateClassPair([NSObject class], arguments[i], 0);
        class_addIvar(cls, arguments[i], sizeof(id), 3, "@");
        objc_registerClassPair(cls);
        objects[i] = [cls new];
    }
    for (int i = 1; i < count; i++)
        object_setInstanceVariable(objects[i], arguments[i], objects[i % (count - 1) + 1]);
}
