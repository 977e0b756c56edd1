// Mutator: a method that changes part of a collection, such as -insertObject:inKeyAtIndex: or -addKeyObject:.
#pragma once
#include "keyvalue/key.h"
#include <Foundation/NSKeyValueObserving.h>

// A change to part of the array or the set that is a key's value.
struct fnd_mutation {
    NSUInteger kind;      // With indexes an NSKeyValueChange, and otherwise an NSKeyValueSetMutationKind.
    NSIndexSet *indexes;  // Nil for a set.
    id objects;           // An array or a set; nil for a removal from an array.
};

// Runs `body` between the two messages that announce the mutation.
void fnd_mutation_announce(id owner, NSString *key, struct fnd_mutation mutation,
                           NS_NOESCAPE void (^body)(void));

// Makes the mutation with the owner's mutators. False if it has none for that kind.
bool fnd_mutator_send(id owner, NSString *key, struct fnd_mutation mutation);

// Gives a notifying class an announcing override of each of the key's mutators.
void fnd_mutator_override_all(Class cls, const struct fnd_key *key);
