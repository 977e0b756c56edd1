#include "keyvalue/operators.h"
#include "support/misuse.h"
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSValue.h>

struct total {
    __int128_t whole;  // Exact, however many 64-bit numbers go into it.
    long double real;
    bool has_real;
};

static struct total total_of(NSArray *values) {
    struct total total = {0};
    for (id value in values) {
        if (value == [NSNull null]) continue;
        char code = [value isKindOfClass:[NSNumber class]] ? *[value objCType] : 'd';
        if (code == 'd' || code == 'f') {
            total.real += [value doubleValue];
            total.has_real = true;
        } else {
            total.whole += code == 'Q' ? (__int128_t)[value unsignedLongLongValue] : [value longLongValue];
        }
    }
    return total;
}

static id sum(NSArray *values, NSUInteger count) {
    struct total total = total_of(values);
    if (total.has_real || total.whole < INT64_MIN || total.whole > UINT64_MAX)
        return @((double)(total.real + total.whole));
    return total.whole < 0 ? @((int64_t)total.whole) : @((uint64_t)total.whole);
}

static id average(NSArray *values, NSUInteger count) {
    struct total total = total_of(values);
    return count ? @((double)((total.real + total.whole) / count)) : nil;
}

static id extreme(NSArray *values, NSComparisonResult direction) {
    id best = nil;
    for (NSNumber *value in values)
        if (value != (id)[NSNull null] && (!best || [value compare:best] == direction)) best = value;
    return best;
}

static id minimum(NSArray *values, NSUInteger count) { return extreme(values, NSOrderedAscending); }
static id maximum(NSArray *values, NSUInteger count) { return extreme(values, NSOrderedDescending); }
static id all(NSArray *values, NSUInteger count) { return values; }

static id flattened(NSArray *collections, NSUInteger count) {
    NSMutableArray *members = [NSMutableArray array];
    for (id collection in collections)
        for (id member in collection) [members addObject:member];
    return members;
}

// Each is given the values that are not nil, and the number of elements.
static const struct operation {
    NSString *name;
    id (*apply)(NSArray *values, NSUInteger count);
    bool is_distinct;
} operations[] = {
    {@"@sum", sum, false},
    {@"@avg", average, false},
    {@"@min", minimum, false},
    {@"@max", maximum, false},
    {@"@unionOfObjects", all, false},
    {@"@unionOfArrays", flattened, false},
    {@"@unionOfSets", flattened, false},
    {@"@distinctUnionOfObjects", all, true},
    {@"@distinctUnionOfArrays", flattened, true},
    {@"@distinctUnionOfSets", flattened, true},
};

static const struct operation *operation_named(NSString *name, id collection) {
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++)
        if ([operations[i].name isEqualToString:name]) return &operations[i];
    fnd_raise(NSInvalidArgumentException,
              @"[<%@ %p> valueForKeyPath:]: this class does not implement the %@ operation.",
              [collection class], collection, [name substringFromIndex:1]);
}

id fnd_operator_apply(id collection, struct fnd_key_path path) {
    if ([path.first isEqualToString:@"@count"]) return @([collection count]);
    const struct operation *operation = operation_named(path.first, collection);
    NSMutableArray *values = [NSMutableArray array];
    for (id element in collection) {
        id value = [element valueForKeyPath:path.rest];
        if (value) [values addObject:value];
    }
    id result = operation->apply(values, [collection count]);
    if (!operation->is_distinct) return result;
    NSSet *distinct = [NSSet setWithArray:result];
    return [collection isKindOfClass:[NSSet class]] ? (id)distinct : [distinct allObjects];
}
