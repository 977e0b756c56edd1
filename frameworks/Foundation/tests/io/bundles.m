// A bundle's resources and localizations, each test in an empty folder of its own.
// modes: -O0
// env: LC_ALL=C
#import "support/folder_case.h"
#import <XCTest/XCTest.h>

@interface Bundles : FolderCase
@end

@implementation Bundles

- (void)tearDown {
    [NSUserDefaults.standardUserDefaults removeObjectForKey:@"AppleLanguages"];
    [super tearDown];
}

static NSString *info_with(NSString *entries) {
    return [NSString stringWithFormat:@"<plist><dict>%@</dict></plist>", entries];
}

// Makes a flat bundle in which each of the files holds its own path.
- (NSBundle *)bundleOf:(NSArray<NSString *> *)files for:(NSArray<NSString *> *)languages {
    [NSUserDefaults.standardUserDefaults setObject:languages forKey:@"AppleLanguages"];
    NSString *path = [NSUUID.UUID.UUIDString stringByAppendingString:@".bundle"];
    for (NSString *file in files) [self write:file to:[path stringByAppendingPathComponent:file]];
    [self write:info_with(@"<key>CFBundleDevelopmentRegion</key><string>French</string>")
             to:[path stringByAppendingPathComponent:@"Info.plist"]];
    return [NSBundle bundleWithPath:path];
}

static NSString *found(NSBundle *bundle, NSString *name) {
    NSString *path = [bundle pathForResource:name ofType:nil];
    return path ? text_at(path) : nil;
}

- (void)testResourcesAreFound {
    [self write:@"top" to:@"Kit.bundle/Contents/Resources/cat.json"];
    [self write:@"inner" to:@"Kit.bundle/Contents/Resources/more/cat.json"];
    [self write:@"\uFEFF/* Note */\r\n\"hello\" = \"Howdy\";\r\n"
             to:@"Kit.bundle/Contents/Resources/en.lproj/Localizable.strings"];
    [self write:info_with(@"<key>CFBundleIdentifier</key><string>kit</string>")
             to:@"Kit.bundle/Contents/Info.plist"];
    NSURL *url = [NSURL fileURLWithPath:@"./Kit.bundle/"];
    NSBundle *bundle = [NSBundle bundleWithPath:@"Kit.bundle"];
    XCTAssertEqual(bundle, [NSBundle bundleWithURL:url]);
    XCTAssertEqual(bundle, [NSBundle bundleWithIdentifier:@"kit"]);
    XCTAssertTrue([NSBundle.allBundles containsObject:bundle]);
    XCTAssertTrue([bundle.description containsString:bundle.bundlePath]);
    XCTAssertNil([NSBundle bundleWithPath:@"None.bundle"]);
    XCTAssertNil(bundle.executableURL);

    NSString *top = [bundle.bundlePath stringByAppendingString:@"/Contents/Resources/cat.json"];
    XCTAssertEqualObjects([bundle pathForResource:@"cat" ofType:@"json"], top);
    XCTAssertEqualObjects([bundle pathForResource:@"cat.json" ofType:nil], top);
    XCTAssertEqualObjects([bundle pathForResource:nil ofType:@".json"], top);
    XCTAssertEqualObjects([NSBundle pathForResource:@"cat" ofType:@"json" inDirectory:@"Kit.bundle"], top);
    XCTAssertEqualObjects([NSBundle pathsForResourcesOfType:@"json" inDirectory:@"Kit.bundle"], @[ top ]);
    NSURL *inner = [NSBundle URLForResource:@"cat" withExtension:@"json" subdirectory:@"more"
                            inBundleWithURL:url];
    XCTAssertEqualObjects(text_at(inner.path), @"inner");
    XCTAssertEqualObjects([NSBundle URLsForResourcesWithExtension:@"json" subdirectory:@"more"
                                                  inBundleWithURL:url],
                          @[ inner ]);
    XCTAssertNil([bundle URLForResource:@"dog" withExtension:@"json"]);
    XCTAssertEqualObjects(NSLocalizedStringFromTableInBundle(@"hello", nil, bundle, nil), @"Howdy");
    XCTAssertEqualObjects([bundle localizedStringForKey:@"bye" value:@"So long" table:nil], @"So long");
    XCTAssertEqualObjects(NSLocalizedString(@"hello", @"a comment"), @"hello");

    NSDictionary<NSString *, NSURL *> *places = @{
        @"Contents/Resources" : bundle.resourceURL,
        @"Contents/PlugIns" : bundle.builtInPlugInsURL,
        @"Contents/Frameworks" : bundle.privateFrameworksURL,
        @"Contents/SharedSupport" : bundle.sharedSupportURL,
    };
    for (NSString *place in places)
        XCTAssertEqualObjects(places[place], [bundle.bundleURL URLByAppendingPathComponent:place
                                                                               isDirectory:YES]);
}

- (void)testAResourceLiesInsideItsBundle {
    [self write:@"outside" to:@"secret"];
    NSBundle *bundle = [self bundleOf:@[ @"a/b", @"c" ] for:nil];
    NSString *link = [bundle.bundlePath stringByAppendingPathComponent:@"link"];
    XCTAssertEqual(symlink("../secret", link.fileSystemRepresentation), 0);
    XCTAssertEqualObjects([bundle pathForResource:@"link" ofType:nil], link);
    XCTAssertEqualObjects(found(bundle, @"a/../c"), @"c");
    for (NSString *name in
         @[ @"../secret", @"a/../../secret", [self.folder stringByAppendingString:@"/secret"] ])
        XCTAssertNil(found(bundle, name));
    XCTAssertEqualObjects([bundle pathsForResourcesOfType:nil inDirectory:@".."], @[]);
}

- (void)testCaseAndAccentsDoNotMatterUnlessTheyDecide {
    NSBundle *bundle = [self bundleOf:@[ @"Art/Cafe\u0301.PNG", @"a", @"A" ] for:nil];
    XCTAssertEqualObjects(text_at([bundle pathForResource:@"caf\u00e9" ofType:@"png" inDirectory:@"art"]),
                          @"Art/Cafe\u0301.PNG");
    XCTAssertEqual([bundle pathsForResourcesOfType:@"png" inDirectory:@"ART"].count, 1);
    XCTAssertEqualObjects(found(bundle, @"a"), @"a");
    XCTAssertEqualObjects(found(bundle, @"A"), @"A");
    XCTAssertNil(found(bundle, @"late"));
    [self write:@"new" to:[bundle.bundlePath stringByAppendingPathComponent:@"LATE"]];
    XCTAssertEqualObjects(found(bundle, @"late"), @"new");
}

- (void)testOrderOfTheSearch {
    NSArray *folders = @[ @"", @"de_AT.lproj", @"German.lproj", @"fr.lproj", @"Base.lproj" ];
    NSMutableArray *files = [NSMutableArray arrayWithObjects:@"en.lproj/english", @"it.lproj/italian", nil];
    for (NSUInteger i = 0; i < folders.count; i++)
        for (NSUInteger j = i; j < folders.count; j++)
            [files addObject:[folders[j] stringByAppendingPathComponent:@(i).stringValue]];
    NSBundle *bundle = [self bundleOf:files for:@[ @"ko", @"de-AT", @"it" ]];
    for (NSUInteger i = 0; i < folders.count; i++)
        XCTAssertEqualObjects(found(bundle, @(i).stringValue).stringByDeletingLastPathComponent, folders[i]);
    XCTAssertNil(found(bundle, @"english"));
    XCTAssertNil(found(bundle, @"italian"));
    XCTAssertEqualObjects(bundle.preferredLocalizations, (@[ @"de_AT", @"German" ]));
    XCTAssertEqualObjects(bundle.localizations, (@[ @"Base", @"German", @"de_AT", @"en", @"fr", @"it" ]));
    XCTAssertEqualObjects(bundle.developmentLocalization, @"French");

    NSURL *url = [bundle URLForResource:@"2" withExtension:nil subdirectory:nil localization:@"de"];
    XCTAssertEqualObjects(text_at(url.path), @"German.lproj/2");
    XCTAssertNil([bundle pathForResource:@"3" ofType:nil inDirectory:nil forLocalization:@"de-AT"]);
    XCTAssertTrue([[bundle URLsForResourcesWithExtension:nil subdirectory:nil
                                            localization:@"de"] containsObject:url]);
    XCTAssertEqualObjects(found([self bundleOf:files for:@[ @"ko" ]], @"1"), @"fr.lproj/1");
}

- (void)testChoosingALocalization {
    // What there is, what the user reads, and the choice.
    NSArray<NSString *> *rows = @[
        @"de en|en-US|en",
        @"en en-GB|en-GB|en-GB en",
        @"en en_US|en-US|en_US en",
        @"en-US en|en|en",
        @"English French|fr-CA en|French",
        @"de en|de-CH en|de",
        @"zh-Hans zh-Hant|zh-TW|zh-Hant",
        @"zh zh_TW|zh-Hant-TW|zh_TW",
        @"es es-419|es-MX|es-419 es",
        @"de en|ko|en",
        @"de fr|ko|de",
        @"Base 中文 fr|中文 fr|fr",
    ];
    for (NSString *row in rows) {
        NSArray<NSString *> *cells = [row componentsSeparatedByString:@"|"];
        NSArray *chosen =
            [NSBundle preferredLocalizationsFromArray:[cells[0] componentsSeparatedByString:@" "]
                                       forPreferences:[cells[1] componentsSeparatedByString:@" "]];
        XCTAssertEqualObjects([chosen componentsJoinedByString:@" "], cells[2], @"%@", row);
    }
    XCTAssertEqualObjects(([NSBundle preferredLocalizationsFromArray:@[ @"de", @"en" ]]), @[ @"en" ]);
}

- (void)testInfoIsBinaryAndLocalized {
    [self write:@"CFBundleName = Cat;" to:@"Kit.framework/Versions/A/Resources/en.lproj/InfoPlist.strings"];
    [self write:@"" to:@"Kit.framework/Versions/A/Code"];
    NSDictionary *info = @{
        @"CFBundleName" : @"Kit",
        @"CFBundleExecutable" : @"Code",
        @"CFBundleLocalizations" : @[ @"en", @"ja" ]
    };
    [[NSPropertyListSerialization dataWithPropertyList:info format:NSPropertyListBinaryFormat_v1_0 options:0
                                                 error:NULL]
        writeToFile:@"Kit.framework/Versions/A/Resources/Info.plist"
         atomically:NO];
    NSBundle *bundle = [NSBundle bundleWithPath:@"Kit.framework"];
    XCTAssertEqualObjects(bundle.infoDictionary, info);
    XCTAssertEqualObjects(bundle.localizedInfoDictionary, @{@"CFBundleName" : @"Cat"});
    XCTAssertEqualObjects([bundle objectForInfoDictionaryKey:@"CFBundleName"], @"Cat");
    XCTAssertEqualObjects([bundle objectForInfoDictionaryKey:@"CFBundleExecutable"], @"Code");
    XCTAssertEqualObjects(bundle.localizations, (@[ @"en", @"ja" ]));
    XCTAssertTrue([bundle.executablePath hasSuffix:@"/Kit.framework/Versions/A/Code"]);
    XCTAssertTrue([NSBundle.allFrameworks containsObject:bundle]);
    XCTAssertFalse([NSBundle.allBundles containsObject:bundle]);
}

- (void)testBundleOfAClassIsItsImagesFolder {
    XCTAssertEqual([NSBundle bundleForClass:[self class]], NSBundle.mainBundle);
    XCTAssertEqualObjects(NSBundle.mainBundle.executablePath.lastPathComponent,
                          NSProcessInfo.processInfo.processName);
    XCTAssertNotNil([[NSBundle bundleForClass:[NSString class]] pathForResource:@"libisa-foundation"
                                                                         ofType:@"so"]);
}

@end
