// A protocol's methods come in four kinds. A search matches the kind exactly and follows adopted protocols.
#include "../class/support/model.h"

@protocol Base
- (NSString *)requiredInstance;
+ (char)requiredClass;
@optional
- (void)optionalInstance:(void (^)(int))block;
+ (double)optionalClass:(id<Base>)other;
@end

@protocol Derived <Base>
- (void)first;
- (void)second;
@end

static const struct kind {
    const char *name, *types, *long_types;
    BOOL required, instance;
} kinds[] = {
    {"requiredInstance", "@16@0:8", "@\"NSString\"16@0:8", YES, YES},
    {"requiredClass", "c16@0:8", "c16@0:8", YES, NO},
    {"optionalInstance:", "v24@0:8@?16", "v24@0:8@?<v@?i>16", NO, YES},
    {"optionalClass:", "d24@0:8@16", "d24@0:8@\"<Base>\"16", NO, NO},
};

static void check_search(Protocol *protocol, const struct kind *method, const struct kind *asked) {
    SEL selector = sel_registerName(method->name);
    struct objc_method_description found =
        protocol_getMethodDescription(protocol, selector, asked->required, asked->instance);
    CHECK_EQUAL(found.name, method == asked ? selector : NULL);
    CHECK_STRING(found.types, method == asked ? method->types : NULL);
    CHECK_STRING(_protocol_getMethodTypeEncoding(protocol, selector, asked->required, asked->instance),
                 method == asked ? method->long_types : NULL);
}

static void check_lists(const struct kind *kind) {
    unsigned count = 0;
    struct objc_method_description *list =
        protocol_copyMethodDescriptionList(@protocol(Base), kind->required, kind->instance, &count);
    CHECK_EQUAL(count, 1);
    CHECK_EQUAL(list[0].name, sel_registerName(kind->name));
    CHECK_STRING(list[0].types, kind->types);
    CHECK(!list[1].name && !list[1].types);
    free(list);

    list = protocol_copyMethodDescriptionList(@protocol(Derived), kind->required, kind->instance, &count);
    CHECK_EQUAL(count, kind->required && kind->instance ? 2 : 0);
    CHECK_EQUAL(list != NULL, count != 0);
    free(list);
}

int main(void) {
    for (int method = 0; method < 4; method++) {
        for (int asked = 0; asked < 4; asked++) {
            check_search(@protocol(Derived), &kinds[method], &kinds[asked]);
            check_search(@protocol(Base), &kinds[method], &kinds[asked]);
        }
        check_lists(&kinds[method]);
    }
    CHECK_EQUAL(protocol_getMethodDescription(@protocol(Base), @selector(first), YES, YES).name, NULL);
}
