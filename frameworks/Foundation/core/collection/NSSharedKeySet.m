// On a Mac, the dictionaries that are made from one key set share a table of its keys. Here each has a table
// of its own, and the set tells how large that should be.
#include "core/support/misuse.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSSet.h>

@interface NSSharedKeySet : NSObject {
  @public
    NSUInteger _count;
}
@end

@implementation NSSharedKeySet
@end

@implementation NSDictionary (NSSharedKeySetDictionary)

+ (id)sharedKeySetForKeys:(NSArray *)keys {
    if (![keys isKindOfClass:[NSArray class]])
        fnd_misuse(FND_CALL, NSInvalidArgumentException,
                   keys ? @"keys is not an NSArray" : @"keys cannot be nil");
    NSSharedKeySet *set = [[NSSharedKeySet new] autorelease];
    set->_count = [NSSet setWithArray:keys].count;
    return set;
}

@end

@implementation NSMutableDictionary (NSSharedKeySetDictionary)

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keySet {
    if (![keySet isKindOfClass:[NSSharedKeySet class]])
        fnd_misuse(FND_CALL, NSInvalidArgumentException,
                   keySet ? @"keyset must be an object created by +sharedKeySetForKeys:"
                          : @"keyset cannot be nil");
    return [NSMutableDictionary dictionaryWithCapacity:((NSSharedKeySet *)keySet)->_count];
}

@end
