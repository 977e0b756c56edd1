// NSPropertyListSerialization, and collections in files.
#include "support/trees.h"
#import <XCTest/XCTest.h>

static const NSPropertyListFormat xml = NSPropertyListXMLFormat_v1_0,
                                  binary = NSPropertyListBinaryFormat_v1_0;

static id read_list(NSData *data) {
    return [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL];
}

static NSError *error_reading(NSData *data) {
    NSError *error;
    return [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:&error] ? nil
                                                                                                      : error;
}

static NSData *written(id list, NSPropertyListFormat format) {
    return [NSPropertyListSerialization dataWithPropertyList:list format:format options:0 error:NULL];
}

static NSError *error_writing(id list, NSPropertyListFormat format) {
    NSError *error;
    return [NSPropertyListSerialization dataWithPropertyList:list format:format options:0 error:&error]
               ? nil
               : error;
}

static void append_big_endian(NSMutableData *data, uint64_t value, size_t size) {
    while (size--) [data appendBytes:&(uint8_t){size < 8 ? value >> 8 * size : 0} length:1];
}

// A binary list of these encoded objects, the first on top, with indexes of four bytes.
static NSData *binary_list(NSArray<NSData *> *objects) {
    NSMutableData *data = [BYTES("bplist00") mutableCopy], *offsets = [NSMutableData data];
    for (NSData *object in objects) {
        append_big_endian(offsets, data.length, 4);
        [data appendData:object];
    }
    append_big_endian(offsets, 0x0404, 8);
    append_big_endian(offsets, objects.count, 8);
    append_big_endian(offsets, data.length, 16);
    [data appendData:offsets];
    return data;
}

// `depth` arrays, each of which holds the next object `width` times, and then the leaf.
static NSData *binary_chain(size_t depth, size_t width, NSData *leaf) {
    NSMutableArray *objects = [NSMutableArray array];
    for (size_t i = 0; i < depth; i++) {
        [objects addObject:[NSMutableData dataWithBytes:&(uint8_t){0xa0 | width} length:1]];
        for (size_t j = 0; j < width; j++) append_big_endian(objects[i], i + 1, 4);
    }
    return binary_list([objects arrayByAddingObject:leaf]);
}

@interface XML : XCTestCase
@end

@implementation XML

- (void)testLayoutIsAMacs {
    NSDictionary *list = @{
        @"b" : @[ @1, @2.5, @YES, @[] ],
        @"a" : @"<é&>",
        @"c" : BYTES("abc"),
        @"d" : [NSDate dateWithTimeIntervalSinceReferenceDate:61.5]
    };
    ASSERT_TEXT(
        text_of(written(list, xml)),
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
        "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n<plist version=\"1.0\">\n<dict>\n"
        "\t<key>a</key>\n\t<string>&lt;é&amp;&gt;</string>\n"
        "\t<key>b</key>\n\t<array>\n\t\t<integer>1</integer>\n\t\t<real>2.5</real>\n\t\t<true/>\n\t\t<array/"
        ">\n\t</array>\n"
        "\t<key>c</key>\n\t<data>\n\tYWJj\n\t</data>\n"
        "\t<key>d</key>\n\t<date>2001-01-01T00:01:01Z</date>\n</dict>\n</plist>\n");
}

- (void)testTextAsPeopleSaveIt {
    NSString *body =
        @"<plist>\r\n<!-- note --><array>\r\n<string>é\r\n<![CDATA[<]]>&#x41;</string>"
        @"<integer> 0x10 </integer><real>-infinity</real><data>YW\r\n Jj</data></array></plist>\r\n";
    NSArray *expected = @[ @"é\n<A", @16, @(-INFINITY), BYTES("abc") ];
    NSString *declared = [@"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n" stringByAppendingString:body];
    NSStringEncoding encodings[] = {NSUTF8StringEncoding, NSUTF16BigEndianStringEncoding,
                                    NSUTF16LittleEndianStringEncoding};
    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++)
        for (NSString *start in @[ @"", @"\uFEFF", @"\r\n  ", @"\uFEFF\n" ])
            for (NSString *text in @[ body, declared ]) {
                NSData *data = [[start stringByAppendingString:text] dataUsingEncoding:encodings[i]];
                XCTAssertEqualObjects(read_list(data), expected, @"%@: %@", data, error_reading(data));
            }
    XCTAssertEqualObjects(
        read_list(BYTES("<?xml version='1.0' encoding='ISO-8859-1'?><string>\xe9</string>")), @"é");
}

- (void)testMalformedText {
    NSDictionary *phrases = @{
        @"<plist>\n\n<thing/></plist>" : @"unknown tag <thing> on line 3",
        @"\n<plist>\n<array>" : @"line 3",
        @"<plist/>" : @"empty <plist>",
        @"<plist><true/><true/></plist>" : @"unexpected <true>",
        @"<dict><key>a</key></dict>" : @"Value missing",
        @"<dict><string/></dict>" : @"unexpected <string> inside <dict>",
        @"<array><key/></array>" : @"unexpected <key>",
        @"<string><string/></string>" : @"inside <string>",
        @"<array>text</array>" : @"text outside",
        @"<integer>18446744073709551616</integer>" : @"malformed <integer>",
        @"<integer>1.5</integer>" : @"malformed <integer>",
        @"<real></real>" : @"malformed <real>",
        @"<date>2001-02-30T00:00:00Z</date>" : @"malformed <date>",
        @"<data>?</data>" : @"malformed <data>",
        @"<!DOCTYPE plist [<!ENTITY a 'aa'>]><string>&a;</string>" : @"may not declare entities",
        @"<!DOCTYPE plist SYSTEM 'absent.dtd'><string>&a;</string>" : @"unknown entity &a;",
        @"{ key = value; }" : @"Neither a binary property list nor well-formed XML",
        @"" : @"zero-length",
    };
    for (NSString *text in phrases) ASSERT_ERROR(error_reading(utf8(text)), 3840, [phrases[text] UTF8String]);
    ASSERT_ERROR(error_reading(utf8(repeated(@"<array>", 100000))), 3840, "512 levels");
}

- (void)testWhatOnlyTheBinaryFormatHolds {
    NSString *surrogate = [NSString stringWithCharacters:(unichar[]){0xd800} length:1];
    for (id list in @[ @"\x01", @{surrogate : @1}, [NSDate dateWithTimeIntervalSinceReferenceDate:1e13] ]) {
        ASSERT_ERROR(error_writing(list, xml), 3852, "the binary format can");
        XCTAssertEqualObjects(read_list(written(list, binary)), list);
    }
}

@end

@interface Binary : XCTestCase
@end

@implementation Binary

// Python's plistlib wrote this.
- (void)testAnotherWritersList {
    NSData *data = [[NSData alloc]
        initWithBase64EncodedString:@"YnBsaXN0MDDUAQIDBAULDA1RYVFkUXhhAOmlBgcICQoQARP//////////xQA"
                                    @"AAAAAAAAAP//////////Iz/4AAAAAAAACTNB50bR0AAAAEIBAlNhAGIIERMV"
                                    @"FxogIis8RUZPUgAAAAAAAAEBAAAAAAAAAA4AAAAAAAAAAAAAAAAAAABW"
                            options:0];
    XCTAssertEqualObjects(read_list(data), (@{
                              @"a" : @[ @1, @-1, @(UINT64_MAX), @1.5, @YES ],
                              @"é" : text_of(BYTES("a\0b")),
                              @"d" : [NSDate dateWithTimeIntervalSince1970:4102444800],
                              @"x" : BYTES("\1\2")
                          }));
}

- (void)testMalformedData {
    NSDictionary *phrases = @{
        BYTES("\xa1\0\0\0\0") : @"contains itself",
        BYTES("\xa1\0\0\0\7") : @"names no object",
        BYTES("\x4f\x13\x7f\xff\xff\xff\xff\xff\xff\xff") : @"past the end",
        BYTES("\xdf\x13\x80\0\0\0\0\0\0\0") : @"past the end",
        BYTES("\x4f\x50") : @"count is not an integer",
        BYTES("\x14\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0") : @"more than 64 bits",
        BYTES("\x21\0\0") : @"wrong size",
        BYTES("\x51\x80") : @"other bytes",
        BYTES("\x70") : @"unknown type",
    };
    for (NSData *object in phrases)
        ASSERT_ERROR(error_reading(binary_list(@[ object ])), 3840, [phrases[object] UTF8String]);
    ASSERT_ERROR(error_reading(binary_list(@[ BYTES("\xd1\0\0\0\1\0\0\0\1"), BYTES("\x09") ])), 3840,
                 "not a string");
    ASSERT_ERROR(error_reading(BYTES("bplist00")), 3840, "cut short");
    ASSERT_ERROR(error_reading(oversized()), 3840, "512 MiB");
    ASSERT_ERROR(error_reading(binary_chain(5000, 1, BYTES("\x09"))), 3840, "512 levels");
}

- (void)testSharingIsReadOnceAndCannotExpandFar {
    NSArray *shared = read_list(binary_chain(10, 2, BYTES("\x09")));
    XCTAssertEqual(shared.count, 2UL);
    XCTAssertEqual(shared[0], shared[1]);
    ASSERT_ERROR(error_reading(binary_chain(60, 2, BYTES("\x09"))), 3840, "Shared objects expand");
    NSMutableData *long_data = [BYTES("\x4f\x11\xff\xff") mutableCopy];
    long_data.length += 0xffff;
    ASSERT_ERROR(error_reading(binary_chain(10, 2, long_data)), 3840, "Shared objects expand");
}

- (void)testRepeatedStringsStayWithinTheLimit {
    NSMutableArray *list = [NSMutableArray array];
    NSString *text = [repeated(@"x", 128) copy];
    for (int i = 0; i < 150000; i++) [list addObject:text];
    XCTAssertEqual([read_list(written(list, binary)) count], list.count);
}

@end

@interface BothFormats : XCTestCase
@end

@implementation BothFormats

- (void)testRandomTreesComeBack {
    for (int i = 0; i < 500; i++) @autoreleasepool {
            NSPropertyListFormat format = i % 2 ? xml : binary, found = 0;
            id tree = random_tree(i % 2 ? FOR_XML : FOR_BINARY, 3);
            XCTAssert([NSPropertyListSerialization propertyList:tree isValidForFormat:format]);
            XCTAssertEqualObjects([NSPropertyListSerialization propertyListWithData:written(tree, format)
                                                                            options:random_below(3)
                                                                             format:&found
                                                                              error:NULL],
                                  tree);
            XCTAssertEqual(found, format);
        }
}

- (void)testDamageGivesAValueOrAnError {
    for (int i = 0; i < 1500; i++) @autoreleasepool {
            NSData *data = damaged(written(random_tree(FOR_XML, 2), i % 4 ? binary : xml));
            id read = read_list(data);
            if (read)
                XCTAssertNotNil(written(read, binary));
            else
                XCTAssertEqual(error_reading(data).code, 3840);
        }
}

- (void)testWhatCannotBeWritten {
    for (int i = 0; i < 2; i++) {
        NSPropertyListFormat format = i ? xml : binary;
        XCTAssertEqualObjects(read_list(written(nested(512, 1), format)), nested(512, 1));
        ASSERT_ERROR(error_writing(nested(513, 1), format), 3852, "512 levels");
        ASSERT_ERROR(error_writing(nested(100, 2), format), 3852, "512 MiB");
        ASSERT_ERROR(error_writing(@[ [NSNull null] ], format), 3852, "type 'NSNull'");
        ASSERT_ERROR(error_writing(@{@1 : @2}, format), 3852, "not a string");
        XCTAssertFalse([NSPropertyListSerialization propertyList:[NSSet set] isValidForFormat:format]);
    }
}

- (void)testMutableResultsShareNothing {
    NSMutableArray *list =
        [NSPropertyListSerialization propertyListWithData:binary_chain(2, 2, BYTES("\x51x"))
                                                  options:NSPropertyListMutableContainersAndLeaves
                                                   format:NULL
                                                    error:NULL];
    [list[0][0] appendString:@"y"];
    [list[1] removeLastObject];
    XCTAssertEqualObjects(list, (@[ @[ @"xy", @"x" ], @[ @"x" ] ]));
}

- (void)testCollectionsInFiles {
    char folder[] = "/tmp/isa-lists-XXXXXX";
    XCTAssert(mkdtemp(folder));
    NSString *path = [NSString stringWithFormat:@"%s/une liste é.plist", folder];
    XCTAssertNil([NSArray arrayWithContentsOfFile:path]);
    XCTAssert([@{@"a" : @[ @1 ]} writeToFile:path atomically:YES]);
    XCTAssertFalse([@[ [NSNull null] ] writeToFile:path atomically:NO]);
    XCTAssertNil([NSArray arrayWithContentsOfFile:path]);
    NSMutableDictionary *read = [NSMutableDictionary dictionaryWithContentsOfFile:path];
    [read[@"a"] addObject:@2];
    XCTAssert([read[@"a"] writeToFile:path atomically:NO]);
    XCTAssertEqualObjects([NSArray arrayWithContentsOfFile:path], (@[ @1, @2 ]));
    NSError *error;
    XCTAssertNil([NSDictionary dictionaryWithContentsOfURL:[NSURL fileURLWithPath:path] error:&error]);
    ASSERT_ERROR(error, NSFileReadCorruptFileError, "not a dictionary");
    XCTAssertEqual(unlink(path.UTF8String) | rmdir(folder), 0);
}

@end
