// Which classes an archive may name. An archive is untrusted, so a class is judged before it gets any
// message.
#pragma once
#include <Foundation/Foundation.h>

// Whether the class is one of these or descends from one.
bool fnd_record_class_is_among(Class cls, NSSet<Class> *classes);

// Whether it is a concrete class or a placeholder in one of Foundation's clusters. No archive names these,
// and they cannot be allocated and initialized in the usual way.
bool fnd_record_class_is_private(Class cls);

// Why secure coding cannot use the class, or nil. As on a Mac, a class's promise does not cover a subclass's
// own -initWithCoder:.
NSString *fnd_record_class_find_insecurity(Class cls);

// A collection is made from its members, so a member that refers back to it finds nothing to refer to. It
// gets an empty mutable one, which is filled when the members are known and takes the collection's place. The
// first function gives Nil for a class that is not one of Foundation's collections.
Class fnd_record_class_stand_in(Class cls);
void fnd_record_class_fill_stand_in(id stand_in, id collection);
