// XML: a document that was read is written as text that reads back the same, and NSXMLParser's events nest.
// flags: -fobjc-arc
#include "support/target.h"

@interface Nesting : NSObject <NSXMLParserDelegate>
@property NSMutableArray<NSString *> *open;
@end

@implementation Nesting

- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)space
      qualifiedName:(NSString *)qualified
         attributes:(NSDictionary *)attributes {
    [_open addObject:name];
}

- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)name
     namespaceURI:(NSString *)space
    qualifiedName:(NSString *)qualified {
    CHECK([_open.lastObject isEqual:name]);
    [_open removeLastObject];
}

@end

static void parse(NSData *input, bool uses_namespaces) {
    Nesting *nesting = [Nesting new];
    nesting.open = [NSMutableArray array];
    NSXMLParser *parser = [[NSXMLParser alloc] initWithData:input];
    parser.delegate = nesting;
    parser.shouldProcessNamespaces = parser.shouldReportNamespacePrefixes = uses_namespaces;
    CHECK([parser parse] ? !nesting.open.count : parser.parserError != nil);
}

static NSXMLDocument *document_of(NSData *data, NSXMLNodeOptions options) {
    NSError *error;
    NSXMLDocument *document = [[NSXMLDocument alloc] initWithData:data options:options error:&error];
    CHECK(document || error);
    return document;
}

void fuzz(NSData *input, const char *text) {
    parse(input, false);
    parse(input, true);
    document_of(input, NSXMLDocumentValidate);
    document_of(input, NSXMLDocumentTidyHTML);

    NSXMLDocument *document = document_of(input, NSXMLNodePreserveAll);
    if (!document) return;
    CHECK([[document copy] isEqual:document]);
    CHECK([[document nodesForXPath:@"/*" error:NULL] isEqual:@[ document.rootElement ]]);
    NSXMLDocument *again =
        document_of([document XMLDataWithOptions:NSXMLNodePreserveAll], NSXMLNodePreserveAll);
    CHECK([[again canonicalXMLStringPreservingComments:YES]
        isEqual:[document canonicalXMLStringPreservingComments:YES]]);
}
