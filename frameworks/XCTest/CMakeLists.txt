isa_add_framework(XCTest
    REQUIRES Foundation
    OTHER_NAMES SenTestingKit
    ARC .
    PRECOMPILE Foundation/Foundation.h)
