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
static void send(id owner, const struct mutator *mutator, Method method, void *position, id content) {
    bool is_position_first = strchr("iI", *mutator->parameters);
    ((void (*)(id, SEL, void *, void *))method_getImplementation(method))(
        owner, method_getName(method), is_position_first ? position : content,
        is_position_first ? content : position);
}

static void send_for_each(id owner, const struct mutator *mutator, Method method,
                          struct fnd_mutation mutation) {
    if (!mutation.indexes) {
        for (id object in mutation.objects) send(owner, mutator, method, NULL, object);
        return;
    }
    NSEnumerator *objects = [mutation.objects objectEnumerator];
    [mutation.indexes enumerateIndexesWithOptions:objects ? 0 : NSEnumerationReverse
                                       usingBlock:^(NSUInteger index, BOOL *stop) {
                                           send(owner, mutator, method, (void *)index, [objects nextObject]);
                                       }];
}

struct choice {
    const struct mutator *mutator;
    Method method;  // NULL if the class has none.
};

static bool takes_many(const struct mutator *mutator) { return strchr("EI", *mutator->parameters); }

// It prefers the mutator that suits the number of elements.
static struct choice choose(Class cls, NSString *key, struct fnd_mutation mutation) {
    bool is_many = [mutation.indexes ?: mutation.objects count] != 1;
    struct choice choice = {0};
    for (const struct mutator *mutator = mutators; mutator < mutators_end; mutator++) {
        if (mutator->kind != mutation.kind || is_for_array(mutator) != (mutation.indexes != nil)) continue;
        Method method = method_for(mutator, cls, key);
        if (method && (!choice.method || takes_many(mutator) == is_many))
            choice = (struct choice){mutator, method};
    }
    return choice;
}

static void send_choice(id owner, struct choice choice, struct fnd_mutation mutation) {
    if (takes_many(choice.mutator))
        send(owner, choice.mutator, choice.method, mutation.indexes, mutation.objects);
    else
        send_for_each(owner, choice.mutator, choice.method, mutation);
}

// The mutators are the original ones, so that observers hear of one replacement, as on a Mac.
static bool remove_and_insert(id owner, NSString *key, struct fnd_mutation replacement) {
    Class cls = fnd_notifying_original(object_getClass(owner));
    struct fnd_mutation removal = {NSKeyValueChangeRemoval, replacement.indexes, nil};
    struct fnd_mutation insertion = {NSKeyValueChangeInsertion, replacement.indexes, replacement.objects};
    struct choice remover = choose(cls, key, removal), inserter = choose(cls, key, insertion);
    if (!remover.method || !inserter.method) return false;
    void (^body)(void) = ^{
        send_choice(owner, remover, removal);
        send_choice(owner, inserter, insertion);
    };
    if (fnd_notifying_is_automatic(owner, key))
        fnd_mutation_announce(owner, key, replacement, body);
    else
        body();
    return true;
}

bool fnd_mutator_send(id owner, NSString *key, struct fnd_mutation mutation) {
    struct choice choice = choose(object_getClass(owner), key, mutation);
    if (!choice.method)
        return mutation.indexes && mutation.kind == NSKeyValueChangeReplacement &&
               remove_and_insert(owner, key, mutation);
    send_choice(owner, choice, mutation);
    return true;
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
