// flags: -Iexamples/library
#import <WordCount/WordCounter.h>
#import <XCTest/XCTest.h>

@interface WordCounterTests : XCTestCase
@end

@implementation WordCounterTests

- (void)testIgnoresCaseAndPunctuation {
    WordCounter *counter = [[WordCounter alloc] initWithText:@"Café? CAFÉ, au lait!"];
    XCTAssertEqual([counter countOfWord:@"café"], 2);
    XCTAssertEqualObjects(counter.words, (@[ @"café", @"au", @"lait" ]));
}

- (void)testCountsAResource {
    NSURL *url = [[NSBundle bundleForClass:[self class]] URLForResource:@"story" withExtension:@"txt"];
    XCTestExpectation *counted = [self expectationWithDescription:@"counted"];
    [WordCounter countFileAtURL:url completion:^(WordCounter *counter, NSError *error) {
        XCTAssertTrue(NSThread.isMainThread);
        XCTAssertEqualObjects(counter.words.firstObject, @"the", @"%@", error);
        [counted fulfill];
    }];
    [self waitForExpectationsWithTimeout:60 handler:nil];
}

- (void)testReportsAMissingFile {
    XCTestExpectation *failed = [self expectationWithDescription:@"failed"];
    [WordCounter countFileAtURL:[NSURL fileURLWithPath:@"/no/such/file"]
                     completion:^(WordCounter *counter, NSError *error) {
                         XCTAssertNil(counter);
                         XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
                         [failed fulfill];
                     }];
    [self waitForExpectations:@[ failed ] timeout:60];
}

@end
