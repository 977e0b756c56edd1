#import <XCTest/XCTestProbe.h>

NSString *const XCTestScopeKey = @"XCTest";
NSString *const XCTestScopeAll = @"All";
NSString *const XCTestScopeNone = @"None";
NSString *const XCTestScopeSelf = @"Self";
