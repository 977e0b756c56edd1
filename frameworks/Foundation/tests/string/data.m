// Data, errors, files, identifiers, and the CoreFoundation faces of strings and data.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>
#include <sys/resource.h>
#include <sys/stat.h>

static NSData *data_of(const char *text) { return [NSData dataWithBytes:text length:strlen(text)]; }

static NSData *decoded(NSString *text, NSDataBase64DecodingOptions options) {
    return [[NSData alloc] initWithBase64EncodedString:text options:options];
}

#define TAKE(reference) ((id)CFBridgingRelease(reference))

@interface DataTests : XCTestCase
@end

@implementation DataTests {
    NSString *_folder, *_path;
}

- (void)setUp {
    _folder = [NSTemporaryDirectory() stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
    _path = [_folder stringByAppendingPathComponent:@"a 文件.txt"];
    XCTAssertEqual(mkdir(_folder.fileSystemRepresentation, 0700), 0);
}

- (void)tearDown {
    XCTAssert([NSFileManager.defaultManager removeItemAtPath:_folder error:NULL]);
}

- (void)testData {
    NSData *data = data_of("abcab");
    ASSERT_TEXT(data.description, "{length = 5, bytes = 0x6162636162}");
    XCTAssertEqualObjects([data subdataWithRange:NSMakeRange(1, 2)], data_of("bc"));
    XCTAssertEqual(data.hash, [[data mutableCopy] hash]);
    XCTAssertEqualObjects([NSData data], [NSMutableData data]);
    ASSERT_RANGE([data rangeOfData:data_of("ab") options:NSDataSearchBackwards range:NSMakeRange(0, 5)], 3,
                 2);
    ASSERT_RANGE([data rangeOfData:data_of("c") options:NSDataSearchAnchored range:NSMakeRange(0, 5)],
                 NSNotFound, 0);
    ASSERT_RAISES(NSRangeException, "exceeds data length 5",
                  [data subdataWithRange:NSMakeRange(2, NSUIntegerMax)]);
    ASSERT_RAISES(NSInvalidArgumentException, "absurd length", [NSMutableData data].length = NSUIntegerMax);

    __block int calls = 0;
    @autoreleasepool {
        NSData *lent = [[NSData alloc] initWithBytesNoCopy:&calls length:1
                                               deallocator:^(void *bytes, NSUInteger length) {
                                                   calls++;
                                               }];
        XCTAssertEqual(lent.length, 1);
    }
    XCTAssertEqual(calls, 1);
}

- (void)testMutableDataMatchesAnArray {
    NSMutableData *data = [NSMutableData data];
    uint8_t model[512], added[64];
    size_t length = 0;
    for (int i = 0; i < 2000; i++) {
        size_t start = random_below(length + 1), removed = random_below(length - start + 1);
        size_t count = length > 400 ? 0 : random_below(64);
        bool uses_itself = count <= length && random_below(2);
        for (size_t j = 0; j < count; j++) added[j] = uses_itself ? model[j] : (uint8_t)random_bits();
        const void *bytes = uses_itself ? data.bytes : added;
        if (i % 2)
            [data appendBytes:bytes length:count], start = length, removed = 0;
        else
            [data replaceBytesInRange:NSMakeRange(start, removed) withBytes:bytes length:count];
        memmove(model + start + count, model + start + removed, length - start - removed);
        memcpy(model + start, added, count);
        length += count - removed;
        XCTAssertEqualObjects(data, [NSData dataWithBytes:model length:length]);
        XCTAssertEqualObjects(
            decoded([data base64EncodedStringWithOptions:i % 3], NSDataBase64DecodingIgnoreUnknownCharacters),
            data);
    }
}

- (void)testBase64 {
    ASSERT_TEXT([data_of("foob") base64EncodedStringWithOptions:0], "Zm9vYg==");
    ASSERT_TEXT([data_of("") base64EncodedStringWithOptions:0], "");
    NSString *lines = [[NSMutableData dataWithLength:49]
        base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
    ASSERT_TEXT([lines substringFromIndex:62], "AA\r\nAA==");
    XCTAssertNil(decoded(lines, 0));
    XCTAssertEqualObjects(decoded(@"Zm9vYmE=", 0), data_of("fooba"));
    XCTAssertEqualObjects(decoded(@"Zh==", 0), data_of("f"));
    for (NSString *padded in @[ @"Zm8=", @"Zm8==", @"Zm8======" ])
        XCTAssertEqualObjects(decoded(padded, 0), data_of("fo"));
    XCTAssertEqualObjects(decoded(@"Zm9v=", 0), data_of("foo"));
    XCTAssertEqualObjects(decoded(@"Zg=\n=\n=", NSDataBase64DecodingIgnoreUnknownCharacters), data_of("f"));
    for (NSString *bad in @[ @"Zg", @"Zg=", @"Z===", @"====", @"Zg==Zg==", @"Zm9é" ])
        XCTAssertNil(decoded(bad, 0), @"%@", bad);
}

- (void)testErrors {
    NSError *bare = [NSError errorWithDomain:@"Pets" code:3 userInfo:nil];
    ASSERT_TEXT(bare.localizedDescription, "The operation couldn’t be completed. (Pets error 3.)");
    ASSERT_TEXT(bare.description, "Error Domain=Pets Code=3 \"(null)\"");
    XCTAssertEqualObjects(bare, [NSError errorWithDomain:@"Pets" code:3 userInfo:@{}]);
    XCTAssertNotEqualObjects(bare, [NSError errorWithDomain:@"Pets" code:4 userInfo:nil]);
    NSError *worded = [NSError errorWithDomain:@"Pets" code:3
                                      userInfo:@{NSLocalizedDescriptionKey : @"Lost"}];
    ASSERT_TEXT(worded.description,
                "Error Domain=Pets Code=3 \"Lost\" UserInfo={NSLocalizedDescription=Lost}");
    ASSERT_TEXT([NSError errorWithDomain:NSPOSIXErrorDomain code:ENOENT userInfo:nil].localizedFailureReason,
                "No such file or directory");

    [NSError setUserInfoValueProviderForDomain:@"Provided" provider:^id(NSError *error, NSString *key) {
        return [key isEqual:NSLocalizedDescriptionKey] ? @(error.code).stringValue : nil;
    }];
    ASSERT_TEXT([NSError errorWithDomain:@"Provided" code:7 userInfo:nil].localizedDescription, "7");
}

- (void)testTextFilesAsUsersSaveThem {
    NSString *text = @"línea\r\n你好😀";
    NSStringEncoding encodings[] = {NSUTF8StringEncoding, NSUTF16StringEncoding, NSUTF32StringEncoding}, used;
    NSURL *url = [NSURL fileURLWithPath:_path];
    for (int i = 0; i < 3; i++) {
        XCTAssert([text writeToURL:url atomically:i % 2 encoding:encodings[i] error:NULL]);
        XCTAssertEqualObjects([NSString stringWithContentsOfFile:_path usedEncoding:&used error:NULL], text);
        XCTAssertEqual(used, encodings[i]);
    }
    [data_of("\xef\xbb\xbfmarked") writeToFile:_path atomically:NO];
    ASSERT_TEXT([NSMutableString stringWithContentsOfURL:url encoding:NSUTF8StringEncoding error:NULL],
                "marked");
    [[NSData data] writeToFile:_path atomically:YES];
    ASSERT_TEXT([NSString stringWithContentsOfURL:url usedEncoding:NULL error:NULL], "");
}

- (void)testFileErrors {
    NSError *error;
    XCTAssertNil([NSString stringWithContentsOfFile:_path encoding:NSUTF8StringEncoding error:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
    ASSERT_TEXT(error.localizedDescription,
                "The file “a 文件.txt” couldn’t be opened because there is no such file.");

    XCTAssert([data_of("caf\xe9") writeToFile:_path options:NSDataWritingWithoutOverwriting error:NULL]);
    XCTAssertNil([NSString stringWithContentsOfFile:_path encoding:NSUTF8StringEncoding error:&error]);
    XCTAssertEqual(error.code, NSFileReadInapplicableStringEncodingError);
    XCTAssertNil([NSString stringWithContentsOfFile:_path usedEncoding:NULL error:&error]);
    XCTAssertEqual(error.code, NSFileReadUnknownStringEncodingError);
    XCTAssertFalse([@"你" writeToFile:_path atomically:NO encoding:NSASCIIStringEncoding error:&error]);
    XCTAssertEqual(error.code, NSFileWriteInapplicableStringEncodingError);
    XCTAssertFalse([data_of("") writeToFile:_path options:NSDataWritingWithoutOverwriting error:&error]);
    XCTAssertEqual(error.code, NSFileWriteFileExistsError);
    XCTAssertFalse([data_of("") writeToFile:[_path stringByAppendingString:@"\0x"] options:0 error:&error]);
    XCTAssertEqual(error.code, NSFileWriteInvalidFileNameError);
    ASSERT_TEXT([NSString stringWithContentsOfFile:_path encoding:NSISOLatin1StringEncoding error:NULL],
                "café");

    XCTAssertNil([NSData dataWithContentsOfFile:_folder]);
    XCTAssertNil([NSData dataWithContentsOfURL:[NSURL URLWithString:@"pets:/cat"] options:0 error:&error]);
    XCTAssertEqual(error.code, NSFileReadUnsupportedSchemeError);
    // This program is not linked with CFNetwork, so it is loaded on demand.
    XCTAssertEqualObjects([NSData dataWithContentsOfURL:[NSURL URLWithString:@"data:,cat"]], data_of("cat"));
}

- (void)testAtomicWriteLeavesTheOldFileOrTheNew {
    XCTAssert([data_of("old") writeToFile:_path atomically:YES]);
    XCTAssertEqual(chmod(_path.fileSystemRepresentation, 0640), 0);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    BOOL is_written = [[NSMutableData dataWithLength:1000] writeToFile:_path atomically:YES];
    setrlimit(RLIMIT_FSIZE, &usual);
    XCTAssertFalse(is_written);
    XCTAssertEqualObjects([NSData dataWithContentsOfFile:_path], data_of("old"));
    XCTAssertEqual([NSFileManager.defaultManager contentsOfDirectoryAtPath:_folder error:NULL].count, 1);

    NSString *link = [_folder stringByAppendingPathComponent:@"link"];
    XCTAssertEqual(symlink(_path.fileSystemRepresentation, link.fileSystemRepresentation), 0);
    XCTAssert([data_of("new") writeToFile:link atomically:YES]);
    XCTAssertEqualObjects([NSData dataWithContentsOfFile:_path], data_of("new"));
    struct stat status;
    XCTAssert(stat(_path.fileSystemRepresentation, &status) == 0 && (status.st_mode & 0777) == 0640);
}

- (void)testPathsThatAskTheFileSystem {
    NSString *real = _folder.stringByResolvingSymlinksInPath,
             *link = [real stringByAppendingPathComponent:@"link"];
    NSString *inner = [real stringByAppendingPathComponent:@"a/b"];
    XCTAssert([NSFileManager.defaultManager createDirectoryAtPath:inner withIntermediateDirectories:YES
                                                       attributes:nil
                                                            error:NULL]);
    XCTAssertEqual(symlink("a/b", link.fileSystemRepresentation), 0);
    XCTAssertEqualObjects(link.stringByResolvingSymlinksInPath, inner);
    XCTAssertEqualObjects([link stringByAppendingString:@"/.."].stringByStandardizingPath,
                          inner.stringByDeletingLastPathComponent);
    NSURL *url = [NSURL fileURLWithPath:real];
    XCTAssert(url.hasDirectoryPath && [url URLByAppendingPathComponent:@"a"].hasDirectoryPath);
    XCTAssert([url checkResourceIsReachableAndReturnError:NULL]);
    NSError *error;
    XCTAssertFalse([[url URLByAppendingPathComponent:@"c"] checkResourceIsReachableAndReturnError:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
}

- (void)testIdentifiers {
    NSUUID *known = [[NSUUID alloc] initWithUUIDString:@"e621e1f8-c36c-495a-93fc-0C247A3E6E5F"];
    ASSERT_TEXT(known.UUIDString, "E621E1F8-C36C-495A-93FC-0C247A3E6E5F");
    uuid_t bytes;
    [known getUUIDBytes:bytes];
    XCTAssert(bytes[0] == 0xe6 && bytes[15] == 0x5f);
    XCTAssertEqualObjects([[NSUUID alloc] initWithUUIDBytes:bytes], known);
    for (NSString *bad in @[
             @"", @"E621E1F8-C36C-495A-93FC-0C247A3E6E5G", @"E621E1F8+C36C-495A-93FC-0C247A3E6E5F",
             @"E621E1F8-C36C-495A-93FC-0C247A3E6E5F\0"
         ])
        XCTAssertNil([[NSUUID alloc] initWithUUIDString:bad]);
    XCTAssertNotEqualObjects(NSUUID.UUID, NSUUID.UUID);
    XCTAssertEqual([NSUUID.UUID.UUIDString characterAtIndex:14], '4');

    CFUUIDRef made = CFUUIDCreate(NULL), again = CFUUIDCreateFromUUIDBytes(NULL, CFUUIDGetUUIDBytes(made));
    XCTAssertEqualObjects(TAKE(CFUUIDCreateString(NULL, again)), [TAKE(made) UUIDString]);
    CFRelease(again);
}

- (void)testCFData {
    CFMutableDataRef data = CFDataCreateMutable(NULL, 0);
    CFDataAppendBytes(data, (const UInt8 *)"abcd", 4);
    CFDataDeleteBytes(data, CFRangeMake(1, 1));
    CFDataReplaceBytes(data, CFRangeMake(0, 1), (const UInt8 *)"xy", 2);
    CFDataIncreaseLength(data, 1);
    XCTAssertEqual(CFDataGetLength(data), 5);
    ASSERT_STRING((const char *)CFDataGetBytePtr(data), "xycd");
    XCTAssertEqual(CFGetTypeID(data), CFDataGetTypeID());
    CFDataRef sought = CFDataCreateWithBytesNoCopy(NULL, (const UInt8 *)"cd", 2, kCFAllocatorNull);
    XCTAssertEqual(CFDataFind(data, sought, CFRangeMake(0, 5), 0).location, 2);
    XCTAssertEqual(CFDataFind(data, sought, CFRangeMake(0, 3), 0).location, kCFNotFound);
    CFRelease(sought);
    CFRelease(data);
}

- (void)testCFStringBytes {
    CFStringRef text = CFSTR("aé你");
    XCTAssertEqual(CFGetTypeID(text), CFStringGetTypeID());
    XCTAssertEqual(CFStringGetLength(text), 3);
    UInt8 bytes[8] = {0};
    CFIndex used;
    XCTAssertEqual(
        CFStringGetBytes(text, CFRangeMake(0, 3), kCFStringEncodingISOLatin1, 0, false, bytes, 8, &used), 2);
    XCTAssertEqual(
        CFStringGetBytes(text, CFRangeMake(0, 3), kCFStringEncodingASCII, '*', false, bytes, 8, &used), 3);
    ASSERT_STRING((const char *)bytes, "a**");
    CFStringGetBytes(text, CFRangeMake(1, 2), kCFStringEncodingUTF16, 0, false, bytes, 8, &used);
    ASSERT_TEXT(TAKE(CFStringCreateWithBytes(NULL, bytes, used, kCFStringEncodingUTF16, false)), "é你");
    CFDataRef external = CFStringCreateExternalRepresentation(NULL, text, kCFStringEncodingUTF32, 0);
    ASSERT_TEXT(TAKE(CFStringCreateFromExternalRepresentation(NULL, external, kCFStringEncodingUTF32)),
                "aé你");
    XCTAssertEqual([TAKE(external) length], 16);
    XCTAssert(!CFStringCreateWithCString(NULL, "\xff", kCFStringEncodingUTF8));
    ASSERT_TEXT(TAKE(CFStringCreateWithCStringNoCopy(NULL, strdup("freed"), kCFStringEncodingUTF8,
                                                     kCFAllocatorMalloc)),
                "freed");
    ASSERT_STRING(CFStringGetCStringPtr(CFSTR("plain"), kCFStringEncodingUTF8), "plain");
    XCTAssert(!CFStringGetCStringPtr(text, kCFStringEncodingUTF8) &&
              CFStringGetCharactersPtr(text)[1] == 0xe9);
    XCTAssertEqual(CFStringGetMaximumSizeForEncoding(2, kCFStringEncodingUTF8), 6);

    XCTAssertEqual(
        CFStringConvertEncodingToNSStringEncoding(CFStringConvertIANACharSetNameToEncoding(CFSTR("Latin1"))),
        NSISOLatin1StringEncoding);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("Shift_JIS")),
                   kCFStringEncodingDOSJapanese);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("none")), kCFStringEncodingInvalidId);
    ASSERT_TEXT((__bridge id)CFStringConvertEncodingToIANACharSetName(
                    CFStringConvertNSStringEncodingToEncoding(NSUTF8StringEncoding)),
                "utf-8");
}

- (void)testCFStringOperations {
    CFMutableStringRef text = CFStringCreateMutableCopy(NULL, 0, CFSTR(" 你"));
    CFStringAppendFormat(text, NULL, CFSTR(" %@ %d"), CFSTR("a"), 10);
    CFStringAppendCString(text, " ", kCFStringEncodingASCII);
    CFStringTrimWhitespace(text);
    CFRange range = {0, 1};
    XCTAssert(CFStringTransform(text, &range, kCFStringTransformMandarinLatin, false) && range.length == 2);
    XCTAssert(CFStringTransform(text, NULL, kCFStringTransformStripCombiningMarks, false));
    CFStringUppercase(text, NULL);
    XCTAssertEqual(
        CFStringFindAndReplace(text, CFSTR("a"), CFSTR("b"), CFRangeMake(0, 7), kCFCompareCaseInsensitive),
        1);
    XCTAssertEqual(CFStringFind(text, CFSTR(" "), kCFCompareBackwards).location, 4);
    ASSERT_ITEMS(TAKE(CFStringCreateArrayBySeparatingStrings(NULL, text, CFSTR(" "))), "NI|b|10");
    CFRelease(text);
    XCTAssertEqual(CFStringCompare(CFSTR("\u00e9"), CFSTR("e\u0301"), 0), kCFCompareGreaterThan);
    XCTAssertEqual(CFStringCompare(CFSTR("\u00e9"), CFSTR("e\u0301"), kCFCompareNonliteral),
                   kCFCompareEqualTo);

    NSString *digits = [@"" stringByPaddingToLength:200 withString:@"0123456789" startingAtIndex:0];
    CFStringInlineBuffer reader;
    CFStringInitInlineBuffer((__bridge CFStringRef)digits, &reader, CFRangeMake(3, 150));
    for (CFIndex i = 150; i >= 0; i--)
        XCTAssertEqual(CFStringGetCharacterFromInlineBuffer(&reader, i), i < 150 ? '0' + (i + 3) % 10 : 0);

    ASSERT_TEXT(TAKE(CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("a b&[é]/%"), CFSTR("["), CFSTR("&"),
                                                             kCFStringEncodingUTF8)),
                "a%20b%26[%C3%A9%5D/%25");
    ASSERT_TEXT(TAKE(CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%20%26%C3%A9"), CFSTR("&"))),
                " %26é");
}

// Foundation keeps no hidden reference: a weak variable is nil once the pool drains, unless its object is
// immortal.
- (void)testLifetimes {
    __weak id heap_string, mutable_string, heap_number, value, literal, tagged, boolean;
    @autoreleasepool {
        heap_string = [NSString stringWithFormat:@"%@ of some length", @"a string"];
        mutable_string = [NSMutableString stringWithFormat:@"%500d", 1];
        heap_number = [NSNumber numberWithDouble:0.5];
        value = [NSValue valueWithRange:NSMakeRange(1, 2)];
        literal = unchecked(@"literal");
        tagged = [NSString stringWithFormat:@"%d", 1];
        boolean = [NSNumber numberWithBool:YES];
        XCTAssert(heap_string && mutable_string && heap_number && value);
    }
    XCTAssert(!heap_string && !mutable_string && !heap_number && !value);
    XCTAssert(literal && tagged && boolean);
}

- (void)testBytesAreCopiedOutAndChanged {
    char lent[] = "abcdef", bytes[8] = "";
    NSData *data = [[NSData dataWithBytesNoCopy:lent length:6 freeWhenDone:NO] copy];
    NSMutableData *changing = [NSMutableData dataWithBytesNoCopy:lent length:6 freeWhenDone:NO];
    lent[0] = 'x';
    [data getBytes:bytes length:2];
    ASSERT_STRING(bytes, "ab");
    [data getBytes:bytes range:NSMakeRange(3, 3)];
    ASSERT_STRING(bytes, "def");
    [[NSData dataWithData:[changing copy]] getBytes:bytes];
    ASSERT_STRING(bytes, "abcdef");
    NSMutableData *joined = [NSMutableData dataWithCapacity:2];
    [data enumerateByteRangesUsingBlock:^(const void *part, NSRange range, BOOL *stop) {
        [joined appendBytes:part length:range.length];
    }];
    XCTAssertEqualObjects(joined, data);

    [changing resetBytesInRange:NSMakeRange(5, 2)];
    ASSERT_TEXT(changing.debugDescription, "<61626364 650000>");
    [changing setData:[NSMutableData dataWithLength:25]];
    ASSERT_TEXT(changing.description,
                "{length = 25, bytes = 0x00000000 00000000 00000000 00000000 ... 00000000 00000000 }");
    ASSERT_RAISES(NSInvalidArgumentException, "absurd length", [NSMutableData dataWithLength:NSUIntegerMax]);
    ASSERT_RAISES(NSInvalidArgumentException, "absurd length",
                  [NSData dataWithBytes:bytes length:NSUIntegerMax]);
    ASSERT_RAISES(NSInvalidArgumentException, "not supported",
                  [data writeToFile:_path options:NSDataWritingAtomic | NSDataWritingWithoutOverwriting
                              error:NULL]);
}

- (void)testAnErrorGivesTheDetailsOfItsUserInfo {
    NSError *first = [NSError errorWithDomain:NSCocoaErrorDomain code:1 userInfo:nil];
    NSError *second = [NSError errorWithDomain:NSPOSIXErrorDomain code:ENOENT userInfo:nil];
    NSError *error = [NSError errorWithDomain:@"Cats" code:9 userInfo:@{
        NSLocalizedFailureErrorKey : @"Tom was not fed.",
        NSLocalizedFailureReasonErrorKey : @"The tin is empty.",
        NSLocalizedRecoverySuggestionErrorKey : @"Buy another.",
        NSLocalizedRecoveryOptionsErrorKey : @[ @"Buy" ],
        NSRecoveryAttempterErrorKey : @"Ann",
        NSHelpAnchorErrorKey : @"tins",
        NSUnderlyingErrorKey : first,
        NSMultipleUnderlyingErrorsKey : @[ second ],
    }];
    NSArray *details = @[
        error.localizedDescription, error.localizedRecoverySuggestion, error.localizedRecoveryOptions[0],
        error.recoveryAttempter, error.helpAnchor
    ];
    ASSERT_ITEMS(details, "Tom was not fed. The tin is empty.|Buy another.|Buy|Ann|tins");
    XCTAssertEqualObjects(error.underlyingErrors, (@[ first, second ]));
    XCTAssert([error.description containsString:@"{Error Domain=NSCocoaErrorDomain Code=1 \"(null)\"}"]);
    XCTAssertEqual(([NSSet setWithObjects:error, [error copy], first, nil].count), 2);
}

- (void)testAUUIDIsAKey {
    NSUUID *uuid = NSUUID.UUID;
    XCTAssertEqualObjects(@{uuid : @1}[[[NSUUID alloc] initWithUUIDString:uuid.description]], @1);
}

@end
