// Exchanging two methods of a class changes each for exactly those subclasses that do not override it.
#include "support/model.h"

static long answer_1(id self, SEL _cmd) { return 1; }
static long answer_2(id self, SEL _cmd) { return 2; }
static long answer_9(id self, SEL _cmd) { return 9; }

static long answers(id object) { return 10 * SEND(long, object, "first") + SEND(long, object, "second"); }

int main(void) {
    Class top = make_class([NSObject class], "Top");
    class_addMethod(top, @selector(first), (IMP)answer_1, "q@:");
    class_addMethod(top, @selector(second), (IMP)answer_2, "q@:");

    // The bits of its number say which of the two a subclass overrides. Each has a subclass of its own.
    id objects[4][2];
    for (int i = 0; i < 4; i++) {
        Class child = make_class(top, formatted("Child%d", i));
        if (i & 1) class_addMethod(child, @selector(first), (IMP)answer_9, "q@:");
        if (i & 2) class_addMethod(child, @selector(second), (IMP)answer_9, "q@:");
        objects[i][0] = [child new];
        objects[i][1] = [make_class(child, formatted("Grandchild%d", i)) new];
    }

    static const long expected[2][4] = {{12, 92, 19, 99}, {21, 91, 29, 99}};
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 8; i++) CHECK_EQUAL(answers(objects[i / 2][i % 2]), expected[round % 2][i / 2]);
        method_exchangeImplementations(class_getInstanceMethod(top, @selector(first)),
                                       class_getInstanceMethod(top, @selector(second)));
    }
    for (int i = 0; i < 8; i++) [objects[i / 2][i % 2] release];
}
