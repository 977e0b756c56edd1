#import "Cat.h"
#import <XCTest/XCTest.h>

@interface CatTests : XCTestCase
@end

@implementation CatTests

- (void)testSaysItsName {
    Cat *cat = [Cat new];
    cat.name = @"Kit";
    XCTAssertTrue([[cat speak] containsString:@"Kit"]);
}

@end
