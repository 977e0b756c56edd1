// The predicates that have no public class.
#pragma once
#include "dynamic/predicate/node.h"

// These classes have the same names as on a Mac, because archives contain the names.
@interface NSTruePredicate : NSPredicate
@end

@interface NSFalsePredicate : NSPredicate
@end

@interface NSBlockPredicate : NSPredicate
@end
