#include "keyvalue/mutator.h"
#include "keyvalue/change.h"
#include "keyvalue/notifying.h"
#include <Foundation/NSIndexSet.h>
#include <objc/message.h>
#include <string.h>

// Each "%" in a name is the key. A parameter is an index, indexes, an element, or a collection of elements.
static const struct mutator {
    const char *name, *parameters;
    NSUInteger kind;
} mutators[] = {
    {"insertObject:in%AtIndex:", "ei", NSKeyValueChangeInsertion},
    {"insert%:atIndexes:", "EI", NSKeyValueChangeInsertion},
    {"removeObjectFrom%AtIndex:", "i", NSKeyValueChangeRemoval},
    {"remove%AtIndexes:", "I", NSKeyValueChangeRemoval},
    {"replaceObjectIn%AtIndex:withObject:", "ie", NSKeyValueChangeReplacement},
    {"replace%AtIndexes:with%:", "IE", NSKeyValueChangeReplacement},
    {"add%Object:", "e", NSKeyValueUnionSetMutation},
    {"add%:", "E", NSKeyValueUnionSetMutation},
    {"remove%Object:", "e", NSKeyValueMinusSetMutation},
    {"remove%:", "E", NSKeyValueMinusSetMutation},
    {"intersect%:", "E", NSKeyValueIntersectSetMutation},
};

static const struct mutator *const mutators_end = mutators + sizeof mutators / sizeof *mutators;

static bool is_for_array(const struct mutator *mutator) { return strpbrk(mutator->parameters, "iI"); }

// A method may have such a name by chance, so its types must fit too.
static Method method_for(const struct mutator *mutator, Class cls, NSString *key) {
    NSString *capitalized = @(fnd_key_name(key, "%", "") + 1);
    NSString *name = [@(mutator->name) stringByReplacingOccurrencesOfString:@"%" withString:capitalized];
    Method method = class_getInstanceMethod(cls, NSSelectorFromString(name));
    if (method_getNumberOfArguments(method) != 2 + strlen(mutator->parameters)) return NULL;
    char code;
    for (unsigned i = 0; mutator->parameters[i]; i++) {
        method_getArgumentType(method, 2 + i, &code, 1);
        if (!strchr(mutator->parameters[i] == 'i' ? "Qq" : "@", code)) return NULL;
    }
    method_getReturnType(method, &code, 1);
    return code == 'v' ? method : NULL;
}

void fnd_mutation_announce(id owner, NSString *key, struct fnd_mutation mutation,
                           NS_NOESCAPE void (^body)(void)) {
    if (mutation.indexes)
        [owner willChange:mutation.kind valuesAtIndexes:mutation.indexes forKey:key];
    else
        [owner willChangeValueForKey:key withSetMutation:mutation.kind usingObjects:mutation.objects];
    __attribute__((cleanup(fnd_change_leave))) struct fnd_change_scope scope = {owner, key};
    body();
    scope.object = nil;  // NOLINT(clang-analyzer-deadcode.DeadStores)
    if (mutation.indexes)
        [owner didChange:mutation.kind valuesAtIndexes:mutation.indexes forKey:key];
    else
        [owner didChangeValueForKey:key withSetMutation:mutation.kind usingObjects:mutation.objects];
}

// Each parameter takes a position or else a content, which is one of each or many.
static void send(id owner, const struct mutator *mutator, SEL selector, void *position, id content) {
    bool is_position_first = strchr("iI", *mutator->parameters);
    ((void (*)(id, SEL, void *, void *))objc_msgSend)(owner, selector, is_position_first ? position : content,
                                                      is_position_first ? content : position);
}

static void send_for_each(id owner, const struct mutator *mutator, SEL selector,
                          struct fnd_mutation mutation) {
    if (!mutation.indexes) {
        for (id object in mutation.objects) send(owner, mutator, selector, NULL, object);
        return;
    }
    NSEnumerator *objects = [mutation.objects objectEnumerator];
    [mutation.indexes
        enumerateIndexesWithOptions:objects ? 0 : NSEnumerationReverse
                         usingBlock:^(NSUInteger index, BOOL *stop) {
                             send(owner, mutator, selector, (void *)index, [objects nextObject]);
                         }];
}

static bool send_mutator(id owner, NSString *key, struct fnd_mutation mutation, bool takes_many) {
    for (const struct mutator *mutator = mutators; mutator < mutators_end; mutator++) {
        if (mutator->kind != mutation.kind || is_for_array(mutator) != (mutation.indexes != nil)) continue;
        if (takes_many != (strchr("EI", *mutator->parameters) != NULL)) continue;
        Method method = method_for(mutator, object_getClass(owner), key);
        if (method && takes_many)
            send(owner, mutator, method_getName(method), mutation.indexes, mutation.objects);
        if (method && !takes_many) send_for_each(owner, mutator, method_getName(method), mutation);
        return method != NULL;
    }
    return false;
}

bool fnd_mutator_send(id owner, NSString *key, struct fnd_mutation mutation) {
    bool is_many = [mutation.indexes ?: mutation.objects count] != 1;
    return send_mutator(owner, key, mutation, is_many) || send_mutator(owner, key, mutation, !is_many);
}

// An announcement needs an array's indexes, or a set's objects. False if the arguments give neither.
static bool read_arguments(const struct mutator *mutator, void **arguments, struct fnd_mutation *mutation) {
    const char *index = strpbrk(mutator->parameters, "iI");
    void *argument = arguments[index ? index - mutator->parameters : 0];
    if (index) {
        mutation->indexes = *index == 'i' ? [NSIndexSet indexSetWithIndex:(NSUInteger)argument] : argument;
        return mutation->indexes != nil;
    }
    mutation->objects = argument && *mutator->parameters == 'e' ? [NSSet setWithObject:argument] : argument;
    return [mutation->objects isKindOfClass:[NSSet class]];
}

static IMP announcing(const struct mutator *mutator, Class original, SEL selector, NSString *key) {
    return imp_implementationWithBlock(^(id self, void *first, void *second) {
        void (^body)(void) = ^{
            FND_SEND_SUPER(void, void *, void *)(FND_SUPER(self, original), selector, first, second);
        };
        struct fnd_mutation mutation = {.kind = mutator->kind};
        if (read_arguments(mutator, (void *[]){first, second}, &mutation))
            fnd_mutation_announce(self, key, mutation, body);
        else
            body();
    });
}

// An association marks the keys that are done, since making the names would slow every new observation.
void fnd_mutator_override_all(Class cls, const struct fnd_key *key) {
    if (objc_getAssociatedObject(cls, key)) return;
    Class original = class_getSuperclass(cls);
    for (const struct mutator *mutator = mutators; mutator < mutators_end; mutator++) {
        Method method = method_for(mutator, original, key->string);
        if (!method || class_getInstanceMethod(cls, method_getName(method)) != method) continue;
        IMP imp = announcing(mutator, original, method_getName(method), key->string);
        if (!class_addMethod(cls, method_getName(method), imp, method_getTypeEncoding(method)))
            imp_removeBlock(imp);
    }
    objc_setAssociatedObject(cls, key, cls, OBJC_ASSOCIATION_ASSIGN);
}
