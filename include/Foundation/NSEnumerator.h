// What a class implements to be the subject of `for (id item in collection)`.
#pragma once
#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

typedef struct {
    unsigned long state;  // Zero at the first call.
    id __unsafe_unretained _Nullable *_Nullable itemsPtr;
    // If what this points to changes, the loop raises NSGenericException.
    unsigned long *_Nullable mutationsPtr;
    unsigned long extra[5];
} NSFastEnumerationState;

@protocol NSFastEnumeration
// Points state->itemsPtr at the next objects, in `buffer` or elsewhere, and returns their number: 0 at the
// end.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained _Nullable[_Nonnull])buffer
                                    count:(NSUInteger)capacity;
@end

NS_ASSUME_NONNULL_END
