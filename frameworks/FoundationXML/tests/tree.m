// NSXMLDocument and its nodes: reading, editing, writing, XPath and validation.
#include "support/xml.h"
#import <XCTest/XCTest.h>

static NSXMLDocument *read_with(NSString *text, NSXMLNodeOptions options) {
    return [[NSXMLDocument alloc] initWithXMLString:text options:options error:NULL];
}

static NSXMLDocument *read_text(NSString *text) { return read_with(text, 0); }

static NSXMLElement *element(NSString *name) { return [NSXMLElement elementWithName:name]; }

static NSString *compact(NSXMLNode *node) { return [node XMLStringWithOptions:NSXMLNodeCompactEmptyElement]; }

static NSString *query(NSXMLNode *node, NSString *path) {
    NSMutableArray *texts = [NSMutableArray new];
    NSArray *nodes = [node nodesForXPath:path error:NULL];
    for (NSXMLNode *found in nodes) [texts addObject:compact(found)];
    return nodes ? [texts componentsJoinedByString:@" "] : nil;
}

@interface OwnElement : NSXMLElement
@end
@implementation OwnElement
@end

@interface OwnDocument : NSXMLDocument
@end
@implementation OwnDocument
+ (Class)replacementClassForClass:(Class)cls {
    return cls == NSXMLElement.class ? OwnElement.class : cls;
}
@end

@interface Tree : XCTestCase
@end

@implementation Tree

- (void)testReading {
    NSXMLDocument *document =
        read_text(@"<?xml version='1.0' encoding='ISO-8859-1' standalone='yes'?><!--c--><a k='é'>\n "
                  @"<b>x<![CDATA[<]]></b>\n <?p d?></a>");
    XCTAssertEqualObjects(document.XMLString,
                          @"<?xml version=\"1.0\" encoding=\"ISO-8859-1\" standalone=\"yes\"?><!--c--><a "
                          @"k=\"é\"><b>x&lt;</b><?p d?></a>");
    XCTAssertTrue(document.isStandalone);
    XCTAssertEqualObjects(document.stringValue, @"x<");
    XCTAssertEqual([document.rootElement childAtIndex:0].childCount, 1U);
    XCTAssertEqualObjects(
        [[NSXMLDocument alloc] initWithData:document.XMLData options:0 error:NULL].XMLString,
        document.XMLString);
    XCTAssertEqualObjects(read_text(@"<a/>").XMLString, @"<a></a>");

    NSError *error;
    XCTAssertNil([[NSXMLDocument alloc] initWithXMLString:@"<a>\n</b>" options:0 error:&error]);
    XCTAssertEqual(error.code, NSXMLParserTagNameMismatchError);
    XCTAssertTrue([error.localizedDescription hasPrefix:@"Line 2: "]);
    XCTAssertNil([[NSXMLElement alloc] initWithXMLString:@"<a" error:NULL]);
    XCTAssertNil([[NSXMLDocument alloc] initWithContentsOfURL:[NSURL fileURLWithPath:@"missing"] options:0
                                                        error:&error]);
    XCTAssertEqual(error.code, NSFileReadNoSuchFileError);
    XCTAssertEqualObjects(compact([[NSXMLElement alloc] initWithXMLString:@"<a k='1'><b/></a>" error:NULL]),
                          @"<a k=\"1\"><b/></a>");
}

- (void)testWhatIsPreserved {
    NSString *text = @"<a>\n <b/> <c></c><d><![CDATA[<]]></d></a>";
    XCTAssertEqualObjects(read_with(text, NSXMLNodePreserveAll).XMLString, text);
    XCTAssertEqualObjects(read_text(text).XMLString, @"<a><b></b><c></c><d>&lt;</d></a>");
    for (NSString *kept in @[
             @"<a> </a>", @"<a>x<b/> <b/></a>", @"<a xml:space=\"preserve\"><b>\n</b> </a>",
             @"<a><![CDATA[\n]]></a>"
         ])
        XCTAssertEqualObjects(compact(read_text(kept)), kept);
}

- (void)testTidying {
    NSXMLDocument *page = read_with(
        @"<!DOCTYPE html><TITLE>é</TITLE><p class=a>1&nbsp;&amp; 2<br><input checked><p><script>a<b</script>",
        NSXMLDocumentTidyHTML);
    XCTAssertEqualObjects(
        page.XMLString,
        @"<!DOCTYPE html>\n<html><head><title>é</title></head><body><p class=\"a\">1\u00A0&amp; 2<br "
        @"/><input checked=\"checked\" /></p><p><script>a&lt;b</script></p></body></html>");
    page.documentContentKind = NSXMLDocumentHTMLKind;
    NSXMLNode *script = [page nodesForXPath:@"//script" error:NULL][0];
    script.stringValue = @"a<b</script>";
    XCTAssertEqualObjects(query(page, @"//br | //script"), @"<br> <script>a<b<\\/script></script>");
    page.documentContentKind = NSXMLDocumentTextKind;
    XCTAssertEqualObjects(page.XMLString, page.stringValue);
    NSData *latin = [@"<meta charset=windows-1252><p>€" dataUsingEncoding:NSWindowsCP1252StringEncoding];
    XCTAssertEqualObjects(
        [[NSXMLDocument alloc] initWithData:latin options:NSXMLDocumentTidyHTML error:NULL].stringValue,
        @"€");
    XCTAssertEqualObjects(
        read_with(@"<ul>\n<li><b>a</b> <i>b</i></li>\n</ul>", NSXMLDocumentTidyHTML).stringValue, @"a b");
    XCTAssertNil(read_with(@"", NSXMLDocumentTidyHTML));
    XCTAssertNil(read_with(repeated(@"<div>", 3000), NSXMLDocumentTidyHTML));

    NSError *error;
    NSXMLDocument *repaired =
        [[NSXMLDocument alloc] initWithXMLString:@"<a>AT&T &amp; &eacute;&own;<![CDATA[&]]><b>x"
                                         options:NSXMLDocumentTidyXML
                                           error:&error];
    XCTAssertEqualObjects(repaired.XMLString, @"<a>AT&amp;T &amp; é&amp;own;&amp;<b>x</b></a>");
    XCTAssertNotNil(error);
    XCTAssertEqualObjects(read_with(@" <?xml version='1.0'?><a/>", NSXMLDocumentTidyXML).XMLString,
                          @"<a></a>");
    XCTAssertNil(
        read_with([NSString stringWithFormat:@"<!DOCTYPE a [%@]><a>&e9;", laughs(repeated(@"ha", 500))],
                  NSXMLDocumentTidyXML));
}

- (void)testEditing {
    NSXMLElement *a = element(@"a"), *b = element(@"b"), *c = element(@"c");
    NSXMLDocument *document = [NSXMLNode documentWithRootElement:a];
    [a setChildren:@[ b, c ]];
    [a setChildren:@[ c, b ]];
    [c addChild:[NSXMLNode textWithStringValue:@"t"]];
    [a insertChildren:@[ [NSXMLNode commentWithStringValue:@"x"], element(@"d") ] atIndex:1];
    [a replaceChildAtIndex:2 withNode:[NSXMLNode processingInstructionWithName:@"p" stringValue:@"q"]];
    [a removeChildAtIndex:1];
    XCTAssertEqualObjects(compact(document), @"<a><c>t</c><?p q?><b/></a>");
    XCTAssertEqual(b.index, 2U);
    XCTAssertEqual(b.level, 2U);
    XCTAssertEqual(b.rootDocument, document);
    XCTAssertEqualObjects(b.previousSibling.previousNode.stringValue, @"t");
    XCTAssertEqual(c.nextNode.nextNode.nextSibling, b);
    XCTAssertEqual(c.previousNode, a);
    XCTAssertNil(b.nextNode);
    XCTAssertNil(b.children);

    XCTAssertThrows([c addChild:b]);
    XCTAssertThrows([a addChild:[NSXMLNode attributeWithName:@"k" stringValue:@""]]);
    XCTAssertThrows([a addAttribute:element(@"k")]);
    XCTAssertThrows([document addChild:element(@"second")]);
    XCTAssertThrows([[NSXMLDTD new] addChild:element(@"e")]);
    XCTAssertThrows(([a setChildren:@[ b, b ]]));
    XCTAssertThrowsSpecificNamed([a removeChildAtIndex:3], NSException, NSRangeException);
    [a detach];
    XCTAssertThrows([c addChild:a]);
    XCTAssertEqualObjects(compact(a), @"<a><c>t</c><?p q?><b/></a>");

    NSXMLNode *cdata = [[NSXMLNode alloc] initWithKind:NSXMLTextKind options:NSXMLNodeIsCDATA];
    cdata.stringValue = @"v";
    for (NSXMLNode *text in
         @[ [NSXMLNode textWithStringValue:@"u"], cdata, [NSXMLNode textWithStringValue:@""] ])
        [c addChild:text];
    [c normalizeAdjacentTextNodesPreservingCDATA:YES];
    XCTAssertEqualObjects([c.children valueForKey:@"XMLString"], (@[ @"tu", @"<![CDATA[v]]>" ]));
    [c normalizeAdjacentTextNodesPreservingCDATA:NO];
    XCTAssertEqualObjects([c.children valueForKey:@"XMLString"], @[ @"tuv" ]);
}

- (void)testValues {
    NSXMLElement *a = [NSXMLNode elementWithName:@"a" children:@[ element(@"b") ] attributes:nil];
    a.objectValue =
        @[ @1.5, @YES, utf8(@"hi"), [NSDate dateWithTimeIntervalSince1970:0], [NSURL fileURLWithPath:@"/x"] ];
    XCTAssertEqualObjects(a.XMLString, @"<a>1.5 true aGk= 1970-01-01T00:00:00Z file:///x</a>");
    XCTAssertEqualObjects(a.objectValue[0], @1.5);
    NSXMLDocument *document = read_text(@"<!DOCTYPE a [<!ENTITY e 'E&f;'><!ENTITY f 'F'>]><a/>");
    [document.rootElement setStringValue:@"&e; &lt; &#x41; <b> & &other;" resolvingEntities:YES];
    XCTAssertEqualObjects(document.stringValue, @"EF < A <b> & &other;");
}

- (void)testAttributesAndNamespaces {
    NSXMLDocument *document =
        read_text(@"<a xmlns='u' xmlns:p='v' xmlns:q='v' p:k='1' k='2'><p:b/><q:b/><b/></a>");
    NSXMLElement *a = document.rootElement;
    XCTAssertEqual([a elementsForName:@"p:b"].count, 2U);
    XCTAssertEqual([a elementsForName:@"b"].count, 1U);
    XCTAssertEqualObjects([a elementsForLocalName:@"b" URI:@"u"], @[ a.children[2] ]);
    XCTAssertEqualObjects([a attributeForName:@"q:k"].name, @"p:k");
    XCTAssertEqualObjects([a attributeForLocalName:@"k" URI:nil].stringValue, @"2");
    XCTAssertEqualObjects([a resolvePrefixForNamespaceURI:@"u"], @"");
    XCTAssertNil([a resolvePrefixForNamespaceURI:@"w"]);
    XCTAssertEqualObjects([a resolveNamespaceForName:@"xml:lang"].stringValue,
                          @"http://www.w3.org/XML/1998/namespace");

    NSXMLElement *c = element(@"q:c");
    XCTAssertNil(c.URI);
    [a setChildren:@[ c ]];
    XCTAssertEqualObjects(c.URI, @"v");
    [a addAttribute:[NSXMLNode attributeWithName:@"p:k" URI:@"v" stringValue:@"3"]];
    [a addAttribute:[NSXMLNode attributeWithName:@"xmlns" stringValue:@"u"]];
    [a addNamespace:[NSXMLNode namespaceWithName:@"p" stringValue:@"ignored"]];
    [a removeNamespaceForPrefix:@"q"];
    [c setAttributesWithDictionary:@{@"x" : @"1", @"y" : @"2"}];
    [c removeAttributeForName:@"x"];
    c.namespaces = @[ [NSXMLNode namespaceWithName:@"q" stringValue:@"w"] ];
    XCTAssertEqualObjects(compact(a),
                          @"<a xmlns=\"u\" xmlns:p=\"v\" p:k=\"3\" k=\"2\"><q:c xmlns:q=\"w\" y=\"2\"/></a>");
}

- (void)testClassesCopiesAndLifetimes {
    XCTAssertEqual([[NSXMLNode alloc] initWithKind:NSXMLElementKind].class, NSXMLElement.class);
    XCTAssertEqual([[OwnElement elementWithName:@"a" stringValue:@"b"] class], OwnElement.class);
    XCTAssertEqual([[OwnElement textWithStringValue:@"b"] class], NSXMLNode.class);
    NSXMLNode *survivor, *attribute;
    @autoreleasepool {
        NSXMLDocument *document = [[OwnDocument alloc]
            initWithXMLString:@"<!DOCTYPE a [<!ENTITY e 'E'>]><a xmlns='u' x='1' y='2'><b>t</b></a>"
                      options:0
                        error:NULL];
        NSXMLDocument *copy = [document copy];
        XCTAssertEqual(copy.rootElement.class, OwnElement.class);
        copy.rootElement.attributes = copy.rootElement.attributes.reverseObjectEnumerator.allObjects;
        XCTAssertEqualObjects(copy, document);
        XCTAssertEqual(copy.hash, document.hash);
        copy.rootElement.nextNode.stringValue = @"other";
        XCTAssertNotEqualObjects(copy, document);
        survivor = [document nodesForXPath:@"//b" error:NULL][0];
        attribute = document.rootElement.attributes[0];
    }
    XCTAssertNil(survivor.parent);
    XCTAssertNil(attribute.parent);
    XCTAssertEqualObjects(survivor.URI, @"u");
    XCTAssertEqualObjects(query(survivor, @"text()"), @"t");
    XCTAssertEqualObjects(query(attribute, @"."), @"");
}

// On a small stack, which recursion would overflow.
- (void)testAnyDepth {
    XCTestExpectation *done = [self expectationWithDescription:@"done"];
    NSThread *thread = [[NSThread alloc] initWithBlock:^{
        @autoreleasepool {
            NSXMLElement *root = element(@"a");
            for (int i = 1; i < 3000; i++)
                root = [NSXMLNode elementWithName:@"a" children:@[ root ] attributes:nil];
            XCTAssertEqual(root.XMLString.length, 7 * 3000U);
            XCTAssertEqualObjects([root copy], root);
            XCTAssertEqual([root nodesForXPath:@"descendant::a[last()]" error:NULL].count, 1U);
            NSXMLDocument *document = [NSXMLNode documentWithRootElement:root];
            document.DTD = [NSXMLDTD new];
            XCTAssertFalse([document validateAndReturnError:NULL]);
        }
        [done fulfill];
    }];
    thread.stackSize = 256 << 10;
    [thread start];
    [self waitForExpectationsWithTimeout:300 handler:nil];
}

- (void)testWriting {
    NSXMLDocument *document = read_text(@"<!--c--><a k='\"'><b><c/></b><p>x<i><c/></i></p></a>");
    document.version = @"1.0";
    XCTAssertEqualObjects([document XMLStringWithOptions:NSXMLNodePrettyPrint | NSXMLNodeCompactEmptyElement |
                                                         NSXMLNodeUseSingleQuotes],
                          @"<?xml version=\"1.0\"?>\n<!--c-->\n<a k='\"'>\n    <b>\n        <c/>\n    </b>\n "
                          @"   <p>x<i><c/></i></p>\n</a>");
    NSXMLElement *raw = [[NSXMLElement alloc] initWithKind:NSXMLElementKind
                                                   options:NSXMLNodeNeverEscapeContents];
    raw.name = @"a";
    raw.stringValue = @"<b/>";
    XCTAssertEqualObjects(raw.description, @"<a><b/></a>");
    XCTAssertEqualObjects(compact(element(@"1 x='><é")), @"<_x0031__x0020_x_x003D__x0027__x003E__x003C_é/>");
    XCTAssertEqualObjects([[NSXMLNode textWithStringValue:@"a\1"] XMLString], @"a\uFFFD");

    document = read_with(@"<a k='€'><![CDATA[€]]></a>", NSXMLNodePreserveCDATA);
    document.characterEncoding = @"ISO-8859-1";
    XCTAssertEqualObjects(
        document.XMLData,
        utf8(@"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a k=\"&#x20AC;\">&#x20AC;</a>"));
    for (NSString *encoding in @[ @"ISO-8859-1", @"UTF-16", @"unknown" ]) {
        document = read_text(@"<я>я</я>");
        document.characterEncoding = encoding;
        XCTAssertEqualObjects([[NSXMLDocument alloc] initWithData:document.XMLData options:0 error:NULL],
                              document);
    }
}

// Whatever the strings are, the document reads back with the same structure and the same text.
- (void)testTextStaysText {
    NSArray *pieces = @[
        @"<", @">", @"&", @"\"", @"'", @"]]", @"]", @"-", @"--", @"?", @"\r", @"\n", @"\t", @" ", @"a", @"😀",
        @"&amp;", @"%", @"="
    ];
    unsigned short seed[3] = {4, 5, 6};
    for (int round = 0; round < 200; round++) {
        NSMutableString *text = [NSMutableString new];
        for (long count = 1 + nrand48(seed) % 6; count--;)
            [text appendString:pieces[nrand48(seed) % pieces.count]];
        NSXMLElement *cdata = [[NSXMLElement alloc] initWithKind:NSXMLElementKind options:NSXMLNodeIsCDATA];
        cdata.name = text;
        cdata.stringValue = text;
        NSXMLElement *root = [NSXMLNode elementWithName:@"a" children:@[
            [NSXMLNode elementWithName:@"b" stringValue:text], cdata, [NSXMLNode commentWithStringValue:text],
            [NSXMLNode processingInstructionWithName:text stringValue:text]
        ]
                                             attributes:@[ [NSXMLNode attributeWithName:text
                                                                            stringValue:text] ]];
        NSXMLDocument *document = [NSXMLNode documentWithRootElement:root];
        NSXMLDTDNode *entity = [[NSXMLDTDNode alloc] initWithKind:NSXMLEntityDeclarationKind];
        entity.name = @"e";
        entity.stringValue = text;
        document.DTD = [NSXMLDTD new];
        document.DTD.publicID = document.DTD.systemID = text;
        [document.DTD addChild:entity];
        NSString *written = [document XMLStringWithOptions:round % 2 ? NSXMLNodeUseSingleQuotes : 0];
        NSXMLDocument *again = read_with(written, NSXMLNodePreserveWhitespace);
        XCTAssertEqual(again.rootElement.childCount, 4U, @"%@", written);
        XCTAssertEqualObjects(again.stringValue, repeated(text, 2));
        XCTAssertEqualObjects([again.rootElement.attributes valueForKey:@"stringValue"], @[ text ]);
        XCTAssertEqualObjects([again.DTD entityDeclarationForName:@"e"].stringValue, text);
    }
}

- (void)testCanonicalForm {
    NSXMLDocument *document =
        read_with(@"<?xml version='1.0'?><?p?><!--c--><a z='\t&#9;' xmlns:q='1' xmlns:p='2' p:a='' q:b='' "
                  @"xml:lang='en' xmlns='u'><b xmlns:p='2' xmlns=''><![CDATA[>]]></b></a>",
                  NSXMLNodePreserveAll);
    XCTAssertEqualObjects([document canonicalXMLStringPreservingComments:NO],
                          @"<?p?>\n<a xmlns=\"u\" xmlns:p=\"2\" xmlns:q=\"1\" z=\" &#x9;\" q:b=\"\" p:a=\"\" "
                          @"xml:lang=\"en\"><b xmlns=\"\">&gt;</b></a>");
    XCTAssertTrue([[document canonicalXMLStringPreservingComments:YES] hasPrefix:@"<?p?>\n<!--c-->\n<a "]);
    XCTAssertEqualObjects([document.rootElement.nextNode canonicalXMLStringPreservingComments:NO],
                          @"<b xmlns:p=\"2\" xmlns:q=\"1\" xml:lang=\"en\">&gt;</b>");
}

- (void)testXPath {
    NSXMLDocument *document = read_text(@"<a xmlns='u' xmlns:p='v'><b k='1'>x</b><b k='2' xml:lang='en'/><c "
                                        @"xmlns:q='v'><q:d/><!--n--><?i j?></c></a>");
    XCTAssertEqualObjects(query(document, @"/a/b[@k=1]"), @"<b k=\"1\">x</b>");
    XCTAssertEqualObjects(query(document.rootElement, @"b[lang('en')]/@k | b/text()"), @"x k=\"2\"");
    XCTAssertEqualObjects(query(document, @"//p:d"), @"<q:d/>");
    XCTAssertEqualObjects(query(document, @"//q:d"), @"<q:d/>");
    XCTAssertEqualObjects(query(document, @"//*[namespace-uri()='v'][namespace-uri(..)='u'][name()='q:d']"),
                          @"<q:d/>");
    XCTAssertEqualObjects(query(document, @"//c/namespace::p"), @"xmlns:p=\"v\"");
    XCTAssertEqualObjects(query(document, @"//none"), @"");
    NSError *error;
    for (NSString *path in @[
             @"//r:d", @"//[", @"count(//b)", @"//*[namespace-uri(1)]", @"//*[namespace-uri(.,.)]",
             repeated(@"(", 5000)
         ]) {
        XCTAssertNil([document nodesForXPath:path error:&error]);
        XCTAssertTrue([error.localizedDescription containsString:path]);
    }
    XCTAssertEqualObjects(document.rootElement.nextNode.nextSibling.XPath, @"/a[1]/b[2]");
    for (NSXMLNode *node in [document nodesForXPath:@"//node() | //@*" error:&error])
        XCTAssertEqual([document nodesForXPath:node.XPath error:NULL].firstObject, node);
    XCTAssertNil(error);

    NSXMLDocument *shared = [document copy];
    dispatch_apply(8, dispatch_get_global_queue(0, 0), ^(size_t i) {
        XCTAssertEqualObjects(query(shared, @"//b/@k"), @"k=\"1\" k=\"2\"");
    });
}

// After any edits, a tree that has been queried all along answers like a fresh copy.
- (void)testXPathFollowsEdits {
    NSXMLDocument *document = read_text(@"<a xmlns:p='u'><b/><c/></a>");
    NSArray *names = @[ @"a", @"b", @"p:a" ];
    unsigned short seed[3] = {7, 8, 9};
    for (int round = 0; round < 300; round++) {
        NSArray *elements = [document nodesForXPath:@"//*" error:NULL];
        NSXMLElement *target = elements[nrand48(seed) % elements.count];
        NSString *name = names[nrand48(seed) % names.count], *value = @(round).stringValue;
        NSUInteger index = nrand48(seed) % (target.childCount + 1);
        switch (nrand48(seed) % 9) {
        case 0: target.name = name; break;
        case 1: [target addAttribute:[NSXMLNode attributeWithName:name stringValue:value]]; break;
        case 2: [target removeAttributeForName:name]; break;
        case 3: [target insertChild:[NSXMLNode textWithStringValue:value] atIndex:index]; break;
        case 4:
            if (index) [target removeChildAtIndex:index - 1];
            break;
        case 5: (target.attributes.firstObject ?: target.children.lastObject).stringValue = value; break;
        case 6:
            target.namespaces = @[ [NSXMLNode namespaceWithName:@"p" stringValue:round % 2 ? @"u" : @"v"] ];
            break;
        default: {
            NSXMLElement *added = element(name);
            XCTAssertEqual([added nodesForXPath:@"." error:NULL][0], added);
            [target insertChild:added atIndex:index];
        }
        }
        for (NSUInteger i = 0; i < target.childCount; i++) XCTAssertEqual([target childAtIndex:i].index, i);
        NSString *path =
            @"//p:a/@* | //b/preceding-sibling::node()[1]/self::text() | //*[contains(., '7')]/@p:a";
        XCTAssertEqualObjects(query(document.rootElement, path), query([[document copy] rootElement], path));
        XCTAssertEqual([document nodesForXPath:@"//node()" error:NULL].count,
                       [[document copy] nodesForXPath:@"//node()" error:NULL].count);
    }
}

- (void)testDTD {
    NSString *text = @"<!DOCTYPE a PUBLIC \"p\" \"s\" [\n<!ELEMENT a (#PCDATA|b)*>\n<!ELEMENT b "
                     @"EMPTY>\n<!ATTLIST b k (x|y) #FIXED \"x\">\n<!ATTLIST b i IDREFS #REQUIRED>\n"
                      "<!--c-->\n<!NOTATION n PUBLIC \"N\">\n<!ENTITY u SYSTEM \"u\" NDATA n>\n<!ENTITY x "
                      "SYSTEM \"x\">\n<!ENTITY % p SYSTEM \"p\">\n%p;\n]>\n<a>1&x;2&y;</a>";
    NSXMLDocument *document = read_text(text);
    XCTAssertEqualObjects(document.XMLString, text);
    XCTAssertEqualObjects(document.stringValue, @"12");
    NSXMLDTD *DTD = document.DTD;
    XCTAssertEqual([DTD elementDeclarationForName:@"a"].DTDKind, NSXMLElementDeclarationMixedKind);
    XCTAssertEqual([DTD attributeDeclarationForName:@"i" elementName:@"b"].DTDKind, NSXMLAttributeIDRefsKind);
    XCTAssertNil([DTD attributeDeclarationForName:@"i" elementName:@"a"]);
    XCTAssertEqual([DTD entityDeclarationForName:@"p"].DTDKind, NSXMLEntityParameterKind);
    XCTAssertEqualObjects([DTD notationDeclarationForName:@"n"].publicID, @"N");
    XCTAssertEqualObjects([NSXMLDTD predefinedEntityDeclarationForName:@"lt"].stringValue, @"<");
    XCTAssertEqualObjects([NSXMLNode DTDNodeWithXMLString:@"<!ENTITY x SYSTEM 'x'>"],
                          [DTD entityDeclarationForName:@"x"]);
    XCTAssertNil([NSXMLNode DTDNodeWithXMLString:@"<!ENTITY"]);
}

- (void)testValidation {
    NSURL *definition =
        put(@"v.dtd", @"<!ELEMENT a (b+)><!ELEMENT b (#PCDATA)><!ATTLIST b i ID #REQUIRED><!ENTITY e 'E'>");
    NSURL *URL = put(@"v.xml", @"<!DOCTYPE a SYSTEM 'v.dtd'><a><b i='x'>&e;</b></a>");
    NSError *error;
    XCTAssertNil([[NSXMLDocument alloc] initWithContentsOfURL:URL options:NSXMLDocumentValidate
                                                        error:&error]);
    XCTAssertTrue([error.localizedDescription containsString:@"v.dtd was not loaded"]);
    NSXMLDocument *document = [[NSXMLDocument alloc]
        initWithContentsOfURL:URL
                      options:NSXMLDocumentValidate | NSXMLNodeLoadExternalEntitiesSameOriginOnly
                        error:&error];
    XCTAssertEqualObjects(document.XMLString, @"<!DOCTYPE a SYSTEM \"v.dtd\">\n<a><b i=\"x\">E</b></a>");
    XCTAssertTrue([[document copy] validateAndReturnError:NULL]);
    [document.rootElement addChild:element(@"b")];
    XCTAssertFalse([document validateAndReturnError:&error]);
    XCTAssertEqualObjects(error.localizedDescription, @"Element b does not carry attribute i");

    document = read_text(@"<a><b i='x'/></a>");
    XCTAssertFalse([document validateAndReturnError:&error]);
    XCTAssertEqual(error.code, NSXMLParserNoDTDError);
    document.DTD = [[NSXMLDTD alloc] initWithContentsOfURL:definition options:0 error:NULL];
    XCTAssertEqual(document.DTD.childCount, 4U);
    XCTAssertTrue([document validateAndReturnError:&error]);
    [document.rootElement addChild:[document.rootElement.nextNode copy]];
    XCTAssertFalse([document validateAndReturnError:&error]);
}

@end
