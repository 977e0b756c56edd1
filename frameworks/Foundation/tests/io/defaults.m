// User defaults within one process. stored_defaults.sh has those that span processes.
// modes: -O0
#import "../support/waiting.h"
#import "support/folder_case.h"
#import <XCTest/XCTest.h>

@interface Defaults : FolderCase
@end

@implementation Defaults {
    NSString *_suite, *_file;
    NSUserDefaults *_defaults;
}

- (void)setUp {
    [super setUp];
    setenv("ISA_DEFAULTS_FOLDER", self.folder.fileSystemRepresentation, 1);
    _suite = NSUUID.UUID.UUIDString;
    _file = [_suite stringByAppendingString:@".plist"];
    _defaults = [[NSUserDefaults alloc] initWithSuiteName:_suite];
}

- (void)tearDown {
    XCTAssertTrue([_defaults synchronize]);
    [_defaults removeVolatileDomainForName:NSRegistrationDomain];
    [super tearDown];
}

- (void)testValuesAreConvertedAndCopied {
    [_defaults registerDefaults:@{@"lives" : @"9"}];
    XCTAssertEqual([_defaults integerForKey:@"lives"], 9);
    XCTAssertEqual([NSUserDefaults.standardUserDefaults integerForKey:@"lives"], 9);
    [_defaults setValue:@8 forKey:@"lives"];
    XCTAssertEqualObjects([_defaults stringForKey:@"lives"], @"8");
    XCTAssert(![_defaults arrayForKey:@"lives"] && ![_defaults dataForKey:@"lives"] &&
              ![_defaults URLForKey:@"lives"] && ![_defaults dictionaryForKey:@"lives"]);

    NSMutableString *name = [@"Tom" mutableCopy];
    [_defaults setObject:@[ name ] forKey:@"names"];
    [name appendString:@"my"];
    XCTAssertEqualObjects(_defaults.dictionaryRepresentation, (@{@"lives" : @8, @"names" : @[ @"Tom" ]}));
    ASSERT_RAISES(NSInvalidArgumentException, "non-property list",
                  [_defaults setObject:@[ self ] forKey:@"names"]);
    ASSERT_RAISES(NSInvalidArgumentException, "key cannot be nil",
                  [_defaults setObject:@1 forKey:unchecked(nil)]);
    XCTAssertEqualObjects([_defaults stringArrayForKey:@"names"], @[ @"Tom" ]);

    [_defaults setFloat:0.1F forKey:@"float"];
    [_defaults setDouble:0.1 forKey:@"double"];
    [_defaults setBool:YES forKey:@"lives"];
    XCTAssert([_defaults floatForKey:@"float"] == 0.1F && [_defaults doubleForKey:@"double"] == 0.1 &&
              [_defaults boolForKey:@"lives"]);
    [_defaults removePersistentDomainForName:_suite];
    XCTAssertEqualObjects(_defaults.dictionaryRepresentation, @{@"lives" : @"9"});
    XCTAssertNil([_defaults persistentDomainForName:_suite]);
    XCTAssertEqualObjects([NSDictionary dictionaryWithContentsOfFile:_file], @{});
}

- (void)testURLs {
    setenv("HOME", "/home/tom", 1);
    NSURL *file = [NSURL fileURLWithPath:@"/home/tom/a b"],
          *page = [NSURL URLWithString:@"https://example.com/?a"];
    [_defaults setURL:file forKey:@"file"];
    [_defaults registerDefaults:@{@"page" : page}];
    XCTAssertEqualObjects([_defaults stringForKey:@"file"], @"~/a b");
    XCTAssertEqualObjects([_defaults URLForKey:@"file"], file);
    XCTAssertNotNil([_defaults dataForKey:@"page"]);
    XCTAssertEqualObjects([_defaults URLForKey:@"page"], page);
}

- (void)testOrderOfTheDomains {
    NSString *added = [_suite stringByAppendingString:@".added"];
    [_defaults addSuiteNamed:added];
    NSArray *order = @[ NSArgumentDomain, _suite, added, NSGlobalDomain, NSRegistrationDomain ];
    for (NSString *name in order) [_defaults setPersistentDomain:@{@"from" : name} forName:name];
    XCTAssertEqualObjects([_defaults volatileDomainForName:NSArgumentDomain], @{@"from" : NSArgumentDomain});
    for (NSString *name in order) {
        XCTAssertEqualObjects([_defaults objectForKey:@"from"], name);
        XCTAssertEqualObjects(_defaults.dictionaryRepresentation[@"from"], name);
        if (name == added)
            [_defaults removeSuiteNamed:name];
        else
            [_defaults removePersistentDomainForName:name];
    }
    XCTAssertNil([_defaults objectForKey:@"from"]);
    ASSERT_RAISES(NSInvalidArgumentException, "persistent", [_defaults setVolatileDomain:@{} forName:added]);
    [_defaults setVolatileDomain:@{@"a" : @1} forName:@"passing"];
    XCTAssertTrue([_defaults.volatileDomainNames containsObject:@"passing"]);
    [_defaults removeVolatileDomainForName:@"passing"];
    XCTAssertEqual(_defaults.volatileDomainNames.count, 2);
}

- (void)testObserversHearOfChangesThroughAnyObject {
    NSUserDefaults *other = [[NSUserDefaults alloc] initWithSuiteName:_suite];
    [self keyValueObservingExpectationForObject:_defaults keyPath:@"lives" expectedValue:@8];
    [self expectationForNotification:NSUserDefaultsDidChangeNotification object:other handler:nil];
    [other setInteger:8 forKey:@"lives"];
    [self waitForExpectationsWithTimeout:0 handler:nil];
    [self keyValueObservingExpectationForObject:_defaults keyPath:@"lives"
                                        handler:^BOOL(id object, NSDictionary *change) {
                                            return ![object objectForKey:@"lives"];
                                        }];
    [other removePersistentDomainForName:_suite];
    [self waitForExpectationsWithTimeout:0 handler:nil];
}

- (void)testOnlyChangedKeysAreMergedIntoTheFile {
    [_defaults setPersistentDomain:@{@"ours" : @1, @"theirs" : @1, @"gone" : @1} forName:_suite];
    [@{@"ours" : @1, @"theirs" : @2, @"gone" : @1, @"new" : @2} writeToFile:_file atomically:YES];
    [_defaults setInteger:3 forKey:@"ours"];
    [_defaults removeObjectForKey:@"gone"];
    XCTAssertEqualObjects([NSDictionary dictionaryWithContentsOfFile:_file],
                          (@{@"ours" : @3, @"theirs" : @2, @"new" : @2}));
    [@{@"ours" : @4} writeToFile:_file atomically:YES];
    XCTAssertEqual([_defaults integerForKey:@"ours"], 4);
}

- (void)testSettingsThatWereReadSurviveDamage {
    [_defaults setInteger:9 forKey:@"lives"];
    [self write:@"<plist><dict>" to:_file];
    XCTAssertEqual([_defaults integerForKey:@"lives"], 9);
    XCTAssertEqualObjects([NSDictionary dictionaryWithContentsOfFile:_file], @{@"lives" : @9});
    XCTAssertEqualObjects(text_at([_file stringByAppendingString:@".damaged"]), @"<plist><dict>");
}

- (void)testThreadsSeeTheirOwnChangesAndAllAreStoredUnasked {
    NSUserDefaults *defaults = _defaults;
    in_parallel(^(int thread) {
        for (int i = 1; i <= 200; i++) @autoreleasepool {
                [defaults setInteger:i forKey:@(thread).stringValue];
                CHECK_EQUAL([defaults integerForKey:@(thread).stringValue], i);
            }
    });
    NSDictionary *expected = [defaults persistentDomainForName:_suite];
    XCTAssertEqualObjects([NSSet setWithArray:expected.allValues], [NSSet setWithObject:@200]);
    EVENTUALLY([[NSDictionary dictionaryWithContentsOfFile:_file] isEqual:expected]);
}

@end
