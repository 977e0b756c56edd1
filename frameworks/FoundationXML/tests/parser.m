// NSXMLParser: its events, its inputs, its errors and its limits.
// flags: -isystem/usr/include/libxml2 -lxml2
#include "support/xml.h"
#import <XCTest/XCTest.h>
#include <libxml/parser.h>

// It has only the methods for elements and text, and joins the pieces of a text.
@interface Plain : NSObject <NSXMLParserDelegate>
@property NSMutableString *log;
@property(copy) void (^onElement)(NSXMLParser *parser, NSString *name);
@end

@implementation Plain
- (instancetype)init {
    if ((self = [super init])) _log = [NSMutableString new];
    return self;
}
- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)URI
      qualifiedName:(NSString *)qualified
         attributes:(NSDictionary *)attributes {
    [_log appendFormat:@"<%@", name];
    if (URI || qualified) [_log appendFormat:@"{%@ %@}", URI, qualified];
    for (NSString *key in attributes) [_log appendFormat:@" %@=%@", key, attributes[key]];
    [_log appendString:@">"];
    if (_onElement) _onElement(parser, name);
}
- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)name
     namespaceURI:(NSString *)URI
    qualifiedName:(NSString *)qualified {
    [_log appendFormat:@"</%@>", name];
}
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)text {
    [_log appendString:text];
}
@end

@interface Full : Plain
@property NSDictionary<NSString *, NSData *> *entities;
@end

#define NOTE(...) [self.log appendFormat:@"[%@]", [NSString stringWithFormat:__VA_ARGS__]]

@implementation Full
- (void)parserDidStartDocument:(NSXMLParser *)parser {
    NOTE(@"start");
}
- (void)parserDidEndDocument:(NSXMLParser *)parser {
    NOTE(@"end");
}
- (void)parser:(NSXMLParser *)parser didStartMappingPrefix:(NSString *)prefix toURI:(NSString *)URI {
    NOTE(@"map %@ %@", prefix, URI);
}
- (void)parser:(NSXMLParser *)parser didEndMappingPrefix:(NSString *)prefix {
    NOTE(@"unmap %@", prefix);
}
- (void)parser:(NSXMLParser *)parser foundIgnorableWhitespace:(NSString *)text {
    NOTE(@"space");
}
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)data {
    NOTE(@"cdata %@", [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding]);
}
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)text {
    NOTE(@"comment %@", text);
}
- (void)parser:(NSXMLParser *)parser
    foundProcessingInstructionWithTarget:(NSString *)target
                                    data:(NSString *)data {
    NOTE(@"%@ %@", target, data);
}
- (void)parser:(NSXMLParser *)parser
    foundElementDeclarationWithName:(NSString *)name
                              model:(NSString *)model {
    NOTE(@"element %@ %@", name, model);
}
- (void)parser:(NSXMLParser *)parser
    foundAttributeDeclarationWithName:(NSString *)name
                           forElement:(NSString *)element
                                 type:(NSString *)type
                         defaultValue:(NSString *)value {
    NOTE(@"attribute %@ %@ %@ %@", name, element, type, value);
}
- (void)parser:(NSXMLParser *)parser
    foundInternalEntityDeclarationWithName:(NSString *)name
                                     value:(NSString *)value {
    NOTE(@"entity %@ %@", name, value);
}
- (void)parser:(NSXMLParser *)parser
    foundExternalEntityDeclarationWithName:(NSString *)name
                                  publicID:(NSString *)publicID
                                  systemID:(NSString *)systemID {
    NOTE(@"external %@ %@ %@", name, publicID, systemID);
}
- (void)parser:(NSXMLParser *)parser
    foundUnparsedEntityDeclarationWithName:(NSString *)name
                                  publicID:(NSString *)publicID
                                  systemID:(NSString *)systemID
                              notationName:(NSString *)notation {
    NOTE(@"unparsed %@ %@ %@", name, systemID, notation);
}
- (void)parser:(NSXMLParser *)parser
    foundNotationDeclarationWithName:(NSString *)name
                            publicID:(NSString *)publicID
                            systemID:(NSString *)systemID {
    NOTE(@"notation %@ %@ %@", name, publicID, systemID);
}
- (NSData *)parser:(NSXMLParser *)parser
    resolveExternalEntityName:(NSString *)name
                     systemID:(NSString *)systemID {
    NOTE(@"resolve %@ %@", name, systemID);
    return _entities[name];
}
- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)error {
    NOTE(@"error %ld", error.code);
}
@end

// A stream whose bytes come from a block.
@interface BlockStream : NSInputStream
@property(copy) NSInteger (^read)(uint8_t *buffer, NSUInteger capacity);
@end

@implementation BlockStream
- (NSStreamStatus)streamStatus {
    return NSStreamStatusOpen;
}
- (NSError *)streamError {
    return [NSError errorWithDomain:NSPOSIXErrorDomain code:EIO userInfo:nil];
}
- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)capacity {
    return _read(buffer, capacity);
}
@end

static NSXMLParser *parser_reading(NSInteger (^read)(uint8_t *buffer, NSUInteger capacity)) {
    BlockStream *stream = [BlockStream new];
    stream.read = read;
    return [[NSXMLParser alloc] initWithStream:stream];
}

static NSXMLParser *parser_of(NSString *text) { return [[NSXMLParser alloc] initWithData:utf8(text)]; }

static NSString *run(NSXMLParser *parser, Plain *delegate) {
    parser.delegate = delegate;
    if (![parser parse] && ![delegate isKindOfClass:Full.class])
        [delegate.log appendFormat:@"!%ld", parser.parserError.code];
    return delegate.log;
}

static NSString *plain(NSString *text) { return run(parser_of(text), [Plain new]); }

static NSInteger code_of(NSString *text) {
    NSXMLParser *parser = parser_of(text);
    return [parser parse] ? 0 : parser.parserError.code;
}

static NSString *loading(NSURL *URL, NSXMLParserExternalEntityResolvingPolicy policy) {
    NSXMLParser *parser = [[NSXMLParser alloc] initWithContentsOfURL:URL];
    parser.externalEntityResolvingPolicy = policy;
    return run(parser, [Plain new]);
}

// A server for the scheme "mock", which no network has. A document at /N refers to the entity at
// `targets[N]`.
@interface MockServer : NSURLProtocol
@end

static NSArray<NSString *> *targets;

@implementation MockServer
+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return [request.URL.scheme isEqual:@"mock"];
}
+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request {
    return request;
}
- (void)startLoading {
    NSURL *URL = self.request.URL;
    NSString *name = URL.lastPathComponent, *text = URL.host;
    if (name.length == 1)
        text = [NSString
            stringWithFormat:@"<!DOCTYPE a [<!ENTITY e SYSTEM '%@'>]><a>&e;</a>", targets[name.intValue]];
    if ([name isEqual:@"moved"]) URL = [NSURL URLWithString:@"mock://other/entity"];
    NSURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:URL
                                                          statusCode:[name isEqual:@"missing"] ? 404 : 200
                                                         HTTPVersion:nil
                                                        headerFields:nil];
    [self.client URLProtocol:self didReceiveResponse:response cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [self.client URLProtocol:self didLoadData:utf8(text)];
    [self.client URLProtocolDidFinishLoading:self];
}
- (void)stopLoading {
}
@end

static void count_error(void *count, xmlError *error) { ++*(int *)count; }

@interface Parser : XCTestCase
@end

@implementation Parser

- (void)testContent {
    NSString *text = @"<?xml version='1.0'?><!--c--><a x='1 &amp; "
                     @"&#x41;&#10;\n'>é&lt;<![CDATA[<b>]]><![CDATA[]]><?p d?><b/>\uFEFF</a>";
    XCTAssertEqualObjects(
        run(parser_of(text), [Full new]),
        @"[start][comment c]<a x=1 & A\n >é<[cdata <b>][cdata ][p d]<b></b>\uFEFF</a>[end]");
    XCTAssertEqualObjects(plain(@"<a> <![CDATA[x]]></a>"), @"<a> x</a>");
}

- (void)testNamespaces {
    NSString *text = @"<a xmlns='u' xmlns:p='v' p:x='1'><p:b/><c xmlns=''/><q:d/></a>";
    XCTAssertEqualObjects(plain(text),
                          @"<a xmlns=u xmlns:p=v p:x=1><p:b></p:b><c xmlns=></c><q:d></q:d></a>");
    NSXMLParser *parser = parser_of(text);
    parser.shouldProcessNamespaces = parser.shouldReportNamespacePrefixes = YES;
    XCTAssertEqualObjects(run(parser, [Full new]),
                          @"[start][map  u][map p v]<a{u a} p:x=1><b{v p:b}></b>[map  ]<c{ c}></c>[unmap "
                          @"]<d{ q:d}></d></a>[unmap p][unmap ][end]");
}

- (void)testDeclarations {
    NSXMLParser *parser = parser_of(
        @"<!DOCTYPE a PUBLIC 'p' 's' [<!ELEMENT a (b,(c|d)*)><!ELEMENT b (#PCDATA)><!ATTLIST b k (x|y) 'x' i "
        @"ID #IMPLIED>"
         "<!ENTITY e '<b>&f;</b>'><!ENTITY f 'F'><!ENTITY f 'later'><!ENTITY x SYSTEM 'x.xml'><!NOTATION n "
         "PUBLIC 'N'><!ENTITY u SYSTEM 'u.png' NDATA n>]><a> &e;<b i='&f;'> </b></a>");
    XCTAssertEqualObjects(
        run(parser, [Full new]),
        @"[start][element a (b,(c|d)*)][element b (#PCDATA)][attribute k b (x|y) x][attribute i b ID (null)]"
         "[entity e <b>&f;</b>][entity f F][external x (null) x.xml][notation n N (null)][unparsed u u.png "
         "n]<a>[space]<b k=x>F</b><b i=F k=x> </b></a>[end]");
    XCTAssertEqualObjects(parser.publicID, @"p");
    XCTAssertEqualObjects(parser.systemID, @"s");
}

- (void)testErrors {
    NSDictionary<NSString *, NSNumber *> *codes = @{
        @"" : @(NSXMLParserEmptyDocumentError),
        @"text" : @(NSXMLParserEmptyDocumentError),
        @"<a><b>" : @(NSXMLParserPrematureDocumentEndError),
        @"<a/><b/>" : @(NSXMLParserPrematureDocumentEndError),
        @"<a>\1</a>" : @(NSXMLParserInvalidCharacterError),
        @"<a>&b;</a>" : @(NSXMLParserUndeclaredEntityError),
        @"<a>& </a>" : @(NSXMLParserNAMERequiredError),
        @"<a b='1' b='2'/>" : @(NSXMLParserAttributeRedefinedError),
        @" <?xml version='1.0'?><a/>" : @(NSXMLParserMisplacedXMLDeclarationError),
        @"<?xml version='1.0' encoding='none'?><a/>" : @(NSXMLParserEncodingNotSupportedError),
        @"<?xml version='1.0' encoding='EUC-JP'?><a>😀</a>" : @(NSXMLParserInvalidEncodingError),
        @"<!DOCTYPE a SYSTEM 's'><a b='&c;'/>" : @(NSXMLParserUndeclaredEntityError),
        @"<!DOCTYPE a [<!ENTITY c SYSTEM 's'>]><a b='&c;'/>" : @(NSXMLParserEntityIsExternalError),
        @"<!DOCTYPE a [<!ENTITY c SYSTEM 's' NDATA n>]><a>&c;</a>" : @(NSXMLParserUnparsedEntityError),
        @"<!DOCTYPE a [<!ENTITY c '</a>'>]><a>&c;" : @(NSXMLParserNotWellBalancedError),
    };
    for (NSString *text in codes) XCTAssertEqual(code_of(text), codes[text].integerValue, @"%@", text);

    NSXMLParser *parser = parser_of(@"<a>\n <b></c><d/></a>");
    XCTAssertEqual(parser.lineNumber, 0);
    XCTAssertEqualObjects(run(parser, [Full new]), @"[start]<a>\n <b>[error 76]");
    XCTAssertEqualObjects(parser.parserError.domain, NSXMLParserErrorDomain);
    XCTAssertEqualObjects(parser.parserError.userInfo[@"NSXMLParserErrorLineNumber"], @2);
    XCTAssertEqual(parser.lineNumber, 2);
    XCTAssertEqual(parser.columnNumber, 9);
    XCTAssertFalse(
        [[[NSXMLParser alloc] initWithContentsOfURL:[NSURL fileURLWithPath:@"missing.xml"]] parse]);
    XCTAssertEqualObjects(run(parser_reading(^NSInteger(uint8_t *buffer, NSUInteger capacity) {
                                  return -1;
                              }), [Plain new]), @"!5");
}

- (void)testPosition {
    Plain *delegate = [Plain new];
    NSMutableString *log = delegate.log;
    delegate.onElement = ^(NSXMLParser *parser, NSString *name) {
        [log appendFormat:@"%ld:%ld", parser.lineNumber, parser.columnNumber];
    };
    XCTAssertEqualObjects(run(parser_of(@"<a>\r\n<bb></bb></a>"), delegate), @"<a>1:3\n<bb>2:4</bb></a>");
}

- (void)testAbortAndExceptions {
    // The second element is inside an entity, which libxml2 reads with a parser of its own.
    NSString *text = @"<!DOCTYPE a [<!ENTITY e '<b x=\"&amp;\"/><c/>'>]><a>&e;<d/></a>";
    Full *delegate = [Full new];
    delegate.onElement = ^(NSXMLParser *parser, NSString *name) {
        if ([name isEqual:@"b"]) [parser abortParsing];
    };
    XCTAssertTrue([run(parser_of(text), delegate) hasSuffix:@"<a><b x=&>[error 512]"]);

    NSXMLParser *parser = parser_of(text);
    Plain *raiser = [Plain new];
    raiser.onElement = ^(NSXMLParser *sender, NSString *name) {
        if ([name isEqual:@"b"]) [sender parse];
    };
    XCTAssertThrowsSpecificNamed(run(parser, raiser), NSException, NSInternalInconsistencyException);
    XCTAssertEqualObjects(raiser.log, @"<a><b x=&>");
    XCTAssertEqualObjects(run(parser, [Plain new]), @"<a><b x=&></b><c></c><d></d></a>");
}

// However the bytes are encoded and split, the events are the same.
- (void)testEncodingsInRandomPieces {
    NSString *long_text = repeated(@"é\nline ]] ", 70);
    NSString *body = [NSString
        stringWithFormat:
            @"\n<!DOCTYPE a [\n<!ENTITY e 'é\n'>\n]>\n<a b='é\nb'>%@&e;<![CDATA[%@]]><!--\n--></a>\n",
            long_text, long_text];
    NSString *expected = run(parser_of(body), [Full new]);
    XCTAssertTrue([expected hasSuffix:@"[end]"]);
    unsigned short seed[3] = {1, 2, 3}, *state = seed;
    NSDictionary *encodings = @{
        @"<?xml version='1.0'?>" : @(NSUTF8StringEncoding),
        @"\uFEFF<?xml version='1.0' encoding='utf-8'?>" : @(NSUTF8StringEncoding),
        @"\uFEFF" : @(NSUTF16LittleEndianStringEncoding),
        @"\uFEFF<?xml version='1.0' encoding='UTF-16'?>" : @(NSUTF16BigEndianStringEncoding),
        @"<?xml version='1.0' encoding='ISO-8859-1'?>" : @(NSISOLatin1StringEncoding),
        @"<?xml version='1.0' encoding='macintosh'?>" : @(NSMacOSRomanStringEncoding),
    };
    for (NSString *start in encodings)
        for (int round = 0; round < 30; round++) {
            NSString *text = [start
                stringByAppendingString:[body stringByReplacingOccurrencesOfString:@"\n"
                                                                        withString:@[ @"\n", @"\r\n",
                                                                                      @"\r" ][round % 3]]];
            NSData *data = [text dataUsingEncoding:[encodings[start] unsignedIntegerValue]];
            __block NSUInteger offset = 0;
            NSXMLParser *parser = parser_reading(^NSInteger(uint8_t *buffer, NSUInteger capacity) {
                NSUInteger count =
                    MIN(data.length - offset, 1 + (NSUInteger)nrand48(state) % (1 + round * round));
                [data getBytes:buffer range:NSMakeRange(offset, count)];
                offset += count;
                return count;
            });
            XCTAssertEqualObjects(run(parser, [Full new]), expected, @"%@, round %d", start, round);
        }
}

- (void)testAStreamIsParsedAsItArrives {
    Plain *delegate = [Plain new];
    NSMutableArray *pieces = [@[ @"<root>", @"<a/>", @"</root>", @"" ] mutableCopy];
    NSXMLParser *parser = parser_reading(^NSInteger(uint8_t *buffer, NSUInteger capacity) {
        [delegate.log appendString:@"|"];
        NSData *piece = utf8(pieces[0]);
        [pieces removeObjectAtIndex:0];
        [piece getBytes:buffer length:capacity];
        return piece.length;
    });
    XCTAssertEqualObjects(run(parser, delegate), @"|<root>|<a></a>|</root>|");
    NSInputStream *stream = [NSInputStream inputStreamWithData:utf8(@"<a/>")];
    XCTAssertEqualObjects(run([[NSXMLParser alloc] initWithStream:stream], [Plain new]), @"<a></a>");
    XCTAssertEqual(stream.streamStatus, NSStreamStatusClosed);
}

- (void)testExternalEntities {
    put(@"dtd/a b.dtd",
        @"<?xml encoding='UTF-8'?><!ENTITY % more SYSTEM 'more/p.ent'>%more;<![IGNORE[<!ENTITY d "
        @"'no'>]]><!ENTITY d 'D'><!ATTLIST a k CDATA 'K'>");
    put(@"dtd/more/p.ent", @"<!ENTITY m SYSTEM 'é.xml'>");
    put_data(@"dtd/more/é.xml",
             [@"<?xml encoding='ISO-8859-1'?><m>é</m>" dataUsingEncoding:NSISOLatin1StringEncoding]);
    NSURL *secret = put_data(@"secret", [@"S" dataUsingEncoding:NSUTF16StringEncoding]);
    put(@"p.ent", @"<!ENTITY p 'P'>");
    NSString *text =
        [NSString stringWithFormat:@"<!DOCTYPE a SYSTEM 'dtd/a b.dtd' [<!ENTITY s SYSTEM '%@'><!ENTITY i "
                                   @"'(&s;)'><!ENTITY %% p SYSTEM 'p.ent'>%%p;]><a>&i;&p;&d;&m;</a>",
                                   secret];
    NSURL *URL = put(@"a.xml", text);
    XCTAssertEqualObjects(loading(URL, NSXMLParserResolveExternalEntitiesNever), @"<a>()</a>");
    for (NSUInteger policy = NSXMLParserResolveExternalEntitiesNoNetwork;
         policy <= NSXMLParserResolveExternalEntitiesAlways; policy++)
        XCTAssertEqualObjects(loading(URL, policy), @"<a k=K>(S)PD<m>é</m></a>");

    // Data has no origin.
    NSXMLParser *parser = parser_of(text);
    parser.allowedExternalEntityURLs = [NSSet setWithObject:secret];
    XCTAssertFalse(parser.shouldResolveExternalEntities);
    XCTAssertEqualObjects(run(parser, [Plain new]), @"<a>()</a>");
    parser.externalEntityResolvingPolicy = NSXMLParserResolveExternalEntitiesSameOriginOnly;
    XCTAssertEqualObjects(run(parser, [Plain new]), @"<a>(S)</a>");
    parser.shouldResolveExternalEntities = NO;
    parser.shouldResolveExternalEntities = YES;
    XCTAssertEqualObjects(run(parser, [Plain new]), @"<a k=K>(S)PD<m>é</m></a>");

    XCTAssertEqualObjects(loading(put(@"b.xml", @"<!DOCTYPE a [<!ENTITY e SYSTEM 'dtd'>]><a>&e;</a>"),
                                  NSXMLParserResolveExternalEntitiesAlways),
                          @"<a>!1549");
    put_data(@"bad", [NSData dataWithBytes:"a\0b" length:3]);
    XCTAssertEqualObjects(loading(put(@"b.xml", @"<!DOCTYPE a [<!ENTITY e SYSTEM 'bad'>]><a>&e;</a>"),
                                  NSXMLParserResolveExternalEntitiesAlways),
                          @"<a>!81");
}

- (void)testRemoteEntities {
    [NSURLProtocol registerClass:MockServer.class];
    targets =
        @[ @"entity", @"mock://other/entity", put(@"local", @"file").absoluteString, @"moved", @"missing" ];
    // For each policy, what each of the documents gives.
    NSArray *expected = @[ @"||||", @"||file||", @"home|||!1549|!1549", @"home|other|file|home|!1549" ];
    for (NSUInteger policy = 0; policy < expected.count; policy++) {
        NSMutableArray *results = [NSMutableArray new];
        for (NSUInteger i = 0; i < targets.count; i++) {
            NSString *log =
                loading([NSURL URLWithString:[NSString stringWithFormat:@"mock://home/%lu", i]], policy);
            [results addObject:[[log substringFromIndex:3] stringByReplacingOccurrencesOfString:@"</a>"
                                                                                     withString:@""]];
        }
        XCTAssertEqualObjects([results componentsJoinedByString:@"|"], expected[policy]);
    }
    [NSURLProtocol unregisterClass:MockServer.class];
}

- (void)testTheDelegateSuppliesEntities {
    Full *delegate = [Full new];
    delegate.entities = @{@"x" : utf8(@"<b/>"), @"y" : utf8(@"Y")};
    XCTAssertEqualObjects(
        run(parser_of(@"<!DOCTYPE a [<!ENTITY x SYSTEM 's'>]><a>&x;&y;&x;</a>"), delegate),
        @"[start][external x (null) s]<a>[resolve x s]<b></b>[resolve y (null)]Y<b></b></a>[end]");
    XCTAssertEqualObjects(
        plain(@"<!DOCTYPE a PUBLIC '-//W3C//DTD XHTML 1.0 Strict//EN' 'x.dtd'><a b='&eacute;'>&euro;</a>"),
        @"<a b=é>€</a>");
}

- (void)testLimits {
    NSString *big = repeated(@"x", 100000);
    for (NSString *text in @[
             [NSString stringWithFormat:@"<!DOCTYPE a [%@]><a>&e9;</a>", laughs(repeated(@"ha", 500))],
             [NSString stringWithFormat:@"<!DOCTYPE a [%@]><a b='&e9;'/>", laughs(@"")],
             [NSString
                 stringWithFormat:@"<!DOCTYPE a [<!ENTITY e '%@'>]><a>%@</a>", big, repeated(@"&e;", 10000)],
             [NSString stringWithFormat:@"<!DOCTYPE a [<!ATTLIST b c CDATA '%@'>]><a>%@</a>", big,
                                        repeated(@"<b/>", 10000)],
             [NSString stringWithFormat:@"<!DOCTYPE a [<!ENTITY %% e '<!--%@-->'>%@]><a/>", big,
                                        repeated(@"%e;<?p?>", 10000)],
             @"<!DOCTYPE a [<!ENTITY e '&f;'><!ENTITY f '&e;'>]><a>&e;</a>",
         ])
        XCTAssertEqual(code_of(text), NSXMLParserEntityRefLoopError, @"%@", [text substringToIndex:40]);
    XCTAssertEqual(code_of([NSString stringWithFormat:@"<!DOCTYPE a [<!ENTITY e 'text'>]><a b='%@'/>",
                                                      repeated(@"&e;", 80000)]),
                   0);
    XCTAssertEqual(code_of([repeated(@"<a>", 2000) stringByAppendingString:repeated(@"</a>", 2000)]), 0);
    XCTAssertEqual(code_of(repeated(@"<a>", 2001)), NSXMLParserInternalError);
}

// The program's own use of libxml2 neither changes how we parse, nor is changed by it.
- (void)testLibxml2IsLeftAlone {
    static int errors;
    xmlSetStructuredErrorFunc(&errors, count_error);
    int keptBlanks = xmlKeepBlanksDefault(0), substituted = xmlSubstituteEntitiesDefault(1);
    xmlLoadExtDtdDefaultValue = XML_DETECT_IDS;
    Plain *delegate = [Plain new];
    delegate.onElement = ^(NSXMLParser *parser, NSString *name) {
        xmlFreeDoc(xmlReadMemory("<a></b>", 7, NULL, NULL, 0));
    };
    put(@"c.dtd", @"<!ATTLIST a k CDATA 'K'>");
    XCTAssertEqualObjects(run(parser_of(@"<!DOCTYPE a SYSTEM 'c.dtd'><a> <!---->& </a>"), delegate),
                          @"<a> !68");
    XCTAssertNil([[NSXMLElement elementWithName:@"a"] nodesForXPath:@"none()" error:NULL]);
    XCTAssertEqual(errors, 1);
    XCTAssertEqual(xmlGetLastError()->code, XML_ERR_TAG_NAME_MISMATCH);
    XCTAssertEqual(xmlKeepBlanksDefault(keptBlanks), 0);
    XCTAssertEqual(xmlSubstituteEntitiesDefault(substituted), 1);
    xmlLoadExtDtdDefaultValue = 0;
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlResetLastError();
}

@end
