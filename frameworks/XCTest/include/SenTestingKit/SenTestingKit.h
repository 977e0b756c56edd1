// OCUnit, the test framework that Xcode had before XCTest. Its classes and macros are other names for
// XCTest's. Each macro requires a message, which may be nil.
#pragma once
#include <XCTest/XCTest.h>

#ifdef __OBJC__
@compatibility_alias SenTest XCTest;
@compatibility_alias SenTestCase XCTestCase;
@compatibility_alias SenTestSuite XCTestSuite;
@compatibility_alias SenTestRun XCTestRun;

// clang-format off
#define _ST_MESSAGE(...) @"%@", _XCTOptionalMessage(__VA_ARGS__)

#define STFail(...) XCTFail(_ST_MESSAGE(__VA_ARGS__))
#define STAssertTrue(expression, ...) XCTAssertTrue(expression, _ST_MESSAGE(__VA_ARGS__))
#define STAssertFalse(expression, ...) XCTAssertFalse(expression, _ST_MESSAGE(__VA_ARGS__))
#define STAssertTrueNoThrow STAssertTrue
#define STAssertFalseNoThrow STAssertFalse
#define STAssertNil(expression, ...) XCTAssertNil(expression, _ST_MESSAGE(__VA_ARGS__))
#define STAssertNotNil(expression, ...) XCTAssertNotNil(expression, _ST_MESSAGE(__VA_ARGS__))
#define STAssertEqualObjects(a, b, ...) XCTAssertEqualObjects(a, b, _ST_MESSAGE(__VA_ARGS__))
#define STAssertEqualsWithAccuracy(a, b, accuracy, ...) XCTAssertEqualWithAccuracy(a, b, accuracy, _ST_MESSAGE(__VA_ARGS__))
#define STAssertThrows(expression, ...) XCTAssertThrows(expression, _ST_MESSAGE(__VA_ARGS__))
#define STAssertThrowsSpecific(expression, type, ...) XCTAssertThrowsSpecific(expression, type, _ST_MESSAGE(__VA_ARGS__))
#define STAssertThrowsSpecificNamed(expression, type, name, ...) \
    XCTAssertThrowsSpecificNamed(expression, type, name, _ST_MESSAGE(__VA_ARGS__))
#define STAssertNoThrow(expression, ...) XCTAssertNoThrow(expression, _ST_MESSAGE(__VA_ARGS__))
#define STAssertNoThrowSpecific(expression, type, ...) XCTAssertNoThrowSpecific(expression, type, _ST_MESSAGE(__VA_ARGS__))
#define STAssertNoThrowSpecificNamed(expression, type, name, ...) \
    XCTAssertNoThrowSpecificNamed(expression, type, name, _ST_MESSAGE(__VA_ARGS__))

// STAssertEquals compares bytes, so it accepts structs too. Values of different sizes are never equal.
#define STAssertEquals(a, b, ...)                                                                            \
    _XCT_GUARD("((" #a ") equal to (" #b ")) ",                                                              \
        _XCT_LET(_xct_a, a) _XCT_LET(_xct_b, b)                                                              \
        _XCT_UNLESS(sizeof _xct_a == sizeof _xct_b &&                                                        \
                        !memcmp((const void *)&_xct_a, (const void *)&_xct_b, sizeof _xct_a),                \
                    "((" #a ") equal to (" #b ")) ",                                                         \
                    _XCTDescribePair(_XCT_SHOW(_xct_a),                                                      \
                        sizeof _xct_a == sizeof _xct_b ? "is not equal to" : "is not of the same type as",   \
                        _XCT_SHOW(_xct_b), nil),                                                             \
                    _ST_MESSAGE(__VA_ARGS__)), _ST_MESSAGE(__VA_ARGS__))
// clang-format on
#endif
