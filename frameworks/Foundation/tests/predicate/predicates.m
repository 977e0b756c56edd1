// Predicates and expressions. serialization/mac_archives.m checks the fields of their archives.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

static NSString *repeated(NSString *part, NSUInteger count) {
    return [@"" stringByPaddingToLength:part.length * count withString:part startingAtIndex:0];
}

static NSPredicate *parsed(NSString *format) {
    return [NSPredicate predicateWithFormat:format argumentArray:nil];
}

static NSExpression *expression(NSString *format) {
    return [NSExpression expressionWithFormat:format argumentArray:nil];
}

static id value_of(NSString *format) {
    NSDictionary *cat = @{
        @"name" : @"Tom",
        @"age" : @3,
        @"scores" : @[ @4, @1, @4, NSNull.null, @7 ],
        @"tags" : [NSSet setWithObjects:@"a", @"b", nil],
        @"owner" : @{@"name" : @"Ann", @"full name" : @"Ann Lee"},
        @"toys" : @[ @{@"size" : @1,
                       @"kind" : @"ball"},
                     @{@"size" : @5,
                       @"kind" : @"box"} ]
    };
    NSMutableDictionary *variables = [@{@"key" : @"name", @"older" : expression(@"age + 1")} mutableCopy];
    return [expression(format) expressionValueWithObject:cat context:variables];
}

static id secure_copy(id object, Class cls) {
    NSError *error;
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES error:&error];
    return (data ? [NSKeyedUnarchiver unarchivedObjectOfClass:cls fromData:data error:&error] : nil) ?: error;
}

// In a form, E stands for an expression and P for a predicate.
static NSString *random_format(unichar kind, int depth) {
    static NSString *const leaves[] = {@"a",
                                       @"a.#size.@count",
                                       @"#not",
                                       @"$v",
                                       @"self",
                                       @"anykey",
                                       @"nil",
                                       @"yes",
                                       @"-1",
                                       @"0b11",
                                       @"2.0",
                                       @"1e999",
                                       @"0.30000000000000004",
                                       @"72057594037927936.0",
                                       @"'\"\u0301\\\\'",
                                       @"cast(0.1234567, 'NSDate')",
                                       @"now()",
                                       @"{}",
                                       @"function(self, 'valueForKeyPath:', 'a == 1 or b')"};
    static NSString *const expressions[] = {@"E + E",
                                            @"E - E",
                                            @"E * E",
                                            @"E / E",
                                            @"E ** E",
                                            @"E & E",
                                            @"E | E",
                                            @"E ^ E",
                                            @"E << E",
                                            @"E >> E",
                                            @"(E)",
                                            @"-E",
                                            @"~E",
                                            @"E union E",
                                            @"E intersect E",
                                            @"E minus E",
                                            @"{E, E}",
                                            @"(E).b.c",
                                            @"(E).$v",
                                            @"(E)[E]",
                                            @"(E)[first]",
                                            @"sum(E)",
                                            @"modulus:by:(E, E)",
                                            @"cast(E, E)",
                                            @"function(E, 'x:y:', E, E)",
                                            @"function(E, 'x')",
                                            @"function(E, 'valueForKeyPath:', '1 2')",
                                            @"subquery(E, $x, P)",
                                            @"ternary(P, E, E)",
                                            @"($y := E)"};
    static NSString *const predicates[] = {@"E = E",
                                           @"E <> E",
                                           @"E <[cd] E",
                                           @"any E in[l] E",
                                           @"all E like[n] E",
                                           @"none E between E",
                                           @"E has: E",
                                           @"P and P",
                                           @"P || P",
                                           @"not P",
                                           @"(P)",
                                           @"truepredicate"};
    NSString *form =
        kind == 'P' ? (depth > 0 ? RANDOM_ITEM(predicates) : @"E >= E") : RANDOM_ITEM(expressions);
    if (kind == 'E' && (depth <= 0 || !random_below(4))) return RANDOM_ITEM(leaves);
    NSMutableString *format = [NSMutableString string];
    for (NSUInteger i = 0; i < form.length; i++) {
        unichar unit = [form characterAtIndex:i];
        bool is_part = unit == 'E' || (unit == 'P' && (!i || [form characterAtIndex:i - 1] != 'y'));
        [format appendString:is_part ? random_format(unit, depth - 1)
                                     : [form substringWithRange:NSMakeRange(i, 1)]];
    }
    return format;
}

static int pokes;

@interface NSString (Poking)
@end

@implementation NSString (Poking)

- (id)poke {
    return @(++pokes);
}

- (BOOL)pokeWith:(id)other {
    return ++pokes > 0;
}

- (double)distanceFromLocation:(NSString *)other {
    return fabs(self.doubleValue - other.doubleValue);
}

@end

@interface Seven : NSExpression
@end

@implementation Seven

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context {
    return @7;
}

@end

@interface ExpressionTests : XCTestCase
@end

@implementation ExpressionTests

- (void)testValues {
    id none = NSNull.null;
    NSDictionary *values = @{
        @"4 + 5 - 2**3" : @1,
        @"1 + 2 * age" : @7,
        @"(1 + 2) * -age" : @-9,
        @"8 - 2 - 1" : @5,
        @"age -1" : @2,
        @"2 ** 3 ** 2" : @64,
        @"7 / 2" : @3,
        @"7 / 2.0" : @3.5,
        @"1 / 0" : @0,
        @"+age * .5" : @1.5,
        @"9007199254740993 + 2" : @9007199254740995,
        @"9223372036854775807 + 1" : @9223372036854775808U,
        @"4294967296 * 4294967296" : @0x1p64,
        @"-9223372036854775808 / -1" : @9223372036854775808U,
        @"0.5 + 1 - 0.25" : @1.25,
        @"0x1F + 0o17 + 0b11 + -0x1" : @48,
        @"modulus:by:(-7, 4)" : @-3,
        @"6 & 3 | 8 ^ 1" : @11,
        @"1 << 4 >> 2" : @4,
        @"1 << 64" : @0,
        @"-8 >> 99" : @-1,
        @"~5" : @-6,
        @"missing + 1" : none,
        @"sqrt(nil)" : none,
        @"sqrt(16) + log(100) + ln(exp(0))" : @6,
        @"{floor(-1.5), ceiling(1.2), trunc(-1.7), abs(-2.5), abs(-2)}" : @[ @-2, @2, @-1, @2.5, @2 ],
        @"floor(9007199254740993)" : @9007199254740993,
        @"{SUM(scores), count:(scores), min(scores), max(scores), average(scores)}" :
            @[ @16, @5, @1, @7, @4 ],
        @"{median({9, 1, 2}), median({1, 2, 3, 9}), median({}), average({})}" : @[ @2, @2.5, none, none ],
        @"mode({2, 1, 1, 3, 2})" : @[ @2, @1 ],
        @"stddev({2, 4, 4, 4, 5, 5, 7, 9})" : @2,
        @"{uppercase(name), lowercase(name), length(name), noindex(age)}" : @[ @"TOM", @"tom", @3, @3 ],
        @"length(canonical('\u00e9'))" : @2,
        @"distanceToLocation:fromLocation:('1', '3.5')" : @2.5,
        @"{scores[FIRST], scores[last], scores[SIZE], scores[age - 2], tags[SIZE]}" : @[ @4, @7, @5, @1, @2 ],
        @"{{}[FIRST], missing[0], owner['cat']}" : @[ none, none, none ],
        @"{owner['name'], owner[$key], owner.$key, SELF.owner.name}" : @[ @"Ann", @"Ann", @"Ann", @"Ann" ],
        @"FUNCTION(owner, 'valueForKeyPath:', 'full name')" : @"Ann Lee",
        @"toys[1].kind.length" : @3,
        @"toys.@sum.size" : @6,
        @"$older * 2" : @8,
        @"($x := age + 1) * $x" : @16,
        @"SUBQUERY(toys, $t, $t.size > age).kind" : @[ @"box" ],
        @"SUBQUERY(tags, $t, $t != 'a')" : [NSSet setWithObject:@"b"],
        @"SUBQUERY(toys, $t, SUBQUERY(scores, $s, $s > $t.size).@count == 1).@count" : @1,
        @"TERNARY(age > 2 AND name == 'Tom', 'old', $unbound)" : @"old",
        @"TERNARY(age > 3, $unbound, 1)" : @1,
        @"tags UNION {'c'} MINUS {'a'}" : [NSSet setWithObjects:@"b", @"c", nil],
        @"tags INTERSECT {'b', 'c'}" : [NSSet setWithObject:@"b"],
        @"FUNCTION(name, 'stringByReplacingOccurrencesOfString:withString:', 'o', 'i')" : @"Tim",
        @"FUNCTION(missing, 'anything')" : none,
        @"{CAST('12', 'NSNumber') / 5, CAST(' 1.5x', 'NSNumber'), CAST(age, 'NSString')}" :
            @[ @2, @1.5, @"3" ],
        @"CAST(CAST(age, 'NSDate'), 'NSNumber')" : @3,
        @"CAST(nil, 'NSDate')" : none,
        @"CAST(CAST('0.10', 'NSDecimalNumber'), 'NSString')" : @"0.1",
        @"CAST(age, 'NSDecimalNumber')" : @3,
    };
    for (NSString *format in values) {
        XCTAssertEqualObjects(value_of(format) ?: none, values[format], @"%@", format);
        XCTAssertEqualObjects(value_of(expression(format).description) ?: none, values[format], @"%@",
                              format);
    }
}

- (void)testTimeAndChance {
    NSDate *before = NSDate.date, *now = value_of(@"now()");
    XCTAssert([before compare:now] <= 0 && [now compare:NSDate.date] <= 0);
    NSMutableSet *seen = [NSMutableSet set];
    for (int i = 0; i < 200; i++) [seen addObject:value_of(@"floor(random() * 2) * 10 + randomn(2)")];
    XCTAssertEqualObjects(seen, ([NSSet setWithObjects:@0, @1, @10, @11, nil]));
}

- (void)testValuesThatRaise {
    NSDictionary<NSString *, NSString *> *problems = @{
        @"name + 1" : @"needs an NSNumber, not Tom",
        @"uppercase(1)" : @"needs an NSString",
        @"name[0]" : @"needs an NSArray",
        @"sum(1)" : @"not a collection",
        @"sum(1, 2)" : @"must take 2 objects",
        @"CAST(1, 'Class')" : @"Can't cast",
        @"ANYKEY" : @"any key",
        @"$x" : @"Can't get value for 'x'",
        @"FUNCTION(name, 'fly')" : @"unrecognized selector",
        @"FUNCTION(name, 'length')" : @"can't be a function",
        @"FUNCTION(name, 'substringToIndex:', 1)" : @"can't be a function",
    };
    for (NSString *format in problems)
        ASSERT_RAISES(NSInvalidArgumentException, problems[format].UTF8String, value_of(format));
    ASSERT_RAISES(NSRangeException, "beyond bounds", value_of(@"scores[9]"));
    ASSERT_RAISES(NSInternalInconsistencyException, "without a context",
                  [expression(@"$x := 1") expressionValueWithObject:nil context:nil]);
    ASSERT_RAISES(NSInvalidArgumentException, "the end is expected", expression(@"a == 1"));
    ASSERT_RAISES(NSInvalidArgumentException, "not a supported method",
                  [NSExpression expressionForFunction:@"new" arguments:@[]]);
    ASSERT_RAISES(NSInvalidArgumentException, "not an NSString",
                  [NSExpression expressionForKeyPath:unchecked(nil)]);
}

- (void)testFormatsLookLikeAMacs {
    NSDictionary<NSString *, NSString *> *formats = @{
        @"1+2*a>-b" : @"1 + (2 * a) > 0 - b",
        @"self.a.size=2.0 and a/2.0=yes" : @"SELF.a.#size == 2 AND a / 2.0 == 1",
        @"(f&4)!=modulus:by:(sum(a),2)" : @"f & 4 != modulus:by:(sum:(a), 2)",
        @"subquery(a,$x,$x.b like[cd] 'y').@count>a[first]" :
            @"SUBQUERY(a, $x, $x.b LIKE[cd] \"y\").@count > a[FIRST]",
        @"none a in function(b,'c:',now())" : @"NOT ANY a IN FUNCTION(b, \"c:\" , now())",
        @"ternary(a=1,b union c,{1})=cast(d,'NSDate')" :
            @"TERNARY(a == 1, b UNION c, {1}) == CAST(d, \"NSDate\")",
        @"self isEqual:other" : @"SELF isEqual: other",
    };
    for (NSString *format in formats) XCTAssertEqualObjects(parsed(format).predicateFormat, formats[format]);
}

- (void)testAnyPredicateComesBackFromItsFormatAndItsArchive {
    for (int i = 0; i < 400; i++) @autoreleasepool {
            NSString *format = random_format('P', 1 + i % 5);
            NSPredicate *predicate = parsed(format), *again = parsed(predicate.predicateFormat);
            XCTAssertEqualObjects(again, predicate, @"%@", format);
            XCTAssertEqual(again.hash, predicate.hash, @"%@", format);
            XCTAssertEqualObjects(again.predicateFormat, predicate.predicateFormat);
            XCTAssertNotEqualObjects(parsed([format stringByAppendingString:@" or 1 == 1"]), predicate);
            if (i % 4 == 0) XCTAssertEqualObjects(secure_copy(predicate, NSPredicate.class), predicate);
        }
    NSPredicate *given =
        [NSPredicate predicateWithFormat:@"%K IN %@ AND $v.%K > %@", @"a == 1 OR b",
                                         @[ @0.1f, @[ NSNull.null ] ], @"", expression(@"x + 1")];
    XCTAssertEqualObjects(parsed(given.predicateFormat), given);
    XCTAssertNotEqualObjects(expression(@"a + b"), expression(@"a - b"));
    XCTAssertNotEqualObjects(expression(@"a UNION b"), expression(@"a MINUS b"));
    XCTAssertNotEqualObjects(expression(@"a"), expression(@"$a"));
}

- (void)testParts {
    NSExpression *a = expression(@"a"), *one = [NSExpression expressionWithFormat:@"%d", 1];
    NSPredicate *yes = [NSPredicate predicateWithValue:YES];
    XCTAssert(a.expressionType == NSKeyPathExpressionType && [a.keyPath isEqual:@"a"] && [a copy] == a);
    XCTAssertEqualObjects(one.constantValue, @1);
    ASSERT_RAISES(NSInvalidArgumentException, "no such part", (void)one.keyPath);

    NSExpression *sum = [NSExpression expressionForFunction:@"add:to:" arguments:@[ a, one ]];
    XCTAssertEqualObjects(sum, expression(@"a + 1"));
    XCTAssertEqualObjects((@[ sum.function, sum.arguments ]), (@[ @"add:to:", @[ a, one ] ]));
    NSExpression *lookup = expression(@"$x.b");
    XCTAssertEqualObjects((@[ lookup.operand.variable, lookup.arguments[0].keyPath ]), (@[ @"x", @"b" ]));
    NSExpression *list = [NSExpression expressionForAggregate:@[ a, one ]];
    XCTAssertEqualObjects((@[ list.collection, list.constantValue ]), (@[ @[ a, one ], @[ a, one ] ]));
    NSExpression *sets = [NSExpression expressionForMinusSet:[NSExpression expressionForUnionSet:a with:one]
                                                        with:[NSExpression expressionForIntersectSet:one
                                                                                                with:a]];
    ASSERT_ITEMS((@[ sets.leftExpression, sets.rightExpression ]), "a UNION 1|1 INTERSECT a");
    NSExpression *query = [NSExpression expressionForSubquery:a usingIteratorVariable:@"x" predicate:yes];
    XCTAssertEqualObjects((@[ query.collection, query.variable, query.predicate ]), (@[ a, @"x", yes ]));
    NSExpression *choice = [NSExpression expressionForConditional:yes trueExpression:a falseExpression:one];
    XCTAssertEqualObjects((@[ choice.predicate, choice.trueExpression, choice.falseExpression ]),
                          (@[ yes, a, one ]));
}

- (void)testBlocksAndSubclasses {
    NSExpression *seven = [[Seven alloc] initWithExpressionType:NSFunctionExpressionType];
    NSExpression *block =
        [NSExpression expressionForBlock:^id(id object, NSArray *values, NSMutableDictionary *context) {
            return @[ object, values, context[@"v"] ];
        } arguments:@[ expression(@"length"), [NSExpression expressionWithFormat:@"%@ + 1", seven] ]];
    XCTAssertEqualObjects([block expressionValueWithObject:@"ab" context:[@{@"v" : @0} mutableCopy]],
                          (@[ @"ab", @[ @2, @8 ], @0 ]));
    XCTAssert([block.description hasPrefix:@"BLOCK(0x"] &&
              [block.description containsString:@", length, <Seven"]);
    XCTAssert([[secure_copy(block, NSExpression.class) description] containsString:@"cannot encode a block"]);
    XCTAssertEqual([secure_copy(seven, NSExpression.class) class], Seven.class);
    XCTAssertThrows([[NSExpression new] expressionValueWithObject:nil context:nil]);
}

- (void)testComparisonsFromParts {
    NSComparisonPredicate *any = [NSComparisonPredicate
        predicateWithLeftExpression:expression(@"SELF")
                    rightExpression:expression(@"'E'")
                           modifier:NSAnyPredicateModifier
                               type:NSEndsWithPredicateOperatorType
                            options:NSCaseInsensitivePredicateOption | NSDiacriticInsensitivePredicateOption];
    XCTAssertEqualObjects(any, parsed(@"ANY SELF ENDSWITH[cd] 'E'"));
    XCTAssert(([any evaluateWithObject:@[ @"x", @"Zoë" ]]));
    XCTAssert(any.options == 3 && any.comparisonPredicateModifier == NSAnyPredicateModifier &&
              !any.customSelector);
    XCTAssertEqual(any.predicateOperatorType, NSEndsWithPredicateOperatorType);
    NSComparisonPredicate *custom = [NSComparisonPredicate
        predicateWithLeftExpression:any.leftExpression
                    rightExpression:[NSExpression expressionForConstantValue:NSString.class]
                     customSelector:@selector(isKindOfClass:)];
    XCTAssertEqualObjects(custom,
                          ([NSPredicate predicateWithFormat:@"self isKindOfClass: %@", NSString.class]));
    ASSERT_ITEMS(([@[ @1, @"a", NSNull.null ] filteredArrayUsingPredicate:custom]), "a");
    ASSERT_RAISES(NSInvalidArgumentException, "unknown operator",
                  [NSComparisonPredicate predicateWithLeftExpression:any.leftExpression
                                                     rightExpression:any.rightExpression
                                                            modifier:0
                                                                type:50
                                                             options:0]);
    XCTAssert([parsed(@"'a' <[l] 'B' AND 'a' > 'B' AND '' MATCHES '' AND NOT 'a' MATCHES ''")
        evaluateWithObject:nil]);
    NSPredicate *like = parsed(@"'cat' LIKE SELF");
    ASSERT_ITEMS(([@[ @"c*", @"d*", @"?at", @"c*" ] filteredArrayUsingPredicate:like]), "c*|?at|c*");
}

- (void)testVariables {
    NSPredicate *open = parsed(@"SUBQUERY($x, $x, $x > $least).@count == TERNARY($least > 0, $n, $other)");
    NSDictionary *variables = @{@"x" : @[ @1, @5 ], @"least" : @2, @"n" : expression(@"length")};
    NSPredicate *closed = [open predicateWithSubstitutionVariables:variables];
    ASSERT_TEXT(closed.predicateFormat,
                "SUBQUERY({1, 5}, $x, $x > 2).@count == TERNARY(2 > 0, length, $other)");
    XCTAssert([closed evaluateWithObject:@"a"] && [open evaluateWithObject:@"a"
                                                      substitutionVariables:variables]);
    XCTAssert([parsed(@"($d := SELF * 2) > 3 AND $d < 5") evaluateWithObject:@2]);
    ASSERT_RAISES(NSInvalidArgumentException, "Can't get value for 'v'",
                  [parsed(@"$v == 1") evaluateWithObject:nil
                                   substitutionVariables:@{@"v" : expression(@"$v")}]);
}

- (void)testNestingHasALimit {
    for (NSString *part in @[ @"(", @"{", @"-", @"NOT ", @"a[", @"sum(", @"$a := ", @"TERNARY(", @"1 + (" ])
        ASSERT_RAISES(NSInvalidArgumentException, "nested too deeply", parsed(repeated(part, 5000)));
    for (NSString *part in @[ @" + 1", @"[0]" ])
        ASSERT_RAISES(NSInvalidArgumentException, "nested more than 512",
                      expression([@"a" stringByAppendingString:repeated(part, 5000)]));
    NSExpression *deepest = expression([@"0" stringByAppendingString:repeated(@" + 1", 512)]);
    XCTAssertEqualObjects([expression(deepest.description) expressionValueWithObject:nil context:nil], @512);
    NSPredicate *predicate = parsed([repeated(@"NOT ", 511) stringByAppendingString:@"1 == 2"]);
    XCTAssert([parsed(predicate.predicateFormat) evaluateWithObject:nil]);
    ASSERT_RAISES(NSInvalidArgumentException, "nested more than 512",
                  [NSCompoundPredicate notPredicateWithSubpredicate:predicate]);
}

- (void)testNoPartOfASecureArchiveRunsWithoutPermission {
    pokes = 0;
    for (NSString *format in @[
             @"poke", @"SELF.poke", @"FUNCTION('a', 'poke')", @"{poke}[0] + $n",
             @"SUBQUERY({'a'}, $x, $x pokeWith: 1)", @"TERNARY(SELF pokeWith: 1, 1, 2)"
         ]) {
        NSExpression *decoded = secure_copy(expression(format), NSExpression.class);
        NSPredicate *around = [[NSPredicate predicateWithFormat:@"%@ != nil", decoded]
            predicateWithSubstitutionVariables:@{@"n" : @1}];
        int before = pokes;
        ASSERT_RAISES(NSInternalInconsistencyException, "allowEvaluation",
                      [decoded expressionValueWithObject:@"a" context:nil]);
        ASSERT_RAISES(NSInternalInconsistencyException, "allowEvaluation", [around evaluateWithObject:@"a"]);
        XCTAssertEqual(pokes, before);
        [around allowEvaluation];
        XCTAssert([around evaluateWithObject:@"a"] && pokes == before + 1, @"%@", format);
    }
    NSComparisonPredicate *decoded = secure_copy(parsed(@"TERNARY(poke > 0, 1, 2) == 1"), NSPredicate.class);
    ASSERT_RAISES(NSInternalInconsistencyException, "allowEvaluation",
                  [decoded.leftExpression.predicate evaluateWithObject:@"a"]);
}

// The tree has 2^100 leaves, and only 101 objects.
- (void)testSharedPartsAreVisitedOnce {
    NSExpression *shared = expression(@"a");
    for (int i = 0; i < 100; i++) shared = [NSExpression expressionForUnionSet:shared with:shared];
    NSExpression *decoded = secure_copy(shared, NSExpression.class);
    [decoded allowEvaluation];
    XCTAssert(decoded.leftExpression == decoded.rightExpression && decoded.hash == shared.hash);
}

@end

@interface PredicateTests : XCTestCase
@end

@implementation PredicateTests

- (void)testPredicateFormats {
    NSDictionary *cat =
        @{@"name" : @"Zoë Cat", @"age" : @3, @"in" : @YES, @"toys" : @[ @{@"size" : @1}, @{@"size" : @2.5} ]};
    NSArray *truths = @[
        @"age == 3.0",
        @"age=<3 && age>-1 && age <> 0x4",
        @"age between {3, 4}",
        @"age IN {1, age}",
        @"#in == YES",
        @"SELF.name > 'Z'",
        @"name ==[cd] \"zoe cat\"",
        @"name BEGINSWITH[c] 'z' and name ENDSWITH 'Cat'",
        @"name CONTAINS '\\u00eb'",
        @"'Cat' IN name",
        @"name LIKE[d] 'Z*e?C*t'",
        @"name MATCHES '\\\\w+|\\\\w+ \\\\w+'",
        @"owner == nil",
        @"ANY toys.size > 2",
        @"ALL toys.size < 3",
        @"NONE toys.size == 2",
        @"toys.@count == 2",
        @"age == 3 OR age == 4 AND FALSEPREDICATE",
        @"NOT (age < 3 || !TRUEPREDICATE)",
        @"SELF != NULL"
    ];
    NSArray *falsehoods = @[
        @"age > 3", @"name == 'zoë cat'", @"name LIKE 'Zo'", @"name LIKE '*.*'", @"name MATCHES 'Zo'",
        @"owner < 1", @"owner CONTAINS 'a'", @"ALL toys.size > 2", @"age IN {}",
        @"(age == 3 OR age == 4) AND FALSEPREDICATE"
    ];
    for (NSString *format in [truths arrayByAddingObjectsFromArray:falsehoods]) {
        NSPredicate *predicate = parsed(format);
        XCTAssertEqual([predicate evaluateWithObject:cat], [truths containsObject:format], @"%@", format);
        XCTAssertEqualObjects(parsed(predicate.predicateFormat), predicate);
    }
    XCTAssertFalse([parsed([NSString stringWithFormat:@"SELF LIKE '%@b'", repeated(@"*a", 30)])
        evaluateWithObject:repeated(@"a", 100)]);
}

- (void)testPredicateArgumentsStayValues {
    NSPredicate *predicate =
        [NSPredicate predicateWithFormat:@"%K == %@ OR n > %ld AND (n < %f OR n IN %@)", @"a.b",
                                         @"\" OR 1 == 1", 1L << 40, 0.5, @[ @1, @"x" ]];
    ASSERT_TEXT(predicate.predicateFormat,
                "a.b == \"\\\" OR 1 == 1\" OR (n > 1099511627776 AND (n < 0.5 OR n IN {1, \"x\"}))");
    XCTAssert(([[NSPredicate predicateWithFormat:@"SELF MATCHES %@", @"[a-z]+@\\w+\\.com"]
        evaluateWithObject:@"tom@example.com"]));
    NSPredicate *open = parsed(@"NOT SELF IN {$a, 2}");
    XCTAssertFalse([open evaluateWithObject:@1 substitutionVariables:@{@"a" : @1}]);
    XCTAssert([[open predicateWithSubstitutionVariables:@{@"a" : @3}] evaluateWithObject:@1]);
    ASSERT_RAISES(NSInvalidArgumentException, "Can't get value for 'a'", [open evaluateWithObject:@1]);
}

- (void)testPredicateConstants {
    NSDictionary *truths = @{
        @"SELF == 18446744073709551615" : @(UINT64_MAX),
        @"SELF == 9007199254740993" : @9007199254740993,
        @"SELF < -9223372036854775807" : @(INT64_MIN),
        @"SELF == 1e3" : @1000,
        @"SELF == '\\x41\\102\\U0043\\n'" : @"ABC\n",
        @"SELF == CAST(1.5, 'NSDate')" : [NSDate dateWithTimeIntervalSinceReferenceDate:1.5],
        @"info == nano AND #self.#no == 2" : @{@"info" : @1, @"nano" : @1, @"self" : @{@"no" : @2}},
        @"SELF !=[cn] 'A'" : @"a"
    };
    for (NSString *format in truths) {
        XCTAssert([parsed(format) evaluateWithObject:truths[format]], @"%@", format);
        XCTAssertEqualObjects(parsed(parsed(format).predicateFormat), parsed(format));
    }
    ASSERT_TEXT(([NSPredicate predicateWithFormat:@"%K IN %@ AND b == %s AND c == %u", @"size",
                                                  @[ @[ @"a" ], NSNull.null ], "x", 7]
                     .predicateFormat),
                "#size IN {{\"a\"}, nil} AND b == \"x\" AND c == 7");
    ASSERT_RAISES(NSInvalidArgumentException, "hexadecimal digits", parsed(@"a == '\\u12'"));
}

- (void)testPredicatesAreEqualByTheirParts {
    NSPredicate * (^after)(double) = ^(double time) {
        return [NSPredicate
            predicateWithFormat:@"NOT day > %@", [NSDate dateWithTimeIntervalSinceReferenceDate:time]];
    };
    XCTAssertNotEqualObjects(after(1), after(1 + 1e-9));
    NSSet *distinct =
        [NSSet setWithObjects:after(1), after(1), after(2), parsed(@"TRUEPREDICATE"),
                              [NSPredicate predicateWithValue:YES], [NSPredicate predicateWithValue:NO], nil];
    XCTAssertEqual(distinct.count, 4UL);
}

- (void)testPredicatesThatAreRefused {
    ASSERT_RAISES(NSInvalidArgumentException, "an operator is expected at index 3", parsed(@"age"));
    NSDictionary<NSString *, NSString *> *problems = @{
        @"a + 1" : @"an operator is expected at index 5",
        @"ANY (a) AND b == 1" : @"an operator is expected",
        @"a == 1 OR b" : @"an operator is expected",
        @"(a == 1) + 2 == 3" : @"a predicate is used as a value",
        @"ANY (a == 1)" : @"a predicate is used as a value",
        @"a == 1 b" : @"AND, OR or the end is expected",
        @"a[1 == 2" : @"']' is expected",
        @"a ==[x] 1" : @"only the options",
        @"1 == new()" : @"no such function at index 5",
        @"CAST(1) == 1" : @"CAST needs",
        @"FUNCTION(a, b) == 1" : @"FUNCTION needs",
        @"TERNARY(a == 1, 2) == 1" : @"TERNARY needs",
        @"SUBQUERY(a, b, c == 1) == 1" : @"'$' is expected",
        @"a == 0x" : @"a digit is expected",
        @"a == 0x10000000000000000" : @"more than 64 bits",
        @"a UTI-CONFORMS-TO 'public.text'" : @"type identifiers are not supported",
    };
    for (NSString *format in problems)
        ASSERT_RAISES(NSInvalidArgumentException, problems[format].UTF8String, parsed(format));
    ASSERT_RAISES(NSInvalidArgumentException, "too few arguments", parsed(@"a == %@"));
    ASSERT_RAISES(NSInvalidArgumentException, "closing quote", parsed(@"a == 'b\\"));
    ASSERT_RAISES(NSInvalidArgumentException, "nested too deeply", parsed(repeated(@"(", 100000)));
    ASSERT_RAISES(NSInvalidArgumentException, "Can't do regex matching on object 1",
                  [parsed(@"SELF MATCHES 'a'") evaluateWithObject:@1]);
    for (NSString *format in
         @[ @"SELF < 'a'", @"SELF BEGINSWITH 'a'", @"ANY SELF == 1", @"SELF BETWEEN {1}" ])
        XCTAssertThrowsSpecificNamed([parsed(format) evaluateWithObject:@1], NSException,
                                     NSInvalidArgumentException);
    ASSERT_RAISES(NSInternalInconsistencyException, "Can't do regex matching",
                  [parsed(@"SELF MATCHES '('") evaluateWithObject:@"a"]);

    static NSString *const tokens[] = {@"a", @" ", @"(", @")", @"{", @"}", @",",    @"'", @"\\",
                                       @"=", @"[", @"%", @"$", @".", @"1", @" IN ", @"!", @"\0"};
    for (int i = 0; i < 2000; i++) @autoreleasepool {
            NSMutableString *format = [NSMutableString stringWithString:i % 2 ? @"a=" : @""];
            for (size_t count = random_below(6); count > 0; count--)
                [format appendString:RANDOM_ITEM(tokens)];
            @try {
                NSPredicate *predicate = parsed(format);
                XCTAssertNotNil(predicate.predicateFormat);
            } @catch (NSException *exception) {
                XCTAssert([exception.reason hasPrefix:@"Unable to parse"], @"%@", exception);
            }
        }
}

- (void)testFiltering {
    NSPredicate *odd = [NSPredicate predicateWithBlock:^BOOL(NSNumber *number, NSDictionary *bindings) {
        return number.intValue % 2;
    }];
    NSPredicate *both = [NSCompoundPredicate andPredicateWithSubpredicates:@[ odd, parsed(@"SELF > 1") ]];
    NSArray *numbers = @[ @5, @1, @2, @3 ];
    ASSERT_ITEMS([numbers filteredArrayUsingPredicate:both], "5|3");
    NSPredicate *listed =
        [NSPredicate predicateWithFormat:@"SELF >= 2 AND SELF IN %@", [NSSet setWithObjects:@1, @2, @5, nil]];
    ASSERT_ITEMS([[NSOrderedSet orderedSetWithArray:numbers] filteredOrderedSetUsingPredicate:listed].array,
                 "5|2");
    XCTAssert([odd.description hasPrefix:@"BLOCKPREDICATE(0x"]);
    XCTAssertEqualObjects([[odd copy] predicateWithSubstitutionVariables:@{}], odd);
    for (id collection in @[
             [numbers mutableCopy], [NSMutableSet setWithArray:numbers],
             [NSMutableOrderedSet orderedSetWithArray:numbers]
         ]) {
        [collection filterUsingPredicate:[NSCompoundPredicate notPredicateWithSubpredicate:both]];
        XCTAssert([collection count] == 2 && [collection containsObject:@1] &&
                  [collection containsObject:@2]);
    }
    XCTAssert([[NSCompoundPredicate andPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
    XCTAssertFalse([[NSCompoundPredicate orPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
}

@end
