// Mortal: an object that notes "NAME died" when it is deallocated. Works with and without ARC.
#pragma once
#include "events.h"

#include <objc/NSObject.h>

@interface Mortal : NSObject
@property(nonatomic) const char *name;
// Runs inside -dealloc, after the death is noted.
@property(nonatomic, copy) void (^lastWords)(__unsafe_unretained id dying);
+ (instancetype)newNamed:(const char *)name;
@end

@implementation Mortal
+ (instancetype)newNamed:(const char *)name {
    Mortal *mortal = [self new];
    mortal.name = name;
    return mortal;
}

// The copy is always named "copy".
- (id)copyWithZone:(struct _NSZone *)zone {
    return [Mortal newNamed:"copy"];
}

- (void)dealloc {
    note("%s died", _name);
    if (_lastWords) _lastWords(self);
#if !__has_feature(objc_arc)
    [_lastWords release];
    [super dealloc];
#endif
}
@end
