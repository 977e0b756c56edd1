// Constant, block and compound predicates, and the methods that filter collections with a predicate.
#include "core/collection/element.h"
#include "dynamic/predicate/parse.h"
#include "dynamic/predicate/predicate.h"

typedef BOOL (^condition)(id object, NSDictionary<NSString *, id> *bindings);

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define CONSTANT_PREDICATE(Name, value, format)                                                            \
    @implementation Name                                                                                   \
    - (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings { return value; }  \
    - (NSString *)predicateFormat { return format; }                                                        \
    - (BOOL)isEqual:(id)other { return [other isKindOfClass:[Name class]]; }                               \
    - (NSUInteger)hash { return value; }                                                                    \
    @end

CONSTANT_PREDICATE(NSTruePredicate, YES, @"TRUEPREDICATE")
CONSTANT_PREDICATE(NSFalsePredicate, NO, @"FALSEPREDICATE")
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

@interface NSBlockPredicate ()
@property(nonatomic, copy) condition block;
@end

@implementation NSBlockPredicate

- (void)dealloc {
    [_block release];
    [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    return _block(object, bindings);
}

- (NSString *)predicateFormat {
    return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block];
}

@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithValue:(BOOL)value {
    return value ? (id)[[NSTruePredicate new] autorelease] : [[NSFalsePredicate new] autorelease];
}

+ (NSPredicate *)predicateWithBlock:(condition)block {
    fnd_require_argument(FND_CALL, block);
    NSBlockPredicate *predicate = [[NSBlockPredicate new] autorelease];
    predicate.block = block;
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSPredicate *predicate = fnd_predicate_parse(format, &arguments, nil);
    va_end(arguments);
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
    va_list copy;
    va_copy(copy, arguments);
    NSPredicate *predicate = fnd_predicate_parse(format, &copy, nil);
    va_end(copy);
    return predicate;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return fnd_predicate_parse(format, NULL, arguments);
}

- (NSString *)predicateFormat {
    return [super description];
}

- (NSString *)description {
    return self.predicateFormat;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    return self;
}

- (BOOL)evaluateWithObject:(id)object {
    return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    fnd_misuse_abstract(FND_CALL);
}

- (void)allowEvaluation {
    fnd_node_allow(&_node, nil);
}

- (BOOL)isEqual:(id)other {
    return other == self || ([other isKindOfClass:[NSPredicate class]] &&
                             [self.predicateFormat isEqualToString:[other predicateFormat]]);
}

- (NSUInteger)hash {
    return self.predicateFormat.hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end

@implementation NSCompoundPredicate

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)subpredicates {
    return [[[self alloc] initWithType:NSAndPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)subpredicates {
    return [[[self alloc] initWithType:NSOrPredicateType subpredicates:subpredicates] autorelease];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
    fnd_require_argument(FND_CALL, predicate);
    return [[[self alloc] initWithType:NSNotPredicateType subpredicates:@[ predicate ]] autorelease];
}

- (instancetype)initWithType:(NSCompoundPredicateType)type subpredicates:(NSArray *)subpredicates {
    FND_OWNED owned = self = [super init];
    if (!self) return nil;
    _compoundPredicateType = type;
    _subpredicates = [subpredicates copy] ?: [NSArray new];
    _node = fnd_node_above(_subpredicates);
    return fnd_keep(&owned);
}

- (void)dealloc {
    [_subpredicates release];
    [super dealloc];
}

// The first true subpredicate decides the result of OR and NOT. The first false one decides the result of
// AND.
- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
    fnd_node_check_permission(&_node, FND_CALL);
    bindings = fnd_node_context(&_node, bindings);
    bool settling = _compoundPredicateType != NSAndPredicateType,
         is_or = _compoundPredicateType == NSOrPredicateType;
    for (NSPredicate *part in _subpredicates)
        if (!![part evaluateWithObject:object substitutionVariables:bindings] == settling) return is_or;
    return !is_or;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    NSArray *parts = fnd_node_substitute(_subpredicates, variables);
    NSPredicate *result = [[[self class] alloc] initWithType:_compoundPredicateType subpredicates:parts];
    result->_node.awaits_permission = _node.awaits_permission;
    return (id)[result autorelease];
}

- (void)allowEvaluation {
    fnd_node_allow(&_node, _subpredicates);
}

- (BOOL)isEqual:(id)other {
    return other == self || ([other isKindOfClass:[NSCompoundPredicate class]] &&
                             [other compoundPredicateType] == _compoundPredicateType &&
                             [[other subpredicates] isEqualToArray:_subpredicates]);
}

- (NSUInteger)hash {
    NSUInteger hash = _compoundPredicateType;
    for (NSPredicate *part in _subpredicates)
        hash = hash * 31 + ([part isKindOfClass:[NSCompoundPredicate class]] ? 0 : [part hash]);
    return hash;
}

- (NSString *)predicateFormat {
    bool is_or = _compoundPredicateType == NSOrPredicateType;
    if (_subpredicates.count == 0) return is_or ? @"FALSEPREDICATE" : @"TRUEPREDICATE";
    NSMutableArray *parts = [NSMutableArray array];
    for (NSPredicate *part in _subpredicates)
        [parts addObject:[part isKindOfClass:[NSCompoundPredicate class]]
                             ? [NSString stringWithFormat:@"(%@)", part.predicateFormat]
                             : part.predicateFormat];
    NSString *joined = [parts componentsJoinedByString:is_or ? @" OR " : @" AND "];
    return _compoundPredicateType == NSNotPredicateType ? [@"NOT " stringByAppendingString:joined] : joined;
}

@end

static NSArray *filter(struct fnd_call call, NSPredicate *predicate) {
    if (!predicate)
        fnd_misuse(call, NSInvalidArgumentException, @"nil is not a valid predicate for filtering");
    NSMutableArray *kept = [NSMutableArray array];
    for (id object in call.receiver)
        if ([predicate evaluateWithObject:object]) [kept addObject:object];
    return kept;
}

@implementation NSArray (NSPredicateSupport)
- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
    return [NSArray arrayWithArray:filter(FND_CALL, predicate)];
}
@end

@implementation NSMutableArray (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self setArray:filter(FND_CALL, predicate)];
}
@end

@implementation NSSet (NSPredicateSupport)
- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
    return [NSSet setWithArray:filter(FND_CALL, predicate)];
}
@end

@implementation NSMutableSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self setSet:[self filteredSetUsingPredicate:predicate]];
}
@end

@implementation NSOrderedSet (NSPredicateSupport)
- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
    return [NSOrderedSet orderedSetWithArray:filter(FND_CALL, predicate)];
}
@end

@implementation NSMutableOrderedSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
    NSArray *kept = filter(FND_CALL, predicate);
    [self removeAllObjects];
    [self addObjectsFromArray:kept];
}
@end
